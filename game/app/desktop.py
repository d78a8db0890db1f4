"""Looks after the stage on a family's own computer."""

from pathlib import Path

from game.engine.controls import starting
from game.engine.host import Host
from game.engine.scene import Scene
from game.engine.stage import Stage
from game.engine.window_place import keep_place
from game.play.routes import Screen
from game.play.services import Services
from game.scenes.home.scene import HomeScene


def directory(services: Services, route: object) -> Scene:
    from game.app.directory import scene_for  # the home screen does not wait for the other scenes

    return scene_for(services, route)


class DesktopHost(Host):
    def __init__(self, stage: Stage, services: Services) -> None:
        self._stage, self._services = stage, services

    def scene_for(self, route: object) -> Scene:
        return HomeScene(self._services) if route is Screen.HOME else directory(self._services, route)

    def step(self) -> None:
        stage = self._stage
        if self._services.wants_preview:
            from game.kiosk.preview import PreviewHost

            self._services.wants_preview = False
            PreviewHost(stage, self._services, directory)
            return
        if self._services.saved.files.refused or self._services.journals.files.refused:
            stage.preferences.not_saving()
        self._services.follow_reveal()
        stage.window.set_fullscreen(stage.preferences.settings.fullscreen)

    def recover(self) -> None:
        self._stage.go(starting(Screen.OOPS))

    def dropped(self, paths: tuple[Path, ...]) -> None:
        self._stage.go(self._stage.scene.dropped(paths))

    def asked_for_fullscreen(self) -> None:
        self._stage.preferences.change(fullscreen=not self._stage.window.fullscreen)

    def close(self) -> None:
        if place := self._stage.window.place:
            keep_place(self._services.folders.window, place)

    def asked_to_close(self) -> None:
        self._stage.running = False  # every move is already saved
