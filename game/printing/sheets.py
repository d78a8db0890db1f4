"""Laying pieces out on pages, each back behind its own front."""

from collections.abc import Iterator, Sequence

from game.art.geometry import Box, Point
from game.art.palette import ALERT
from game.language.translation import _
from game.printing.job import LAYOUTS, PAPERS, PrintJob
from game.printing.marks import AREA, Mark, OnPaper, Page, Patch, Stamp, Stroke, area
from game.printing.pieces import Batch

_BLEED = 2.0
_MARK = (1.0, 4.0)  # a cut mark's ends, measured from the pieces
_GUIDE = "#b9a98c"  # shows on both dark frames and white paper


def behind(box: Box, job: PrintJob) -> Box:
    """The place that ends up behind this one. Folding a page in half is like turning it on its long edge."""
    width, height = PAPERS[job.paper]
    if job.layout == "duplex-short":
        return box._replace(x=width - box.x - box.w)
    return box._replace(y=height - box.y - box.h)


def with_blank_back(page: Page, job: PrintJob) -> list[Page]:
    """Keeps the next front on a sheet of its own."""
    return [page, Page(is_back=True)] if LAYOUTS[job.layout].duplex else [page]


def batch_pages(batch: Batch, job: PrintJob) -> Iterator[Page]:
    paper = PAPERS[job.paper]
    duplex, straight = LAYOUTS[job.layout].duplex, LAYOUTS[job.layout].straight
    fold = bool(batch.backs) and not duplex
    cells = _grid(batch.size, paper, fold)
    for start in range(0, len(batch.fronts), len(cells)):
        fronts, backs = (side[start : start + len(cells)] for side in (batch.fronts, batch.backs))
        used = cells[: len(fronts)]
        faces = [Stamp(front, _face(cell, batch)) for front, cell in zip(fronts, used, strict=True)]
        tags = tuple(map(batch.tag, used))
        cuts, hint = _cuts(used, fold, straight), _hint(batch, fold, straight)
        if fold:
            yield Page((*_backs(backs, used, batch, job), *faces, *cuts, *_fold_marks(paper)), hint, tags)
        else:
            yield Page((*faces, *cuts), hint, tags)
            if duplex:
                yield Page(tuple(_backs(backs, used, batch, job)) if backs else (), is_back=True)


def _hint(batch: Batch, fold: bool, straight: bool) -> str:
    if fold and straight:
        return _("Fold along the red marks, pictures outward, and glue. Then cut right across on every line.")
    if fold:
        return _("Fold along the red marks, pictures outward, and glue. Then cut out the pieces.")
    if straight and batch.disc:
        return _("Cut right across the sheet into strips, then cut each strip into squares.")
    return batch.hint


def _grid(size: Point, paper: Point, fold: bool) -> list[Box]:
    """Centred on the page; or for folding, standing on the fold and filled outwards from it."""
    w, h = size
    columns, rows = int(AREA[0] / w + 1e-6), int(AREA[1] / (2 if fold else 1) / h + 1e-6)
    left, middle = (paper[0] - columns * w) / 2, paper[1] / 2
    tops = [middle - (row + 1) * h if fold else middle + (row - rows / 2) * h for row in range(rows)]
    return [Box(left + column * w, top, w, h) for top in tops for column in range(columns)]


def _face(cell: Box, batch: Batch) -> Box:
    return Box.around(cell.centre, batch.disc) if batch.disc else cell


def _backs(backs: Sequence[OnPaper], cells: Sequence[Box], batch: Batch, job: PrintJob) -> list[Mark]:
    duplex = LAYOUTS[job.layout].duplex
    right, down = job.offset if duplex else (0, 0)
    places = [Box(x + right, y + down, w, h) for x, y, w, h in (behind(cell, job) for cell in cells)]
    turned = job.layout != "duplex-short"  # so that a card turned over sideways is upright
    marks: list[Mark] = []
    if batch.bleed:
        marks += (Patch(place.inset(-_BLEED if duplex else 0), batch.bleed) for place in places)
    return marks + [Stamp(back, _face(place, batch), turned=turned) for back, place in zip(backs, places, strict=True)]


def _cuts(cells: Sequence[Box], fold: bool, straight: bool) -> Iterator[Stroke]:
    """Marks in the margin for a trimmer, and a hairline round each piece for scissors."""
    for cell in cells:
        yield Stroke((*cell.corners, cell.corners[0]), _GUIDE, 0.1)
    xs, ys = (sorted({round(corner[axis], 4) for cell in cells for corner in cell.corners}) for axis in (0, 1))
    near, far = _MARK
    if straight:
        yield from (Stroke(((x, ys[0] - far), (x, ys[-1] + (0 if fold else far)))) for x in xs)
        yield from (Stroke(((xs[0] - far, y), (xs[-1] + far, y))) for y in (ys[:-1] if fold else ys))
        return
    for x in xs:
        yield Stroke(((x, ys[0] - near), (x, ys[0] - far)))
        if not fold:
            yield Stroke(((x, ys[-1] + near), (x, ys[-1] + far)))
    for y in ys[:-1] if fold else ys:
        yield Stroke(((xs[0] - near, y), (xs[0] - far, y)))
        yield Stroke(((xs[-1] + near, y), (xs[-1] + far, y)))


def _fold_marks(paper: Point) -> Iterator[Stroke]:
    room, y = area(paper), paper[1] / 2
    for edge, outwards in ((room.x, -1), (room.x + room.w, 1)):
        for start in (0.6, 2.6, 4.6):
            yield Stroke(((edge + outwards * start, y), (edge + outwards * (start + 1.3), y)), ALERT, 0.4)
