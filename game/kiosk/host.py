"""Looks after the stage on a museum's floor: opening hours, the staff's way in, and the status file."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from math import dist, inf

from game.art.palette import PAPER
from game.engine.canvas import Canvas
from game.engine.controls import opening, starting
from game.engine.stage import Stage
from game.kiosk.faults import Fault
from game.kiosk.heartbeat import restarting_often
from game.kiosk.hours import is_open
from game.kiosk.others import OtherKiosks
from game.kiosk.scenes.closed import ClosedScene
from game.kiosk.scenes.pin_pad import PinScene
from game.kiosk.scenes.staff import StaffScene
from game.kiosk.scenes.staff_page import StaffPage
from game.kiosk.status import STATUS, write_status
from game.kiosk.visit import KioskServices
from game.kiosk.visiting import Directory, VisitHost
from game.language.translation import _

STAFF_HOLD = 4.0  # seconds, as are these
STAFF_IDLE = 180.0  # at least, on the staff panel
SIGN = 5.0  # after a touch out of hours, so that a dark screen is not taken for a broken one
STATUS_EVERY = 30.0
REPORTED_FOR = 600.0  # after the window has taken the screen back
STAFF_CORNER = 170  # units from the bottom-left corner


class KioskHost(VisitHost):
    """It ignores a drop, F11 and a request to close: only the staff panel ends a kiosk."""

    def __init__(self, stage: Stage, services: KioskServices, directory: Directory) -> None:
        super().__init__(stage, services, directory)
        self.now: Callable[[], datetime] = datetime.now
        self._closed, self._status_saved = False, True
        self._status_due = self._sign_until = 0.0
        self._reported: tuple[Fault, ...] = ()
        self._restored = (0, -inf)  # how often the window has come back, and when it last did
        self._others = OtherKiosks(services.folders.data)
        services.watch.machine = self._faults
        stage.window.take_over()

    @property
    def layout(self) -> str:
        return "standard" if self._closed else super().layout

    @property
    def compact(self) -> bool:
        return self.layout == "low-reach" and self._with_staff(StaffPage)

    @property
    def may_change(self) -> bool:
        return self.asleep or self._with_staff(StaffScene)

    def pointed(self, *, by_mouse: bool) -> None:
        self._stage.window.show_pointer(by_mouse)

    def wake(self) -> None:
        if self._closed:
            self._sign_until = self._stage.time + SIGN
        else:
            super().wake()

    def recover(self) -> None:
        super().recover()
        self._closed = False
        self._stage.window.show_pointer(False)
        self._keep_hours()

    def step(self) -> None:
        if self._staff_holding():
            self._ask_for_pin()
        super().step()
        if self.asleep:
            self._keep_hours()
        self._stage.window.use_screen(self._services.kiosk.screen)
        if self._stage.time >= self._status_due or self._services.watch.faults != self._reported:
            self._report()

    def draw(self, ui: Canvas) -> None:
        if self._closed and ui.time < self._sign_until:
            opens = self._services.kiosk.opens
            ui.text(_("The games are asleep until {time}.").format(time=opens), ui.screen.at_most(1000, 400), 80, PAPER)

    def close(self) -> None:
        if not self._stage.running:
            self._report("exited")
        self._others.close()

    def count_down(self) -> None:
        stage = self._stage
        if not self._with_staff(StaffScene):
            super().count_down()
        elif stage.time - stage.last_press > max(self._services.kiosk.idle_seconds, STAFF_IDLE):
            self.recover()  # with no countdown, or whoever comes next could keep the panel open

    def _with_staff(self, kind: type) -> bool:
        return any(isinstance(scene, kind) for scene in self._stage.scenes)

    def _report(self, screen: str = "") -> None:
        services = self._services
        self._status_due, self._reported = self._stage.time + STATUS_EVERY, services.watch.faults
        services.usage.retry()
        screen = screen or ("closed" if self._closed else "attract" if self.asleep else "in use")
        self._status_saved = write_status(
            services.folders.data, screen=screen, usage=services.usage, problems=self._reported
        )

    def _faults(self) -> Iterator[Fault]:
        stage, window, usage = self._stage, self._stage.window, self._services.usage
        if window.restorations != self._restored[0]:
            self._restored = window.restorations, stage.time
        restarts = restarting_often()
        found = (
            (not usage.saving, Fault("not-saving", usage.path.name)),
            (not self._status_saved, Fault("not-saving", STATUS)),
            (window.screen_missing, Fault("no-screen", "kiosk.screen", str(self._services.kiosk.screen))),
            (window.hidden, Fault("hidden", "window")),
            (stage.time - self._restored[1] < REPORTED_FOR, Fault("was-hidden", "window")),
            (restarts, Fault("restarts", "window", str(restarts))),
            (self._others.present(), Fault("second-kiosk", "data folder")),
        )
        yield from (fault for present, fault in found if present)
        for picture in sorted(stage.sprites.failed, key=repr):
            yield Fault("drawing", getattr(picture, "name", type(picture).__name__))

    def _ask_for_pin(self) -> None:
        """On top of any game, so that a child who leans on the corner loses nothing."""
        if self.asleep:
            self._closed = False
            self.wake()
        if not self._with_staff(StaffPage):
            self._stage.go(opening(partial(PinScene, self._services)))

    def _keep_hours(self) -> None:
        stage, closed = self._stage, not is_open(self._services.kiosk, self.now())
        if closed and not self._closed:
            self._closed = True
            stage.go(starting(ClosedScene))
        elif self._closed and not closed:
            self.recover()
        elif self._sign_until and stage.time >= self._sign_until:
            self._sign_until = 0.0
            stage.redraw()

    def _staff_holding(self) -> bool:
        """One finger, alone and still, in the corner. Quick taps never add up to it."""
        stage = self._stage
        if len(stage.pointers.contacts) != 1:
            return False
        [(who, contact)] = stage.pointers.contacts.items()
        corner = (0, stage.viewport.screen.h)
        if (
            stage.time - contact.began < STAFF_HOLD
            or max(dist(contact.start, corner), dist(contact.point, corner)) > STAFF_CORNER
        ):
            return False
        stage.pointers.cancel(who)
        return True
