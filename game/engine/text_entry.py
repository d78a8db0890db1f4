"""Typing: what the keys mean while text is wanted, and a line that is being edited."""

from contextlib import suppress
from dataclasses import dataclass

import pygame

from game.art.geometry import Box
from game.art.palette import GO_PALE, LEAF, WHITE
from game.engine.canvas import Canvas

RUB_OUT = "\b"
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI
_HELD_AFTER, _HELD_EVERY = 400, 45  # milliseconds
_LONGEST_PASTE = 100_000
_KEYS = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_DELETE: "delete",
    pygame.K_TAB: "tab",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
}
_SHORTCUTS = {pygame.K_a: "all", pygame.K_z: "undo"}


def want_text(wanted: bool) -> None:
    """Only the system's text input joins a dead key to its letter."""
    (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()
    pygame.key.set_repeat(*(_HELD_AFTER, _HELD_EVERY) if wanted else (0,))


def _shortcut(event: pygame.Event) -> bool:
    """Windows reports AltGr as Ctrl with Alt."""
    return bool(event.mod & _SHORTCUT and not event.mod & pygame.KMOD_ALT)


def typed_text(event: pygame.Event) -> str:
    if event.type != pygame.KEYDOWN:
        return event.text if event.type == pygame.TEXTINPUT else ""
    if event.key == pygame.K_v and _shortcut(event):
        with suppress(pygame.error, UnicodeError):
            return pygame.scrap.get_text()[:_LONGEST_PASTE]
    return RUB_OUT if event.key == pygame.K_BACKSPACE else ""


def editing_key(event: pygame.Event) -> str:
    if event.type != pygame.KEYDOWN:
        return ""
    key = (_SHORTCUTS if _shortcut(event) else _KEYS).get(event.key, "")
    return "back-tab" if key == "tab" and event.mod & pygame.KMOD_SHIFT else key


@dataclass
class TextEntry:
    text: str
    longest: int
    caret: int | None = None  # None while it is all selected, so that typing replaces it

    def type(self, letters: str) -> None:
        before, after = ("", "") if self.caret is None else (self.text[: self.caret], self.text[self.caret :])
        if letters == RUB_OUT:
            before = before[:-1]
        else:
            spaced = (" " if letter.isspace() else letter for letter in letters)
            before += "".join(filter(str.isprintable, spaced))[: max(self.longest - len(before + after), 0)]
        self.text, self.caret = before + after, len(before)

    def edit(self, key: str) -> bool:
        """False for a key that is not its own."""
        end = len(self.text)
        left, right = (1, end) if self.caret is None else (self.caret, self.caret)
        carets = {"left": max(left - 1, 0), "right": min(right + 1, end), "home": 0, "end": end, "all": None}
        if key == "delete" and (self.caret is None or self.caret < end):
            self.caret = None if self.caret is None else self.caret + 1
            self.type(RUB_OUT)
        self.caret = carets.get(key, self.caret)
        return key in carets or key == "delete"

    def draw(self, ui: Canvas, box: Box, size: float) -> None:
        selected = self.caret is None and bool(self.text)
        ui.fill(box, GO_PALE if selected else WHITE, 14)
        ui.ring(box, LEAF, 4, 14)
        shown = self.text if selected else f"{self.text[: self.caret]}|{self.text[self.caret or 0 :]}"
        room = int(box.w * box.h / 400)  # letters that fit at the smallest size
        ui.text(shown[max((self.caret or 0) - room, 0) :], box.inset(12, 3), size, align="left")
