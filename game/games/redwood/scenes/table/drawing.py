"""One moment of a duel, in the grove."""

from collections.abc import Collection, Sequence
from math import pi, sin

from game.art.geometry import Box
from game.art.picture import Picture
from game.engine.canvas import Canvas
from game.engine.confetti import draw_confetti
from game.engine.sparkles import draw_burst, draw_glow
from game.engine.stumps import draw_medal, draw_number, draw_stump
from game.engine.timeline import bounce, ease, span
from game.games.redwood.grove.cast import Cast
from game.games.redwood.grove.contest import draw_contest, tie_line
from game.games.redwood.grove.layout import FIGURE_ASPECT, GroveLayout
from game.games.redwood.grove.pieces import draw_figure, draw_hopping, draw_tag, draw_turns, fidget
from game.games.redwood.scenes.table.beats import GROWTHS, FlipMoment
from game.games.redwood.scenes.table.calling import draw_calls, draw_leading
from game.games.redwood.scenes.table.habitat import (
    draw_habitat,
    draw_hollow_tree,
    draw_shield,
    parade_box,
    peeping_box,
    wild_box,
)
from game.games.redwood.scenes.table.heaps import (
    aside_box,
    draw_card,
    draw_flights,
    draw_prize,
    draw_seats,
    draw_turning,
    seat_parts,
)
from game.games.redwood.scenes.table.spread import ASIDE, CENTRE, ENDANGERED, FREE, Heap, landed
from game.games.redwood.state.pieces import CPR_CARD, ENDANGERED_CARD
from game.state.session import Seat


def draw_moment(
    ui: Canvas,
    layout: GroveLayout,
    cast: Cast,
    seats: Sequence[Seat],
    moment: FlipMoment,
    t: float,
    lit_calls: Collection[int] = (),
) -> None:
    if moment.kind == "think":
        moment, t = moment._replace(kind="lead"), 1
    kind, view = moment.kind, moment.view
    if view.options.specials:
        _draw_forest(ui, layout, cast, moment, t)
    if view.options.turns:
        draw_turns(ui, layout, view.turn, view.options.turns)
    if moment.category is not None and kind != "call":
        far = 0 if kind == "called" else ease(t) if kind == "flip" else 1
        sign = layout.spotlight.towards(layout.sign, far)
        draw_medal(ui, sign, cast.look(moment.category), like=layout.spotlight if far < 1 else None)
        if not cast.deck.built_in:  # its icon may be only a shape
            draw_tag(ui, Box.around(sign.at(0.5, 1), 230, 52), cast.deck.categories[moment.category])
    if kind == "lead":
        draw_calls(ui, layout, cast, view, ease(span(t, 0.4, 1)), lit=lit_calls)
    elif kind == "call":
        draw_calls(
            ui, layout, cast, view, 1 - ease(span(t, 0.3, 1)), lit=[moment.category or 0], called=moment.category
        )
    elif moment.category is not None:
        _draw_stumps(ui, layout, cast, moment, t)
    _draw_cards(ui, layout, cast, seats, moment, t)
    if kind in ("lead", "call"):
        draw_leading(ui, layout, cast, view, *((span(t, 0, 0.55),) * 2 if kind == "lead" else (1 - span(t, 0.3, 1), 1)))
    elif kind == "rescue":
        _draw_rescue_card(ui, layout, cast, moment, t)
    _draw_endangered(ui, layout, cast, moment, t)


def _draw_forest(ui: Canvas, layout: GroveLayout, cast: Cast, moment: FlipMoment, t: float) -> None:
    """The habitat is bare until a rescue, and again whenever the Endangered card is aside."""
    spread = moment.spread
    grown = (
        moment.growth + t
        if moment.kind == "regrow"
        else GROWTHS
        if moment.regrown and not spread[ASIDE]
        else moment.growth
    )
    draw_habitat(ui, layout, cast, grown, spread[FREE])
    draw_hollow_tree(ui, layout, cast, spread[ENDANGERED])
    if spread[ASIDE]:
        draw_card(ui, layout, cast, ENDANGERED_CARD, aside_box(layout))


def guess_box(layout: GroveLayout, seat: int) -> Box:
    """On a stump whose animal is still to come."""
    return layout.perch(seat).scaled(0.5).fit().moved(0, 0.2 * layout.figure.h)


def _draw_stumps(ui: Canvas, layout: GroveLayout, cast: Cast, moment: FlipMoment, t: float) -> None:
    contest = None if moment.kind == "step" else moment.contest
    for seat in set(moment.view.taking_part) - {entrant.seat for entrant in (contest.entrants if contest else ())}:
        with layout.facing(ui, seat):
            draw_stump(ui, layout.stump(seat), 0)
            if moment.kind == "called":
                draw_number(ui, fidget(ui, guess_box(layout, seat), seat / 4), "?")
    if contest:
        draw_contest(ui, layout, cast, contest, moment.act, t)


