"""Picking one of a few things."""

from collections.abc import Sequence
from functools import partial

from game.engine.canvas import Canvas
from game.engine.controls import BACK, Action, Go
from game.engine.scene import Scene
from game.engine.widgets import Button, draw_buttons
from game.language.speech import Prompt, heading


class PickScene(Scene):
    def __init__(self, title: str, buttons: Sequence[Button]) -> None:
        self._title = title
        self._buttons = [each._replace(action=each.action and partial(_then_back, each.action)) for each in buttons]

    def prompt(self) -> Prompt:
        return heading(self._title)

    def draw(self, ui: Canvas) -> None:
        aspect, widest = (1.5, 400) if self._buttons[0].label else (1, 200)
        draw_buttons(ui, ui.body.inset(20).grid(len(self._buttons), aspect, 28, widest), self._buttons)


def _then_back(action: Action) -> Go:
    if not isinstance(action, Go):
        action()
    return BACK
