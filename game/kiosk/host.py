"""Looks after the stage in a museum: sleep, reset, opening hours and the staff's way in."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from math import dist

from game.art.palette import PAPER
from game.engine.canvas import Canvas
from game.engine.controls import opening, starting
from game.engine.host import Host
from game.engine.stage import Stage
from game.kiosk.attract import Attract
from game.kiosk.hours import is_open
from game.kiosk.scenes.closed import ClosedScene
from game.kiosk.scenes.countdown import CountdownScene
from game.kiosk.scenes.pin_pad import PinScene
from game.kiosk.scenes.staff import StaffScene
from game.kiosk.scenes.staff_page import StaffPage
from game.kiosk.status import write_status
from game.kiosk.visit import KioskServices
from game.language.translation import _
from game.play.routes import Screen

COUNTDOWN = 10.0  # seconds, as are these
STAFF_HOLD = 4.0
STAFF_IDLE = 180.0  # at least, on the staff panel
SIGN = 5.0  # after a touch out of hours, so that a dark screen is not taken for a broken one
STATUS_EVERY = 30.0
STAFF_CORNER = 170  # units from the bottom-left corner


class KioskHost(Host):
    """It ignores a drop, F11 and a request to close: only the staff panel ends a kiosk."""

    def __init__(self, stage: Stage, services: KioskServices, now: Callable[[], datetime] = datetime.now) -> None:
        self._stage, self._services, self.now = stage, services, now
        self._attract = Attract(services)
        self._closed = False
        self._status_due = self._sign_until = 0.0
        stage.window.take_over()

    @property
    def layout(self) -> str:
        return self._stage.preferences.stored.kiosk.layout

    def pointed(self, *, by_mouse: bool) -> None:
        self._stage.window.show_pointer(by_mouse)

    def wake(self) -> None:
        if self._closed:
            self._sign_until = self._stage.time + SIGN
        else:
            self._receive()

    def step(self) -> None:
        stage = self._stage
        if self._staff_holding():
            self._ask_for_pin()
        elif self.asleep:
            self._show_attract()
        else:
            self._count_down()
        if stage.time >= self._status_due:
            self._status_due = stage.time + STATUS_EVERY
            screen = "closed" if self._closed else "attract" if self.asleep else "in use"
            problems = stage.preferences.file.problems
            write_status(self._services.folders.data, screen=screen, usage=self._services.usage, problems=problems)

    def draw(self, ui: Canvas) -> None:
        if self.asleep and not self._closed:
            self._attract.draw(ui)
        elif self._closed and ui.time < self._sign_until:
            opens = self._stage.preferences.settings.kiosk.opens
            ui.text(_("The games are asleep until {time}.").format(time=opens), ui.screen.at_most(1000, 400), 80, PAPER)

    def recover(self) -> None:
        """Back to the attract screen, with nothing of the visitor left."""
        self.asleep, self._closed = True, False
        self._services.forget_visitor()
        self._stage.preferences.mute(True)
        self._stage.preferences.notice_left = 0
        self._stage.focus.visible = False
        self._attract.restart()
        self._stage.window.show_pointer(False)
        self._show_attract()

    def _ask_for_pin(self) -> None:
        """On top of any game, so that a child who leans on the corner loses nothing."""
        if self.asleep:
            self._receive()
        if not any(isinstance(scene, StaffPage) for scene in self._stage.scenes):
            self._stage.go(opening(partial(PinScene, self._services)))

    def _receive(self) -> None:
        self._services.forget_visitor()
        self.asleep = self._closed = False
        self._stage.preferences.mute(False)
        self._stage.last_press = self._stage.time
        self._stage.go(starting(Screen.HOME))

    def _show_attract(self) -> None:
        stage = self._stage
        closed = not is_open(stage.preferences.settings.kiosk, self.now())
        if closed and not self._closed:
            stage.go(starting(ClosedScene))
            self._attract.restart()
        elif not closed:
            stage.go(self._attract.step(stage.time))
        elif self._sign_until and stage.time >= self._sign_until:
            self._sign_until = 0.0
            stage.redraw()
        self._closed = closed

    def _count_down(self) -> None:
        stage = self._stage
        idle, quiet = stage.preferences.settings.kiosk.idle_seconds, stage.time - stage.last_press
        if any(isinstance(scene, StaffScene) for scene in stage.scenes):
            if quiet > max(idle, STAFF_IDLE):
                self.recover()  # with no countdown, or whoever comes next could keep the panel open
            return
        left = self._seconds_left()
        if left <= 0:
            self.recover()
        elif left < COUNTDOWN and not isinstance(stage.scene, CountdownScene):
            stage.go(opening(partial(CountdownScene, self._seconds_left)))

    def _seconds_left(self) -> float:
        stage = self._stage
        return min(
            stage.preferences.settings.kiosk.idle_seconds + COUNTDOWN - (stage.time - stage.last_press), COUNTDOWN
        )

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
