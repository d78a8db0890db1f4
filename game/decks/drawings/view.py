"""The page seen from straight above."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from game.decks.drawings.arrays import Mask, Points, Size, fitted, share, size_of
from game.decks.drawings.hull import hull_corners, polygon

_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float64)


@dataclass(frozen=True)
class View:
    matrix: Points  # from the view to the photo, both measured from 0 to 1
    size: Size  # in about the photo's own pixels
    has_corners: bool = False  # all four sides of the page show

    def of(self, image: Image.Image, size: Size, *, sharp: bool = False) -> Image.Image:
        matrix = np.diag([*image.size, 1]) @ self.matrix @ np.diag([1 / size[0], 1 / size[1], 1])
        terms = (matrix / matrix[2, 2]).ravel()[:8].tolist()
        resample = Image.Resampling.BICUBIC if sharp else Image.Resampling.BILINEAR
        return image.transform(size, Image.Transform.PERSPECTIVE, terms, resample)

    def part(self, x: float, y: float, w: float, h: float) -> "View":
        size = max(1, round(self.size[0] * w)), max(1, round(self.size[1] * h))
        return View(self.matrix @ np.array([[w, 0, x], [0, h, y], [0, 0, 1]]), size)


def view_of(area: Mask, photo: Size, ruling: float | None) -> View:
    """Of a page that runs off the photo, only the tilt is known: from its ruling, or else its longest side."""
    outline = hull_corners(area)
    starts, steps = _edges(outline, area)
    corners = _corners(starts, steps, area)
    has_corners = corners is not None
    if corners is None:
        tilt = _tilt(steps) if ruling is None else _least_turn(ruling)
        corners = _box(outline + 0.5, tilt)
    corners = corners / size_of(area)
    top, right, bottom, left = np.hypot(*((np.roll(corners, -1, axis=0) - corners) * photo).T)
    size = max(1.0, (top + bottom) / 2), max(1.0, (left + right) / 2)
    return View(_projection(corners), fitted(size, max(size)), has_corners)


def _edges(outline: Points, area: Mask) -> tuple[Points, Points]:
    """The start and run of each edge that is the page's, not the photo's."""
    ends, far = np.roll(outline, -1, axis=0), np.array(size_of(area)) - 2
    on_frame = ((np.maximum(outline, ends) <= 1) | (np.minimum(outline, ends) >= far)).any(axis=1)
    real = ~on_frame & (np.hypot(*(ends - outline).T) > 0.04 * max(area.shape))
    return outline[real], (ends - outline)[real]


def _least_turn(angle: float) -> float:
    return float((angle + np.pi / 4) % (np.pi / 2) - np.pi / 4)


def _tilt(steps: Points) -> float:
    if not len(steps):
        return 0.0
    x, y = steps[np.hypot(*steps.T).argmax()]
    return _least_turn(np.arctan2(y, x))


def _corners(starts: Points, steps: Points, area: Mask) -> Points | None:
    """Clockwise from the top left, if all four sides show."""
    sides = np.round((np.arctan2(steps[:, 1], steps[:, 0]) - _tilt(steps)) / (np.pi / 2)) % 4
    lines = []
    for side in range(4):
        lengths = np.hypot(*steps.T) * (sides == side)
        if not lengths.any():
            return None
        start, step = starts[lengths.argmax()], steps[lengths.argmax()]
        lines.append(np.cross([*start, 1], [*(start + step), 1]))
    meetings = np.cross(np.roll(lines, 1, axis=0), lines)
    if (np.abs(meetings[:, :2]) >= 3 * max(area.shape) * np.abs(meetings[:, 2:])).any():
        return None
    corners: Points = meetings[:, :2] / meetings[:, 2:]
    return corners + 0.5 if share(area, polygon(corners, area)) > 0.93 else None


def _box(outline: Points, tilt: float) -> Points:
    axes = np.array([[np.cos(tilt), np.sin(tilt)], [-np.sin(tilt), np.cos(tilt)]])
    turned = outline @ axes.T
    corners: Points = (turned.min(axis=0) - 0.5 + _SQUARE * (np.ptp(turned, axis=0) + 1)) @ axes
    return corners


def _projection(corners: Points) -> Points:
    rows = []
    for (u, v), (x, y) in zip(_SQUARE, corners, strict=True):
        rows += [[u, v, 1, 0, 0, 0, -u * x, -v * x], [0, 0, 0, u, v, 1, -u * y, -v * y]]
    return np.append(np.linalg.solve(np.array(rows, np.float64), corners.ravel()), 1.0).reshape(3, 3)
