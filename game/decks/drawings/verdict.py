"""Tells a drawing from an ordinary photo that happens to have a plain, pale background."""

import numpy as np

from game.decks.drawings.arrays import (
    Levels,
    Mask,
    bounds,
    brightness,
    darkest,
    edge_of,
    lightest,
    ridges,
    share,
    spread,
    widened,
)
from game.decks.drawings.ink import Ink
from game.decks.drawings.page import PhotoPage, tint_gap

_LAMPLIT = np.array([0.1, -0.17], np.float32)
_STROKE = 13  # pixels: wider than a crayon's line
_MOST_GRAIN = 0.03


def is_paper(page: PhotoPage) -> bool:
    colour = np.percentile(page.colours[page.bare][::5], 75, axis=0).astype(np.float32)
    pale = brightness(colour) > 0.4 and tint_gap(colour, _LAMPLIT) < 0.42
    return bool(pale and page.area.mean() > 0.15) and share(page.bare, page.area) > 0.15


def is_drawn(colours: Levels, ink: Ink, marks: Mask, shape: Mask, area: Mask, *, on_sheet: bool) -> bool:
    """A wall or snow can pass for paper, so more is asked unless this is plainly a sheet."""
    runs_off = share(edge_of(area, 3), edge_of(shape))
    if ink.grain > _MOST_GRAIN or runs_off > (0.16 if on_sheet else 0.1):
        return False
    # Among many other marks, it is a word on a page or a speck of a texture.
    if share(marks, ink.marks) < (0.3 if on_sheet else 0.6):
        return False
    box = bounds(widened(shape, _STROKE))
    colours, dark, marks, shape = colours[box], ink.dark[box], marks[box], shape[box]
    if _squareness(dark, shape) > (0.45 if on_sheet else 0.33):
        return False
    outline, strokes = _outline(colours, marks, shape), _strokes(dark, marks)
    if on_sheet:
        painted = min(_flatness(colours, marks, 0.03), _vividness(colours, marks)) > 0.45
        return outline > 0.87 or strokes > 0.8 or painted
    if outline > 0.97 or (outline > 0.9 and strokes > 0.4):
        return True
    # Paint on a screen has no shading, and perhaps no outline.
    return runs_off == 0 and ink.grain < 0.001 and _flatness(colours, marks, 0.01) > 0.65


def _outline(colours: Levels, marks: Mask, shape: Mask) -> float:
    """The share of the figure's edge that is a line, darker than both sides."""
    dark = 1 - darkest(colours)
    grey = 1 - brightness(colours)
    lines = (ridges(grey, _STROKE) > np.maximum(0.06, 0.35 * grey)) | (
        ridges(dark, _STROKE) > np.maximum(0.1, 0.6 * dark)
    )
    return share(widened(lines, 4), edge_of(shape) & widened(marks, 2))


def _strokes(dark: Levels, marks: Mask) -> float:
    """The share of the ink that lies in strokes, not in broad shading."""
    return float(ridges(dark, _STROKE)[marks].sum() / dark[marks].sum())


def _flatness(colours: Levels, marks: Mask, step: float) -> float:
    return share(spread(brightness(colours)) < step, marks)


def _vividness(colours: Levels, marks: Mask) -> float:
    return share(lightest(colours) - darkest(colours) > 0.35, marks)


def _squareness(dark: Levels, shape: Mask) -> float:
    """The share of edges that are exactly level or upright, as on a screen."""
    down, across = np.abs(np.gradient(dark))[:, shape]
    strength = np.hypot(down, across)
    return float(strength[np.minimum(down, across) < 0.06 * strength].sum() / max(strength.sum(), 1e-6))
