"""A number as a height: a stump with a ring for each point, and the signs that go with it."""

from functools import partial
from math import ceil
from typing import NamedTuple

from game.art.geometry import Box, Point
from game.art.palette import GO, PAPER, WHITE
from game.art.picture import Drawing
from game.art.stumps import ROUNDNESS, SPREAD, StumpPart
from game.engine.canvas import Canvas


class Stump(NamedTuple):
    x: float
    foot: float
    width: float
    ring: float  # its height

    def top(self, rings: float) -> Point:
        """The roots are as high as a ring."""
        return self.x, self.foot - self.ring * (1 + rings)


def draw_stump(ui: Canvas, stump: Stump, rings: float, *, gold: bool = False) -> None:
    ui.remembered((stump, rings, gold), partial(_draw_stump, ui, stump, rings, gold))


def _draw_stump(ui: Canvas, stump: Stump, rings: float, gold: bool) -> None:
    x, _foot, width, height = stump
    curve = ROUNDNESS * width
    ui.picture(StumpPart("roots"), Box(x - SPREAD * width / 2, stump.top(0)[1], SPREAD * width, height + 1.8 * curve))
    whole = Box(0, 0, width, height + curve)
    for ring in range(ceil(rings)):
        grown = min(rings - ring, 1)
        box = Box(x - width / 2, stump.top(ring + grown)[1], width, grown * height + curve)
        ui.picture(StumpPart("pale ring" if ring % 2 else "ring"), box, like=whole)
    ui.picture(StumpPart("gold top" if gold else "top"), Box.around(stump.top(rings), width, 2 * curve))


def draw_number(ui: Canvas, box: Box, text: str, *, gold: bool = False) -> None:
    ui.panel(box, GO if gold else PAPER, box.h / 2)
    ui.text(text, box.inset(3, 0), 0.66 * box.h)


def draw_medal(ui: Canvas, box: Box, look: tuple[str, str], *, like: Box | None = None) -> None:
    """A category's sign."""
    drawing, colour = look
    usual = like or box
    for picture, share in (
        (Drawing("icons/disc", WHITE), 1.1),
        (Drawing("icons/disc", colour), 1),
        (Drawing(drawing, WHITE), 0.6),
    ):
        ui.picture(picture, box.scaled(share), like=usual.scaled(share))
