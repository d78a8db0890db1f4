"""Where a desktop's window was when it was last closed."""

import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import pygame

from game.engine.desktop_view import is_maximised, is_minimised
from game.storage import files

_MAXIMISING = 0.25  # seconds
_SMALLEST = 320
_HANDLE = 100  # pixels of its top edge that must be on a screen, to drag it by


@dataclass(frozen=True)
class WindowPlace:
    position: tuple[int, int]
    size: tuple[int, int]
    maximised: bool = False

    def fits(self, screens: list[pygame.Rect]) -> bool:
        """Not if the screen that it was on has been unplugged, or is now smaller."""
        (x, y), (w, h) = self.position, self.size
        return any(
            _SMALLEST <= w <= screen.w
            and _SMALLEST <= h <= screen.h
            and screen.top <= y <= screen.bottom - _HANDLE
            and screen.left + _HANDLE - w <= x <= screen.right - _HANDLE
            for screen in screens
        )


class PlaceWatch:
    def __init__(self, place: WindowPlace | None) -> None:
        self.place = place
        self._seen: WindowPlace | None = None

    def look(self, window: pygame.Window | None) -> None:
        """A place counts once the window has stood still, since its size and its state change at different moments."""
        before, self._seen = self._seen, None
        if window and not is_minimised(window):
            self._seen = now = WindowPlace(window.position, window.size, is_maximised(window))
            if now == before:
                self.place = replace(self.place, maximised=True) if now.maximised and self.place else now


def go_to(window: pygame.Window, place: WindowPlace) -> None:
    window.position, until = place.position, time.perf_counter() + _MAXIMISING
    if place.maximised:
        window.maximize()
        while window.size == place.size and time.perf_counter() < until:  # or the first picture has the wrong size
            time.sleep(0.005)
            pygame.event.pump()


def read_place(path: Path) -> WindowPlace | None:
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(path.read_bytes(), type=WindowPlace)
    return None


def keep_place(path: Path, place: WindowPlace) -> None:
    with suppress(OSError):
        files.write(path, msgspec.json.encode(place), sync=False)
