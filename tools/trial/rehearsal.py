"""Going through the checkout's game with no screen, to learn what the app should show and where to click."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from PIL import Image

from game.app.assemble import Launch
from game.language.translation import in_language
from game.selftest.hand import AppHand, open_app
from game.storage.folders import Folders
from tests.support.real_window import SIZE, picture_of

SEED = 5
# Moving scenery would never match its rehearsal, and a lesson would be offered before each game.
_SETTINGS = 'pace = "fast"\nreduced_motion = true\nlearned = ["cascadia", "champions", "redwood"]\n'

Step = tuple[Image.Image, list[float] | None]  # a picture to wait for, and then a pixel to click


@contextmanager
def rehearsing(data: Path, *, kiosk: bool = False) -> Iterator[AppHand]:
    """Makes the app's data folder, and rehearses on a copy. They share no pictures, so the app must draw its own."""
    data.mkdir()
    (data / "settings.toml").write_text(_SETTINGS, "utf-8")
    folders = Folders(shutil.copytree(data, data.with_suffix(".rehearsal")), data.with_name("rehearsal-cache"))
    # With one core a kit has no second painter, whose process might space its letters differently from this one.
    with in_language("en"), patch("os.cpu_count", return_value=1):
        app = open_app(Launch(folders, kiosk, window=SIZE, seed=SEED, workers=False))
        try:
            yield AppHand(app)
        finally:
            app.close()


def taps(hand: AppHand, *names: str) -> list[Step]:
    """These taps, and the picture after the last."""
    steps: list[Step] = []
    for name in names:
        hand.settle()
        steps.append((picture_of(hand), [side * hand.stage.viewport.scale for side in hand.controls[name].box.centre]))
        hand.tap(name)
    hand.settle()
    return [*steps, (picture_of(hand), None)]
