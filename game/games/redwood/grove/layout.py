"""Where things stand in the grove."""

from dataclasses import dataclass
from functools import lru_cache

from game.art.card_frame import CARD_ASPECT
from game.art.geometry import Box
from game.engine.controls import TARGET
from game.engine.stumps import Stump

RINGS = 10  # of the tallest stump
FIGURE_ASPECT = 1.25
_GAP, _GO, _SEATS, _PLAQUE, _LABEL = 16, 150, 176, 62, 56
_MARGIN, _TREE, _WIDEST_SEAT = 2 * TARGET + _GAP, 290, 430
_HOLLOW_ASPECT = 250 / 380


@dataclass(frozen=True)
class GroveLayout:
    screen: Box
    arena: Box  # where stumps grow
    seats: tuple[Box, ...]
    sign: Box  # of the category
    turns: Box
    prize: Box  # where tied cards wait
    hollow: Box
    card: Box  # the leader's
    calls: Box  # for a stump in each category
    buttons: tuple[Box, ...]  # two
    go: Box

    @property
    def foot(self) -> float:
        return self.arena.bottom - _PLAQUE

    @property
    def figure(self) -> Box:
        """The size of an animal on a stump."""
        height = min(0.34 * self.arena.h, 0.96 * self.seats[0].w / FIGURE_ASPECT, 280)
        return Box(0, 0, height * FIGURE_ASPECT, height)

    @property
    def spotlight(self) -> Box:
        """Where a category's sign hangs while it is news."""
        return self.arena.cut_bottom(self.arena.bottom - self.perch(0).y, 20)[1].at_most(320, 320).fit()

    def stump(self, seat: int) -> Stump:
        ring = min((self.foot - self.arena.y - self.figure.h) / (RINGS + 1), 50)
        return Stump(self.seats[seat].centre[0], self.foot, 0.68 * self.figure.w, ring)

    def perch(self, seat: int, rings: float = 0) -> Box:
        x, y = self.stump(seat).top(rings)
        return self.figure.moved(x - self.figure.w / 2, y - self.figure.h + 0.06 * self.stump(seat).width)

    def call_stumps(self, count: int) -> list[tuple[Box, Stump]]:
        """Each with the room that takes its taps."""
        columns = self.calls.at_most(count * 240, self.calls.h).columns(count)
        width, foot = min(0.84 * columns[0].w, 170), self.calls.bottom - _PLAQUE - _LABEL / 2
        ring = min((foot - self.calls.y - min(0.8 * width, 0.24 * self.calls.h)) / (RINGS + 1), 50)
        return [(column, Stump(column.centre[0], foot, width, ring)) for column in columns]


@lru_cache(maxsize=4)
def lay_out(screen: Box, room: Box, tall: bool, players: int) -> GroveLayout:
    foot = room.cut_bottom(TARGET)[0]
    buttons, go = foot.cut_left(_MARGIN)[0].columns(2, _GAP), room.cut_bottom(_GO)[0].cut_right(_GO)[0]
    if tall:
        seats, rest = room.cut_bottom(_GO, _GAP)[1].cut_bottom(min(_SEATS, 0.15 * room.h), 6)
        top, arena = rest.cut_top(0.36 * rest.h)
        side, top = top.cut_left(_MARGIN)
        tree, card = top.cut_right(_MARGIN)
        hollow, calls, card = tree.fit(_HOLLOW_ASPECT), arena, card.fit(CARD_ASPECT)
    else:
        side, rest = room.cut_left(_MARGIN, _GAP)
        tree, rest = rest.cut_right(_TREE)
        seats, arena = rest.cut_bottom(min(_SEATS, 0.26 * room.h), 6)
        side, hollow = (
            side.cut_top(min(arena.h, room.h - TARGET - 8))[0],
            tree.cut_top(arena.h)[0].cut_bottom(min(0.62 * arena.h, 400))[0],
        )
        card, calls = arena.cut_left(min(0.84 * arena.h * CARD_ASPECT, 0.31 * arena.w), _GAP)
        hollow, card = hollow.fit(_HOLLOW_ASPECT).moved(10, -30), card.fit(CARD_ASPECT)
    turns, side = side.cut_top(32, 20)
    sign, side = side.cut_top(min(0.42 * side.h, 200), 18)
    prize = side.cut_bottom(min(side.h, 240))[0]
    seat_boxes = seats.at_most(players * _WIDEST_SEAT, seats.h).columns(players)
    return GroveLayout(
        screen, arena, tuple(seat_boxes), sign.fit(), turns, prize, hollow, card, calls, tuple(buttons), go
    )
