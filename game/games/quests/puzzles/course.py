"""The trail's puzzles, in order."""

import re
import tomllib
from functools import cache
from typing import Any

from game.assets import ASSETS
from game.games.cascadia.state.pieces import ANIMALS, HABITATS, Hexagon
from game.games.quests.dealing import quest_record
from game.state.puzzle import Puzzle

COURSE = ASSETS / "trail.toml"
ROCK = "##"
_HABITATS = {habitat[0].upper(): habitat for habitat in HABITATS}
_ANIMALS = {animal[0]: animal for animal in ANIMALS} | {"-": ""}


@cache
def trail() -> tuple[Puzzle, ...]:
    regions = tomllib.loads(COURSE.read_text(encoding="utf-8"))
    return tuple(read_puzzle(name, region, entry) for region, stops in regions.items() for name, entry in stops.items())


def read_puzzle(name: str, region: str, entry: dict[str, Any]) -> Puzzle:
    drawn = [
        (row, found.start() // 2, found[0])
        for row, line in enumerate(entry["land"].splitlines())
        for found in re.finditer(r"\S\S", line)
    ]
    cells = {((half_step - row) // 2, row): code for row, half_step, code in drawn}
    land = {cell: _hexagon(code) for cell, code in cells.items() if code != ROCK}
    tiles = [(_hexagon(code[:2]), _hexagon(code[2:])) for code in entry["tiles"].split()]
    record = quest_record(land, cells.keys() - land, tiles, entry["goal"], side_b=entry.get("shapes", False))
    solution = tuple(entry["solution"].split("; "))
    par = sum(move.startswith("place") for move in solution)
    return Puzzle(name, par, record | {"puzzle": name}, solution, region, entry.get("animal", ""), entry.get("tip", ""))


def _hexagon(code: str) -> Hexagon:
    return Hexagon(_HABITATS[code[0]], _ANIMALS[code[1]])
