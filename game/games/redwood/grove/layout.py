"""Where things stand in the grove."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import lru_cache

from game.art.card_frame import CARD_ASPECT
from game.art.geometry import Box
from game.engine.canvas import Canvas
from game.engine.controls import TARGET
from game.engine.sides import Place, opposite, station_of
from game.engine.stumps import Stump

RINGS = 10  # of the tallest stump
FIGURE_ASPECT = 1.25
_GAP, _GO, _SEATS, _PLAQUE, _LABEL = 16, 150, 176, 62, 56
_MARGIN, _TREE, _WIDEST_SEAT = 2 * TARGET + _GAP, 290, 430
_HOLLOW_ASPECT = 250 / 380
_LOW_HAND, _TALL_HAND, _TABLE_END, _TABLE_HAND = 276, 400, 200, 330
# From left to right. It reads the same from the other side, so no stump moves when the lead does.
_ALONG = (Place(False, False), Place(True, True), Place(False, True), Place(True, False))


@dataclass(frozen=True)
class GroveLayout:
    """At a table screen, a seat's own boxes are given as if it stood on this side. `facing` turns them to it."""

    screen: Box
    arena: Box  # where stumps grow
    seats: tuple[Box, ...]
    lanes: tuple[Box, ...]  # of each seat's stump
    sign: Box  # of the category
    turns: Box
    prize: Box  # where tied cards wait
    hollow: Box
    card: Box  # the leader's
    calls: Box  # for a stump in each category
    buttons: tuple[Box, ...]  # two
    go: Box
    hand: Box | None = None  # for cards to pick from, if not above the stumps
    step_back: float = 0  # how far the stumps make way for them
    at_table: bool = False
    across: tuple[int, ...] = ()  # there, the seats on the other side

    @property
    def foot(self) -> float:
        return self.arena.bottom - _PLAQUE

    @property
    def figure(self) -> Box:
        """The size of an animal on a stump."""
        height = min(0.34 * self.arena.h, 0.96 * self.lanes[0].w / FIGURE_ASPECT, 280)
        return Box(0, 0, height * FIGURE_ASPECT, height)

    @property
    def spotlight(self) -> Box:
        """Where a category's sign hangs while it is news."""
        if self.across:
            return Box.around(self.arena.centre, 200)
        return self.arena.cut_bottom(self.arena.bottom - self.perch(0).y, 20)[1].at_most(320, 320).fit()

    def facing(self, ui: Canvas, seat: int) -> AbstractContextManager[None]:
        return ui.turned(self.screen, seat in self.across)

    def seen(self, seat: int, box: Box) -> Box:
        """Where a seat's own box really lies."""
        return opposite(self.screen, box, seat in self.across)

    def stump(self, seat: int) -> Stump:
        ring = min((self.foot - self.arena.y - self.figure.h) / (RINGS + 1), 62)
        return Stump(self.lanes[seat].centre[0], self.foot, 0.68 * self.figure.w, ring)

    def perch(self, seat: int, rings: float = 0) -> Box:
        x, y = self.stump(seat).top(rings)
        return self.figure.moved(x - self.figure.w / 2, y - self.figure.h + 0.06 * self.stump(seat).width)

    def call_stumps(self, count: int) -> list[tuple[Box, Stump]]:
        """Each with the room that takes its taps."""
        columns = self.calls.at_most(count * 240, self.calls.h).columns(count)
        width, foot = min(0.84 * columns[0].w, 170), self.calls.bottom - _PLAQUE - _LABEL / 2
        ring = min((foot - self.calls.y - min(0.8 * width, 0.24 * self.calls.h)) / (RINGS + 1), 62)
        return [(column, Stump(column.centre[0], foot, width, ring)) for column in columns]


