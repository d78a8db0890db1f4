"""Q1: the opening position that a record describes."""

import re
from collections.abc import Mapping, Sized
from typing import TypeVar

from game.games.cascadia.state.grid import Cell, groups
from game.games.cascadia.state.land import Land
from game.games.cascadia.state.moves import cell_text
from game.games.cascadia.state.pieces import HABITATS, KINDS, Hexagon
from game.games.cascadia.state.record import read_hexagon, read_shapes, read_tile
from game.games.cascadia.state.story import tell_event
from game.games.quests.state.rules import Quest
from game.state.contract import Record, RecordError, Rules
from game.state.fields import checked, field, number, one_of, quoted

Listed = TypeVar("Listed", bound=Sized)

_NUMBER = "(0|-?[1-9][0-9]{0,8})"


def start(record: Record) -> Quest:
    players = number(record, "players", 1, 4)
    shapes = read_shapes(field(record, "options", dict))
    land = _land(record)
    listed = _entries(record, "tiles", list, 2, 31)
    tiles = tuple(read_tile(halves, f"tiles[{index}]") for index, halves in enumerate(listed))
    puzzle = players == 1 and isinstance(record.get("puzzle"), str)
    quest = Quest(players, shapes, _goal(record), puzzle, land, tiles[:2], tiles[2:])
    if threes := land.threes(shapes):
        raise RecordError(f"the land already holds a three to cover, on {' '.join(map(cell_text, threes[0]))}")
    if quest.view().met:
        raise RecordError("the goal is already met at the start")
    if not land.spots:
        raise RecordError("the rocks leave no room for a tile")
    return quest


def _land(record: Record) -> Land:
    given = {}
    for key, text in _entries(record, "land", dict, 2, 60).items():
        cell, where = _cell(key, "land"), f"land[{key}]"
        bare = "-" not in checked(text, str, where)
        given[cell] = (
            Hexagon(one_of(text, HABITATS, f"a habitat in {where}"), "") if bare else read_hexagon(text, where)
        )
    if (parts := groups(given))[1:]:
        raise RecordError(f"the land is not connected: {cell_text(parts[1][0])} is apart from {cell_text(parts[0][0])}")
    rocks = frozenset(_cell(text, "rocks") for text in _entries(record, "rocks", list, 0, 200))
    if both := rocks & given.keys():
        raise RecordError(f"{cell_text(min(both))} is both land and a rock")
    covered = frozenset(cell for cell, hexagon in given.items() if not hexagon.animal)
    return Land((), covered, tuple(sorted(given.items())), rocks)


def _cell(text: object, where: str) -> Cell:
    if not isinstance(text, str) or not (found := re.fullmatch(f"{_NUMBER},{_NUMBER}", text)):
        raise RecordError(f"a cell in {where} must be written like '2,-1', not {quoted(text)}")
    return int(found[1]), int(found[2])


def _goal(record: Record) -> Mapping[str, int]:
    if not (goal := field(record, "goal", dict)):
        raise RecordError("goal must name at least one kind of token")
    counts = {one_of(kind, KINDS, "a kind in goal"): number(goal, kind, 1, None, "goal.") for kind in goal}
    return {kind: counts[kind] for kind in KINDS if kind in counts}


def _entries(record: Record, key: str, kind: type[Listed], fewest: int, most: int) -> Listed:
    if not fewest <= len(listed := field(record, key, kind)) <= most:
        raise RecordError(f"{key} must have from {fewest} to {most} entries, not {len(listed)}")
    return listed


def _standing(state: Quest, _seat: int) -> str:
    return ", ".join(f"{kind} {state.view().earned[kind]} of {count}" for kind, count in state.goal.items())


RULES = Rules(start, secrets=("tiles",), tell=tell_event, standing=_standing)
