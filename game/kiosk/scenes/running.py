"""For staff: a kiosk's idle time, volume, opening hours, layout and screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.engine.canvas import Canvas
from game.engine.widgets import chooser
from game.kiosk.scenes.staff_page import StaffPage
from game.language.speech import Prompt, heading
from game.language.translation import N_, _
from game.play.services import Services

_IDLE = (15, 30, 45, 60, 90, 120, 180, 300, 600)
_TIMES = tuple(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in range(0, 24 * 60, 30))
_LAYOUTS = {"standard": N_("Standard"), "low-reach": N_("Low reach"), "table": N_("Table")}


class KioskRunningScene(StaffPage):
    def __init__(self, services: Services) -> None:
        self._preferences = services.preferences

    def prompt(self) -> Prompt:
        return heading(_("Hours, sound and screen"))

    def draw(self, ui: Canvas) -> None:
        kiosk = self._preferences.stored.kiosk
        room = ui.body.at_most(1800, 1100 if ui.tall else 620)
        cells = room.rows(7, 24) if ui.tall else [cell for side in room.columns(2, 50) for cell in side.rows(4, 24)]

        def choice(name: str, icon: str, label: str, values: Sequence[Any], say: Callable[[Any], str]) -> None:
            chooser(ui, name, cells.pop(0), icon, label, values, getattr(kiosk, name), say, partial(self._set, name))

        # A value from the file may lie between the steps here.
        choice("idle_seconds", "clock", _("Reset after"), sorted({*_IDLE, kiosk.idle_seconds}), "{} s".format)
        choice("volume_ceiling", "speaker", _("Loudest volume"), range(11), str)
        choice("layout", "fullscreen", _("Screen layout"), list(_LAYOUTS), lambda layout: _(_LAYOUTS[layout]))
        choice("screen", "picture", _("Which screen"), sorted({1, 2, kiosk.screen}), str)
        answers = {False: _("Always open"), True: _("Set hours")}
        timed = bool(kiosk.opens)
        chooser(
            ui, "hours", cells.pop(0), "clock", _("Opening hours"), [*answers], timed, answers.__getitem__, self._time
        )
        if timed:
            choice("opens", "play", _("Opens"), sorted({*_TIMES, kiosk.opens} - {kiosk.closes}), str)
            choice("closes", "pause", _("Closes"), sorted({*_TIMES, kiosk.closes} - {kiosk.opens}), str)

    def _set(self, name: str, value: object) -> None:
        self._preferences.store_kiosk(**{name: value})

    def _time(self, timed: bool) -> None:
        self._preferences.store_kiosk(opens="09:00" if timed else "", closes="17:00" if timed else "")
