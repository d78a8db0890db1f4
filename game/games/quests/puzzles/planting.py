"""Making a puzzle backwards: lay some tiles, then give the land what makes them win.

Every day's puzzle comes from here, so any change to what is drawn, or in what order, changes them all.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from game.games.cascadia.box import tile_set
from game.games.cascadia.state.grid import Cell, Spot, connected_threes, neighbours, shape_of
from game.games.cascadia.state.land import Land
from game.games.cascadia.state.moves import place_move
from game.games.cascadia.state.pieces import ANIMALS, HABITATS, Hexagon, Tile
from game.games.quests.bots.solver import solve
from game.games.quests.dealing import quest_record
from game.games.quests.state.record import start
from game.games.quests.state.rules import SPARE_TURNS, Quest
from game.state.contract import RecordError

T = TypeVar("T")

# What fits on a puzzle sheet, at the size of the paper tiles.
ROOM = frozenset((q, r) for r in range(-2, 3) for q in range(-4, 5) if -4 <= 2 * q + r <= 5)
_DECOYS, _BARE = 0.3, 0.2  # the shares of spare hexagons that may show a kind in the goal, and that are covered


class Recipe(NamedTuple):
    par: int
    animals: tuple[int, ...]  # how many tokens of each of so many kinds
    habitats: tuple[int, ...]
    hexagons: int
    rocks: int = 0
    side_b: bool = False


class Chance:
    """Of all that `Random` does, only `random` is promised to stay the same in every Python."""

    def __init__(self, seed: int) -> None:
        self.fraction = Random(seed).random

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _item: self.fraction())


def planted(recipe: Recipe, chance: Chance, name: str) -> Iterator[tuple[dict[str, Any], tuple[str, ...]]]:
    """Puzzles of exactly the recipe's par, each with a solution, without end."""
    while True:
        if not (attempt := _attempt(recipe, chance)):
            continue
        record, laid = attempt
        try:
            quest = start(record := record | {"puzzle": name})
        except RecordError:
            continue
        if (solution := _winning(quest, laid)) and not solve(quest.view(), recipe.par - 1):
            yield record, solution


def _winning(quest: Quest, laid: Sequence[tuple[Spot, Tile]]) -> tuple[str, ...] | None:
    """The moves that lay these tiles in turn, if some way of covering makes them win."""
    if quest.to_move is None or not (laid or quest.view().covers):
        return () if quest.winners else None
    if not (moves := list(quest.view().covers)):
        (spot, tile), *laid = laid
        moves = [place_move(quest.market.index(tile), spot)]
    for move in moves:
        if (rest := _winning(quest.apply(move)[0], laid)) is not None:
            return move, *rest
    return None


def _attempt(recipe: Recipe, chance: Chance) -> tuple[dict[str, Any], Sequence[tuple[Spot, Tile]]] | None:
    goal = dict(zip(chance.shuffled(ANIMALS), recipe.animals, strict=False))
    goal |= dict(zip(chance.shuffled(HABITATS), recipe.habitats, strict=False))
    box = chance.shuffled(tile_set().tiles)
    useful = [tile for tile in box if any(kind in goal for hexagon in tile for kind in hexagon)]
    cells = [(0, 0)]
    while len(cells) < recipe.hexagons:
        cells.append(chance.shuffled(near for cell in cells for near in neighbours(cell) if near in ROOM - {*cells})[0])
    land = bare = Land((), given=tuple((cell, Hexagon("", "")) for cell in cells))
    for tile in useful[: recipe.par]:
        if not (spots := [spot for spot in land.spots if ROOM.issuperset(spot)]):
            return None
        land = land.placing(chance.shuffled(spots)[0], tile)
    shown = _claimed(land, goal, recipe.side_b, chance)
    if shown is None:
        return None

    def kind_at(cell: Cell, kinds: tuple[str, ...]) -> str:
        decoy = chance.fraction() < _DECOYS
        return shown.get((cell, kinds)) or min(chance.shuffled(kinds), key=lambda kind: kind in goal and not decoy)

    given = {}
    for cell in cells:
        covered = (cell, ANIMALS) not in shown and chance.fraction() < _BARE
        given[cell] = Hexagon(kind_at(cell, HABITATS), "" if covered else kind_at(cell, ANIMALS))
    rocks = chance.shuffled(sorted((bare.shore & ROOM) - land.taken))[: recipe.rocks]
    tiles = useful[: recipe.par]
    tiles.insert(int(chance.fraction() * recipe.par), useful[recipe.par])  # the one that is best left alone
    tiles = [*chance.shuffled(tiles[:2]), *tiles[2:], *useful[recipe.par + 1 :][:SPARE_TURNS]]
    return quest_record(given, rocks, tiles, goal, side_b=recipe.side_b), land.tiles


def _claimed(
    land: Land, goal: dict[str, int], side_b: bool, chance: Chance
) -> dict[tuple[Cell, tuple[str, ...]], str] | None:
    """A three for each token, with as much of the laid tiles in it as can be: by cell, and by animals or habitats."""
    shown: dict[tuple[Cell, tuple[str, ...]], str] = {}
    for kind in Counter(goal).elements():
        kinds, shape = ANIMALS if kind in ANIMALS else HABITATS, tile_set().shapes.get(kind) if side_b else None
        laid = {cell for cell, hexagon in land.hexagons.items() if kind in hexagon}
        free = {cell for cell in laid.union(dict(land.given)) if (cell, kinds) not in shown}
        threes = [three for three in sorted(connected_threes(free)) if shape in (None, shape_of(three))]
        if not threes:
            return None
        best = max(chance.shuffled(threes), key=lambda three: len(laid.intersection(three)))
        shown |= {(cell, kinds): kind for cell in best}
    return shown
