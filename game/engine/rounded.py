"""Rounded rectangles as a few small pictures and flat fills, which paint quickly at any size."""

from functools import lru_cache
from math import ceil

import pygame
from PIL import Image, ImageDraw

from game.engine.lettering import tinted
from game.engine.repaint import Mark

_SMOOTHING = 4
QUICK = 72  # pixels: a disc of a larger radius is too slow to make a screenful of in one frame


@lru_cache(maxsize=48)
def _disc(radius: int, band: int) -> Image.Image:
    size = radius * _SMOOTHING
    large = Image.new("L", (size, size))
    draw = ImageDraw.Draw(large)
    draw.ellipse((0, 0, 2 * size - 1, 2 * size - 1), fill=255)
    if 0 < (edge := band * _SMOOTHING) < size:
        draw.ellipse((edge, edge, 2 * size - 1 - edge, 2 * size - 1 - edge), fill=0)
    disc, corner = Image.new("L", (2 * radius, 2 * radius)), large.reduce(_SMOOTHING)
    for place in ((0, 0), (0, radius), (radius, radius), (radius, 0)):
        disc.paste(corner, place)
        corner = corner.transpose(Image.Transpose.ROTATE_90)
    return disc


@lru_cache(maxsize=96)
def _pieces(radius: int, colour: str, band: int) -> dict[tuple[int, int, int, int], pygame.Surface]:
    """A disc, its halves and its quarters, by their rectangles within it."""
    disc, spans = tinted(_disc(radius, band), colour), ((0, radius), (radius, radius), (0, 2 * radius))
    return {(x, y, w, h): disc.subsurface(x, y, w, h) for x, w in spans for y, h in spans}


def whole_disc(radius: int, colour: str, band: int) -> pygame.Surface:
    return _pieces(radius, colour, band)[0, 0, 2 * radius, 2 * radius]


def _ends(start: int, length: int, radius: int) -> list[tuple[int, int, int]]:
    """Where each curved part lies, where it starts in the disc, and its length. Ends that meet are one part."""
    if length == 2 * radius:
        return [(start, 0, length)]
    return [(start, 0, radius), (start + length - radius, radius, radius)]


@lru_cache(maxsize=256)
def rounded(
    x: int, y: int, w: int, h: int, radius: int, colour: str, band: int = 0, *, rough: bool = False
) -> tuple[Mark, ...]:
    """Filled, or with `band` an outline that wide. A `rough` one has its curves stretched from a small disc."""
    r = min(radius, w // 2, h // 2)
    if r < 1:
        return ((colour, (x, y, w, h), 255, 0),)
    if band:
        edge = min(band, r)
        fills = [(x + r, top, w - 2 * r, edge) for top in (y, y + h - edge)]
        fills += [(left, y + r, edge, h - 2 * r) for left in (x, x + w - edge)]
    else:
        fills = [(x + r, y, w - 2 * r, h), *((left, y + r, r, h - 2 * r) for left in (x, x + w - r))]
    drawn = QUICK // 2 if rough else r
    pieces = _pieces(drawn, colour, ceil(band * drawn / r))
    return (
        *(
            (
                pieces[u // r * drawn, v // r * drawn, across // r * drawn, down // r * drawn],
                (left, top, across, down),
                255,
                down,
            )
            for left, u, across in _ends(x, w, r)
            for top, v, down in _ends(y, h, r)
        ),
        *((colour, fill, 255, 0) for fill in fills if fill[2] and fill[3]),
    )
