"""Putting the program together, for the real loop and for anything that steps it by hand."""

from dataclasses import dataclass
from random import Random
from typing import TypeVar

from game.app.desktop import DesktopHost, directory
from game.app.games import GAMES
from game.app.launch import Launch
from game.engine.preferences import Preferences
from game.engine.sound import Sound
from game.engine.sprites import Sprites
from game.engine.stage import Stage
from game.engine.window import Window
from game.engine.worker import Worker, own_command
from game.play.routes import HOME
from game.play.services import Services
from game.storage.settings import SettingsFile
from game.storage.settings_values import Settings

AnyServices = TypeVar("AnyServices", bound=Services)


@dataclass(frozen=True)
class App:
    stage: Stage
    services: Services

    def close(self) -> None:
        self.stage.host.close()
        self.services.close()
        self.stage.sprites.close()
        self.stage.sound.close()
        self.stage.window.close()


def assemble(launch: Launch, file: SettingsFile, stored: Settings, window: Window) -> App:
    if launch.is_kiosk(stored):
        from game.kiosk.host import KioskHost
        from game.kiosk.visit import KioskServices, VisitorPreferences

        stage, kiosk = _wire(launch, file, stored, window, VisitorPreferences, KioskServices)
        stage.host = KioskHost(stage, kiosk, directory)
        stage.host.recover()
        return App(stage, kiosk)
    stage, services = _wire(launch, file, stored, window, Preferences, Services)
    stage.host = DesktopHost(stage, services)
    stage.go(HOME)
    return App(stage, services)


def _wire(
    launch: Launch,
    file: SettingsFile,
    stored: Settings,
    window: Window,
    make_preferences: type[Preferences],
    make_services: type[AnyServices],
) -> tuple[Stage, AnyServices]:
    command, sound = own_command() if launch.workers else None, Sound()
    preferences = make_preferences(file, stored, sound, language=launch.language)
    preferences.try_out(fullscreen=window.fullscreen)
    stage = Stage(window, Sprites(launch.folders.faces, Worker(command)), sound, preferences)
    services = make_services(
        {game.name: game for game in GAMES},
        preferences,
        sound,
        launch.folders,
        worker=Worker(command, idle_seconds=20),
        long_jobs=Worker(command),
        rng=Random(launch.seed),
        clock=lambda: stage.time,
        forget_pictures=stage.sprites.forget,
    )
    return stage, services
