"""The hexagon grid, in axial coordinates."""

from collections.abc import Iterable
from itertools import combinations

Cell = tuple[int, int]
Spot = tuple[Cell, Cell]  # where a tile's first and second hexagons lie
Three = tuple[Cell, ...]  # in ascending order

DIRECTIONS: tuple[Cell, ...] = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))
SHAPES = ("line", "bend", "triangle")


def neighbours(cell: Cell) -> list[Cell]:
    q, r = cell
    return [(q + dq, r + dr) for dq, dr in DIRECTIONS]


def groups(cells: Iterable[Cell]) -> list[tuple[Cell, ...]]:
    """The connected groups among these cells, in a fixed order."""
    left = set(cells)
    found = []
    while left:
        group = [min(left)]
        left.remove(group[0])
        for cell in group:
            joined = left.intersection(neighbours(cell))
            left -= joined
            group += joined
        found.append(tuple(sorted(group)))
    return found


def connected_threes(cells: set[Cell] | frozenset[Cell]) -> set[Three]:
    return {
        tuple(sorted((middle, *ends)))
        for middle in cells
        for ends in combinations(cells.intersection(neighbours(middle)), 2)
    }


def shape_of(three: Three) -> str:
    a, b, c = three
    if (a[0] + c[0], a[1] + c[1]) == (2 * b[0], 2 * b[1]):
        return "line"
    return "triangle" if all(y in neighbours(x) for x, y in combinations(three, 2)) else "bend"
