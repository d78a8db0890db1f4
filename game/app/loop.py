"""The real loop."""

import gc
import logging
import time
from collections.abc import Callable
from importlib import import_module
from string import digits
from threading import Thread

import pygame

from game.app.first_picture import FirstPicture
from game.app.games import GAMES
from game.art.picture import Drawing
from game.engine.clock import Clock
from game.engine.dozing import doze
from game.engine.header import PROMPT_SIZE
from game.engine.pads import listen_to_pads
from game.engine.scene import Scene
from game.engine.stage import Stage
from game.engine.tuning import give_back_memory, tune_process
from game.kiosk.heartbeat import Heartbeat
from game.language.lines import AVATAR_NAMES, Line, Lines
from game.language.translation import _
from game.scenes.home.scene import HomeScene

ALERT_FOR = 2.0  # seconds after any input in which the next is looked for at the full rate
LONGEST_STILL = 1.5  # seconds
MOST_FAULTS = 30  # frames in a row; then the fault is in recovering itself
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)

log = logging.getLogger(__name__)


def _load_the_rest() -> None:
    """On a thread, so that the home screen keeps moving."""
    try:
        import_module("game.app.directory")
        for game in GAMES:
            game.screens()
            game.dealer()
            game.bots()
        import_module("game.decks.deck").built_in_deck()
        import_module("game.language.guide").guide()
    except Exception:
        log.exception("Could not load ahead")  # whatever needs it tries again


def _collect_again() -> None:
    gc.freeze()  # or a full collection walks every module, and drops a frame
    gc.enable()
    give_back_memory()


class Loop:
    def __init__(self, stage: Stage, first_picture: FirstPicture | None = None) -> None:
        self._stage, self._first_picture = stage, first_picture
        self._home: Scene | None = None  # the last one that was photographed
        self._clock = Clock(time.perf_counter())
        self._alert_until = 0.0
        tune_process()
        self._still_until = time.perf_counter() + LONGEST_STILL if first_picture else 0.0
        self._icon_set = self._sound_wanted = False
        self._loader = Thread(target=_load_the_rest, daemon=True)
        # Started one to a frame once the home screen is up, so that it does not wait for them.
        self._chores: list[Callable[[], object]] = [
            self._open_devices,
            self._loader.start,
            _collect_again,
        ]
        spoken: list[type[Lines]] = [Line, *(game.lines for game in GAMES)]
        self._unrehearsed = [
            *(text for lines in spoken for line in lines for text in line.wordings),
            *AVATAR_NAMES.values(),
            digits,
        ]

    def run(self) -> None:
        heartbeat, faults = Heartbeat(), 0
        while self._stage.running:
            try:
                self.frame()
                self.do_chores()
                faults = 0
            except Exception:
                log.exception("Unexpected error")
                faults += 1
                if faults > MOST_FAULTS:
                    raise
                self._stage.host.recover()
            heartbeat.beat()
            self.wait()

    def frame(self) -> None:
        stage, now = self._stage, time.perf_counter()
        for event in pygame.event.get():
            self._alert_until = now + ALERT_FOR
            if event.type in _PRESSES:
                self._still_until = 0.0
            stage.sound.notice(event)
            stage.handle(event)
        stage.window.tend(now)
        if self._sound_wanted and stage.sound.keep_open():
            stage.repeat()
        steps = self._clock.steps_due(now)
        # A moving animal is always waiting for its next pose, so the first screen stands still until it is whole.
        for _step in range(0 if now < self._still_until and not self._home else steps):
            stage.step()
        stage.paint()

    def wait(self) -> None:
        now = time.perf_counter()
        if self._stage.resting and now > self._alert_until and not self._unrehearsed:
            doze(self._clock)
        else:
            time.sleep(self._clock.until_next(now, 1))

    def do_chores(self) -> None:
        stage = self._stage
        self._photograph_home()
        if self._chores:
            if (not stage.sprites.waiting or stage.time > 2) and not self._loader.is_alive():
                self._chores.pop(0)()
        elif self._unrehearsed and stage.settled:
            stage.canvas.rehearse(_(self._unrehearsed.pop()), PROMPT_SIZE)
            if not self._unrehearsed:
                gc.freeze()
        if not self._icon_set and not self._chores and (icon := stage.sprites.get(Drawing("props/app-icon"), 64, 64)):
            stage.window.set_icon(icon.surface)
            self._icon_set = icon.surface.width == 64

    def _photograph_home(self) -> None:
        """As soon as it is whole, so that the next start's picture has the animals where they begin."""
        stage, whole = self._stage, not (self._stage.sprites.waiting or self._stage.hold_picture)
        if self._first_picture and whole and isinstance(stage.scene, HomeScene) and stage.scene is not self._home:
            self._home = stage.scene
            self._first_picture.keep(stage.preferences.settings)

    def _open_devices(self) -> None:
        listen_to_pads()
        self._sound_wanted = True
