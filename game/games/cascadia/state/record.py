"""C1: the opening position that a record describes."""

from collections import Counter
from typing import Any

from game.games.cascadia.state.grid import SHAPES
from game.games.cascadia.state.land import START, Land, Shapes
from game.games.cascadia.state.pieces import (
    ANIMALS,
    HABITATS,
    KINDS,
    MOST_HEXAGONS_OF_A_KIND,
    TOKENS_OF_A_KIND,
    Hexagon,
    Tile,
    tiles_needed,
)
from game.games.cascadia.state.rules import Cascadia
from game.games.cascadia.state.story import standing, tell_event
from game.state.contract import Record, RecordError, Rules
from game.state.fields import checked, field, number, one_of, present, quoted, sized


def start(record: Record) -> Cascadia:
    players = number(record, "players", 1, 4)
    options = field(record, "options", dict)
    turns = number(options, "turns", 1, 10, "options.")
    tiles = read_tiles(sized(present(record, "tiles"), tiles_needed(players, turns), "tiles"))
    stacks = field(record, "tokens", dict)
    return Cascadia(
        turns=turns,
        shapes=read_shapes(options),
        lands=tuple(Land(((START, tile),)) for tile in tiles[:players]),
        market=tiles[players : players + 2],
        stack=tiles[players + 2 :],
        token_stacks={kind: _cones(present(stacks, kind, "tokens."), f"tokens.{kind}") for kind in KINDS},
        tokens=((),) * players,
    )


def read_tiles(listed: list[Any]) -> tuple[Tile, ...]:
    tiles = tuple(read_tile(halves, f"tiles[{index}]") for index, halves in enumerate(listed))
    for kind, count in Counter(kind for tile in tiles for hexagon in tile for kind in hexagon).items():
        if count > MOST_HEXAGONS_OF_A_KIND:
            raise RecordError(f"tiles show {kind} {count} times; the most allowed is {MOST_HEXAGONS_OF_A_KIND}")
    return tiles


def read_tile(halves: object, where: str) -> Tile:
    first, second = (
        read_hexagon(checked(half, str, f"each half of {where}"), where) for half in sized(halves, 2, where)
    )
    return first, second


def read_hexagon(text: str, where: str) -> Hexagon:
    habitat, _, animal = text.partition("-")
    return Hexagon(one_of(habitat, HABITATS, f"a habitat in {where}"), one_of(animal, ANIMALS, f"an animal in {where}"))


def read_shapes(options: Record) -> Shapes:
    if (value := present(options, "shapes", "options.")) is None:
        return None
    shapes, within = checked(value, dict, "options.shapes"), "options.shapes."
    return {animal: one_of(present(shapes, animal, within), SHAPES, within + animal) for animal in ANIMALS}


def _cones(value: object, where: str) -> tuple[int, ...]:
    stack = sized(value, TOKENS_OF_A_KIND, where)
    for cones in stack:
        if type(cones) is not int or cones not in (1, 2):
            raise RecordError(f"{where} must hold only 1s and 2s, not {quoted(cones)}")
    return tuple(stack)


RULES = Rules(start, secrets=("tiles", "tokens"), tell=tell_event, standing=standing)
