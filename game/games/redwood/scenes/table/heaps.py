"""The duel's cards: each player's pile and the card before it, the prize, and cards in the air."""

from collections.abc import Collection, Sequence
from functools import partial
from math import ceil, cos, pi
from typing import NamedTuple

from game.art.card_frame import CARD_ASPECT
from game.art.geometry import Box, mix
from game.art.palette import BARK, GO, LEAF
from game.art.picture import Picture
from game.art.stumps import CardEdge
from game.decks.art.faces import CardBack, CardFace
from game.engine.avatars import draw_avatar
from game.engine.canvas import Canvas
from game.engine.stumps import draw_number
from game.engine.timeline import arc, ease, span
from game.games.redwood.art.special_cards import SpecialFace
from game.games.redwood.grove.cast import Cast
from game.games.redwood.grove.layout import GroveLayout
from game.games.redwood.scenes.table.spread import ASIDE, CENTRE, Flight, Heap, Spread
from game.language.translation import current_language
from game.state.session import Seat

MOST_SHOWN = 8  # a larger heap flies and lies as this many cards
_MOST_EDGES = 40  # in all the piles together


class SeatParts(NamedTuple):
    slot: Box
    face: Box
    pile: Box


def seat_parts(layout: GroveLayout, seat: int) -> SeatParts:
    room = layout.seats[seat].inset(8, 0)
    room = room.cut_bottom(min(room.h, room.w / 1.9))[0].fit(1.9)
    return SeatParts(
        room.part(0, 0, 0.36, 1).fit(CARD_ASPECT), room.part(0.34, 0.3, 0.38, 0.7).fit(), room.part(0.73, 0, 0.27, 1)
    )


def face_of(cast: Cast, card: str | None) -> Picture:
    if card is None:
        return CardBack()
    language = current_language()
    return (
        CardFace(cast.cards[card], cast.deck.categories, language, icons=cast.deck.icons)
        if card in cast.cards
        else SpecialFace(card, language)
    )


def draw_card(ui: Canvas, layout: GroveLayout, cast: Cast, card: str | None, box: Box, like: Box | None = None) -> None:
    ui.picture(face_of(cast, card), box, like=like, master=layout.card)


def draw_turning(ui: Canvas, layout: GroveLayout, cast: Cast, card: str, box: Box, t: float, like: Box) -> None:
    draw_card(ui, layout, cast, card if t > 0.5 else None, box.scaled(max(abs(cos(pi * t)), 0.02), 1), like)


def draw_seats(
    ui: Canvas, layout: GroveLayout, seats: Sequence[Seat], spread: Spread, cards: int, lit: Collection[int]
) -> None:
    """`cards` is the deck's size, which sets how thick a card is."""
    for number, seat in enumerate(seats):
        look = (
            seat_parts(layout, number),
            seat,
            len(spread[Heap("pile", number)]),
            len(spread[Heap("winnings", number)]),
            cards,
            number in lit,
        )
        with layout.facing(ui, number):
            ui.remembered(look, partial(_draw_seat, ui, *look))


def _draw_seat(ui: Canvas, parts: SeatParts, seat: Seat, pile: int, winnings: int, cards: int, lit: bool) -> None:
    if lit:
        ui.fill(parts.face.inset(-9), GO, parts.face.w / 2 + 9)
    draw_avatar(ui, seat, parts.face)
    share, room = min(_MOST_EDGES / cards, 1), parts.pile
    edges, top = ceil((pile + winnings) * share), room.cut_bottom(0.46 * room.w)[0]
    thickness = min(1.25 * room.h / (cards * share), 10)
    for edge in range(edges):  # winnings lie under the pile
        ui.picture(CardEdge(LEAF if edge < winnings * share else BARK), top.moved(0, -edge * thickness))
    top = top.moved(0, -edges * thickness)
    if edges:
        ui.picture(CardBack(), top, like=top.scaled(1, 2))
    draw_number(ui, Box.around(top.at(0.5, 0.1 if edges else 0.5), 52), str(pile + winnings))


def heaped(layout: GroveLayout, room: Box, order: int) -> Box:
    """Where a card of the prize lies."""
    card = seat_parts(layout, 0).slot.scaled(0.85)
    across, up = ((0, 0), (-1, 0), (1, 0), (-0.5, 1), (0.5, 1), (0, 2), (-1.4, 0.4), (1.4, 0.4))[order % MOST_SHOWN]
    x, y = room.at(0.5, 1)
    return Box.around((x + 0.42 * across * card.w, y - card.h * (0.5 + 0.22 * up)), card.w, card.h)


def draw_prize(ui: Canvas, layout: GroveLayout, cast: Cast, cards: Sequence[str | None], room: Box) -> None:
    for order, card in reversed(list(enumerate(cards[:MOST_SHOWN]))):
        draw_card(ui, layout, cast, card, heaped(layout, room, order))
    if cards:
        draw_number(ui, Box.around(room.at(0.5, 1), 52).moved(0, -20), str(len(cards)), gold=True)


def aside_box(layout: GroveLayout) -> Box:
    """The Endangered card hangs on the hollow tree."""
    card = seat_parts(layout, 0).slot
    return Box.around(layout.hollow.at(0.5, 0), card.w, card.h).moved(0, -0.3 * card.h)


def draw_flights(
    ui: Canvas, layout: GroveLayout, cast: Cast, moment_spread: Spread, flights: Sequence[Flight], prize: Box, t: float
) -> None:
    """One after another. `prize` is where a card that joins the prize lands."""

    def box_of(heap: Heap, order: int, room: Box) -> Box:
        if heap in (CENTRE, ASIDE):
            return aside_box(layout) if heap == ASIDE else heaped(layout, room, order)
        parts = seat_parts(layout, heap.seat)
        return layout.seen(heap.seat, parts.slot if heap.kind == "slot" else parts.pile.fit(CARD_ASPECT))

    shown, usual = flights[:MOST_SHOWN], seat_parts(layout, 0).slot
    for order, (card, source, target) in enumerate(shown):
        start, end = box_of(source, order, layout.prize), box_of(target, len(moment_spread[CENTRE]) + order, prize)
        far = ease(span(t, lag := 0.3 * order / len(shown), lag + 0.7))
        if far < 1 or target.kind not in ("pile", "winnings"):
            height = 20 if target.kind == "slot" else 150
            box = Box.around(
                arc(start.centre, end.centre, far, height), mix(start.w, end.w, far), mix(start.h, end.h, far)
            )
            nearer = target if far > 0.5 and target not in (CENTRE, ASIDE) else source
            with ui.turned(box, nearer not in (CENTRE, ASIDE) and nearer.seat in layout.across):
                draw_card(ui, layout, cast, card, box, usual if 0 < far < 1 else None)
