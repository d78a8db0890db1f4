"""What is in the box, at its size on paper."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.art.canvas import hexagon_corners
from game.art.geometry import Box
from game.art.palette import HABITATS, INK, LEAF, WHITE
from game.art.picture import Drawing
from game.games.cascadia.art.tiles import HEX_ASPECT, HexFace, ScoringAid, TokenBack, TokenFace, WildlifeCard
from game.games.cascadia.box import PANORAMAS, tile_set
from game.games.cascadia.kit.diagrams import Diagram
from game.games.cascadia.kit.strips import strip_pages
from game.games.cascadia.state.pieces import ANIMALS, KINDS, MARKERS_OF_A_KIND
from game.games.cascadia.words.rulebook import RULEBOOK
from game.language.translation import _
from game.printing.job import LAYOUTS, PAPERS, Kit, PrintJob
from game.printing.marks import Mark, OnPaper, Page, Stamp, Stroke, area
from game.printing.pieces import POKER, Batch, finish_of
from game.printing.sheets import batch_pages, with_blank_back

HEXAGON = (42 * HEX_ASPECT, 42.0)
_BOARD = (240.0, 120.0)
_SMALL_AID = (126.0, 63.0)


def tiles(job: PrintJob) -> list[list[OnPaper]]:
    low_ink = job.layout == "low-ink"
    return [
        [OnPaper(HexFace(hexagon, low_ink), WHITE if low_ink else HABITATS[hexagon.habitat]) for hexagon in tile]
        for tile in tile_set().tiles
    ]


def markers(job: PrintJob) -> Batch:
    faces = (OnPaper(Drawing(f"markers/{animal}"), pale=job.layout == "low-ink") for animal in ANIMALS)
    fronts = tuple(face for face in faces for _n in range(MARKERS_OF_A_KIND))
    # A larger square would hide the habitat of a trimmed tile.
    side, disc = (21.0, 19.8) if LAYOUTS[job.layout].straight else (25.4, 23.5)
    return Batch((side, side), fronts, _("Cut out the animal markers, as discs or as squares."), disc=disc)


def tokens(job: PrintJob) -> Batch:
    """Always with backs: there is no game without the cones."""
    low_ink, cones = job.layout == "low-ink", tile_set().cones
    fronts = tuple(OnPaper(TokenFace(kind, low_ink)) for kind in KINDS for _n in cones)
    backs = tuple(OnPaper(TokenBack(n, low_ink), WHITE if low_ink else LEAF) for _kind in KINDS for n in cones)
    hint = _("Cut out the tokens, as discs or as squares.")
    return Batch((29.6, 29.6), fronts, hint, backs, "" if low_ink else LEAF, disc=27.5)


def wildlife_cards(job: PrintJob) -> Batch:
    finish, shapes = finish_of(job), tile_set().shapes
    side_a = tuple(OnPaper(WildlifeCard(animal, None, job.language, finish)) for animal in ANIMALS)
    side_b = tuple(OnPaper(WildlifeCard(animal, shapes[animal], job.language, finish)) for animal in ANIMALS)
    return Batch(POKER, side_a, _("Cut out the cards along the marks."), side_b, "" if finish == "low-ink" else LEAF)


def boards(job: PrintJob, *, duplex: bool) -> list[Batch]:
    """A board is too large to fold over, so on one side of the paper its scoring aid is a card of its own."""
    low_ink = job.layout == "low-ink"
    views = tuple(OnPaper(Drawing(f"panoramas/{name}", fill=True), pale=low_ink) for name in PANORAMAS)
    aids = (OnPaper(ScoringAid(job.language, low_ink)),) * len(views)
    panoramas = Batch(_BOARD, views, _("Cut out the picture board along the marks."))
    if duplex:
        return [replace(panoramas, backs=aids, bleed=LEAF)]
    return [panoramas, Batch(_SMALL_AID, aids, _("Cut out the scoring aids along the marks."))]


def tile_pages(tiles: Sequence[Sequence[OnPaper]], job: PrintJob) -> Iterator[Page]:
    """Rows nest like a honeycomb, with a gap that shows where to cut."""
    columns, rows, gap = 3, 5, 2.2
    w, h = HEXAGON
    across, down = 2 * w + gap, 0.75 * h + gap
    stagger = w / 2 + gap / 4
    middle = area(PAPERS[job.paper]).centre
    left, top = middle[0] - (columns * across - gap + stagger - w) / 2, middle[1] - (rows - 1) * down / 2
    for start in range(0, len(tiles), columns * rows):
        marks: list[Mark] = []
        tags = []
        for number, tile in enumerate(tiles[start : start + columns * rows]):
            row, column = divmod(number, columns)
            x, y = left + column * across + row % 2 * stagger, top + row * down
            marks += (Stamp(face, Box.around((x + n * w, y), w, h), hexagon=True) for n, face in enumerate(tile))
            first, second = hexagon_corners(x, y, h), hexagon_corners(x + w, y, h)
            marks.append(Stroke((*first[:2], *second[:5], *first[3:], first[0]), INK, 0.2))
            tags.append((x, y + h / 2 - 4.5))
        hint = _("Cut around each tile along its outline. Its two hexagons stay joined.")
        yield from with_blank_back(Page(tuple(marks), hint, tuple(tags)), job)


def _pages(job: PrintJob) -> Iterator[Page]:
    if LAYOUTS[job.layout].straight:
        yield from strip_pages(tile_set().tiles, HEXAGON, job)
    else:
        yield from tile_pages(tiles(job), job)
    for batch in (markers(job), tokens(job), wildlife_cards(job), *boards(job, duplex=LAYOUTS[job.layout].duplex)):
        yield from batch_pages(batch, job)


def _contents(_job: PrintJob) -> str:
    return _("In this kit: 50 tiles, 90 animal markers, 60 tokens, 5 wildlife cards and 4 picture boards.")


KIT = Kit(RULEBOOK, _contents, _pages, diagram=Diagram, straight_cuts=True)
