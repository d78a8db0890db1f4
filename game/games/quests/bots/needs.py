"""One kind in a goal, as a search sees it: the hexagons that show it, and how far they are from enough."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from game.games.cascadia.state.grid import Cell, Spot, Three, connected_threes, groups, neighbours, shape_of
from game.games.cascadia.state.land import habitat_tokens
from game.games.cascadia.state.pieces import ANIMALS, Tile
from game.games.quests.state.view import QuestView


class Holding(NamedTuple):
    cells: frozenset[Cell]
    tokens: int


Holdings = tuple[Holding, ...]  # one for each kind in the goal


class Need:
    def __init__(self, kind: str, view: QuestView) -> None:
        self.kind, self.count, self._animal = kind, view.goal[kind], kind in ANIMALS
        self._shape = view.shapes.get(kind) if view.shapes else None
        self.now = Holding(view.land.showing(kind), view.earned[kind])
        self.grown, self.finishers, self.beside = cache(self._grown), cache(self._finishers), cache(self._beside)

    def lacking(self, holding: Holding, taken: frozenset[Cell]) -> int:
        """At least so many more hexagons are needed."""
        if holding.tokens >= self.count:
            return 0
        short = 3 * (self.count - holding.tokens * self._animal) - len(holding.cells)
        return short if short > 1 else 2 if self.finishers(holding) <= taken else 1

    def _grown(self, holding: Holding, added: tuple[Cell, ...]) -> dict[Holding, tuple[Three, ...]]:
        """Each way that it can end the turn, with the threes that are covered on the way."""
        cells = holding.cells.union(added)
        if not self._animal:
            return {Holding(cells, sum(habitat_tokens(len(group)) for group in groups(cells))): ()}
        ways: dict[Holding, tuple[Three, ...]] = {}
        for three in sorted(connected_threes(cells)):
            if self._shape in (None, shape_of(three)):
                for end, more in self.grown(Holding(cells.difference(three), holding.tokens + 1), ()).items():
                    ways.setdefault(end, (three, *more))
        return ways or {Holding(cells, holding.tokens): ()}

    def _beside(self, holding: Holding) -> frozenset[Cell]:
        return frozenset(near for cell in holding.cells for near in neighbours(cell)) - holding.cells

    def _finishers(self, holding: Holding) -> frozenset[Cell]:
        """Where one more hexagon would be enough."""
        return frozenset(
            cell
            for cell in self.beside(holding)
            if any(end.tokens >= self.count for end in self.grown(holding, (cell,)))
        )


class Needs:
    """The whole goal. Other kinds are left out: covering their threes changes nothing that counts."""

    def __init__(self, view: QuestView) -> None:
        self.each = [Need(kind, view) for kind in view.goal]
        self.now = tuple(need.now for need in self.each)
        self.halves = cache(self._halves)

    def laying(self, holdings: Holdings, tile: Tile, spot: Spot) -> Iterator[tuple[Holdings, tuple[Three, ...]]]:
        cells: tuple[Cell, ...] = spot
        return self.adding(holdings, [cells[start:stop] for start, stop in self.halves(tile)])

    def adding(
        self, holdings: Holdings, cells: Collection[tuple[Cell, ...]]
    ) -> Iterator[tuple[Holdings, tuple[Three, ...]]]:
        ways = [
            need.grown(holding, more).items() for need, holding, more in zip(self.each, holdings, cells, strict=True)
        ]
        for way in product(*ways):
            ends, threes = zip(*way, strict=True)
            yield ends, sum(threes, ())

    def lacking(self, holdings: Holdings, taken: frozenset[Cell]) -> tuple[int, ...]:
        return tuple(need.lacking(holding, taken) for need, holding in zip(self.each, holdings, strict=True))

    def _halves(self, tile: Tile) -> tuple[tuple[int, int], ...]:
        """For each kind, the slice of a spot that shows it."""
        return tuple((need.kind not in tile[0], 1 + (need.kind in tile[1])) for need in self.each)
