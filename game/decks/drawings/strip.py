"""The strip of our own drawing sheet, known by the bar that parts it from the drawing."""

from dataclasses import dataclass

import numpy as np

from game.decks.drawings.arrays import Mask, pieces, points_of, ridges
from game.decks.drawings.ink import Ink
from game.decks.drawings.lines import Line, strongest_line

_BAR = 6  # pixels: about the bar's width
_WIDTH = 0.5  # of the strip, at most, against the bar's length
_LEAST_MARKS = 25  # rings and words


@dataclass(frozen=True)
class Strip:
    area: Mask
    turns: int  # quarter turns anticlockwise that put it back on the right


def find_strip(ink: Ink) -> Strip | None:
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
    # The strip ends where the page does; the drawing's side goes on.
    side = min(counts, key=lambda side: float(np.percentile(side * across, 98)) / (1 + counts[side]))
    if counts[side] < _LEAST_MARKS or not _is_solid(bar, span, ink):
        return None
    rows, columns = np.ogrid[: labels.shape[0], : labels.shape[1]]
    beyond = side * (columns * np.cos(bar.angle) + rows * np.sin(bar.angle) - bar.offset)
    return Strip(beyond > -1.3 * _BAR, round(bar.angle / (np.pi / 2)) + (1 - side))


def _unbroken(places: "np.ndarray[tuple[int], np.dtype[np.float64]]") -> tuple[float, float]:
    places = np.sort(places)
    runs = np.split(places, np.flatnonzero(np.diff(places) > 8 * _BAR) + 1)
    longest = max(runs, key=len)
    return float(longest[0]), float(longest[-1])


def _is_solid(bar: Line, span: tuple[float, float], ink: Ink) -> bool:
    along = bar.along(dark := points_of(ink.dark > 0.4))[np.abs(bar.across(dark)) < 2]
    return bool((np.histogram(along, 60, span)[0] > 0).mean() > 0.95)
