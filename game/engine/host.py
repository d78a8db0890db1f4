"""Whoever looks after the stage as a whole."""

from abc import ABC, abstractmethod
from pathlib import Path

from game.engine.canvas import Canvas


class Host(ABC):
    asleep = False  # nobody is playing, so there are no controls, and a touch only wakes

    @property
    def layout(self) -> str:
        return "standard"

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
