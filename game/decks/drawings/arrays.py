"""Pictures as arrays, and the steps on masks that the other modules share."""

from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

Mask = NDArray[np.bool_]
Levels = NDArray[np.floating[Any]]  # float32, from 0 to 1: by row, column and perhaps channel
Labels = NDArray[np.int32]
Points = NDArray[np.float64]  # a row of x and y for each
Size = tuple[int, int]

_LUMA = np.array([0.3, 0.55, 0.15], np.float32)


def levels(image: Image.Image) -> Levels:
    return np.asarray(image, np.float32) / np.float32(255)


def picture(values: Levels | Mask) -> Image.Image:
    return Image.fromarray((np.clip(values.astype(np.float32), 0, 1) * 255 + 0.5).astype(np.uint8))


def fitted(size: tuple[float, float], longest: float) -> Size:
    scale = longest / max(size)
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def size_of(values: Levels | Mask) -> Size:
    return values.shape[1], values.shape[0]


def brightness(colours: Levels) -> Levels:
    return cast(Levels, np.einsum("...c,c", colours, _LUMA))


def darkest(colours: Levels) -> Levels:
    return cast(Levels, np.minimum(np.minimum(colours[..., 0], colours[..., 1]), colours[..., 2]))


def lightest(colours: Levels) -> Levels:
    return cast(Levels, np.maximum(np.maximum(colours[..., 0], colours[..., 1]), colours[..., 2]))


def blurred(values: Levels | Mask, sigma: float) -> Levels:
    return cast(Levels, ndimage.gaussian_filter(values.astype(np.float32), sigma, axes=(0, 1), truncate=2.5))


def spread(values: Levels) -> Levels:
    """How much the values differ among each pixel's neighbours."""
    return cast(Levels, ndimage.morphological_gradient(values, 3, axes=(0, 1)))


def ridges(values: Levels, width: int) -> Levels:
    """What stands above its surroundings and is narrower than this."""
    return cast(Levels, ndimage.white_tophat(values, width))


def distance_to(mask: Mask) -> Levels:
    return cast(Levels, ndimage.distance_transform_edt(~mask).astype(np.float32))


def widened(mask: Mask, reach: int) -> Mask:
    """By a square, which is much quicker than by a disc."""
    return cast(Mask, ndimage.maximum_filter(mask, 2 * reach + 1))


def edge_of(mask: Mask, depth: int = 1) -> Mask:
    """The picture's own border counts as an edge."""
    return cast(Mask, mask & ~ndimage.minimum_filter(mask, 2 * depth + 1, mode="constant"))


def pieces(mask: Mask) -> tuple[Labels, NDArray[np.intp]]:
    """Each pixel's piece, and each piece's area. Piece 0 is the rest, and has no area."""
    labels, count = ndimage.label(mask, np.ones((3, 3)))
    return labels, np.bincount(labels[mask], minlength=count + 1)


def holding(mask: Mask, seeds: Mask, least: int = 1) -> Mask:
    """The pieces that hold at least so many seeds."""
    labels, areas = pieces(mask)
    return (np.bincount(labels[seeds & mask], minlength=len(areas)) >= least)[labels]


def filled(mask: Mask) -> Mask:
    labels, _count = ndimage.label(np.pad(~mask, 1, constant_values=True))
    return cast(Mask, labels[1:-1, 1:-1] != labels[0, 0])


def bounds(mask: Mask) -> tuple[slice, slice]:
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return slice(int(rows[0]), int(rows[-1]) + 1), slice(int(columns[0]), int(columns[-1]) + 1)


def points_of(mask: Mask, most: int | None = None) -> Points:
    points = np.argwhere(mask)[:, ::-1].astype(np.float64)
    return points[:: len(points) // most + 1] if most else points


def share(part: Mask, whole: Mask) -> float:
    return int(np.count_nonzero(part & whole)) / max(1, int(np.count_nonzero(whole)))
