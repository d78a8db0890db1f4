"""For staff: one of the museum's lines, typed by touch or on a keyboard."""

from collections.abc import Callable
from functools import partial

from game.art.palette import WHITE
from game.engine.canvas import Canvas
from game.engine.controls import BACK, Go
from game.engine.widgets import Button, draw_buttons
from game.kiosk.scenes.staff_page import StaffPage
from game.language.speech import Prompt, heading

LONGEST = 80
_KEYS = "abcdefghijklmnñopqrstuvwxyzáéíóú'-,.¡!"
_SHIFTED = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ1234567890&"


class LineScene(StaffPage):
    typing = True

    def __init__(self, title: str, text: str, keep: Callable[[str], None]) -> None:
        self._title, self._text, self._kept = title, text, keep
        self._shifted = not self._text

    def prompt(self) -> Prompt:
        return heading(self._title)

    def typed(self, text: str) -> None:
        room = max(LONGEST - len(self._text), 0)
        self._text = self._text[:-1] if text == "\b" else self._text + "".join(filter(str.isprintable, text))[:room]
        self._shifted = False

    def draw(self, ui: Canvas) -> None:
        field, room = ui.body.cut_top(110, 20)
        ui.fill(field, WHITE, 30)
        ui.text(f"{self._text}|", field.inset(24, 6), 50, align="left")
        keys = [
            Button(f"key-{index}", "", partial(self.typed, letter), letter, repeats=True)
            for index, letter in enumerate(_SHIFTED if self._shifted else _KEYS)
        ]
        keys += [
            Button("space", "", partial(self.typed, " "), "_", repeats=True),
            Button("shift", "text", self._shift, chosen=self._shifted),
            Button("rub-out", "backspace", partial(self.typed, "\b"), repeats=True),
            Button("done", "check", self._keep, primary=True),
        ]
        draw_buttons(ui, room.grid(len(keys), gap=12, widest=170), keys)

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _keep(self) -> Go:
        self._kept(" ".join(self._text.split()))
        return BACK
