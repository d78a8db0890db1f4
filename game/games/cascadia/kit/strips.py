"""Trimmed tiles, point to point in strips that are all cut alike."""

from collections.abc import Iterator, Sequence

from game.art.geometry import Box, Point
from game.art.palette import GO, INK, WHITE
from game.games.cascadia.kit.trimmed import TRIMMED_HEIGHT, HalfTile, outline
from game.games.cascadia.state.pieces import Hexagon
from game.language.translation import _
from game.printing.job import PAPERS, PrintJob
from game.printing.marks import Mark, OnPaper, Page, Patch, Stamp, Stroke, area, label

_COLUMNS, _ROWS = 3, 5
_LINE = 0.2


def strip_pages(tiles: Sequence[Sequence[Hexagon]], hexagon: Point, job: PrintJob) -> Iterator[Page]:
    w, h = 2 * hexagon[0], TRIMMED_HEIGHT * hexagon[1]
    block, steps = area(PAPERS[job.paper]).cut_bottom(_ROWS * h, 2)
    left = block.centre[0] - _COLUMNS * w / 2
    places = [Box(left + column * w, block.y + row * h, w, h) for row in range(_ROWS) for column in range(_COLUMNS)]
    hint = _("In play, line the animals up like a honeycomb. Tiles that meet only at a point still touch.")
    for start in range(0, len(tiles), len(places)):
        some = tiles[start : start + len(places)]
        used = places[: len(some)]
        faces = (
            Stamp(OnPaper(HalfTile(half, bool(side))), place.columns(2)[side])
            for tile, place in zip(some, used, strict=True)
            for side, half in enumerate(tile)
        )
        tags = tuple((place.x + w / 4, place.bottom - 2.6) for place in used)
        yield Page((*_steps(steps), *faces, *_cuts(used, block)), hint, tags)


def _cuts(places: Sequence[Box], block: Box) -> Iterator[Stroke]:
    for place in places:
        corners = outline(place)
        yield Stroke((*corners, corners[0]), WHITE, 4 * _LINE)  # a dark line alone is lost between two forests
    for y in sorted({round(y, 4) for place in places for y in (place.y, place.bottom)}):
        yield Stroke(((block.x, y), (block.right, y)), INK, _LINE)
    for number, place in enumerate(places):
        for end in (1,) if number % _COLUMNS else (0, 1):
            for lean in (-1 / 8, 1 / 8):
                yield Stroke((place.at(end + lean, 0), place.at(end - lean, 1)), INK, _LINE)


def _steps(room: Box) -> Iterator[Mark]:
    steps = (
        _("Cut right across the sheet on the long lines, to make strips."),
        _("Cut across each strip on one line of every X. You can stack the strips: they all match."),
        _("Cut off the white corners that are left. Do not cut along the dots."),
    )
    for number, (step, box) in enumerate(zip(steps, room.columns(len(steps), 4), strict=True), 1):
        badge = Box(box.x, box.y + 1, 7, 7)
        yield Patch(badge, GO, 3.5)
        yield label(str(number), badge, 4.4, bold=True, align="centre")
        yield label(step, Box(box.x + 9, box.y + 1, box.w - 9, box.h - 2), 3.7)
