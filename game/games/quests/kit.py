"""The trail on paper: a sheet for each puzzle, to lay the paper tiles on."""

from collections.abc import Iterator
from math import ceil

from game.art.canvas import hexagon_corners
from game.art.geometry import Box
from game.art.palette import HABITATS, INK, LEAF, SAND, SOFT_INK, WHITE
from game.art.picture import Drawing, Picture
from game.art.sticker import Sticker
from game.games.cascadia.art.ground import rock_at
from game.games.cascadia.art.tiles import HEX_ASPECT, HexFace, hexagon_centres
from game.games.cascadia.kit.diagrams import Diagram
from game.games.cascadia.kit.pieces import HEXAGON
from game.games.cascadia.state.land import Land
from game.games.cascadia.state.pieces import Hexagon
from game.games.quests.art.goal import goal_pictures
from game.games.quests.puzzles.course import trail
from game.games.quests.state.record import start
from game.games.quests.state.rules import SPARE_TURNS
from game.games.quests.state.view import QuestView
from game.games.quests.words.rulebook import PUZZLE_RULES
from game.language.translation import _, ngettext
from game.printing.job import PAPERS, Kit, PrintJob
from game.printing.marks import Mark, OnPaper, Page, Patch, Stamp, Stroke, area, label
from game.printing.sheets import with_blank_back
from game.state.puzzle import Puzzle

SIDE = 50.0  # the column beside the land
_SMALL = 11.9  # the height of a hexagon there
_HEADING = 5.5
_STONE = "#dcd6cc"


def _hexagon(hexagon: Hexagon, box: Box, low_ink: bool) -> Stamp:
    bare = Drawing(f"habitats/{hexagon.habitat}")
    ground = WHITE if low_ink else HABITATS[hexagon.habitat]
    face = OnPaper(HexFace(hexagon, low_ink), ground) if hexagon.animal else OnPaper(bare, ground, pale=low_ink)
    return Stamp(face, box, hexagon=True)


def _land(land: Land, room: Box, low_ink: bool) -> Iterator[Mark]:
    cells, (w, h) = sorted(land.taken), HEXAGON
    places = dict(zip(cells, hexagon_centres(cells, *room.centre, h), strict=True))
    for cell, centre in places.items():
        if cell in land.rocks:
            yield Stamp(
                OnPaper(rock_at(cell), WHITE if low_ink else _STONE, pale=low_ink), Box.around(centre, w, h), True
            )
        else:
            yield _hexagon(land.hexagons[cell], Box.around(centre, w, h), low_ink)
    for centre in places.values():
        corners = hexagon_corners(*centre, h)
        yield Stroke((*corners, corners[0]), INK, 0.3)


def _side(puzzle: Puzzle, number: int, view: QuestView, room: Box, low_ink: bool) -> Iterator[Mark]:
    yield Patch(room, SAND, 4)
    yield Patch(room.inset(0.4), WHITE, 3.6)
    head, room = room.inset(2.5).cut_top(18)
    mascot: Picture = Sticker(puzzle.animal) if puzzle.animal else Drawing("props/pennant")
    yield label(f"{number}{' B' * bool(view.shapes)}", head.cut_left(27)[0].moved(1, 2), 10.5, LEAF, bold=True)
    yield Stamp(OnPaper(mascot), head.cut_right(head.h)[0])
    heading, room = room.cut_top(_HEADING)
    yield label(_("Goal"), heading, 3.8, bold=True)
    tiles = [tile for tile in (*view.market, *(view.stack or ())) if tile]
    foot, room = room.cut_bottom(19, 1)
    listed, room = room.cut_bottom((ceil(len(tiles) / 2) + 0.2) * (_SMALL + 2) + 2 * _HEADING, 1)
    pictures = goal_pictures(view)
    room = room.cut_top(min(room.h, 27 * len(pictures)))[0]
    for picture, cell in zip(pictures, room.grid(len(pictures), min(each.aspect for each in pictures), 1), strict=True):
        yield Stamp(OnPaper(picture), cell.fit(picture.aspect))
    width = _SMALL * HEX_ASPECT
    for title, group in ((_("Market"), tiles[:2]), (_("Then, in order"), tiles[2:])):
        heading, listed = listed.cut_top(_HEADING)
        yield label(title, heading.moved(0, 0.8), 3.4, bold=True)
        for first in range(0, len(group), 2):
            row, listed = listed.cut_top(_SMALL, 2)
            for tile, cell in zip(group[first:], row.columns(2, row.w - 4 * width), strict=False):
                yield from (_hexagon(half, box, low_ink) for half, box in zip(tile, cell.columns(2), strict=True))
    words, cones = foot.cut_top(5)
    fewest = ngettext("It can be done with {count} tile.", "It can be done with {count} tiles.", puzzle.par)
    yield label(fewest.format(count=puzzle.par), words, 3.1, SOFT_INK, align="centre")
    for cell in cones.grid(SPARE_TURNS + 1, gap=1):
        yield Stamp(OnPaper(Drawing("icons/cone", SAND)), cell)


def _pages(job: PrintJob) -> Iterator[Page]:
    side, room = area(PAPERS[job.paper]).cut_right(SIDE, 2)
    hint, low_ink = _("Lay the paper tiles beside this land, and earn the goal's tokens."), job.layout == "low-ink"
    for number, puzzle in enumerate(trail(), 1):
        view = start(puzzle.record).view()
        marks = (*_land(view.land, room, low_ink), *_side(puzzle, number, view, side, low_ink))
        yield from with_blank_back(Page(marks, hint), job)


def _contents(_job: PrintJob) -> str:
    return _("In this kit: {count} puzzle sheets, for the tiles and markers of Cascadia Junior.").format(
        count=len(trail())
    )


KIT = Kit(PUZZLE_RULES, _contents, _pages, diagram=Diagram)
