"""The strip of our own drawing sheet, known by the bar that parts it from the drawing."""

from dataclasses import dataclass

import numpy as np

from game.decks.drawings.arrays import Mask, Points, pieces, points_of, ridges
from game.decks.drawings.ink import Ink
from game.decks.drawings.lines import Line, strongest_line

_BAR = 6  # pixels: about the bar's width
_WIDTH = 0.5  # of the strip, at most, against the bar's length
_LEAST_MARKS = 25  # rings and words


@dataclass(frozen=True)
class Strip:
    area: Mask
    turns: int  # quarter turns anticlockwise that put it back on the right


def find_strip(ink: Ink, area: Mask) -> Strip | None:
    points = points_of(ink.marks & (ridges(ink.dark, 15) > 0.4), 5000)
    if len(points) < 100:
        return None
    bar = strongest_line(points, _BAR)
    span = _unbroken(bar.along(points[np.abs(bar.across(points)) < _BAR / 2 + 1]))
    length = span[1] - span[0]
    if length < 0.4 * min(ink.marks.shape):
        return None
    labels, areas = pieces(ink.marks & (ink.dark > 0.2))
    marks = points_of(labels > 0)
    owners, across = labels[labels > 0], bar.across(marks)
    counts = {
        side: len(np.unique(owners[(side * across > _BAR) & (side * across < _WIDTH * length) & (areas[owners] > 8)]))
        for side in (1, -1)
    }
    sides = [side for side, count in counts.items() if count >= _LEAST_MARKS]
    if not sides or not _is_solid(bar, span, ink):
        return None
    # Crayon leaves many marks too, but on the side that has more of the page.
    middle = float(bar.across(points_of(area[::8, ::8]) * 8).mean())
    side = min(sides, key=lambda side: side * middle)
    rows, columns = np.ogrid[: labels.shape[0], : labels.shape[1]]
    beyond = side * (columns * np.cos(bar.angle) + rows * np.sin(bar.angle) - bar.offset)
    return Strip(beyond > -1.3 * _BAR, round(bar.angle / (np.pi / 2)) + (1 - side))


def _unbroken(places: Points) -> tuple[float, float]:
    places = np.sort(places)
    runs = np.split(places, np.flatnonzero(np.diff(places) > 8 * _BAR) + 1)
    longest = max(runs, key=len)
    return float(longest[0]), float(longest[-1])


def _is_solid(bar: Line, span: tuple[float, float], ink: Ink) -> bool:
    """Dark all along, which a line drawn by hand is not, and with paper beside it, which a panel's edge has not."""
    dark = points_of(ink.dark > 0.4)
    along, across = bar.along(dark), np.abs(bar.across(dark))
    on, beside = (np.histogram(along[at], 60, span)[0] > 0 for at in (across < 2, np.abs(across - 1.5 * _BAR) < 1))
    return bool(on.mean() > 0.88 and beside.mean() < 0.5)
