"""Small records made by hand, and seeded random games, for the tests of rules and saves."""

import json
from collections.abc import Sequence
from random import Random
from typing import Any

from game.games.cascadia.state.pieces import ANIMALS, HABITATS, KINDS, tiles_needed
from game.state.contract import Event, IllegalMoveError, State
from tests.support.any_game import start, steps

Json = dict[str, Any]
Step = tuple[State[Any], tuple[Event, ...]]

E, CPR = "endangered-card", "cpr-card"


def duel(*piles: str, calls: str = "", seed: int = 1, **options: object) -> Json:
    """The categories are x, y and z. A card's id begins with its three values, and an endangered one's ends in !."""
    deal = [pile.split() for pile in piles]
    animals = [card for pile in deal for card in pile if card not in (E, CPR)]
    return {
        "format": 1,
        "game": "redwood",
        "players": len(piles),
        "options": {"advanced": False, "specials": False, "free_choice": False, "turns": None, **options},
        "categories": ["x", "y", "z"],
        "cards": {card: {"values": list(map(int, card[:3])), "endangered": card.endswith("!")} for card in animals},
        "deal": deal,
        "seed": seed,
        "moves": [f"call {category}" for category in calls],
    }


def lands(
    *tiles: str, moves: Sequence[str] = (), players: int = 1, turns: int = 3, shapes: object = None, **tokens: list[int]
) -> Json:
    """Tiles such as "forest-bear river-elk", made up to the right number with others."""
    halves = [f"{habitat}-{animal}" for habitat, animal in zip(HABITATS, ANIMALS, strict=True)]
    others = [[halves[n % 5], halves[(n + 2) % 5]] for n in range(tiles_needed(players, turns) - len(tiles))]
    return {
        "format": 1,
        "game": "cascadia",
        "players": players,
        "options": {"turns": turns, "shapes": shapes},
        "tiles": [tile.split() for tile in tiles] + others,
        "tokens": {kind: tokens.get(kind, [1, 2, 1, 2, 1, 2]) for kind in KINDS},
        "moves": list(moves),
    }


def play_out(record: Json, rng: Random, most: int = 2000) -> tuple[Json, list[Step]]:
    """Random moves from a deal: the record with them, and every position on the way."""
    played: list[Step] = [(start(record), ())]
    moves: list[str] = []
    while (state := played[-1][0]).to_move is not None and len(moves) < most:
        moves.append(rng.choice(state.legal_moves()))
        played.append(state.apply(moves[-1]))
    return {**record, "moves": moves}, played


def applies(state: State[Any], move: str) -> bool:
    try:
        return state.apply(move)[0] != state
    except IllegalMoveError:
        return False


def check_random_game(record, played, *, may_lose=False):
    """What holds of any game. Positions are compared at the end, so a move that changes an earlier one shows too."""
    *before, last = (state for state, _events in played)
    for state in before:
        assert state.legal_moves() and not state.winners and state.to_move in range(record["players"])
    assert (last.to_move, last.legal_moves()) == (None, ())
    assert (last.winners or may_lose) and list(last.winners) == sorted(set(last.winners))
    assert list(steps(json.loads(json.dumps(record, sort_keys=True)))) == played
