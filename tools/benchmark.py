"""Start, rest, memory and frame times in a real window under Xvfb. Run it on a machine that is otherwise idle.

python -m tools.benchmark [start | rest] [restart] [frames]

`rest` is `start` and then the figures at rest. GCompris and Tux Paint are timed too, if they are installed.
"""

import mmap
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from compileall import compile_dir
from contextlib import contextmanager
from functools import partial
from operator import ne
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

import game
from tests.support.real_window import Screen, virtual_screen

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
_STIRRING = 0.02  # of the screen: more than living scenery changes at once
RUNS, SETTLING, RESTING = 9, 24, 30
# Without NumPy, which pygame would import if it is installed, and which would flatter the ratio.
BARE = """import sys, time; sys.modules["numpy"] = None
import pygame
pygame.display.init(); window = pygame.display.set_mode((1632, 918)); pygame.event.pump()
window.blit(pygame.image.load(sys.argv[1])); pygame.display.flip(); time.sleep(99)"""
OTHERS = {
    "GCompris": ["/usr/games/gcompris-qt", "--window", "--software-renderer"],
    "Tux Paint": ["tuxpaint", "--windowed", "--1632x918", "--nolockfile"],
}


def _family(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def _processor_time(process: psutil.Process) -> float:
    """With that of children that have ended, as an idle worker does."""
    return sum(sum(member.cpu_times()[:4]) for member in _family(process))


class Watcher:
    """Reads the virtual screen's memory, so that looking costs next to nothing."""

    def __init__(self, screen: Screen, folder: Path) -> None:
        self._screen, self._folder = screen, folder
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def glance(self) -> bytes:
        return self._memory[1 - 4 * FULL_HD[0] * FULL_HD[1] :: 4 * 4099]

    @contextmanager
    def running(self, command: Sequence[str]) -> Iterator[tuple[psutil.Process, float]]:
        """The process, and the seconds until it had drawn something."""
        blank, began = self.glance(), time.perf_counter()
        environment = self._screen.environment | {"HOME": str(self._folder), "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        with psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                while self.glance() == blank:
                    if process.poll() is not None:
                        raise SystemExit(f"{command[0]} ended without a window")
                    time.sleep(0.002)
                yield process, time.perf_counter() - began
            finally:
                process.kill()
        time.sleep(0.5)

    def start(self, command: Sequence[str]) -> tuple[float, float]:
        """Seconds to the first picture, and to the last large change in the two seconds after it."""
        with self.running(command) as (_, first):
            began, last, picture = time.perf_counter(), 0.0, self.glance()
            while (now := time.perf_counter() - began) < 2:
                if sum(map(ne, picture, picture := self.glance())) > _STIRRING * len(picture):
                    last = now
                time.sleep(0.005)
        return first, first + last

    def keep_window(self, path: Path) -> None:
        """Uncompressed, so that a bare window shows it as quickly as it can."""
        picture = self._screen.photograph()
        picture.crop(picture.getbbox()).save(path, "BMP")

    def answers(self, command: Sequence[str]) -> float:
        """Seconds until the screen has answered a key that was pressed as soon as the window showed."""
        with self.running(command) as (_, first):
            began = time.perf_counter()
            time.sleep(0.03)
            picture = self.glance()
            self._screen.xdotool("key", "Escape")
            while sum(map(ne, picture, self.glance())) < 0.3 * len(picture):
                time.sleep(0.002)
            return first + time.perf_counter() - began

    def rest(self, command: Sequence[str]) -> str:
        with self.running(command) as (process, _):
            time.sleep(SETTLING)
            before = _processor_time(process)
            time.sleep(RESTING)
            used = _processor_time(process) - before
            memory = sum(member.memory_info().rss for member in _family(process))
        return f"at rest {100 * used / RESTING:.1f}% of a core, {memory / 1e6:.0f} MB"


def starts(folder: Path, *, rest: bool = False) -> None:
    ours = [sys.executable, "-m", "game"]  # as a double click starts it, with its files under the HOME that it is given
    compile_dir(Path(game.__file__).parent, quiet=1)  # as installing it does
    programs = {"A bare pygame window": [sys.executable, "-c", BARE, str(folder / "home.bmp")], "Conifer Table": ours}
    programs |= {name: command for name, command in OTHERS.items() if shutil.which(command[0])}
    offline = folder / ".config" / "gcompris" / "gcompris-qt.conf"
    offline.parent.mkdir(parents=True)
    offline.write_text("[%General]\nenableAutomaticDownloads=false\n[Internal]\nexeCount=5\nlastGCVersionRan=99999\n")
    with virtual_screen(FULL_HD, "-fbdir", folder) as screen:
        watcher = Watcher(screen, folder)
        print("First launch ever: first picture {:.2f} s, whole picture {:.2f} s".format(*watcher.start(ours)))
        with watcher.running(ours):
            time.sleep(2)
            watcher.keep_window(folder / "home.bmp")
        print(f"A key is answered after {median(watcher.answers(ours) for _ in range(RUNS)):.3f} s")
        runs = [[watcher.start(command) for command in programs.values()] for _ in range(RUNS)]
        for (name, command), times in zip(programs.items(), zip(*runs, strict=True), strict=True):
            first, whole = map(median, zip(*times, strict=True))
            print(f"{name}: first picture {first:.3f} s, whole picture {whole:.3f} s", flush=True)
            if rest:
                print(f"{name}: {watcher.rest(command)}")


def restarts(folder: Path) -> None:
    with virtual_screen(FULL_HD, "-fbdir", folder) as screen:
        watcher = Watcher(screen, folder)
        blank = watcher.glance()
        with watcher.running([sys.executable, "-m", "game", "--kiosk"]) as (supervisor, _):
            for name, number, times in (("kill", signal.SIGKILL, 5), ("hang", signal.SIGSTOP, 2)):
                seconds = []
                for _ in range(times):
                    time.sleep(3)
                    window = next(child for child in supervisor.children() if "--kiosk" in child.cmdline())
                    began = time.perf_counter()
                    window.send_signal(number)
                    for gone in (True, False):
                        while (watcher.glance() == blank) != gone:
                            time.sleep(0.005)
                    seconds.append(time.perf_counter() - began)
                print(f"A kiosk's picture is back after a {name} in", ", ".join(f"{s:.1f}" for s in seconds), "s")


def frames(folder: Path) -> None:
    for size in (FULL_HD, ULTRA_HD):
        print("{}×{}, from an empty cache:".format(*size), flush=True)
        with virtual_screen(size) as screen:
            command = [sys.executable, "-m", "tools.frame_benchmark", *map(str, size), str(folder / str(size[0]))]
            subprocess.run(command, env=screen.environment, check=True)


PARTS = {"start": starts, "rest": partial(starts, rest=True), "restart": restarts, "frames": frames}

if __name__ == "__main__":
    for part in sys.argv[1:] or ("rest", "restart", "frames"):
        with TemporaryDirectory() as temporary:
            PARTS[part](Path(temporary))
