"""Months of visitors in minutes: random input through the real scenes, rendered, watching for faults and leaks.

python -m tools.soak [--visits 1000] [--inputs 1000000] [--desktop] [--seed 0]
"""

import argparse
import gc
import os
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import psutil
import pygame

from game.app.games import game_names
from game.app.launch import Launch
from game.art.geometry import Point
from game.engine.timeline import STEP
from game.engine.tuning import tune_process
from game.kiosk.scenes.staff_page import StaffPage
from game.kiosk.visit import KioskServices
from game.kiosk.visiting import COUNTDOWN
from game.play.routes import HOME
from game.play.trail import PUZZLES
from game.selftest.hand import AppHand, open_app
from game.storage.folders import Folders
from game.storage.pin_hash import hash_pin

IDLE = 20
SETTINGS = f'[kiosk]\nidle_seconds = {IDLE}\nlengths = ["short", "full"]\npin = "{hash_pin("73915062")}"\n'
LAYOUTS = ("standard", "low-reach", "table")
MOST_GROWTH = 5.0  # MB, after the first tenth of the visits
_KEYS = [getattr(pygame, name) for name in dir(pygame) if name.startswith("K_")]
_USEFUL_KEYS = [pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_RETURN, pygame.K_TAB, pygame.K_r]


class SoakError(Exception):
    pass


class Crowd:
    """Visitors who play, mash, lean on the screen and walk away."""

    def __init__(self, hand: AppHand, seed: int) -> None:
        self.hand, self.rng = hand, Random(seed)
        self.inputs = self.frames = 0
        self.screens: Counter[str] = Counter()
        self.layouts: Counter[str] = Counter()
        self._kiosk = isinstance(hand.services, KioskServices)
        hand.services.reveal = lambda path: None  # type: ignore[method-assign]  # no other program is started
        hand.stage.sound.open()

    def visit(self, inputs: int) -> None:
        hand, rng, goal = self.hand, self.rng, self.inputs + inputs
        if self._kiosk:
            self._change_layout()
        self._arrive()
        purposeful = rng.choice((0.0, 0.5, 0.9, 1.0))
        while self.inputs < goal:
            if rng.random() < purposeful:
                self._play_on()
            else:
                for _ in range(rng.randint(1, 12)):
                    self._mash()
                self._pass(rng.choice((STEP, STEP, 0.1, 0.4)))
            self._check()
        if self._kiosk:
            self._pass(IDLE + COUNTDOWN + rng.uniform(1.1, 4))  # with fingers still down, perhaps
            if not hand.stage.host.asleep:
                raise SoakError(f"the {hand.scene} screen did not reset")
            self._pass(rng.choice((0, 0, 0, 0, 40)))

    def _change_layout(self) -> None:
        """Now and then, so that one run has all of them, on a wide screen and on an upright one."""
        if self.rng.random() < 0.2:
            self.hand.services.preferences.store_kiosk(layout=self.rng.choice(LAYOUTS))
            pygame.display.set_mode(sorted(self.hand.stage.window.pixels, reverse=self.rng.random() < 0.67))
        viewport = self.hand.stage.viewport
        self.layouts[viewport.layout + " upright" * (viewport.height > viewport.width)] += 1

    def _arrive(self) -> None:
        """Whatever the last visitor did, the next can start a game in two taps."""
        hand, game = self.hand, self.rng.choice(game_names())
        if self._kiosk:
            game = self.rng.choice((*game_names(), PUZZLES))
            hand.tap_at(self._anywhere())
        else:
            hand.stage.go(HOME)
        self._pass(0.4)
        joining = [name for name in hand.controls if name.startswith(("players-", "place-", "length"))]
        hand.tap(*self.rng.sample(joining, self.rng.randint(0, len(joining))))
        sides = [name for name in (game, f"far-{game}") if name in hand.controls]
        hand.tap(self.rng.choice(sides), *["play"] * (not self._kiosk))
        if hand.scene.lower() != ("puzzle" if game == PUZZLES else game):
            raise SoakError(f"a new visitor got the {hand.scene} screen")

    def _play_on(self) -> None:
        hand = self.hand
        step = hand.next_step if self.rng.random() < 0.93 else self.rng.choice([None, *hand.controls])
        pointing = hand.stage.canvas.pointing if step == hand.next_step else None
        hand.touch(pointing or (hand.controls[step].box.centre if step else self._anywhere()))
        self.inputs += 2
        self._pass(0.37)

    def _mash(self) -> None:
        hand, rng, kind = self.hand, self.rng, self.rng.random()
        self.inputs += 1
        if kind < 0.6:
            phase = rng.choice((pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERMOTION, pygame.FINGERUP))
            finger = -1 - rng.randrange(10)
            held = hand.stage.pointers.contacts.get((1, finger))
            hand.finger(phase, held.point if held and rng.random() < 0.6 else self._anywhere(), finger)
        elif kind < 0.75:
            phase = rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP))
            place = [round(side * hand.stage.viewport.scale) for side in self._anywhere()]
            hand.send(phase, pos=place, button=rng.choice((1, 1, 1, 2, 3, 4)))
        elif kind < 0.92:
            hand.send(pygame.KEYDOWN, key=rng.choice(rng.choice((_KEYS, _USEFUL_KEYS))), mod=rng.getrandbits(12))
        elif kind < 0.97:
            hand.send(pygame.JOYBUTTONDOWN, button=rng.randrange(16))
        elif kind < 0.99 or not self._kiosk:
            hand.send(pygame.TEXTINPUT, text=rng.choice(("a", "ñ", "<b>", "{0}", "🦊", "7", " ", "\0")))
        else:
            hand.send(pygame.QUIT)

    def _anywhere(self) -> Point:
        return self.hand.stage.viewport.point(self.rng.uniform(-0.02, 1.02), self.rng.uniform(-0.02, 1.02))

    def _pass(self, seconds: float) -> None:
        """Paints the first frame, and then two a second."""
        for step in range(round(seconds / STEP)):
            self.hand.step()
            if step % 30 == 0:
                self.hand.stage.paint()
                self.frames += 1
                self.screens[self.hand.scene] += 1

    def _check(self) -> None:
        hand, stage = self.hand, self.hand.stage
        if self._kiosk and not stage.running:
            raise SoakError(f"the {hand.scene} screen let a visitor out")
        stage.running = True  # a desktop may be quit
        if self._kiosk and isinstance(stage.scene, StaffPage) and hand.scene != "Pin":
            raise SoakError(f"a visitor reached the {hand.scene} screen")
        if not hand.controls and not stage.host.asleep:
            raise SoakError(f"the {hand.scene} screen has nothing to tap")
        if stage.sprites.failed:
            raise SoakError(f"a picture on the {hand.scene} screen could not be drawn")


