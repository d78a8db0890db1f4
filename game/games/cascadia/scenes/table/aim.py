"""Lining up a tile before it is laid. None of this is part of the game, so none of it is saved."""

from dataclasses import dataclass
from functools import lru_cache
from math import atan2, dist
from statistics import fmean

from game.art.geometry import Point, between, nearest_towards
from game.games.cascadia.art.camera import angle_of, position
from game.games.cascadia.state.grid import Cell, Spot
from game.games.cascadia.state.land import Land

_STIFFNESS = 1.1  # radii


@lru_cache(maxsize=1)
def _middles(land: Land, angle: float) -> list[tuple[Point, float, Spot]]:
    """Each with how much farther it seems for needing a turn. Only rocks can leave no place at the tile's own angle."""
    spots = (spot for spot in land.spots if land.rocks or angle_of(spot) == angle)
    return [
        (between(position(spot[0]), position(spot[1])), _STIFFNESS * (angle_of(spot) != angle), spot) for spot in spots
    ]


@dataclass
class Aim:
    """Points are in hexagon radii. The tile swings about the cell that was last pointed at."""

    land: Land
    swapping: bool = False  # each turn brings the other half to the pivot
    slot: int | None = None
    angle: float = 0
    spot: Spot | None = None
    pivot: Cell | None = None

    @property
    def cells(self) -> list[Cell]:
        """Every cell that a tile could lie on."""
        return sorted({cell for cell, _ in self.land.spots})

    def point_at(self, point: Point) -> None:
        self.swing_about(min(self.cells, key=lambda cell: dist(position(cell), point)))

    def swing_about(self, pivot: Cell) -> None:
        self.pivot = pivot
        self._take(min(self._swing(), key=lambda spot: (self._twist(spot), -len(self.land.shore.intersection(spot)))))

    def drag_to(self, point: Point) -> None:
        """Keeps the tile's angle, and lets go of the land when it is far away."""
        away, spot = min(
            (dist(middle, point) + more, spot) for middle, more, spot in _middles(self.land, self.angle % 6)
        )
        if away < 3.2:
            self.lay(spot)
        else:
            self.spot = self.pivot = None

    def lay(self, spot: Spot) -> None:
        self.pivot = next(cell for cell in spot if cell in self.land.shore)
        self._take(spot)

    def lay_a_turn_short_of(self, spot: Spot) -> None:
        self.lay(spot)
        ways = self._swing()
        self._take(ways[ways.index(spot) - 1])

    def nudge(self, direction: Point) -> None:
        if self.pivot:
            places = ((position(cell), cell) for cell in self.cells)
            self.swing_about(nearest_towards(position(self.pivot), direction, places) or self.pivot)

    def walk(self, by: int) -> None:
        """Clockwise along the shore. With `turn`, that reaches every place."""
        x, y = map(fmean, zip(*map(position, self.land.hexagons), strict=True))
        shore = sorted(
            sorted(self.land.shore.intersection(self.cells)),
            key=lambda cell: atan2(position(cell)[1] - y, position(cell)[0] - x),
        )
        self.swing_about(shore[(shore.index(self.pivot) + by) % len(shore) if self.pivot in shore else 0])

    def turn(self) -> None:
        """Through every way that the tile can lie on its pivot."""
        if spot := self.after_a_turn():
            self._take(spot)
        else:
            self.angle += 1

    def after_a_turn(self) -> Spot | None:
        ways = self._swing()
        return ways[(ways.index(self.spot) + 1) % len(ways)] if self.spot else None

    def _swing(self) -> list[Spot]:
        ways = (spot for spot in self.land.spots if self.pivot in spot)
        if self.swapping:
            return sorted(
                ways, key=lambda spot: (angle_of(spot if spot[0] == self.pivot else spot[::-1]), spot[0] != self.pivot)
            )
        return sorted(ways, key=lambda spot: (spot[0] != self.pivot, angle_of(spot)))

    def _twist(self, spot: Spot) -> float:
        return abs(self._turn_to(spot))

    def _turn_to(self, spot: Spot) -> float:
        return (angle_of(spot) - self.angle + 2) % 6 - 2

    def _take(self, spot: Spot) -> None:
        # The angle keeps counting up, so that the picture turns the short way.
        self.angle += self._turn_to(spot)
        self.spot = spot
