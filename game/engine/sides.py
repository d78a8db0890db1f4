"""A table screen: its two long sides, and the two places at each.

Boxes are given as if their side were the near one. `Canvas.turned` takes them to the far side.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.art.geometry import Box
from game.engine.controls import TARGET, UPRIGHT
from game.state.session import AVATARS, Seat

_EDGE, _MARGIN, _GAP = 150, 14, 12
_STATION = 392


class Place(NamedTuple):
    far: bool
    right: bool  # as the person who stands there sees it

    def seen_from(self, far: bool) -> "Place":
        return Place(self.far != far, self.right)


# Clockwise. Each place has its own animal, so that a game's seats say where its players stand.
PLACES = dict(zip(AVATARS, map(Place, (False, True, True, False), (False, True, False, True)), strict=False))


class Edge(NamedTuple):
    back: Box
    stations: tuple[Box, Box]  # the left place's own things, and the right's
    words: Box
    buttons: Box
    top: float


def places_of(seats: Sequence[Seat]) -> tuple[Place, ...]:
    """A computer, or an animal with no place, takes a free one: beside a person, so that nothing faces nobody."""
    own = {seat: PLACES[seat.avatar] for seat in seats if seat.avatar in PLACES and not seat.level}
    first = next(iter(own.values()), Place(False, False))
    free = iter(sorted(set(PLACES.values()) - set(own.values()), key=lambda place: place.seen_from(first.far)))
    return tuple(own.get(seat) or next(free) for seat in seats)


@lru_cache(maxsize=2)
def edge_of(screen: Box) -> Edge:
    strip, above = screen.inset(_MARGIN).cut_bottom(_EDGE, _GAP)
    back, words = strip.cut_left(TARGET, _GAP)
    buttons, words = words.cut_right(2 * TARGET + _GAP, _GAP)
    row = words if screen.w > screen.h else above.cut_bottom(_EDGE)[0]
    left, between = row.cut_left(_STATION, _GAP)
    right, between = between.cut_right(_STATION, _GAP)
    return Edge(back, (left, right), between if row is words else words, buttons, row.y - _GAP)


def station_of(screen: Box, place: Place) -> Box:
    return edge_of(screen).stations[place.right]


def opposite(whole: Box, box: Box, when: bool = True) -> Box:
    """Where a box lies when the whole is turned half round."""
    return UPRIGHT.about(whole.centre).box(box) if when else box


def named(name: str, far: bool) -> str:
    """A control that each side has."""
    return f"far-{name}" if far else name
