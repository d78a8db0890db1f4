"""The strip of our own drawing sheet, known by the bar that parts it from the drawing."""

from dataclasses import dataclass

import numpy as np

from game.decks.drawings.arrays import Levels, Mask, Points, lightest, pieces, points_of, ridges
from game.decks.drawings.ink import Ink
from game.decks.drawings.lines import Straight, strongest_line

_BAR = 6  # pixels: about the bar's width
_WIDTH = 0.5  # of the strip, at most, against the bar's length
_LEAST_MARKS = 25  # rings and words


@dataclass(frozen=True)
class Strip:
    area: Mask
    turns: int  # quarter turns anticlockwise that put it back on the right


def find_strip(colours: Levels, ink: Ink) -> Strip | None:
    points = points_of(ink.marks & (ridges(1 - lightest(colours), 15) > 0.45), 5000)  # black and narrow
    if len(points) < 100:
        return None
    bar = strongest_line(points, _BAR)
    span = _unbroken(bar.along(points[np.abs(bar.across(points)) < _BAR / 2 + 1]))
    length = span[1] - span[0]
    if length < 0.4 * min(ink.marks.shape):
        return None
    offsets = bar.across(np.moveaxis(np.indices(ink.marks.shape, np.float64)[::-1], 0, -1))
    labels, areas = pieces(ink.marks & (ink.dark > 0.2) & (np.abs(offsets) > _BAR))
    owners, across = labels[labels > 0], offsets[labels > 0]
    beside = {
        side: areas[np.unique(owners[(side * across > 0) & (side * across < _WIDTH * length)])] for side in (1, -1)
    }
    sides = [side for side, sizes in beside.items() if (sizes > 8).sum() >= _LEAST_MARKS]
    sides = [side for side in sides if (side * offsets > 0).mean() < 0.55]  # unlike the page beside a black pen
    if not sides or not _is_solid(bar, span, ink):
        return None
    # Crayon leaves many marks too, but one of them is the animal.
    side = min(sides, key=lambda side: int(beside[side].max()))
    return Strip(side * offsets > -1.3 * _BAR, round(bar.angle / (np.pi / 2)) + (1 - side))


def _unbroken(places: Points) -> tuple[float, float]:
    places = np.sort(places)
    runs = np.split(places, np.flatnonzero(np.diff(places) > 8 * _BAR) + 1)
    longest = max(runs, key=len)
    return float(longest[0]), float(longest[-1])


def _is_solid(bar: Straight, span: tuple[float, float], ink: Ink) -> bool:
    """Dark all along, which a line drawn by hand is not, and with paper beside it, which a panel's edge has not."""
    dark = points_of(ink.dark > 0.4)
    along, across = bar.along(dark), np.abs(bar.across(dark))
    on, beside = (np.histogram(along[at], 60, span)[0] > 0 for at in (across < 2, np.abs(across - 1.5 * _BAR) < 1))
    return bool(on.mean() > 0.88 and beside.mean() < 0.5)
