"""One kind in a goal, as a search sees it: the hexagons that show it, and how far they are from enough."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from game.games.cascadia.state.grid import Cell, Spot, Three, connected_threes, groups, neighbours, shape_of
from game.games.cascadia.state.land import habitat_tokens
from game.games.cascadia.state.pieces import ANIMALS, Tile
from game.games.quests.state.view import QuestView


class Patch(NamedTuple):
    cells: frozenset[Cell]
    tokens: int


Patches = tuple[Patch, ...]  # one for each kind in the goal


class Need:
    def __init__(self, kind: str, view: QuestView) -> None:
        self.kind, self.count, self._animal = kind, view.goal[kind], kind in ANIMALS
        self._shape = view.shapes.get(kind) if view.shapes else None
        self.now = Patch(view.land.showing(kind), view.earned[kind])
        self.grown, self.finishers, self.beside = cache(self._grown), cache(self._finishers), cache(self._beside)

    def lacking(self, patch: Patch, taken: frozenset[Cell]) -> int:
        """At least so many more hexagons are needed."""
        if patch.tokens >= self.count:
            return 0
        short = 3 * (self.count - patch.tokens * self._animal) - len(patch.cells)
        return short if short > 1 else 2 if self.finishers(patch) <= taken else 1

    def _grown(self, patch: Patch, added: tuple[Cell, ...]) -> dict[Patch, tuple[Three, ...]]:
        """Each way that it can end the turn, with the threes that are covered on the way."""
        cells = patch.cells.union(added)
        if not self._animal:
            return {Patch(cells, sum(habitat_tokens(len(group)) for group in groups(cells))): ()}
        ways: dict[Patch, tuple[Three, ...]] = {}
        for three in sorted(connected_threes(cells)):
            if self._shape in (None, shape_of(three)):
                for end, more in self.grown(Patch(cells.difference(three), patch.tokens + 1), ()).items():
                    ways.setdefault(end, (three, *more))
        return ways or {Patch(cells, patch.tokens): ()}

    def _beside(self, patch: Patch) -> frozenset[Cell]:
        return frozenset(near for cell in patch.cells for near in neighbours(cell)) - patch.cells

    def _finishers(self, patch: Patch) -> frozenset[Cell]:
        """Where one more hexagon would be enough."""
        return frozenset(
            cell for cell in self.beside(patch) if any(end.tokens >= self.count for end in self.grown(patch, (cell,)))
        )


class Needs:
    """The whole goal. Other kinds are left out: covering their threes changes nothing that counts."""

    def __init__(self, view: QuestView) -> None:
        self.each = [Need(kind, view) for kind in view.goal]
        self.now = tuple(need.now for need in self.each)
        self.halves = cache(self._halves)

    def laying(self, patches: Patches, tile: Tile, spot: Spot) -> Iterator[tuple[Patches, tuple[Three, ...]]]:
        cells: tuple[Cell, ...] = spot
        return self.adding(patches, [cells[start:stop] for start, stop in self.halves(tile)])

    def adding(
        self, patches: Patches, cells: Collection[tuple[Cell, ...]]
    ) -> Iterator[tuple[Patches, tuple[Three, ...]]]:
        ways = [need.grown(patch, more).items() for need, patch, more in zip(self.each, patches, cells, strict=True)]
        for way in product(*ways):
            ends, threes = zip(*way, strict=True)
            yield ends, sum(threes, ())

    def lacking(self, patches: Patches, taken: frozenset[Cell]) -> tuple[int, ...]:
        return tuple(need.lacking(patch, taken) for need, patch in zip(self.each, patches, strict=True))

    def _halves(self, tile: Tile) -> tuple[tuple[int, int], ...]:
        """For each kind, the slice of a spot that shows it."""
        return tuple((need.kind not in tile[0], 1 + (need.kind in tile[1])) for need in self.each)
