"""Lines too straight for a child's hand."""

from dataclasses import dataclass
from math import cos, sin

import numpy as np
from numpy.typing import NDArray

from game.decks.drawings.arrays import Points


@dataclass(frozen=True)
class Straight:
    angle: float  # of the direction across it
    offset: float

    def across(self, points: Points) -> Points:
        return points[..., 0] * cos(self.angle) + points[..., 1] * sin(self.angle) - self.offset

    def along(self, points: Points) -> Points:
        return points[..., 1] * cos(self.angle) - points[..., 0] * sin(self.angle)


ANGLES = np.radians(np.arange(0, 180, 0.5))


def votes(points: Points, width: float) -> tuple[NDArray[np.intp], float]:
    """A Hough transform: the points in each band of this width, by angle, and the first band's offset."""
    reach = float(np.hypot(*points.T).max()) + width
    count = int(2 * reach / width) + 1
    bands = (((Straight(angle, -reach).across(points)) / width).astype(np.intp) for angle in ANGLES)
    return np.array([np.bincount(band, minlength=count) for band in bands]), width / 2 - reach


def strongest_line(points: Points, width: float) -> Straight:
    table, first = votes(points, width / 2)
    pairs = table[:, 1:] + table[:, :-1]
    angle, band = np.unravel_index(pairs.argmax(), pairs.shape)
    return Straight(float(ANGLES[angle]), first + (int(band) + 0.5) * width / 2)


def is_ruler_straight(points: Points, width: float) -> bool:
    """Whether up to four lines account for them, as for the edges of a page."""
    rest = points
    for _side in range(4):
        rest = rest[np.abs(strongest_line(rest, width).across(rest)) > width]
        if len(rest) < 0.1 * len(points):
            return True
    return False
