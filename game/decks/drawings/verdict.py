"""Tells a drawing from an ordinary photo that happens to have a plain, pale background."""

import numpy as np

from game.decks.drawings.arrays import (
    Levels,
    Mask,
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
from game.decks.drawings.page import Page, tint, tint_gap


def is_paper(page: Page) -> bool:
    colour = np.median(page.colours[page.bare], axis=0)
    warm = np.array([0.1, -0.17], np.float32)
    pale = brightness(colour) > 0.4 and tint_gap(colour, warm) < 0.42
    return bool(pale) and page.area.mean() > 0.15 and share(page.bare, page.area) > 0.2


def measures(colours: Levels, ink: Ink, marks: Mask, shape: Mask, area: Mask) -> dict[str, float]:
    dark = 1 - brightness(colours)
    line = ridges(dark, 13)
    stroke = (line > 0.08) & (line > 0.35 * dark)
    edge = edge_of(shape) & widened(marks, 2)
    gy, gx = np.gradient(ink.dark)
    strength = np.hypot(gx, gy) * shape
    level = np.minimum(np.abs(gx), np.abs(gy)) < 0.06 * strength
    return {
        "grain": ink.grain,
        "own": share(marks, ink.marks & area),
        "cut": share(edge_of(area, 3), edge_of(shape)),
        "paper": share(~marks, shape),
        "thin": float(ridges(ink.dark, 13)[marks].sum() / ink.dark[marks].sum()),
        "outline": share(widened(stroke, 4), edge),
        "vivid": share(lightest(colours) - darkest(colours) > 0.35, marks),
        "flat": share(spread(dark) < 0.03, marks),
        "square": float(strength[level].sum() / strength.sum()),
    }


def is_drawn(colours: Levels, ink: Ink, marks: Mask, shape: Mask, area: Mask) -> bool:
    m = measures(colours, ink, marks, shape, area)
    return m["grain"] < 0.03 and m["cut"] < 0.15 and m["square"] < 0.35 and (m["outline"] > 0.7 or m["thin"] > 0.6)
