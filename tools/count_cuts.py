"""Counts the cuts that free Cascadia Junior's pieces, from the outlines on its pages.

    python -m tools.count_cuts [--paper a4]

A cut is one straight stroke through one piece of paper, with nothing stacked. Wherever a line along a piece's edge
crosses no piece on that paper, it is one through-cut, however many edges it frees: margins first, then the line that
frees the most. Every edge that is left is a cut of its own, which stops at a corner. Discs are cut as squares, and a
fold needs no cut.
"""

import argparse
from collections.abc import Iterable, Sequence
from math import dist
from typing import NamedTuple

from game.app.games import game_named
from game.art.geometry import Point
from game.art.palette import ALERT
from game.art.picture import Drawing
from game.games.cascadia.art.tiles import HexFace, TokenFace
from game.games.cascadia.kit.trimmed import HalfTile
from game.printing.job import PAPERS, PrintJob
from game.printing.marks import Page, Stamp, Stroke

Line = tuple[Point, Point]
Outline = tuple[Point, ...]

_NEAR = 0.01  # millimetres


class Cuts(NamedTuple):
    through: int = 0
    stopped: int = 0


def total(counts: Iterable[Cuts]) -> Cuts:
    return Cuts(*map(sum, zip(*counts, strict=True)))


def outlines(page: Page) -> list[Outline]:
    strokes = (mark.points for mark in page.marks if isinstance(mark, Stroke))
    return [points[:-1] for points in strokes if points[0] == points[-1]]


def edges(outline: Outline) -> list[Line]:
    return list(zip(outline, (*outline[1:], outline[0]), strict=True))


def sides(line: Line, points: Iterable[Point]) -> set[bool]:
    """The sides of the endless line that the points are on: none if they lie along it, and both if it parts them."""
    (ax, ay), (bx, by) = line
    distances = (((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / dist(*line) for x, y in points)
    return {distance > 0 for distance in distances if abs(distance) > _NEAR}


def count(pieces: Sequence[Outline], made: Sequence[Line] = ()) -> Cuts:
    """For the pieces on one piece of paper, which is already cut along `made`."""
    uncut = [edge for piece in pieces for edge in edges(piece) if all(sides(line, edge) for line in made)]
    lines: list[Line] = []
    for edge in uncut:
        if all(sides(line, edge) for line in lines):
            lines.append(edge)
    clear = [line for line in lines if all(len(sides(line, piece)) == 1 for piece in pieces)]
    if not clear:
        return Cuts(stopped=len(uncut))

    def parts(line: Line) -> list[list[Outline]]:
        halves = ([piece for piece in pieces if side in sides(line, piece)] for side in (False, True))
        return [half for half in halves if half]

    best = max(clear, key=lambda line: (-len(parts(line)), sum(not sides(line, edge) for edge in uncut)))
    return total([Cuts(through=1), *(count(part, (*made, best)) for part in parts(best))])


def kit_cuts(job: PrintJob) -> dict[str, Cuts]:
    found: dict[str, Cuts] = {}
    for page in job.kit.pages(job):
        if pieces := outlines(page):
            folds = [(m.points[0], m.points[1]) for m in page.marks if isinstance(m, Stroke) and m.colour == ALERT]
            found[_kind(page)] = total([found.get(_kind(page), Cuts()), count(pieces, folds)])
    return found


def _kind(page: Page) -> str:
    match [mark.picture.picture for mark in page.marks if isinstance(mark, Stamp)][-1]:
        case HexFace() | HalfTile():
            return "Tiles"
        case Drawing(name) if name.startswith("markers/"):
            return "Markers"
        case TokenFace():
            return "Tokens"
    return "Cards and boards"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--paper", choices=sorted(PAPERS), default="letter")
    paper, kit = parser.parse_args().paper, game_named("cascadia").kit
    assert kit
    layouts = ("fronts", "straight-cuts")
    columns = [kit_cuts(PrintJob(kit(), paper, layout)) for layout in layouts]
    rows = {kind: [column[kind] for column in columns] for kind in columns[0]}
    rows["All"] = [total(column.values()) for column in columns]
    print("| Cuts (those that stop at a corner) |", " | ".join(f"`{layout}`" for layout in layouts), "|\n|---|---|---|")
    for kind, row in rows.items():
        print(f"| {kind} |", " | ".join(f"{sum(cuts)} ({cuts.stopped})" for cuts in row), "|")


if __name__ == "__main__":
    main()
