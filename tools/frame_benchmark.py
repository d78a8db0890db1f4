"""Frame times of the real scenes, with real workers, at 60 frames a second on the screen named by DISPLAY.

tools.benchmark runs this; alone it is `python -m tools.frame_benchmark WIDTH HEIGHT DATA_DIR`.
"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import cos, sin
from pathlib import Path
from statistics import quantiles

import psutil
import pygame

from game.app.assemble import App
from game.app.launch import Launch
from game.app.loop import Loop
from game.engine.timeline import STEP
from game.play.routes import HOME
from game.selftest.hand import AppHand, open_app
from game.storage.folders import Folders


class TimedHand(AppHand):
    """A frame's time is its input, its step and its painting, up to and including the window's update."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.frames: list[float] = []
        self.scenes: list[str] = []
        self.taps = self.answered = 0
        self._loop, self._input = Loop(app.stage), 0.0

    def send(self, kind: int, **attributes: object) -> None:
        began = time.perf_counter()
        super().send(kind, **attributes)
        self._input += time.perf_counter() - began

    def step(self) -> None:
        pygame.event.pump()
        began = time.perf_counter()
        self.stage.step()
        self.stage.paint()
        self._loop.do_chores()
        self.frames.append((time.perf_counter() - began + self._input) * 1000)
        self.scenes.append(self.scene)
        self._input = 0.0
        time.sleep(max(began + STEP - time.perf_counter(), 0))

    def touch(self, point: tuple[float, float]) -> None:
        """Down for one frame, as a real finger is for several."""
        skipping, before = "skip" in self.controls, self.stage.canvas.marks
        self.finger(pygame.FINGERDOWN, point)
        self.step()
        self.finger(pygame.FINGERUP, point)
        self.step()
        self.taps += not skipping
        self.answered += not skipping and self.stage.canvas.marks != before

    def watch_until(self, done: Callable[[], object]) -> None:
        """Plays on, watching every animation to its end."""
        self.settle()
        while not done():
            self.follow()
            self.settle()

    @contextmanager
    def timing(self, what: str) -> Iterator[None]:
        start, before = len(self.frames), psutil.cpu_times()
        yield
        frames, after = self.frames[start:], psutil.cpu_times()
        stolen = (after.steal - before.steal) / (sum(after) - sum(before))  # by a virtual machine's host
        middle, high = quantiles(frames, n=100)[49::49]
        print(f"{what}: 99th percentile {high:.1f} ms, median {middle:.1f}, of {len(frames)}; {stolen:.1%} stolen")


def measure(hand: TimedHand) -> None:
    hand.wait(3)
    hand.frames.clear()
    hand.scenes.clear()
    hand.tap("cascadia", "add", "add", "computer-1", "seat-3", "expert", "done", "play")
    session = hand.stage.scene.session  # type: ignore[attr-defined]
    hand.watch_until(lambda: session.view.turns_played(3) == 7 and hand.next_step == "tile-0")
    with hand.timing("Two late rounds of a four-player table, with every animation"):
        hand.watch_until(lambda: session.view.turns_played(3) == 9 and hand.next_step == "tile-0")
    board = hand.controls["land"].box
    with hand.timing("Dragging on a full four-player table"):
        hand.finger(pygame.FINGERDOWN, hand.controls["tile-0"].box.centre, -1)
        for frame in range(900):
            hand.finger(pygame.FINGERMOTION, board.at(0.5 + 0.42 * cos(frame / 37), 0.5 + 0.42 * sin(frame / 23)), -1)
            hand.step()
        hand.finger(pygame.FINGERUP, board.centre, -1)
    hand.watch_until(lambda: hand.scene == "Finale")
    with hand.timing("Its finale"):
        hand.watch_until(lambda: hand.scene == "Results")
    hand.stage.go(HOME)
    hand.services.preferences.try_out(pace="normal")
    hand.wait(1)
    hand.tap("redwood", "short", "play")
    with hand.timing("A four-player duel"):
        hand.watch_until(lambda: hand.scene == "Results")
    hand.stage.go(HOME)
    hand.wait(1)
    hand.tap("champions", "play")
    with hand.timing("Four turns of Champions for four"):
        hand.watch_until(lambda: hand.stage.scene.session.view.turn == 4)  # type: ignore[attr-defined]
    longest = sorted(zip(hand.frames, hand.scenes, strict=True), reverse=True)[:3]
    print(f"Longest of {len(hand.frames)} frames:", ", ".join(f"{ms:.0f} ms ({scene})" for ms, scene in longest))
    print(f"Taps answered in the next frame: {hand.answered} of {hand.taps}")
    window = psutil.Process()
    workers = sum(child.memory_full_info().uss for child in window.children())
    print(f"After the games: {window.memory_info().rss / 1e6:.0f} MB, and {workers / 1e6:.0f} MB in workers")


def main() -> None:
    width, height, data = int(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3])
    data.mkdir(exist_ok=True)
    (data / "settings.toml").write_text('pace = "fast"\nlearned = ["cascadia", "champions", "redwood"]')
    app = open_app(Launch(Folders.find(data), window=(width, height), seed=2))
    try:
        measure(TimedHand(app))
    finally:
        app.close()


if __name__ == "__main__":
    main()
