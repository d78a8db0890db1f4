"""Where a desktop's window was when it was last closed."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec
import pygame

from game.storage import files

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


def read_place(path: Path) -> WindowPlace | None:
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(path.read_bytes(), type=WindowPlace)
    return None


def keep_place(path: Path, place: WindowPlace) -> None:
    with suppress(OSError):
        files.write(path, msgspec.json.encode(place), sync=False)