def _draw_cards(
    ui: Canvas, layout: GroveLayout, cast: Cast, seats: Sequence[Seat], moment: FlipMoment, t: float
) -> None:
    kind, view, spread = moment.kind, moment.view, moment.spread
    flown = span(t, 0.25, 0.7) if kind == "heap" else t
    flights, prize = moment.flights, layout.prize
    if kind == "heap" and moment.contest:
        between = Box.around((tie_line(layout, moment.contest), layout.foot - 34), prize.w, 0)
        prize = prize.towards(between, ease(span(t, 0, 0.3)) if flights else 1 - ease(t))
    if flown >= 1:
        spread, flights = landed(spread, flights), ()
    draw_prize(ui, layout, cast, spread[CENTRE], prize)
    for seat in view.taking_part:
        slot, leading = seat_parts(layout, seat).slot, seat == view.to_move
        for card in spread[Heap("slot", seat)]:
            with layout.facing(ui, seat):
                if kind == "flip" and card and not leading:
                    draw_turning(ui, layout, cast, card, slot, t, slot)
                elif not (leading and kind in ("lead", "call")) and not (kind == "rescue" and card == CPR_CARD):
                    draw_card(ui, layout, cast, card, slot)
    lit = moment.seats or ([view.to_move] if view.to_move is not None and kind in ("lead", "call") else ())
    draw_seats(ui, layout, seats, spread, len(view.animals), lit)
    draw_flights(ui, layout, cast, spread, flights, prize, flown)
    if kind == "step" and moment.contest:
        for order, (seat, card, _value) in enumerate(moment.contest.entrants):
            far = span(t, 0.06 * order, 0.8 + 0.06 * order)
            with layout.facing(ui, seat):
                draw_hopping(ui, cast.figure(card), _in_card(layout, seat), layout.perch(seat), far)


def _in_card(layout: GroveLayout, seat: int) -> Box:
    return seat_parts(layout, seat).slot.part(0, 0, 1, 0.48).fit(FIGURE_ASPECT)


def _draw_rescue_card(ui: Canvas, layout: GroveLayout, cast: Cast, moment: FlipMoment, t: float) -> None:
    large = Box.around(layout.arena.centre, layout.card.w, layout.card.h)
    draw_glow(ui, large.scaled(2.2, 1.7))
    with layout.facing(ui, rescuer := moment.seats[0]):
        draw_card(
            ui, layout, cast, CPR_CARD, seat_parts(layout, rescuer).slot.towards(large, bounce(span(t, 0, 0.3))), large
        )
    draw_burst(ui, large.centre, large.h * 0.9, span(t, 0.2, 0.9))


def _draw_rare(ui: Canvas, figure: Picture, perch: Box, t: float) -> None:
    """It wears the hollow tree's sign, so that nobody takes the words for another animal."""
    draw_glow(ui, perch.scaled(1.7))
    draw_figure(ui, figure, perch)
    draw_shield(ui, Box.around(perch.at(0.5, -0.12 - 0.06 * sin(4 * pi * t)), 0.4 * perch.h))


def _draw_endangered(ui: Canvas, layout: GroveLayout, cast: Cast, moment: FlipMoment, t: float) -> None:
    spread, count = moment.spread, len(moment.endangered)
    for order, (card, source, target) in enumerate(moment.endangered):
        figure, lag = cast.figure(card or ""), 0.25 * order / count
        match moment.kind:
            case "step":
                with layout.facing(ui, source.seat):
                    draw_hopping(ui, figure, _in_card(layout, source.seat), layout.perch(source.seat), t)
            case "rare":
                with layout.facing(ui, source.seat):
                    _draw_rare(ui, figure, layout.perch(source.seat), t)
            case "shelter":
                den = peeping_box(layout, len(spread[ENDANGERED]) + order)
                draw_glow(ui, den.scaled(1.8))
                start = layout.seen(source.seat, layout.perch(source.seat))
                draw_hopping(ui, figure, start, den, span(t, lag, lag + 0.75))
            case "gather":
                card_place = layout.seen(source.seat, _in_card(layout, source.seat))
                start = peeping_box(layout, order) if source == ENDANGERED else card_place
                end = parade_box(layout, order, count)
                joy = 0.22 * end.h * abs(sin(3 * pi * span(t, 0.4 + lag, 0.75 + lag)))
                draw_hopping(ui, figure, start, end.moved(0, -joy), span(t, lag, lag + 0.4))
            case "leave":
                free = target == FREE
                end = (
                    wild_box(layout, len(spread[FREE]) + order)
                    if free
                    else layout.seen(target.seat, seat_parts(layout, target.seat).pile.fit(FIGURE_ASPECT))
                )
                far = span(t, lag, lag + 0.75)
                draw_hopping(
                    ui, figure, parade_box(layout, order, count), end, far, opacity=1 if free else 1 - span(far, 0.8, 1)
                )
    if moment.kind == "gather":
        draw_confetti(ui, t)
