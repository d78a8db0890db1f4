"""The layout for a paper trimmer: its lines are safe to cut, and its tiles still play."""

from collections import Counter
from itertools import product
from math import cos, dist, pi, sin

import pytest

from game.app.games import GAMES
from game.art.geometry import between
from game.games.cascadia.art.tiles import HexFace, TokenBack, TokenFace
from game.games.cascadia.box import tile_set
from game.games.cascadia.kit.pieces import HEXAGON
from game.games.cascadia.kit.trimmed import HalfTile
from game.games.cascadia.state.pieces import Hexagon
from game.language.translation import languages
from game.printing.job import LAYOUTS, PrintJob, layouts_for
from game.printing.marks import Label, OnPaper, Stamp, Stroke
from game.printing.pages import page_count, page_marks
from tests.support.kits import CASCADIA_KIT
from tools.count_cuts import Cuts, count, edges, kit_cuts, outlines, sides

JOB = PrintJob(CASCADIA_KIT, layout="straight-cuts")
PITCH = HEXAGON[0]
DIRECTIONS = [(PITCH * cos(n * pi / 3), PITCH * sin(n * pi / 3)) for n in range(6)]


def stamps(job):
    return [mark for page in job.kit.pages(job) for mark in page.marks if isinstance(mark, Stamp)]


def laid(cell, turns):
    """The first tile as it is cut, with its left animal on the cell's centre."""
    page = next(iter(JOB.kit.pages(JOB)))
    left, top = stamps(JOB)[0].box.centre
    turn = complex(*DIRECTIONS[turns]) / PITCH
    points = (complex(*cell) + complex(x - left, y - top) * turn for x, y in outlines(page)[0])
    return tuple((point.real, point.imag) for point in points)


def step(cell, turns):
    return cell[0] + DIRECTIONS[turns][0], cell[1] + DIRECTIONS[turns][1]


def apart(one, other):
    return any(not sides(edge, one) & sides(edge, other) for edge in (*edges(one), *edges(other)))


def test_only_cascadia_junior_offers_it():
    offered = [game.name for game in GAMES if game.kit and LAYOUTS["straight-cuts"] in layouts_for(game.kit())]
    assert offered == ["cascadia"]


def test_it_holds_every_piece():
    halves = [stamp for stamp in stamps(JOB) if isinstance(stamp.picture.picture, HalfTile)]
    pairs = list(zip(halves[::2], halves[1::2], strict=True))
    assert Counter(tuple(half.picture.picture.hexagon for half in pair) for pair in pairs) == Counter(tile_set().tiles)
    assert all(right.box.centre == pytest.approx(step(left.box.centre, 0)) for left, right in pairs)

    def others(job):
        return Counter(s.picture for s in stamps(job) if not isinstance(s.picture.picture, HalfTile | HexFace))

    assert others(JOB) == others(PrintJob(CASCADIA_KIT))
    assert sum(n for face, n in others(JOB).items() if isinstance(face.picture, TokenFace | TokenBack)) == 120


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_edge_is_on_a_printed_line_that_crosses_no_piece(paper):
    job = PrintJob(CASCADIA_KIT, paper, "straight-cuts")
    for page in job.kit.pages(job):
        pieces = outlines(page)
        lines = [mark.points for mark in page.marks if isinstance(mark, Stroke) and len(mark.points) == 2]
        assert all(any(not sides(line, edge) for line in lines) for piece in pieces for edge in edges(piece))
        for line in lines:
            (ax, ay), (bx, by) = line
            slanted = ax != bx and ay != by  # these cross one strip; the others cross the sheet
            in_reach = [p for p in pieces if not slanted or min(ay, by) < between(p[0], p[3])[1] < max(ay, by)]
            assert in_reach and all(len(sides(line, piece)) == 1 for piece in in_reach)


def test_the_strips_match_so_that_they_can_be_stacked():
    pages = [page for page in JOB.kit.pages(JOB) if len(outlines(page)[0]) == 6]
    assert len({tuple(round(x, 3) for x, _y in piece) for page in pages for piece in outlines(page)}) == 3


def test_neighbours_touch_in_all_six_directions_and_never_overlap():
    cells = [(0, 0), DIRECTIONS[0]]
    tile, placings = laid(cells[0], 0), [laid((0, 0), turns) for turns in range(6)]
    for cell, direction, turns in product(cells, range(6), range(6)):
        beside = step(cell, direction)
        if all(dist(taken, wanted) > 1 for taken in cells for wanted in (beside, step(beside, turns))):
            other = tuple((x + beside[0], y + beside[1]) for x, y in placings[turns])
            assert apart(tile, other)
            meeting = between(cell, beside)
            assert all(any(not sides(edge, [meeting]) for edge in edges(piece)) for piece in (tile, other))


def test_the_animal_is_whole_and_the_habitat_surrounds_it():
    hexagon = Hexagon("river", "fox")
    whole = OnPaper(HexFace(hexagon)).draw(346, 400).crop((0, 50, 346, 350))
    for right in (False, True):
        half = HalfTile(hexagon, right).draw(346, 300)
        assert half.crop((70, 40, 276, 260)) == whole.crop((70, 40, 276, 260))


@pytest.mark.parametrize("language", languages())
def test_no_instruction_is_cut_short(language):
    job = PrintJob(CASCADIA_KIT, "letter", "straight-cuts", 2, language=language)
    labels = {m.words for n in range(page_count(job)) for m in page_marks(job, n) if isinstance(m, Label)}
    assert [words.text for words in labels if not words.setting().fits] == []


def test_the_counter_shares_a_line_and_stops_in_a_notch():
    squares = [((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)) for x in range(3) for y in range(2)]
    assert count(squares) == Cuts(through=4 + 5)
    assert count([((0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2))]) == Cuts(through=4, stopped=2)


def test_every_cut_runs_through_and_the_tiles_take_under_half_as_many():
    before, after = kit_cuts(PrintJob(CASCADIA_KIT)), kit_cuts(JOB)
    assert not any(cuts.stopped for cuts in after.values())
    assert sum(after["Tiles"]) < sum(before["Tiles"]) / 2
