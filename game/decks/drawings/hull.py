"""Convex hulls. SciPy's own would bring most of SciPy into the app."""

import numpy as np
from PIL import Image, ImageDraw

from game.decks.drawings.arrays import Mask, Points, size_of


def hull_corners(mask: Mask) -> Points:
    """Clockwise."""
    rows = np.flatnonzero(mask.any(axis=1))
    left, right = mask[rows].argmax(axis=1), mask.shape[1] - 1 - mask[rows, ::-1].argmax(axis=1)
    down, up = np.column_stack([right, rows]), np.column_stack([left, rows])[::-1]
    return np.array(_chain(down.tolist()) + _chain(up.tolist()), np.float64)


def hull(mask: Mask) -> Mask:
    return polygon(hull_corners(mask), mask)


def polygon(corners: Points, like: Mask) -> Mask:
    image = Image.new("1", size_of(like))
    ImageDraw.Draw(image).polygon(corners.ravel().tolist(), 1)
    return np.asarray(image.convert("L")) > 0


def _chain(points: list[list[int]]) -> list[list[int]]:
    kept: list[list[int]] = []
    for x, y in points:
        while len(kept) > 1:
            (ax, ay), (bx, by) = kept[-2:]
            if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                break
            kept.pop()
        kept.append([x, y])
    return kept
