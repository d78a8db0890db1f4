"""A game's puzzles: a trail of them, and one for every day."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.state.puzzle import Puzzle
from game.state.session import Seat

if TYPE_CHECKING:
    from datetime import date

    from game.engine.scene import Scene
    from game.play.services import Services

PUZZLES = "puzzles"  # a few of them in a row, as a kiosk's settings and counts name it


class Trail(NamedTuple):
    title: str
    cover: str  # a drawing
    puzzles: Callable[[], Sequence[Puzzle]]
    of_day: Callable[[date], Puzzle]
    map: Callable[[Services, Seat], Scene]
    walk: Callable[[Services, Seat], Scene]  # a few short puzzles, for someone who has no journal
