"""Putting the program together, for the real loop and for anything that steps it by hand."""

from dataclasses import dataclass
from random import Random

from game.app.desktop import Desktop
from game.parts.routes import HOME, Screen
from game.parts.table import Museum, Table
from game.scenes.home import HomeScene
from game.storage.folders import Folders
from game.storage.saves import Saves
from game.storage.settings import Settings, SettingsFile
from game.ui.preferences import Preferences
from game.ui.scene import Scene
from game.ui.sound import Sound
from game.ui.sprites import Sprites
from game.ui.stage import Stage
from game.ui.window import Window
from game.worker import Worker, own_command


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


@dataclass(frozen=True)
class App:
    stage: Stage
    table: Table

    def close(self) -> None:
        self.table.saves.wait()
        self.table.preferences.wait()
        self.table.worker.close()
        self.table.errands.close()
        self.stage.sprites.close()
        self.stage.sound.close()


def assemble(launch: Launch, file: SettingsFile, stored: Settings) -> App:
    folders, kiosk = launch.folders, launch.kiosk or stored.kiosk.enabled
    command = own_command() if launch.workers else None
    sound = Sound()
    preferences = Preferences(file, stored, sound, kiosk=kiosk, language=launch.language)
    fullscreen = ((kiosk or stored.fullscreen) and not launch.window) or launch.fullscreen
    preferences.try_out(fullscreen=fullscreen)
    window = Window(launch.window, fullscreen=fullscreen, kiosk=kiosk)

    def build(destination: object) -> Scene:
        if destination is Screen.HOME:
            return HomeScene(table)
        from game.app.directory import scene_for  # the home screen does not wait for the other scenes

        return scene_for(table, destination)

    stage = Stage(window, Sprites(folders.faces, Worker(command)), sound, preferences, build)
    table = Table(
        preferences,
        sound,
        folders,
        Saves(folders.data),
        worker=Worker(command, idle_seconds=20),
        errands=Worker(command),
        rng=Random(launch.seed),
        clock=lambda: stage.time,
        forget_pictures=stage.sprites.forget,
    )
    if kiosk:
        from game.app.kiosk import Kiosk
        from game.kiosk.pin import PinGate
        from game.kiosk.usage import Usage

        table.museum = Museum(Usage(folders.data), PinGate(stored.kiosk.pin))
        stage.keeper = Kiosk(stage, table, table.museum)
    else:
        stage.keeper = Desktop(stage, table)
        stage.go(HOME)
    return App(stage, table)
