"""The staff panel of a kiosk, which is also a desktop's Museum page."""

from collections.abc import Callable
from functools import partial

from game.art.palette import INK
from game.engine.canvas import Canvas
from game.engine.controls import BACK, QUIT, Go, opening
from game.engine.scene import Scene
from game.engine.widgets import Button, draw_buttons
from game.kiosk.scenes.counts import CountsScene
from game.kiosk.scenes.exhibit import ExhibitScene
from game.kiosk.scenes.offer import KioskOfferScene
from game.kiosk.scenes.pin_pad import NewPinScene
from game.kiosk.scenes.problems import ProblemsScene
from game.kiosk.scenes.running import KioskRunningScene
from game.kiosk.scenes.staff_page import WatchingPage
from game.kiosk.scenes.touch_test import TouchTestScene
from game.kiosk.scenes.welcome import WelcomeScene
from game.kiosk.visit import KioskServices
from game.kiosk.watch import Watch
from game.language.speech import Prompt, heading
from game.language.translation import N_, _
from game.play.routes import HOME, Ask
from game.play.services import Services


class StaffScene(WatchingPage):
    def __init__(self, services: Services) -> None:
        super().__init__(services.watch if isinstance(services, KioskServices) else Watch(services))
        self._services, self._in_kiosk = services, isinstance(services, KioskServices)

    def prompt(self) -> Prompt:
        return heading(_("Staff") if self._in_kiosk else _("Museum"))

    def back(self) -> Go:
        return HOME if self._in_kiosk else BACK  # a new home screen shows what was changed

    def draw(self, ui: Canvas) -> None:
        services, preferences = self._services, self._services.preferences
        kiosk, problems = preferences.stored.kiosk, len(self.watch.faults)
        # Without a PIN, staff could not get back out.
        switch = self._switch if kiosk.pin or kiosk.enabled else None
        buttons = [
            Button("offer", "cards", self._page(KioskOfferScene), _("What visitors play")),
            Button("running", "clock", self._page(KioskRunningScene), _("Hours, sound and screen")),
            Button("welcome", "pencil", opening(partial(WelcomeScene, services, self.watch)), _("Logo and welcome")),
            Button("exhibit", "export", opening(partial(ExhibitScene, services, self.watch)), _("Exhibit file")),
            Button("counts", "chart", self._page(CountsScene), _("Counts")),
            Button("test", "touch", self._page(TouchTestScene), _("Touch and sound test")),
            Button(
                "problems",
                "warning",
                opening(partial(ProblemsScene, self.watch)),
                _("Problems") + (f" ({problems})" if problems else ""),
            ),
            Button("pin", "lock", self._page(NewPinScene), _("Change the PIN") if kiosk.pin else _("Set a PIN")),
            Button("enabled", "fullscreen", switch, _("Always start as a kiosk"), chosen=kiosk.enabled),
            Button(
                "exit",
                "quit",
                opening(Ask(lambda: heading(_("Exit the kiosk?")), "quit", QUIT, N_("Cancel"))),
                _("Exit"),
            )
            if self._in_kiosk
            else Button("folder", "folder", partial(services.reveal, services.folders.data), _("Open folder")),
        ]
        if not self._in_kiosk:
            buttons.insert(4, Button("preview", "eye", self._preview, _("Preview as a visitor")))
        note, room = ui.body.cut_bottom(80, 12)
        draw_buttons(ui, room.grid(len(buttons), 1.2, 26, widest=360), buttons)
        if self._in_kiosk:
            ui.text(str(preferences.file.path), note, 30, INK, bold=False)
        else:
            text = _("In a kiosk, hold the bottom-left corner for 4 seconds to come back here.")
            text = text if kiosk.pin else _("Set a PIN first.") + " " + text
            ui.text(text, note, 32, INK, bold=False)

    def _switch(self) -> None:
        preferences = self._services.preferences
        preferences.store_kiosk(enabled=not preferences.stored.kiosk.enabled)
        preferences.notify(_("This takes effect the next time that the game is started."))

    def _preview(self) -> None:
        self._services.wants_preview = True

    def _page(self, page: Callable[[Services], Scene]) -> Go:
        return opening(partial(page, self._services))
