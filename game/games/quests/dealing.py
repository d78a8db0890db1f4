"""Records of quests: Q6's deal, and how any start is written."""

from collections.abc import Collection, Iterable, Mapping
from random import Random
from typing import Any

from game.decks.cards import Deck
from game.games.cascadia.box import tile_set
from game.games.cascadia.state.grid import Cell
from game.games.cascadia.state.land import START
from game.games.cascadia.state.moves import cell_text
from game.games.cascadia.state.pieces import ANIMALS, Hexagon, Tile
from game.games.quests.state.view import QuestView
from game.play.lengths import VISIT
from game.state.contract import FORMAT

LENGTHS = {"stroll": 16, "hike": 12, "climb": 10}  # turns in all
VISIT_TURNS = 13


def quest_record(
    land: Mapping[Cell, Hexagon],
    rocks: Iterable[Cell],
    tiles: Iterable[Tile],
    goal: Mapping[str, int],
    *,
    side_b: bool = False,
    players: int = 1,
) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": "quest",
        "players": players,
        "options": {"shapes": dict(tile_set().shapes) if side_b else None},
        "land": {cell_text(cell): str(hexagon).rstrip("-") for cell, hexagon in sorted(land.items())},
        "rocks": list(map(cell_text, sorted(rocks))),
        "tiles": [list(map(str, tile)) for tile in tiles],
        "goal": dict(goal),
        "moves": [],
    }


def deal(players: int, options: Collection[str], _deck: Deck | None, rng: Random) -> dict[str, Any]:
    turns = next((turns for name, turns in LENGTHS.items() if name in options), max(LENGTHS.values()))
    first, *tiles = rng.sample(tile_set().tiles, (VISIT_TURNS if VISIT in options else turns) + 2)
    return quest_record(dict(zip(START, first, strict=True)), (), tiles, dict.fromkeys(ANIMALS, 1), players=players)


def options_of(view: QuestView) -> set[str]:
    return {min(LENGTHS, key=lambda name: abs(LENGTHS[name] - view.turns))}
