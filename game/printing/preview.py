"""A page of a kit, drawn for the screen from the same marks as the PDF."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image

from game.art.canvas import ImageCanvas
from game.art.geometry import Box
from game.art.palette import WHITE
from game.printing.exports import exports
from game.printing.job import LAYOUTS, PAPERS, PrintJob
from game.printing.marks import Label, Mark, OnPaper, Patch, Stamp, Stroke
from game.printing.pages import page_marks

_LEAST_WIDTH = 1400  # below this, small print would be too few pixels high to keep its length


def page_aspect(job: PrintJob, page: int) -> float:
    width, height = exports(job)[page].size if LAYOUTS[job.layout].images else PAPERS[job.paper]
    return width / height


@dataclass(frozen=True)
class PagePreview:
    job: PrintJob
    page: int  # from 0

    def sources(self) -> tuple[Path, ...]:
        if LAYOUTS[self.job.layout].images:
            return exports(self.job)[self.page].picture.sources()
        return sources_of(page_marks(self.job, self.page))

    def draw(self, width: int, height: int) -> Image.Image:
        if LAYOUTS[self.job.layout].images:
            return exports(self.job)[self.page].picture.draw(width, height)
        return drawn_page(page_marks(self.job, self.page), self.job.paper, width, height)


def drawn_page(marks: Iterable[Mark], size: str, width: int, height: int) -> Image.Image:
    paper = Box(0, 0, *PAPERS[size])
    across = max(width, _LEAST_WIDTH)
    canvas = ImageCanvas(across, round(across * paper.h / paper.w), paper, WHITE)
    draw = cache(OnPaper.draw)  # a page repeats its pictures many times
    for mark in marks:
        match mark:
            case Stamp(picture, box, hexagon, turned):
                pixels = canvas.size(box)
                image = picture.picture.draw(*pixels) if hexagon else draw(picture, *pixels)
                canvas.paste(image.rotate(180) if turned else image, box)
            case Stroke(points, colour, stroke):
                canvas.polygon(points, colour, stroke)
            case Patch(box, colour, radius):
                canvas.box(box, colour, radius)
            case Label(words, colour):
                canvas.words(words, colour)
    return canvas.image.resize((width, height), Image.Resampling.LANCZOS)


def sources_of(marks: Iterable[Mark]) -> tuple[Path, ...]:
    pictures = dict.fromkeys(mark.picture for mark in marks if isinstance(mark, Stamp))
    return tuple(dict.fromkeys(path for picture in pictures for path in picture.sources()))
