"""A move in a quest, with a reason that a child can check on the table."""

from functools import lru_cache

from game.games.cascadia.bots.advice import explain as explain_on_a_land
from game.games.quests.bots.solver import next_move, solve
from game.games.quests.bots.together import TOKEN, Helper
from game.games.quests.state.view import QuestView
from game.state.bots import Advice, Bots

EFFORT = 150_000  # placements that a hint may try
_FARTHEST = 7  # turns


def move_at(view: QuestView, level: str) -> str:
    return (level == "expert" and _winning(view)) or Helper(view).move(level)


def explain(view: QuestView, move: str) -> Advice:
    """The reason is "back" in a puzzle that no way was found to win from here."""
    if view.stack is not None and not _winning(view):
        return Advice(move, "back")
    advice = explain_on_a_land(view, move)
    if view.covers or view.earned[advice.kind] < view.goal.get(advice.kind, 0):
        return advice
    return Advice(move, "plan")


def instead(view: QuestView, played: str) -> tuple[str, float]:
    """The gain is in tokens."""
    helper, move = Helper(view), move_at(view, "expert")
    return move, (helper.value(move) - helper.value(played)) / TOKEN


@lru_cache(maxsize=1)
def _winning(view: QuestView) -> str | None:
    steps = view.stack is not None and solve(view, min(view.stack_size + 1, _FARTHEST), EFFORT)
    return next_move(view, steps[0]) if steps else None


BOTS = Bots(move_at, explain, instead)