def megabytes() -> float:
    gc.collect()
    return float(psutil.Process().memory_info().rss) / 1e6


def soak(crowd: Crowd, visits: int, inputs: int) -> Iterator[float]:
    """Yields the memory in use after each visit."""
    for _ in range(visits):
        crowd.visit(-(-inputs // visits))
        yield megabytes()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--visits", type=int, default=1000)
    parser.add_argument("--inputs", type=int, default=1_000_000)
    parser.add_argument("--desktop", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    tune_process()  # as the real loop does
    # Memory swings by a few MB with what the caches hold, so it is averaged over a twentieth of the visits.
    few = max(args.visits // 20, 1)
    with TemporaryDirectory() as folder:
        Path(folder, "settings.toml").write_text(SETTINGS)
        app = open_app(Launch(Folders.find(Path(folder)), not args.desktop, window=(1280, 720), seed=args.seed))
        crowd, memory = Crowd(AppHand(app), args.seed), []
        try:
            for used in soak(crowd, args.visits, args.inputs):
                memory.append(used)
                if len(memory) % few == 0:
                    print(
                        f"{len(memory):>5} visits {crowd.inputs:>10,} inputs {fmean(memory[-few:]):6.1f} MB", flush=True
                    )
        finally:
            app.close()
    print("Frames by screen:", ", ".join(f"{name} {count}" for name, count in crowd.screens.most_common()))
    print("Visits by layout:", ", ".join(f"{name} {count}" for name, count in crowd.layouts.most_common()))
    growth = fmean(memory[-few:]) - fmean(memory[few : 2 * few] or memory)
    print(f"{crowd.frames:,} frames. Growth after the first tenth: {growth:.1f} MB. Peak: {max(memory):.0f} MB.")
    return int(growth >= MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