@lru_cache(maxsize=4)
def lay_out(screen: Box, room: Box, tall: bool, players: int, *, low: bool = False) -> GroveLayout:
    """In `low` reach the players sit on a bough, and the stumps and the cards to pick from come to the very front."""
    foot = room.cut_bottom(TARGET)[0]
    buttons, go = foot.cut_left(_MARGIN)[0].columns(2, _GAP), room.cut_bottom(_GO)[0].cut_right(_GO)[0]
    cut_seats = Box.cut_top if low else Box.cut_bottom
    if tall:
        seats, rest = cut_seats(room.cut_bottom(_GO, _GAP)[1], min(_SEATS, 0.15 * room.h), 30 if low else 6)
        top, arena = rest.cut_top(0.4 * rest.h)
        side, top = top.cut_left(_MARGIN)
        tree, card = top.cut_right(_MARGIN)
        hollow, calls, card = tree.fit(_HOLLOW_ASPECT), arena, card.fit(CARD_ASPECT)
    else:
        side, rest = room.cut_left(_MARGIN, _GAP)
        tree, rest = rest.cut_right(_TREE - 60 * low)
        seats, arena = cut_seats(rest, min(_SEATS - 26 * low, 0.26 * room.h), 30 if low else 6)
        side, hollow = (
            side.cut_top(min(arena.h, room.h - TARGET - 8))[0],
            tree.cut_top(arena.h)[0].cut_bottom(min(0.62 * arena.h, 400))[0],
        )
        card, calls = arena.cut_left(min(0.84 * arena.h * CARD_ASPECT, 0.31 * arena.w), _GAP)
        hollow, card = hollow.fit(_HOLLOW_ASPECT).moved(10, -30), card.fit(CARD_ASPECT)
    turns, side = side.cut_top(32, 20)
    sign, side = side.cut_top(min(0.42 * side.h, 200), 18)
    prize = side.cut_bottom(min(side.h, 240))[0]
    lanes = tuple(seats.at_most(players * _WIDEST_SEAT, seats.h).columns(players))
    layout = GroveLayout(screen, arena, lanes, lanes, sign.fit(), turns, prize, hollow, card, calls, tuple(buttons), go)
    if low:
        return replace(layout, hand=arena.cut_bottom(_LOW_HAND)[0], step_back=_LOW_HAND - 10)
    if tall:
        above = arena.cut_top(layout.perch(0).y - arena.y - 10)[0]
        return replace(layout, hand=above.cut_bottom(min(above.h, _TALL_HAND))[0])
    return layout


@lru_cache(maxsize=8)
def lay_out_table(screen: Box, room: Box, places: tuple[Place, ...], viewer: int) -> GroveLayout:
    """As the seat `viewer` sees it. Each stump grows from its player's side, in a lane of its own."""
    own, wide = places[viewer], screen.w > screen.h
    seen = [place.seen_from(own.far) for place in places]
    if wide:
        first, arena = room.cut_left(_TABLE_END, _GAP)
        last, arena = arena.cut_right(_TABLE_END, _GAP)
        first, last = (last, first) if own.far else (first, last)  # the tree stays where it is
        sign, hollow = first.at_most(170, 170), last.at_most(150, 230).fit(_HOLLOW_ASPECT)
        turns, prize = Box(first.x, sign.bottom + 44, first.w, 32), Box(first.x, sign.y - 220, first.w, 200)
        card, calls = room.inset(_MARGIN + 10, 0).cut_left(380, _GAP)
        foot = room.cut_bottom(TARGET)[0]
    else:
        foot, arena = room.cut_bottom(TARGET)[0], room.inset(0, TARGET + 6)
        card, calls = arena.cut_top(0.46 * arena.h)
        left, right = arena.at_most(arena.w, 230).cut_left(170)[0], arena.at_most(arena.w, 230).cut_right(150)[0]
        sign, hollow = left.fit(), right.fit(_HOLLOW_ASPECT)
        turns, prize = room.cut_top(32)[0].at_most(260, 32), Box(left.x, sign.y - 220, left.w, 200)
    buttons = (foot.cut_right if own.right else foot.cut_left)(_MARGIN)[0].columns(2, _GAP)
    hand = arena.cut_bottom(_TABLE_HAND)[0]
    if [place.far for place in seen].count(False) > 1:  # a neighbour's animal stands on the other half
        hand = hand.inset(_MARGIN - _TABLE_END, 0).columns(2, -160)[own.right] if wide else hand.moved(0, -_TABLE_HAND)
        if not wide:
            sign = sign.moved(0, hand.y - 10 - sign.bottom)
            prize = sign.moved(sign.w + _GAP, 0)
    go = Box.around((hand.centre[0], hand.y - _GO / 2), _GO)
    return GroveLayout(
        screen,
        arena,
        tuple(station_of(screen, place) for place in places),
        _lanes(screen, arena, seen),
        sign,
        turns,
        prize,
        hollow,
        card.fit(CARD_ASPECT),
        calls,
        tuple(buttons[::-1] if own.right else buttons),
        go,
        hand,
        at_table=True,
        across=tuple(seat for seat, place in enumerate(seen) if place.far),
    )


def _lanes(screen: Box, arena: Box, places: Sequence[Place]) -> tuple[Box, ...]:
    """In the order in which the players stand along the table."""
    along = [place for place in _ALONG if place in places or len(places) > 2]
    lanes = arena.at_most(len(along) * _WIDEST_SEAT * 1.2, arena.h).columns(len(along))
    return tuple(opposite(screen, lanes[along.index(place)], place.far) for place in places)
