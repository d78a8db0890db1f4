"""One player's land: where tiles may go, and what they earn."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from game.games.cascadia.state.grid import Cell, Spot, Three, connected_threes, groups, neighbours, shape_of
from game.games.cascadia.state.pieces import ANIMALS, HABITATS, Hexagon, Tile

Shapes = Mapping[str, str] | None  # side B's shape for each animal; None on side A
START: Spot = ((0, 0), (1, 0))


def habitat_tokens(size: int) -> int:
    """C6: the tokens that a connected group of this many hexagons earns."""
    return min(size // 3, 2)


@dataclass(frozen=True)
class Land:
    tiles: tuple[tuple[Spot, Tile], ...]  # in the order laid
    covered: frozenset[Cell] = frozenset()
    given: tuple[tuple[Cell, Hexagon], ...] = ()  # before any tile; one that starts covered has no animal
    rocks: frozenset[Cell] = frozenset()

    @cached_property
    def hexagons(self) -> Mapping[Cell, Hexagon]:
        laid = (half for spot, tile in self.tiles for half in zip(spot, tile, strict=True))
        return dict((*self.given, *laid))

    @cached_property
    def taken(self) -> frozenset[Cell]:
        return self.rocks.union(self.hexagons)

    @cached_property
    def shore(self) -> frozenset[Cell]:
        """The empty cells that share an edge with the land."""
        return frozenset(near for cell in self.hexagons for near in neighbours(cell)) - self.taken

    @cached_property
    def spots(self) -> tuple[Spot, ...]:
        """C2: everywhere a tile may go, both ways round."""
        pairs = {(cell, near) for cell in self.shore for near in neighbours(cell) if near not in self.taken}
        return tuple(sorted(pairs | {(b, a) for a, b in pairs}))

    def placing(self, spot: Spot, tile: Tile) -> "Land":
        return replace(self, tiles=(*self.tiles, (spot, tile)))

    def covering(self, three: Three) -> "Land":
        return replace(self, covered=self.covered.union(three))

    def showing(self, kind: str) -> frozenset[Cell]:
        """The hexagons of a habitat, or those of an animal that are not covered."""
        cells = frozenset(cell for cell, hexagon in self.hexagons.items() if kind in hexagon)
        return cells - self.covered if kind in ANIMALS else cells

    def threes(self, shapes: Shapes) -> tuple[Three, ...]:
        """C3, C4: every three that could be covered now."""
        found: list[Three] = []
        for animal in ANIMALS:
            cells = self.showing(animal)
            found += (three for three in connected_threes(cells) if not shapes or shape_of(three) == shapes[animal])
        return tuple(sorted(found))

    def best_cover(self, shapes: Shapes) -> tuple[Three, ...]:
        """The longest run of threes that could be covered one after another."""
        runs = [(three, *self.covering(three).best_cover(shapes)) for three in self.threes(shapes)]
        return max(runs, key=len, default=())

    def habitat_groups(self) -> list[tuple[str, tuple[Cell, ...]]]:
        return [(habitat, group) for habitat in HABITATS for group in groups(self.showing(habitat))]
