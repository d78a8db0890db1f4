"""Drops 200 photographed drawings of twelve megapixels on the real window, and measures it while they come in.

python -m tools.measure_import
"""

import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pygame

from game.app.launch import Launch
from game.selftest.hand import open_app
from game.storage.folders import Folders
from tests.support.drawn_photos import drawn_photo
from tests.support.real_window import virtual_screen
from tools.frame_benchmark import TimedHand

PHOTOS, KINDS = 200, 10


def measure(hand: TimedHand, photos: Path) -> None:
    hand.wait(3)
    hand.unlock("lock")
    hand.tap("decks")
    window, peak, began, first = psutil.Process(), 0, time.monotonic(), len(hand.frames)
    with hand.timing("Frames"):
        hand.send(pygame.DROPFILE, file=str(photos))
        while hand.scene != "DeckPage" or hand.stage.scene.busy:
            hand.wait(0.25)
            workers = (child for child in window.children() if child.name() != "Xvfb")
            peak = max(peak, window.memory_info().rss + sum(child.memory_full_info().uss for child in workers))
    print(f"{time.monotonic() - began:.0f} s; the longest frame took {max(hand.frames[first:]):.0f} ms")
    print(f"At most {peak / 1e6:.0f} MB, workers included")


def main() -> None:
    with TemporaryDirectory() as scratch, virtual_screen((1920, 1080)) as screen:
        (photos := Path(scratch, "Room 12")).mkdir()
        if not os.fork():  # so that making them does not count as the window's memory
            for seed in range(KINDS):
                drawn_photo(seed).resize((4032, 3024)).save(photos / f"Animal {seed}.jpg", quality=92)
            os._exit(0)
        os.wait()
        for number in range(KINDS, PHOTOS):
            os.link(photos / f"Animal {number % KINDS}.jpg", photos / f"Animal {number}.jpg")
        os.environ.update(screen.environment)
        app = open_app(Launch(Folders.find(Path(scratch, "data")), window=screen.size))
        try:
            measure(TimedHand(app), photos)
        finally:
            app.close()
            pygame.quit()


if __name__ == "__main__":
    main()
