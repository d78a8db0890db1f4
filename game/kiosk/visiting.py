"""Looks after visitors: the attract screen, waking, and the reset when they have gone."""

import gc
from collections.abc import Callable
from functools import partial
from math import inf

from game.engine.controls import opening, starting
from game.engine.host import Host
from game.engine.scene import Scene
from game.engine.sprites import SCREENS_KEPT
from game.engine.stage import Stage
from game.engine.tuning import give_back_memory
from game.kiosk.scenes.attract import AttractScene
from game.kiosk.scenes.countdown import CountdownScene
from game.kiosk.scenes.farewell import FarewellScene
from game.kiosk.scenes.guide import DeckGuideScene
from game.kiosk.scenes.home import KioskHomeScene
from game.kiosk.scenes.results import KioskResultsScene
from game.kiosk.visit import KioskServices
from game.play.routes import HOME, Farewell, Results, Screen
from game.play.services import Services

COUNTDOWN = 10.0  # seconds, as are these
GOODBYE = 25.0
FIRST_STEPS = 0.8  # before the hand shows what to do, until everyone has had a turn
_TIDY_AFTER = 1.0  # on the attract screen, by when no frame shows anything of theirs
_ASLEEP_SCREENS = 5  # of pictures: enough for two landscapes and their animals, so that a day's worth is not kept

Directory = Callable[[Services, object], Scene]


class VisitHost(Host):
    def __init__(self, stage: Stage, services: KioskServices, directory: Directory) -> None:
        self._stage, self._services, self._directory = stage, services, directory
        self._goodbye_at, self._tidy_at = 0.0, inf

    @property
    def layout(self) -> str:
        return self._services.kiosk.layout

    @property
    def hesitation(self) -> float:
        session = self._services.session
        return FIRST_STEPS if session and len(session.moves) < len(session.seats) else super().hesitation

    def scene_for(self, route: object) -> Scene:
        services = self._services
        match route:
            case Screen.HOME:
                return KioskHomeScene(services)
            case Screen.GUIDE if services.own_deck:
                return DeckGuideScene(services)
            case Results(session):
                return KioskResultsScene(services, session)
            case Farewell(met):
                self._goodbye_at = self._stage.time
                return FarewellScene(services, met)
        return self._directory(services, route)

    def wake(self) -> None:
        self._set_asleep(False)
        self._stage.last_press = self._stage.time
        self._stage.go(HOME)

    def recover(self) -> None:
        """Back to the attract screen, with nothing of the visitor left."""
        self._set_asleep(True)
        self._stage.preferences.notice_left = 0
        self._stage.focus.visible = False
        self._stage.go(starting(partial(AttractScene, self._services)))

    def step(self) -> None:
        if self._services.watch.step(may_change=self.may_change):
            self._stage.redraw()
        if not self.asleep:
            self.count_down()
        elif self._stage.time >= self._tidy_at:
            self._tidy_at = inf
            gc.collect()  # the visitor's screens refer to themselves, and hold pictures
            give_back_memory()

    @property
    def may_change(self) -> bool:
        return self.asleep

    def count_down(self) -> None:
        stage, left = self._stage, self._seconds_left()
        if isinstance(stage.scene, FarewellScene):  # they have been told goodbye, so nobody is asked to stay
            if left <= 0 or stage.time - max(stage.last_press, self._goodbye_at) > GOODBYE:
                self.recover()
        elif left <= 0:
            self.recover()
        elif left < COUNTDOWN and not isinstance(stage.scene, CountdownScene):
            stage.go(opening(partial(CountdownScene, self._seconds_left)))

    def _seconds_left(self) -> float:
        quiet = self._stage.time - self._stage.last_press
        return min(self._services.kiosk.idle_seconds + COUNTDOWN - quiet, COUNTDOWN)

    def _set_asleep(self, asleep: bool) -> None:
        self.asleep, self._tidy_at = asleep, self._stage.time + _TIDY_AFTER
        self._services.forget_visitor()
        self._stage.preferences.mute(asleep)
        self._stage.sprites.screens_kept = _ASLEEP_SCREENS if asleep else SCREENS_KEPT
