"""A page as data, which the PDF and the preview both draw. Units are millimetres from the top left."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game.art.canvas import Words, faded, is_opaque, rounded
from game.art.geometry import Box, Point
from game.art.palette import INK, WHITE
from game.art.picture import Picture
from game.art.text import Align

# What fits well inside the printable area of both A4 and Letter: exactly four poker cards by two.
AREA = (254.0, 177.8)


@dataclass(frozen=True)
class OnPaper:
    """A picture with no transparency, which printers handle unevenly."""

    picture: Picture
    ground: str = WHITE
    corner: float = 0  # radius, as a share of the width
    pale: bool = False

    def sources(self) -> tuple[Path, ...]:
        return self.picture.sources()

    def draw(self, width: int, height: int) -> Image.Image:
        image = self.picture.draw(width, height)
        if self.corner:
            image = rounded(image, self.corner * width)
        if self.pale:
            image = faded(image, 0.45)
        return image if is_opaque(image) else Image.alpha_composite(Image.new("RGBA", image.size, self.ground), image)


class Stamp(NamedTuple):
    picture: OnPaper
    box: Box
    hexagon: bool = False  # cut to the hexagon that fills the box
    turned: bool = False  # upside down


class Stroke(NamedTuple):
    points: tuple[Point, ...]
    colour: str = INK
    width: float = 0.15


class Patch(NamedTuple):
    box: Box
    colour: str
    radius: float = 0


class Label(NamedTuple):
    words: Words
    colour: str


Mark = Stamp | Stroke | Patch | Label


@dataclass(frozen=True)
class Page:
    marks: tuple[Mark, ...] = ()
    hint: str = ""  # what to do with the page
    tags: tuple[Point, ...] = ()  # where the set's number goes on each piece
    is_back: bool = False


def area(paper: Point) -> Box:
    return Box.around((paper[0] / 2, paper[1] / 2), *AREA)


def label(text: str, box: Box, size: float, colour: str = INK, *, bold: bool = False, align: Align = "left") -> Label:
    """May shrink by a quarter, which leaves room for translations."""
    return Label(Words(text, box, size, size * 0.75, bold, align=align, top=align == "left", grain=20), colour)
