"""What a tile would do where it is being held."""

from collections.abc import Collection, Iterator
from functools import reduce
from math import dist
from typing import NamedTuple

from game.games.cascadia.art.camera import position
from game.games.cascadia.state.grid import Cell, Spot, connected_threes, groups, neighbours, shape_of
from game.games.cascadia.state.land import Land, Shapes, habitat_tokens
from game.games.cascadia.state.pieces import ANIMALS, KINDS, Tile


class Earnings(NamedTuple):
    animals: tuple[str, ...]  # of the threes that it makes
    habitats: tuple[str, ...]  # of the tokens that it earns at the end
    groups: tuple[Cell, ...]  # which earn those
    joined: frozenset[Cell]  # the animals that it meets
    wanted: tuple[tuple[Cell, str], ...]  # for each pair that it leaves, a free cell where one more would make three


def earnings(land: Land, spot: Spot, tile: Tile, shapes: Shapes, sought: Collection[str] = KINDS) -> Earnings:
    after = land.placing(spot, tile)
    threes, before = after.best_cover(shapes), land.habitat_groups()
    habitats: list[str] = []
    earning: list[Cell] = []
    for habitat, group in after.habitat_groups():
        had = sum(habitat_tokens(len(part)) for _, part in before if part[0] in group)
        if habitat in sought and (more := habitat_tokens(len(group)) - had) > 0:
            habitats += [habitat] * more
            earning += group
    herds = [herd for _animal, herd in _herds(after) if 0 < len(set(spot).intersection(herd)) < len(herd)]
    return Earnings(
        animals=tuple(after.hexagons[three[0]].animal for three in threes),
        habitats=tuple(habitats),
        groups=tuple(earning),
        joined=frozenset(cell for herd in herds for cell in herd),
        wanted=tuple(each for each in _wanted(reduce(Land.covering, threes, after), shapes) if each[1] in sought),
    )


def _herds(land: Land) -> Iterator[tuple[str, tuple[Cell, ...]]]:
    for animal in ANIMALS:
        yield from ((animal, herd) for herd in groups(land.showing(animal)))


def _wanted(land: Land, shapes: Shapes) -> Iterator[tuple[Cell, str]]:
    free = {cell for cell in land.shore if not land.taken.issuperset(neighbours(cell))}
    for animal, herd in _herds(land):
        beside = {near for cell in herd for near in neighbours(cell)} if herd[1:] else set()
        thirds = [
            cell
            for cell in sorted(free & beside)
            if any(not shapes or shape_of(three) == shapes[animal] for three in connected_threes({*herd, cell}))
        ]
        if thirds:
            cell = min(thirds, key=lambda cell: sum(dist(position(cell), position(each)) for each in herd))
            free -= {cell}
            yield cell, animal
