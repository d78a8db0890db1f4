"""The real program in a real window under Xvfb, clicked by xdotool.

A game is first rehearsed with no screen. The real window must then show each of the same pictures before it is clicked.
"""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass

import pygame
from PIL import Image, ImageChops, ImageGrab

SIZE = (1024, 600)
COMMAND = [sys.executable, "-m", "game"]
PATIENCE = 90  # seconds, for a busy machine


def missing_programs():
    return " and ".join(name for name in ("Xvfb", "xdotool", "openbox", "wmctrl") if not shutil.which(name))


def eventually(done, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := done()):
        assert time.monotonic() < deadline, f"never saw {what}"
        time.sleep(0.05)
    return result


def virtual_screen(size=SIZE, *options):
    return x_server(["Xvfb", "-screen", "0", "{}x{}x24".format(*size), *options], size)


@contextmanager
def x_server(command, size):
    read, write = os.pipe()
    options = ["-displayfd", str(write), "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen([*command, *options], pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        try:
            with os.fdopen(read) as number:
                yield Screen(f":{number.readline().strip()}", size)
        finally:
            server.terminate()


@dataclass
class Screen:
    display: str
    size: tuple

    @property
    def environment(self):
        return {**os.environ, "DISPLAY": self.display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}

    @contextmanager
    def running(self, *arguments, command=COMMAND):
        with subprocess.Popen([*command, *map(str, arguments)], env=self.environment) as process:
            try:
                yield process
            finally:
                process.terminate()

    @contextmanager
    def managed(self):
        with self.running(command=["openbox"]):
            eventually(lambda: self.xdotool("get_num_desktops"), "the window manager")
            yield

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)

    def run(self, *arguments):
        command = list(map(str, arguments))
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout.strip()

    def click(self, point):
        self.xdotool("mousemove", round(point[0]), round(point[1]), "click", 1)

    def photograph(self):
        return ImageGrab.grab(xdisplay=self.display)

    def differs_from(self, picture):
        """The share of its pixels."""
        changed = (
            ImageChops.difference(self.photograph().crop((0, 0, *picture.size)), picture).convert("L").histogram()[8:]
        )
        return sum(changed) / (picture.width * picture.height)

    def wait_for(self, picture, what):
        began = time.monotonic()
        # After some seconds the pointing hand joins the picture.
        eventually(lambda: self.differs_from(picture) <= (0.025 if time.monotonic() > began + 8 else 0), what)

    def perform(self, steps):
        for number, (picture, point) in enumerate(steps):
            self.wait_for(picture, f"picture {number}")
            if point:
                time.sleep(0.5)  # or it would be the second half of a double tap
                self.click(point)


def picture_of(hand):
    window = hand.look()
    return Image.frombytes("RGB", window.size, pygame.image.tobytes(window, "RGB"))


def rehearse(hand, *first_taps):
    """Each picture that waits for a tap, with the pixel to tap, from these taps to the result."""
    steps, taps, step = [], list(first_taps), hand.step
    # Every frame is laid out, as in the real loop, so that the narrator comes to the same wordings.
    hand.step = lambda: (step(), hand.stage.canvas)
    while True:
        hand.settle()
        if hand.scene == "Results":
            return [*steps, (picture_of(hand), None)]
        canvas, picture = hand.stage.canvas, picture_of(hand)
        control = hand.controls[taps.pop(0)] if taps else None
        point = control.box.centre if control else canvas.pointing or hand.controls[hand.next_step].box.centre
        steps.append((picture, [side * canvas.viewport.scale for side in point]))
        hand.tap_at(point)
