"""The day's puzzle, from the date alone."""

from datetime import date

from game.games.quests.puzzles.planting import Chance, Recipe, planted
from game.state.puzzle import Puzzle

# From Monday. The week grows harder, and starts gently again.
_WEEK = (
    Recipe(2, (1, 1), (), 6),
    Recipe(2, (1,), (1,), 6, rocks=2),
    Recipe(2, (1, 1), (), 7, rocks=2, side_b=True),
    Recipe(2, (1, 1), (1,), 7, rocks=3),
    Recipe(3, (1, 1), (1,), 6, rocks=3),
    Recipe(3, (1, 1), (1,), 7, rocks=3, side_b=True),
    Recipe(3, (1, 1), (1, 1), 8, rocks=4),
)


def day_id(day: date) -> str:
    return f"day-{day.isoformat()}"


def puzzle_of(day: date) -> Puzzle:
    recipe = _WEEK[day.weekday()]
    record, solution = next(planted(recipe, Chance(day.toordinal()), day_id(day)))
    return Puzzle(day_id(day), recipe.par, record, solution)
