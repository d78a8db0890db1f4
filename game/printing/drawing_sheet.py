"""The blank page on which a child draws an animal and fills in its card."""

from collections.abc import Iterator
from pathlib import Path

from game.art.cache import FaceCache
from game.art.geometry import Box
from game.art.palette import INK, SOFT_INK, WHITE
from game.art.picture import Drawing
from game.decks.art.categories import category_look
from game.language.translation import _, current_language
from game.printing.job import PAPERS
from game.printing.marks import Mark, OnPaper, Patch, Stamp, Stroke, area, label
from game.printing.output import Progress, plainly
from game.storage.files import replacing, unused
from game.storage.folders import Folders

RINGS = 10
# game/decks/drawings/strip.py knows the strip by this bar, and turns a photo so that the strip is on the right.
_STRIP, _BAR = 72.0, 2.0
_ROW, _LINE, _TYPE = 15.0, 9.0, 3.8


def drawing_sheet_marks(categories: tuple[str, ...], paper: str) -> list[Mark]:
    """Nothing is printed left of the bar, where it would be cut out with the animal."""
    strip, rest = area(PAPERS[paper]).cut_right(_STRIP, 4)
    advice, strip = strip.cut_top(11, 2)
    marks: list[Mark] = [
        Patch(rest.cut_right(_BAR)[0], INK),
        label(_("Draw one big animal. Go over it in dark pen."), advice, 4.4, bold=True),
    ]
    rings, strip = strip.cut_bottom(_ROW * len(categories), 4)
    fact_lines = min(5, int((strip.h - 3 * _TYPE - 8) / _LINE) - 2)
    for title, lines in ((_("Animal's name"), 1), (_("Drawn by"), 1), (_("A fact about it"), fact_lines)):
        field, strip = strip.cut_top(_TYPE + _LINE * lines, 3)
        marks += _field(title, field, lines)
    for index, row in enumerate(rings.rows(len(categories))):
        marks += _rings(categories, index, row)
    return marks


def make_drawing_sheet(categories: tuple[str, ...], paper: str, folders: Folders, progress: Progress) -> Path:
    from game.printing.pdf import Document, write_pages  # only a PDF needs reportlab

    out = unused(folders.prints / f"drawing-sheet-{paper}.pdf")
    with plainly(out), replacing(out) as stream:
        document = Document(_("Drawing sheet"), current_language(), paper)
        write_pages(document, [drawing_sheet_marks(categories, paper)], stream, FaceCache(folders.faces), progress)
    return out


def _field(title: str, box: Box, lines: int) -> Iterator[Mark]:
    yield label(title, box.cut_top(_TYPE + 2)[0], _TYPE, SOFT_INK, bold=True)
    for line in range(lines):
        y = box.bottom - line * _LINE
        yield Stroke(((box.x, y), (box.right, y)), SOFT_INK, 0.25)


def _rings(categories: tuple[str, ...], index: int, row: Box) -> Iterator[Mark]:
    drawing, colour = category_look(categories, index)
    head, rest = row.cut_top(6, 0.8)
    icon, name = head.cut_left(6, 1.5)
    yield Stamp(OnPaper(Drawing(drawing, colour)), icon)
    yield label(categories[index], name.cut_bottom(5.4)[0], _TYPE, colour, bold=True)
    for cell in rest.cut_top(6.3)[0].columns(RINGS, 1):
        ring = cell.fit()
        yield Patch(ring, colour, ring.w / 2)
        yield Patch(ring.inset(0.4), WHITE, ring.w / 2 - 0.4)
