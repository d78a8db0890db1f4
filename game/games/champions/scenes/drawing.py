"""One moment of Champions, in the grove."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.art.geometry import Box
from game.art.palette import GO, PAPER
from game.art.picture import Drawing
from game.decks.art.standing import Portrait
from game.engine.avatars import draw_avatar
from game.engine.canvas import Canvas
from game.engine.stumps import draw_medal, draw_stump
from game.engine.timeline import arc, bounce, ease, span
from game.games.champions.art.question import WAY_ASPECT, way_of
from game.games.champions.scenes.beats import PickMoment
from game.games.champions.state.rules import HAND
from game.games.champions.state.view import ChampionsView
from game.games.redwood.grove.cast import Cast
from game.games.redwood.grove.contest import draw_contest
from game.games.redwood.grove.layout import FIGURE_ASPECT, GroveLayout
from game.games.redwood.grove.pieces import draw_figure, draw_hopping, draw_tag, draw_turns, fidget
from game.state.session import Seat

CONE = Drawing("props/cone")
_CARD_ASPECT, _NAME = 1.16, 0.23  # the name's share of a card's height
_NAMED_FROM = 300  # a narrower card has no room for a long name, which a tap shows anyway
_FLYING_CONE = Box(0, 0, 150, 150)


def hand_boxes(layout: GroveLayout, count: int = HAND) -> list[Box]:
    """Unless they have a place of their own, above the heads of the animals that are already picked."""
    arena = layout.arena
    room = (layout.hand or arena.cut_top(max(layout.perch(0).y - arena.y - 14, 0.5 * arena.h))[0]).inset(0, 10)
    return room.grid(count, _CARD_ASPECT, 28, widest=room.grid(HAND, _CARD_ASPECT, 28, widest=420)[0].w)


def stepped_back(layout: GroveLayout, far: float = 1) -> GroveLayout:
    """With the stumps out of the way of the cards."""
    return replace(layout, arena=layout.arena.moved(0, -round(layout.step_back * far))) if layout.step_back else layout


def portrait_box(card: Box) -> Box:
    inside = card.inset(0.03 * card.w)
    return inside.cut_bottom(_NAME * card.h - 0.03 * card.w)[1] if card.w >= _NAMED_FROM else inside


def draw_moment(
    ui: Canvas, layout: GroveLayout, cast: Cast, seats: Sequence[Seat], moment: PickMoment, t: float
) -> None:
    kind, view, _chosen, contest, act = moment
    back = {"wait": 1 - ease(t), "sink": ease(t)}.get(act.kind, 0) if contest else 1
    layout = stepped_back(layout, back)
    draw_turns(ui, layout, view.turn, view.turns)
    if contest:
        draw_contest(ui, layout, cast, contest, act, 1 if kind == "cone" else t)
    else:
        for seat in range(len(seats)):
            with layout.facing(ui, seat):
                draw_stump(ui, layout.stump(seat), 0)
                if card := view.picks.get(seat):
                    draw_figure(ui, cast.figure(card), fidget(ui, layout.perch(seat), seat / len(seats)))
    lit = (
        contest.best
        if contest and act.kind == "stand"
        else ()
        if contest or kind in ("ask", "table")
        else (view.to_move,)
    )
    for seat, player in enumerate(seats):
        cones = view.cones[seat] + 1 if kind == "cone" and seat in lit and t >= 1 else view.cones[seat]
        look = (layout.seats[seat], player, view.hands[seat], cones, seat in lit)
        with layout.facing(ui, seat):
            ui.remembered((cast, look), partial(_draw_seat, ui, cast, *look))
    if kind != "table" or view.picks:
        _draw_question(ui, layout, cast, view, t if kind == "ask" else 1)
    if kind in ("deal", "hand", "hop") and view.to_move is not None:
        _draw_hand(ui, layout, cast, moment, view.to_move, t)
    for seat in contest.best if contest and kind == "cone" and t < 1 else ():
        end, far = _cone_box(layout.seats[seat], view.cones[seat], view.cones[seat] + 1), ease(t)
        start = Box.around((layout.stump(seat).x, layout.arena.y + 120), _FLYING_CONE.w * bounce(span(t, 0, 0.25)) + 4)
        size = start.towards(end, far).w
        with layout.facing(ui, seat):
            ui.picture(CONE, Box.around(arc(start.centre, end.centre, far, 60), size), like=_FLYING_CONE)


def _draw_question(ui: Canvas, layout: GroveLayout, cast: Cast, view: ChampionsView, t: float) -> None:
    """It is shown large, and then goes to its corner."""
    if not view.question:
        return
    arena = layout.arena
    stage = arena.cut_bottom(0.48 * arena.h)[0] if layout.at_table else arena.cut_top(0.7 * arena.h)[0]
    stage = (layout.hand if layout.hand and layout.step_back else stage).at_most(860, 340).fit(1 + WAY_ASPECT)
    medal, way = stage.cut_left(stage.h)
    corner = Box(layout.turns.x, layout.sign.bottom + 18, layout.turns.w, layout.turns.w / WAY_ASPECT)
    corner = layout.prize if layout.at_table else corner.cut_top(min(corner.h, layout.prize.bottom - corner.y))[0]
    corner = corner.fit(WAY_ASPECT)
    grown, gone = max(bounce(span(t, 0, 0.2)), 0.05), ease(span(t, 0.78, 1))
    medal = medal.scaled(0.9)
    if layout.across and not gone:
        with ui.turned(layout.screen):
            draw_medal(ui, medal.scaled(grown), cast.look(view.question.category), like=medal)
            ui.picture(way_of(view.question), way.scaled(grown), like=way)
    draw_medal(
        ui,
        medal.scaled(grown).towards(layout.sign, gone),
        cast.look(view.question.category),
        like=medal if t < 1 else None,
    )
    if t >= 1:
        ui.panel(corner, PAPER, 28)
        if not cast.deck.built_in:  # its icon may be only a shape
            tag = Box.around(layout.sign.at(0.5, 0.94), min(layout.turns.w, 250), 52)
            draw_tag(ui, tag, cast.deck.categories[view.question.category])
    ui.picture(way_of(view.question), way.scaled(grown).towards(corner.scaled(0.9), gone), like=way if t < 1 else None)


def _draw_hand(ui: Canvas, layout: GroveLayout, cast: Cast, moment: PickMoment, seat: int, t: float) -> None:
    hand = moment.view.hands[seat]
    boxes = hand_boxes(layout, len(hand))
    for order, (card, box) in enumerate(zip(hand, boxes, strict=True)):
        out = (
            bounce(span(t, 0.1 * order, 0.8 + 0.1 * order))
            if moment.kind == "deal"
            else 1 - ease(span(t, 0, 0.5))
            if moment.kind == "hop"
            else 1
        )
        portrait, chosen = Portrait(cast.cards[card]), card == moment.card
        if out == 1:
            box = box.moved(0, -14 if chosen else 6 if f"animal-{order}" in ui.pressed else 0)
            ui.panel(box.inset(-10) if chosen else box, GO if chosen else PAPER, 34)
            ui.picture(portrait, portrait_box(box))
            if box.w >= _NAMED_FROM:
                ui.text(cast.cards[card].name, box.cut_bottom(_NAME * box.h)[0].inset(10, 0), 36)
        elif out > 0 and not (chosen and moment.kind == "hop"):
            small = _small_boxes(layout.seats[seat])[order]
            ui.picture(portrait, small.towards(portrait_box(box), out), like=portrait_box(box))
    if moment.kind == "hop":
        start = portrait_box(boxes[hand.index(moment.card)]).fit(FIGURE_ASPECT)
        draw_hopping(ui, cast.figure(moment.card), start, layout.perch(seat), t)


def _parts(room: Box) -> tuple[Box, Box, Box]:
    """A seat's face, hand and cones."""
    hand, below = room.inset(10, 0).at_most(340, room.h).cut_top(0.4 * room.h, 6)
    face, cones = below.cut_left(below.h, 6)
    return face, hand, cones


def _small_boxes(room: Box) -> list[Box]:
    return _parts(room)[1].grid(HAND, 1.36, 6)


def _cone_box(room: Box, order: int, cones: int) -> Box:
    row = _parts(room)[2]
    cone = row.cut_left(0.8 * row.h)[0].fit()
    return cone.moved(order * min(0.62 * cone.w, (row.w - cone.w) / max(cones - 1, 1)), 0)


def _draw_seat(ui: Canvas, cast: Cast, room: Box, seat: Seat, hand: Sequence[str], cones: int, lit: bool) -> None:
    face, _hand, row = _parts(room)
    ui.fill(row.scaled(1, 0.74).inset(-face.w / 4, 0).moved(-face.w / 4, 0), GO if lit else PAPER, 0.37 * row.h)
    if lit:
        ui.fill(face.inset(-7), GO, face.w / 2 + 7)
    draw_avatar(ui, seat, face)
    for order in range(cones):
        ui.picture(CONE, _cone_box(room, order, cones))
    for card, box in zip(hand, _small_boxes(room), strict=False):
        ui.fill(box, PAPER, 9)
        ui.picture(Portrait(cast.cards[card]), box.inset(3))
