"""How the screens stand, and how a window stands on them."""

import ctypes
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pygame

from game.engine.native import sdl
from game.engine.window_guard import Loss
from game.engine.x11 import XServer

CONNECTORS = Path("/sys/class/drm")
_HIDDEN, _MINIMISED, _MAXIMISED = 0x8, 0x40, 0x80  # SDL_WindowFlags


class DesktopView:
    def __init__(self) -> None:
        self._driver = pygame.display.get_driver().lower()
        self._x = XServer() if self._driver == "x11" else None
        # Elsewhere a window is not told its place, and with no keyboard it may never be given the focus.
        self._exact = self._focus_expected = self._driver in ("x11", "windows")

    @property
    def sees_covering(self) -> bool:
        return self._x is not None

    def screens(self) -> Sequence[object]:
        """Something that changes when they do. SDL's own list goes stale under X11, and on a console never changes."""
        if self._driver == "kmsdrm":
            return [status for status in sorted(CONNECTORS.glob("card*-*/status")) if _connected(status)]
        return self._x.monitors() if self._x else pygame.display.get_desktop_sizes()

    def watch(self, window: pygame.Window) -> None:
        if self._x:
            self._x.watch(window.handle)

    def loss(self, window: pygame.Window, fills: int | None) -> Loss | None:
        """`fills` is the index of the screen that it should fill, if any."""
        self._focus_expected |= window.focused
        covered = self._x and self._x.covered()
        if is_minimised(window):
            return Loss.HIDDEN
        # SDL gives the screen's own corner for as long as it believes the window to be full screen.
        position = self._x.position() if self._x else window.position
        if fills is not None and self._exact and (*position, *window.size) != tuple(bounds(fills)):
            return Loss.DISPLACED
        if fills is not None and covered:
            return Loss.COVERED
        return Loss.UNFOCUSED if self._focus_expected and not window.focused else None

    def bring_forward(self, window: pygame.Window) -> None:
        if not (self._x and window.focused):  # or the window manager would undo the lift
            window.focus()
        if self._x:
            self._x.lift()

    def close(self) -> None:
        if self._x:
            self._x.close()


def _connected(status: Path) -> bool:
    with suppress(OSError):
        return status.read_text("ascii").strip() == "connected"
    return False


def _flags(window: pygame.Window) -> int:
    sdl().SDL_GetWindowFromID.restype = ctypes.c_void_p
    return int(sdl().SDL_GetWindowFlags(ctypes.c_void_p(sdl().SDL_GetWindowFromID(window.id))))


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_minimised(window: pygame.Window) -> bool:
    return bool(_flags(window) & (_HIDDEN | _MINIMISED))


def bounds(screen: int) -> pygame.Rect:
    box = (ctypes.c_int * 4)()
    sdl().SDL_GetDisplayBounds(screen, box)
    return pygame.Rect(*box)
