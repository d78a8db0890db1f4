"""The printed lines of lined and squared paper."""

from typing import cast

import numpy as np
from scipy import ndimage

from game.decks.drawings.arrays import Levels, Mask, darkest, edge_of, points_of, ridges, share, widened
from game.decks.drawings.lines import ANGLES, votes
from game.decks.drawings.page import PhotoPage

_RUN = 45  # pixels that a ruled line keeps straight for, even on a curled page
_FAINTEST = 0.03


def ruling_angle(photo: Levels, page: PhotoPage) -> float | None:
    """The slant of the ruling in the small photo, if the page has one."""
    thin = 1 - darkest(photo / np.maximum(page.colours, np.float32(0.05)))
    paper = page.bare & ~edge_of(page.area, 3)
    ruled = paper & (thin > 0.04) & (ridges(thin, 3) > 0.02)
    if share(ruled, paper) < 0.06:
        return None
    table, _first = votes(points_of(ruled, 3000), 1.5)
    return float(ANGLES[(np.diff(table) ** 2).sum(axis=1).argmax()])


def ruling(dark: Levels, area: Mask) -> Levels | None:
    """How much of each pixel's darkness the ruling may account for, on a straightened page."""
    thin = ridges(dark, 7)
    found = [lines for axis in (0, 1) if (lines := _lines(thin, area, axis)) is not None]
    if not found:
        return None
    if len(found) == 2:
        return cast(Levels, np.maximum(*found) + 0.5 * np.minimum(*found))
    return found[0]


def margin(dark: Levels, colours: Levels) -> Mask:
    """The red line down the side of a ruled page, where nothing crosses it."""
    thin = ridges(dark, 7)
    red = (thin > 0.05) & (colours[..., 0] - colours[..., 1] > 0.03)
    lines = np.zeros_like(red)
    for axis in (0, 1):
        wide = ndimage.maximum_filter1d(red, 5, axis=1 - axis).astype(np.float32)
        lines |= ndimage.uniform_filter1d(wide, dark.shape[axis] // 3, axis=axis) > 0.7
    return widened(lines, 1) & (colours[..., 0] > 0.8) & (thin > 0.6 * dark)


def _lines(thin: Levels, area: Mask, axis: int) -> Levels | None:
    wide = ndimage.maximum_filter1d(thin, 3, axis=1 - axis)
    # Other lines that cross it would break it.
    wide = ndimage.grey_closing(wide, 9, axes=(axis,))
    runs = ndimage.grey_opening(wide, _RUN, axes=(axis,))
    ruled = (runs > _FAINTEST) & area
    starts = np.diff(ruled.astype(np.int8), axis=1 - axis) == 1
    if np.percentile(starts.sum(axis=1 - axis), 60) < 9:
        return None
    usual = np.percentile(runs[ruled], 80)
    reach = ndimage.maximum_filter(runs, (15, 3) if axis == 0 else (3, 15))
    return cast(Levels, 1.25 * np.minimum(reach, usual))
