"""The way to what is for grown-ups: digits written as words, which a small child cannot read."""

from functools import partial
from pathlib import Path

from game.art.geometry import Box
from game.art.palette import GO_PALE, LEAF, SAND, WHITE
from game.engine.canvas import Canvas
from game.engine.controls import BACK, Go, switching
from game.engine.scene import Scene
from game.engine.widgets import Button, draw_buttons
from game.language.lines import Line
from game.language.speech import Prompt
from game.language.translation import N_, _
from game.play.routes import DeckPage
from game.play.services import Services

DIGITS = {
    "1": N_("one"),
    "2": N_("two"),
    "3": N_("three"),
    "4": N_("four"),
    "5": N_("five"),
    "6": N_("six"),
    "7": N_("seven"),
    "8": N_("eight"),
    "9": N_("nine"),
}
# With these, guessing opens it on about one visit in 3,300.
CODE_LENGTH = 4
TRIES = 2
_PAD, _SIGN, _GAP = 620, 760, 20


class LockScene(Scene):
    typing = True

    def __init__(self, services: Services, route: object) -> None:
        self._services, self._route = services, route
        self._misses = 0
        self._choose_code()

    def prompt(self) -> Prompt:
        return Line.ASK_GROWN_UP()

    def dropped(self, paths: tuple[Path, ...]) -> None:
        self._route = DeckPage(paths)

    def typed(self, text: str) -> None:
        for digit in text:
            if digit in DIGITS and self._outcome is None:
                self._press(digit)

    def step(self) -> Go | None:
        return self._outcome

    def draw(self, ui: Canvas) -> None:
        if ui.tall:
            pad, sign = ui.body.at_most(_SIGN, 2 * _PAD).cut_bottom(_PAD, 2 * _GAP)
        else:
            pad, sign = ui.body.at_most(_SIGN + _PAD + 60, _PAD).cut_right(_PAD, 60)
        self._draw_sign(ui, sign)
        keys = [Button(f"key-{digit}", "", partial(self.typed, digit), digit, repeats=True) for digit in DIGITS]
        draw_buttons(ui, pad.grid(len(keys), gap=_GAP), keys)

    @property
    def _outcome(self) -> Go | None:
        if self._entered == CODE_LENGTH:
            return switching(self._route)
        return BACK if self._misses == TRIES else None

    def _choose_code(self) -> None:
        """No digit comes twice, so drumming on one key never opens it."""
        self.code, self._entered = self._services.rng.sample(list(DIGITS), CODE_LENGTH), 0

    def _press(self, digit: str) -> None:
        if digit == self.code[self._entered]:
            self._entered += 1
            self._services.sound.effect("tap")
        else:
            self._misses += 1
            self._services.sound.effect("nope")
            self._choose_code()

    def _draw_sign(self, ui: Canvas, sign: Box) -> None:
        ui.panel(sign, radius=48)
        top, words = sign.inset(40, 28).cut_top(110, _GAP)
        lock, request = top.cut_left(90, _GAP)
        ui.icon("lock", lock, LEAF)
        text = _("Not quite. Try these numbers:") if self._misses else _("Grown-ups, tap these numbers in order:")
        ui.text(text, request, 42, align="left")
        for number, (digit, row) in enumerate(zip(self.code, words.rows(CODE_LENGTH, 12), strict=True)):
            done = number < self._entered
            ui.fill(row, GO_PALE if number == self._entered else SAND if done else WHITE, 28)
            ui.text(_(DIGITS[digit]), row.inset(90, 2), 60)
            if done:
                ui.icon("check", row.inset(24, 16).cut_right(56)[0], LEAF)
