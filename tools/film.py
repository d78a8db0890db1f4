"""Films the README's moving picture from the real scenes: python -m tools.film"""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from game.app.assemble import App
from game.app.launch import Launch
from game.engine.timeline import STEP
from game.play.routes import HOME
from game.selftest.hand import AppHand, open_app
from game.storage.folders import Folders
from tools.screenshots import IMAGES, picture_of, up_to_a_three

_EVERY = 5  # steps to a frame


class FilmingHand(AppHand):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.frames: list[Image.Image] = []
        self._steps: int | None = None

    def step(self) -> None:
        super().step()
        if self._steps is not None:
            self._steps += 1
            if self._steps % _EVERY == 0:
                self.frames.append(picture_of(self))

    def film(self, act: Callable[[], object], seconds: float) -> None:
        self._steps = 0
        self.wait(0.8)
        act()
        self.wait(seconds)
        self._steps = None


def film(hand: FilmingHand) -> None:
    hand.tap("cascadia", "play")
    up_to_a_three(hand)
    while hand.next_step != "confirm":
        hand.follow()
        hand.settle()
    hand.film(hand.follow, 4)
    hand.stage.go(HOME)
    hand.tap("champions", "add", "play")
    hand.settle()
    while len(hand.stage.scene.session.view.picks) < 2 or hand.next_step != "pick":  # type: ignore[attr-defined]
        hand.follow()
        hand.settle()
    hand.film(hand.follow, 5)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        app = open_app(Launch(Folders.find(Path(folder)), window=(800, 450), seed=8, workers=False))
        film(hand := FilmingHand(app))
        app.close()
    first, *rest = hand.frames
    first.save(
        IMAGES / "play.webp", save_all=True, append_images=rest, duration=round(1000 * _EVERY * STEP), quality=70
    )
