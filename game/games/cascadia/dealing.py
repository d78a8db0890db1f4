"""Shuffling and dealing: from the box to a record with no moves yet."""

from collections.abc import Collection
from random import Random
from typing import Any

from game.decks.cards import Deck
from game.games.cascadia.box import tile_set
from game.games.cascadia.state.pieces import KINDS, tiles_needed
from game.games.cascadia.state.view import CascadiaView
from game.play.lengths import SHORT, VISIT
from game.state.contract import FORMAT

FULL_TURNS, SHORT_TURNS = 10, 5
VISIT_TURNS = {2: 4, 3: 3, 4: 3}  # by players


def deal_cascadia(players: int, rng: Random, *, turns: int = FULL_TURNS, side_b: bool = False) -> dict[str, Any]:
    """C1, C8."""
    box = tile_set()
    tiles = rng.sample(box.tiles, tiles_needed(players, turns))
    return {
        "format": FORMAT,
        "game": "cascadia",
        "players": players,
        "options": {"turns": turns, "shapes": dict(box.shapes) if side_b else None},
        "tiles": [[str(hexagon) for hexagon in tile] for tile in tiles],
        "tokens": {kind: rng.sample(box.cones, len(box.cones)) for kind in KINDS},
        "moves": [],
    }


def deal(players: int, options: Collection[str], _deck: Deck | None, rng: Random) -> dict[str, Any]:
    turns = VISIT_TURNS[players] if VISIT in options else SHORT_TURNS if SHORT in options else FULL_TURNS
    return deal_cascadia(players, rng, turns=turns, side_b="side_b" in options)


def options_of(view: CascadiaView) -> set[str]:
    return {name for name, on in ((SHORT, view.turns < FULL_TURNS), ("side_b", view.shapes)) if on}
