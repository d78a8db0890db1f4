"""The kiosk as a visitor will meet it, in a desktop's own window."""

from dataclasses import fields

from game.art.geometry import Box
from game.art.palette import INK, PAPER
from game.engine.canvas import Canvas
from game.engine.controls import FINE, Control
from game.engine.stage import Stage
from game.kiosk.visit import KioskServices, VisitorPreferences
from game.kiosk.visiting import Directory, VisitHost
from game.language.translation import _
from game.play.services import Services


class PreviewHost(VisitHost):
    """Nothing is locked, counted or kept."""

    def __init__(self, stage: Stage, desktop: Services, directory: Directory) -> None:
        desktop.preferences.wait()
        preferences = VisitorPreferences(desktop.preferences.file, desktop.preferences.stored, desktop.sound)
        shared = {field.name: getattr(desktop, field.name) for field in fields(desktop) if field.init}
        shared["preferences"] = preferences
        services = KioskServices(**shared)
        services.counted = False
        super().__init__(stage, services, directory)
        self._before, self._ended = (stage.host, stage.preferences, stage.scenes), False
        stage.host, stage.preferences = self, preferences
        self.recover()

    def step(self) -> None:
        if not self._ended:
            super().step()
            return
        stage = self._stage
        self._set_asleep(False)
        stage.host, stage.preferences, stage.scenes = self._before
        stage.preferences.try_out()
        stage.redraw()

    def draw(self, ui: Canvas) -> None:
        tab = Box.around(ui.screen.at(0.5, 0), 340, FINE).moved(0, FINE / 2)
        ui.fill(tab.inset(0, -12).moved(0, -12), INK, 18)
        ui.text(_("End the preview"), tab.inset(10, 2), 28, PAPER)
        ui.add(Control("end-preview", tab, self._end, 18, fine=True))

    def asked_to_close(self) -> None:
        self._end()

    def _end(self) -> None:
        self._ended = True
