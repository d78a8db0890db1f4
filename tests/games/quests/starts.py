"""Quests drawn as the course's file draws them."""

from game.games.quests.puzzles.course import read_puzzle


def quest(land, tiles, *, moves=(), shapes=False, puzzle=True, **goal):
    """Rows of the land are separated by |."""
    entry = {"land": land.replace("|", "\n"), "tiles": tiles, "goal": goal, "shapes": shapes, "solution": ""}
    record = dict(read_puzzle("test", "", entry).record, moves=list(moves))
    return record if puzzle else {key: value for key, value in record.items() if key != "puzzle"}
