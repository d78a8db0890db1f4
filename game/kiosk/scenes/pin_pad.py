"""Entering the staff PIN, or choosing a new one."""

from functools import partial
from math import ceil

from game.art.palette import INK, PAPER, WHITE
from game.engine.canvas import Canvas
from game.engine.controls import BACK, Go, switching
from game.engine.widgets import Button, draw_buttons
from game.kiosk.pin import PinGate
from game.kiosk.scenes.staff_page import StaffPage
from game.kiosk.visit import KioskServices
from game.language.speech import Prompt, heading
from game.language.translation import _
from game.play.routes import Screen
from game.play.services import Services
from game.storage.pin_hash import hash_pin, is_pin

MOST_DIGITS = 8


class _Pad(StaffPage):
    typing = True

    def __init__(self, services: Services) -> None:
        self._services, self._digits = services, ""

    @property
    def open(self) -> bool:
        return True

    def enter(self, digits: str) -> Go | None:
        raise NotImplementedError

    def typed(self, text: str) -> None:
        digits = "".join(letter for letter in text if letter in "0123456789")
        self._digits = self._digits[:-1] if text == "\b" else (self._digits + digits)[:MOST_DIGITS]

    def draw(self, ui: Canvas) -> None:
        field, pad = ui.body.at_most(640, 860).cut_top(90, 18)
        ui.fill(field, WHITE if self.open else PAPER, 30)
        for dot in field.inset(20).grid(len(self._digits), gap=22, widest=36):
            ui.fill(dot, INK, 18)
        keys = [Button(f"key-{n}", "", partial(self.typed, n), n, repeats=True) for n in "1234567890"]
        keys.insert(9, Button("rub-out", "backspace", partial(self.typed, "\b"), repeats=True))
        keys.append(Button("enter", "check", self._enter if is_pin(self._digits) else None, primary=True))
        cells = [cell for row in pad.rows(4, 16) for cell in row.columns(3, 16)]
        draw_buttons(ui, cells, keys if self.open else [key._replace(action=None) for key in keys])

    def _enter(self) -> Go | None:
        digits, self._digits = self._digits, ""
        return self.enter(digits)


class PinScene(_Pad):
    def __init__(self, services: KioskServices) -> None:
        super().__init__(services)
        self._gate, self._wrong = services.gate, False

    @property
    def busy(self) -> bool:
        # A little longer than the wait, so that its end is drawn.
        return self._gate.wait(self._services.clock() - 0.1) > 0 and self._gate.is_set

    @property
    def open(self) -> bool:
        return self._gate.is_set and not self._gate.wait(self._services.clock())

    def prompt(self) -> Prompt:
        if not self._gate.is_set:
            return heading(_("No staff PIN has been set. Set one in the settings file."))
        if wait := ceil(self._gate.wait(self._services.clock())):
            return heading(_("Wrong PIN. Try again in {seconds} s.").format(seconds=wait))
        return heading(_("Wrong PIN. Try again.") if self._wrong else _("Staff only. Enter the PIN."))

    def enter(self, digits: str) -> Go | None:
        self._wrong = not self._gate.attempt(digits, self._services.clock())
        return None if self._wrong else switching(Screen.MUSEUM)


class NewPinScene(_Pad):
    _first = ""
    _differed = False

    def prompt(self) -> Prompt:
        if self._first:
            return heading(_("Enter the same PIN again."))
        again = _("The two did not match.") + " " if self._differed else ""
        return heading(again + _("Choose a PIN of 4 to 8 digits."))

    def enter(self, digits: str) -> Go | None:
        if digits != self._first:
            self._differed, self._first = bool(self._first), "" if self._first else digits
            return None
        stored = hash_pin(digits)
        self._services.preferences.store_kiosk(pin=stored)
        if isinstance(self._services, KioskServices):
            self._services.gate = PinGate(stored)
        self._services.preferences.notify(_("The PIN is set."))
        return BACK
