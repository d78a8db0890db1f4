"""Those whom the table would hide step aside while it is up."""

from functools import lru_cache
from itertools import product
from math import dist, hypot

from game.art.geometry import Box, Point
from game.games.cascadia.scenes.layout import LandLayout

_HEAD = [(0.5, 0.3)] * 3  # it counts for the most
_SAMPLES = (*_HEAD, (0.25, 0.45), (0.75, 0.45), (0.5, 0.5), (0.3, 0.8), (0.7, 0.8))
_CLIMB = 3  # it goes this much farther along than up or down, so that hawks keep to the sky and salmon to the water
_HIDDEN, _CROWDED, _WET = 450, 2200, 1500  # how far it would go to uncover a sample, to be alone, and to keep dry
_SHORE = 0.74  # of the picture's height


@lru_cache(maxsize=16)
def in_sight(layout: LandLayout, homes: tuple[Box, ...]) -> tuple[Box, ...]:
    """Earlier ones choose first, so that a newcomer moves nobody."""
    if not homes:
        return ()
    if meadow := layout.meadow:
        return tuple(_in_the_meadow(meadow, order, home.w) for order, home in enumerate(homes))
    others, home = in_sight(layout, homes[:-1]), homes[-1]
    (x, y), shore = home.centre, layout.board.at(0, _SHORE)[1]

    def cost(spot: tuple[Point, int]) -> float:
        (u, v), hidden = spot
        crowded = sum(max(1 - dist((u, v), other.centre) / (0.8 * home.w), 0) for other in others)
        crosses = (v > shore) != (y > shore)
        return abs(u - x) + _CLIMB * abs(v - y) + _HIDDEN * hidden + _CROWDED * crowded + _WET * crosses

    best, _hidden_there = min(((home.centre, _hidden(layout, home)), *_spots(layout, home.w)), key=cost)
    return (*others, Box.around(best, home.w))


def _in_the_meadow(meadow: Box, order: int, size: float) -> Box:
    along, aside = (0.5 + 0.382 * order) % 1, (0.3, 0.8, 0.1, 0.9)[order % 4]
    spot = (aside, along) if meadow.h > meadow.w else (along, aside)
    return Box.around(meadow.inset(size / 2).at(*spot), size)


@lru_cache(maxsize=4)
def _spots(layout: LandLayout, size: float) -> list[tuple[Point, int]]:
    room = layout.screen.inset(size * 0.48)
    points = (room.at(x / 20, y / 12) for x, y in product(range(21), range(13)))
    return [(point, hidden) for point in points if (hidden := _hidden(layout, Box.around(point, size))) < 3]


def _hidden(layout: LandLayout, box: Box) -> int:
    table, (x, y), furniture = layout.table, layout.table.centre, layout.furniture
    return sum(
        v < layout.body.y
        or not layout.body.x < u < layout.body.right
        or hypot((u - x) / table.w, (v - y) / table.h) < 0.5
        or any(each.holds((u, v)) for each in furniture)
        for u, v in (box.at(*sample) for sample in _SAMPLES)
    )
