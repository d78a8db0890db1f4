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


class Trail(NamedTuple):
    title: str
    cover: str  # a drawing
    puzzles: Callable[[], Sequence[Puzzle]]
    of_day: Callable[[date], Puzzle]
    map: Callable[[Services, Seat], Scene]
