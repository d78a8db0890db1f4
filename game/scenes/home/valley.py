"""The valley behind the games: its backdrop, and the clouds and animals that live in it."""

from functools import partial
from math import pi, sin, tau
from typing import NamedTuple

from game.art.geometry import Box, Point
from game.art.palette import HABITATS, SKY
from game.art.picture import Drawing
from game.engine.canvas import Canvas
from game.engine.wildlife import ANSWER_SECONDS, Touches, draw_living

_CLOUD_ASPECT = 210 / 80
_DRIFT, _DRIFT_SECONDS = 46, 26.0
_DROPS, _DROP_WIDTH, _DROP_HEIGHT, _FALL = 7, 10, 22, 150


class _Valley(NamedTuple):
    """Places are in the backdrop's own units."""

    size: Point
    clouds: tuple[tuple[Point, float], ...]  # each with its width
    animals: tuple[tuple[str, Point, float], ...]  # each with where it stands and its size, the farthest first


_WIDE = _Valley(
    (1920, 1080),
    (((1290, 90), 240), ((1790, 200), 220), ((850, 385), 150)),
    (
        ("hawk", (1560, 290), 150),
        ("bear", (900, 610), 110),
        ("elk", (1390, 1050), 170),
        ("salmon", (1740, 1040), 160),
        ("fox", (850, 1060), 150),
    ),
)
_WIDE_CROWDED = _WIDE._replace(
    animals=(
        ("hawk", (1560, 290), 150),
        ("elk", (1150, 590), 130),
        ("bear", (760, 590), 110),
        ("fox", (400, 600), 100),
        ("salmon", (1740, 1040), 160),
    )
)
_TALL = _Valley(
    (1080, 1920),
    (((930, 430), 220), ((380, 440), 150)),
    (
        ("hawk", (250, 680), 130),
        ("elk", (800, 790), 130),
        ("bear", (420, 800), 130),
        ("salmon", (130, 1380), 160),
        ("fox", (520, 1420), 140),
    ),
)


def draw_valley(ui: Canvas, touches: Touches, *, wild: bool = True, crowded: bool = False) -> None:
    """Without its `wild` animals, it can be home to others. If the front is `crowded`, they keep to the back."""
    valley = _TALL if ui.screen.h > ui.screen.w else _WIDE_CROWDED if crowded else _WIDE
    ui.backdrop("home", SKY)
    width, height = valley.size
    scale = max(ui.screen.w / width, ui.screen.h / height)  # as the backdrop is cropped
    whole = Box.around(ui.screen.centre, width * scale, height * scale)
    for number, ((x, y), size) in enumerate(valley.clouds):
        cloud = Box.around(whole.at(x / width, y / height), size * scale, size * scale / _CLOUD_ASPECT)
        _draw_cloud(ui, touches, f"cloud-{number}", cloud, number / len(valley.clouds))
    for number, (animal, (x, y), size) in enumerate(valley.animals if wild else ()):
        home, phase = whole.at(x / width, y / height), number / len(valley.animals)
        draw_living(ui, touches, f"wild-{animal}", animal, home, size * scale, phase, left=x > width / 2)


def _draw_cloud(ui: Canvas, touches: Touches, name: str, home: Box, phase: float) -> None:
    """A touch wrings a shower out of it."""
    box = home.moved(_DRIFT * sin(tau * (ui.time / _DRIFT_SECONDS + phase)) * ui.life, 0)
    squeeze = 0.0
    if (seconds := touches.answering(name)) is not None:
        progress = 0.5 if ui.still else seconds / ANSWER_SECONDS
        squeeze = 0 if ui.still else 0.12 * sin(pi * progress)
        _draw_shower(ui, box, progress)
    ui.picture(Drawing("props/cloud"), box.scaled(1 + squeeze, 1 - squeeze), like=home)
    ui.scenery(name, box.inset(0, -20), partial(touches.touch, name, "slide"))


def _draw_shower(ui: Canvas, cloud: Box, progress: float) -> None:
    for number, column in enumerate(cloud.scaled(0.8).columns(_DROPS)):
        delay = number * 3 % _DROPS / _DROPS  # so that neighbours do not fall together
        if 0 < (fallen := 2 * progress - delay) < 1:
            drop = Box.around((column.centre[0], column.bottom + _FALL * fallen), _DROP_WIDTH, _DROP_HEIGHT)
            ui.fill(drop, HABITATS["river"], _DROP_WIDTH / 2)
