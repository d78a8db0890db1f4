"""For staff: one of the museum's lines, typed by touch or on a keyboard."""

from collections.abc import Callable
from functools import partial

from game.art.palette import WHITE
from game.engine.canvas import Canvas
from game.engine.controls import BACK, TARGET, Go
from game.engine.widgets import Button, draw_buttons, tappable
from game.kiosk.scenes.staff_page import StaffPage
from game.language.speech import Prompt, heading
from game.language.translation import _

LONGEST = 80
_KEYS = ("1234567890-'", "qwertyuiopáé", "asdfghjklñíó", "zxcvbnm,.:úü")
_SIGNS = str.maketrans("1234567890-',.:", '¡!¿?&()/#@+",.;')
_GAP = 10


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
        foot, rows = room.at_most(1700, 760).cut_bottom(TARGET + _GAP, _GAP)
        for letters, row in zip(_KEYS, rows.rows(len(_KEYS), _GAP), strict=True):
            for key, box in zip(letters, row.columns(len(letters), _GAP), strict=True):
                letter = key.upper().translate(_SIGNS) if self._shifted else key
                face = tappable(ui, f"key-{key}", box, partial(self.typed, letter), radius=20, repeats=True)
                ui.controls[f"key-{key}"].fine = True  # a tall screen has no room for twelve full targets
                ui.text(letter, face.inset(4), 64)
        shift, foot = foot.cut_left(foot.h, _GAP)
        last, space = foot.cut_right(2 * foot.h + _GAP, _GAP)
        keys = [
            Button("shift", "text", self._shift, chosen=self._shifted),
            Button("space", "", partial(self.typed, " "), _("Space"), repeats=True),
            Button("rub-out", "backspace", partial(self.typed, "\b"), repeats=True),
            Button("done", "check", self._keep, primary=True),
        ]
        draw_buttons(ui, [shift, space, *last.columns(2, _GAP)], keys)

    def back(self) -> Go:
        return self._keep()  # as every other change on the panel is kept at once

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _keep(self) -> Go:
        self._kept(" ".join(self._text.split()))
        return BACK
