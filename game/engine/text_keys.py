"""What the keys mean while text is wanted."""

from contextlib import suppress

import pygame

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
