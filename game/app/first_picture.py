"""The home screen as it last opened, shown while the rest of the program loads."""

from contextlib import suppress
from pathlib import Path
from threading import Thread

import pygame

from game import __version__
from game.engine.window import Window
from game.storage import files
from game.storage.settings_values import Settings


class FirstPicture:
    """Raw pixels, because a PNG would take as long to decode as the window takes to open."""

    def __init__(self, path: Path, window: Window) -> None:
        self._path, self._window = path, window
        self._kept = b""  # the label of the one on disk, if this run wrote it

    def show(self, settings: Settings) -> bool:
        label, size = self._label(settings), self._window.pixels
        try:
            with self._path.open("rb", buffering=0) as file:
                if file.read(len(label)) != label:
                    return False
                picture = pygame.image.frombuffer(file.read(), size, "BGRA")
        except (OSError, ValueError):
            return False
        picture.set_alpha(None)
        pygame.event.pump()  # some systems show no window until then
        self._window.paint([], [(picture, (0, 0, *size), 255, 0)])
        return True

    def keep(self, settings: Settings) -> None:
        """What the window shows now, once for each look that it has in a run."""
        if (label := self._label(settings)) != self._kept:
            self._kept = label
            Thread(target=self._write, args=(label, self._window.surface.copy())).start()

    def _write(self, label: bytes, picture: pygame.Surface) -> None:
        pixels = pygame.image.frombuffer(data := bytearray(4 * picture.width * picture.height), picture.size, "BGRA")
        pixels.blit(picture)
        with suppress(OSError), files.replacing(self._path, sync=False) as file:
            file.writelines((label, data))

    def _label(self, settings: Settings) -> bytes:
        return f"{__version__} {self._window.pixels} {settings.language} {settings.larger_text}\n".encode()
