"""Whoever looks after the stage as a whole."""

from abc import ABC, abstractmethod
from pathlib import Path

from game.engine.canvas import Canvas
from game.engine.nudging import HESITATION
from game.engine.scene import Scene


class Host(ABC):
    asleep = False  # nobody is playing, so there are no controls, and a touch only wakes

    @property
    def layout(self) -> str:
        return "standard"

    @property
    def compact(self) -> bool:
        return False

    @property
    def hesitation(self) -> float:
        """Seconds before the hand shows the next step."""
        return HESITATION

    @abstractmethod
    def scene_for(self, route: object) -> Scene: ...

    @abstractmethod
    def step(self) -> None: ...

    @abstractmethod
    def recover(self) -> None:
        """Carry on after an unexpected error."""

    def wake(self) -> None:
        return

    def draw(self, ui: Canvas) -> None:
        """Over the scene."""
        return

    def pointed(self, *, by_mouse: bool) -> None:
        return

    def dropped(self, paths: tuple[Path, ...]) -> None:
        return

    def asked_for_fullscreen(self) -> None:
        return

    def asked_to_close(self) -> None:
        return

    def close(self) -> None:
        return
