"""The first things that a start needs. They import little, so that the window is up before the rest is."""

from dataclasses import dataclass, replace

import pygame

from game.engine.painter_choice import PainterChoice
from game.engine.window import Window
from game.engine.window_place import read_place
from game.language.translation import languages
from game.storage.folders import Folders
from game.storage.settings_values import Settings


@dataclass(frozen=True)
class Launch:
    """What the command line asked for."""

    folders: Folders
    kiosk: bool = False
    fullscreen: bool = False
    window: tuple[int, int] | None = None
    language: str | None = None
    seed: int | None = None
    workers: bool = True  # False does slow work in this process, at once

    def is_kiosk(self, stored: Settings) -> bool:
        return self.kiosk or stored.kiosk.enabled


def in_the_systems_language(settings: Settings) -> Settings:
    """If the game has it."""
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return replace(settings, language=next(filter(languages().__contains__, preferred), settings.language))


def open_window(launch: Launch, stored: Settings) -> Window:
    kiosk = launch.is_kiosk(stored)
    return Window(
        launch.window,
        PainterChoice(stored.painter, launch.folders.cache / "no-renderer.txt"),
        fullscreen=launch.fullscreen or ((kiosk or stored.fullscreen) and not launch.window),
        screen=stored.kiosk.screen if kiosk else 1,
        place=read_place(launch.folders.window),
    )
