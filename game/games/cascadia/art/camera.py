"""Where a land's cells are on its table. Positions are in hexagon radii, before the model is tilted."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from math import atan2, ceil, cos, dist, hypot, log, pi, sin, sqrt
from typing import NamedTuple

from game.art.geometry import Box, Point, between, mix
from game.art.log_table import TABLE_TOP
from game.games.cascadia.art.ground import THICKNESS, TILT
from game.games.cascadia.state.grid import Cell, Spot
from game.games.cascadia.state.land import Land

ROOT3 = sqrt(3)
LARGEST = 142  # radius
_IN_VIEW = 7  # radii
_SLIDES = (0, 0.7, 1.4, 2.1)  # radii
_STEP = 0.93  # between the sizes that a land is shown at, so that it does not change with every tile


def position(cell: Cell) -> Point:
    return ROOT3 * (cell[0] + cell[1] / 2), 1.5 * cell[1]


@lru_cache(maxsize=8)
def rocks_in_view(land: Land) -> list[Cell]:
    """A record may put one any distance away."""
    places = [*map(position, land.hexagons)]
    return [rock for rock in sorted(land.rocks) if any(dist(position(rock), place) < _IN_VIEW for place in places)]


def _row_ends(cells: Iterable[Cell]) -> set[Cell]:
    """The farthest cell from any point is one of these."""
    ordered = sorted(cells)
    return {cell for order in (ordered, ordered[::-1]) for cell in {cell[1]: cell for cell in order}.values()}


def angle_of(spot: Spot) -> float:
    """From the first hexagon to the second, clockwise, in sixths of a turn from 0 to 5."""
    (x, y), (u, v) = map(position, spot)
    return round(atan2(v - y, u - x) * 3 / pi) % 6


def halves(centre: Point, radius: float, angle: float) -> tuple[Point, Point]:
    dx, dy = ROOT3 / 2 * radius * cos(angle * pi / 3), ROOT3 / 2 * radius * TILT * sin(angle * pi / 3)
    return (centre[0] - dx, centre[1] - dy), (centre[0] + dx, centre[1] + dy)


def placed(part: Box, centre: Point, radius: float) -> Box:
    """A box given in radii from a hexagon's middle."""
    return Box(centre[0] + part.x * radius, centre[1] + part.y * radius, part.w * radius, part.h * radius)


class Camera(NamedTuple):
    x: float
    y: float
    radius: float

    @staticmethod
    @lru_cache(maxsize=16)
    def fitting(land: Land, table: Box, *, growing: bool = False) -> "Camera":
        """As large as fits on the table's round top; if it is `growing`, with the cells beside it too."""
        top = table.part(*TABLE_TOP)
        points = [(*position(cell), 0.8) for cell in _row_ends([*land.hexagons, *rocks_in_view(land)])]
        points += [(*position(cell), 0.35) for cell in _row_ends(land.shore if growing else ())]

        def reach(middle: Point) -> float:
            """Of the farthest cell, in the table's radii for each hexagon radius."""
            return max(
                hypot((abs(x - middle[0]) + margin) * 2 / top.w, (abs(y - middle[1]) + margin) * 2 * TILT / top.h)
                for x, y, margin in points
            )

        xs, ys, _margins = zip(*points, strict=True)
        x, y = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
        x, y = min(((x + dx / 2, y + dy / 2) for dx, dy in product((0, -1, 1, -2, 2), repeat=2)), key=reach)
        radius = round(LARGEST * _STEP ** max(ceil(log(1 / (reach((x, y)) * LARGEST), _STEP)), 0), 1)
        return Camera(top.centre[0] - radius * x, top.centre[1] - radius * (y * TILT + THICKNESS / 2), radius)

    def showing(self, spot: Spot | None, table: Box) -> "Camera":
        """Slid just far enough that a tile there lies on the table. The shore leaves the land room to give way."""
        if not spot:
            return self
        top = table.part(*TABLE_TOP)
        (u, v), (x, y) = top.centre, self.middle(spot)
        away = hypot(x - u, (y - v) / TILT) or 1

        def overhangs(camera: Camera) -> bool:
            margin = 0.6 * self.radius
            return any(
                hypot((abs(x - u) + margin) / top.w, (abs(y - v) + margin * TILT) / top.h) > 0.5
                for x, y in map(camera.point, spot)
            )

        slides = [
            self._replace(x=self.x + round((u - x) * far), y=self.y + round((v - y) * far))
            for far in (radii * self.radius / away for radii in _SLIDES)
        ]
        return next((camera for camera in slides if not overhangs(camera)), slides[-1])

    def towards(self, other: "Camera", t: float) -> "Camera":
        return other if t >= 1 else Camera(*(mix(a, b, t) for a, b in zip(self, other, strict=True)))

    def point(self, cell: Cell) -> Point:
        x, y = position(cell)
        return self.x + x * self.radius, self.y + y * self.radius * TILT

    def middle(self, spot: Spot) -> Point:
        return between(self.point(spot[0]), self.point(spot[1]))

    def position_of(self, point: Point) -> Point:
        return (point[0] - self.x) / self.radius, (point[1] - self.y) / (self.radius * TILT)
