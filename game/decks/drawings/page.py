"""Where the page is in a small copy of the photo."""

from dataclasses import dataclass
from typing import cast

import numpy as np
from scipy import ndimage

from game.decks.drawings.arrays import (
    Levels,
    Mask,
    blurred,
    brightness,
    edge_of,
    lightest,
    pieces,
    share,
    spread,
    widened,
)
from game.decks.drawings.hull import hull

_STROKE = 7  # pixels: wider than a line of a pen or a ruling
_STEP = 0.045  # the change in light, as a share, that ends a plain patch
_WARM_WHITE = np.array([0.06, -0.1], np.float32)  # midway between daylight and a lamp
_SHADOW_TINT = 0.17  # a shadow is lit by other light, so its tint differs a little
_SHADOW_DEPTH = 0.35


@dataclass(frozen=True)
class PhotoPage:
    area: Mask
    bare: Mask  # paper round the drawing, in light or shadow
    colours: Levels  # the photo without its thin lines


def tint(colours: Levels) -> Levels:
    """Red and blue against green, which stay the same when the light dims."""
    logs = np.log(colours + np.float32(0.03))
    return cast(Levels, logs[..., ::2] - logs[..., 1:2])


def tint_gap(colours: Levels, other: Levels) -> Levels:
    gap = tint(colours) - other
    return cast(Levels, np.hypot(gap[..., 0], gap[..., 1]))


def find_page(photo: Levels) -> PhotoPage | None:
    colours = ndimage.grey_closing(blurred(photo, 0.6), _STROKE, axes=(0, 1))
    patches = _plain_patches(colours)
    if not patches:
        return None
    means = [colours[patch].mean(axis=0) for patch in patches]
    best = max(range(len(patches)), key=lambda index: _likeness(patches[index], means[index]))
    bare, paper = patches[best], means[best]
    frame = edge_of(np.ones_like(bare), 2)
    others = [
        patch
        for patch, mean in zip(patches, means, strict=True)
        if patch is not bare
        and tint_gap(mean, tint(paper)) < _SHADOW_TINT
        and brightness(mean) > _SHADOW_DEPTH * brightness(paper)
    ]
    for patch in others:
        # A pale desk wraps round the page, but a shadowed part of the page lies beside the rest.
        if not (patch & frame).any() or _lies_beside(patch, patches[best]):
            bare = bare | patch
    area = hull(bare)
    rim = edge_of(area, 4)
    outer = [patch for patch in patches if (patch & bare & rim).any()]
    return PhotoPage(area, np.any(outer, axis=0), colours)


def whole_photo(photo: Levels) -> PhotoPage:
    everything = np.ones(photo.shape[:2], np.bool_)
    return PhotoPage(everything, ~everything, ndimage.grey_closing(blurred(photo, 0.6), _STROKE, axes=(0, 1)))


def _plain_patches(colours: Levels) -> list[Mask]:
    labels, areas = pieces(lightest(spread(np.log(colours + np.float32(0.08)))) < _STEP)
    return [labels == label for label in np.argsort(-areas, kind="stable")[:12] if areas[label] > 0.004 * labels.size]


def _likeness(patch: Mask, colour: Levels) -> float:
    """Paper is large, bright, nearly white and towards the middle."""
    rows, columns = (np.hanning(length) + 0.03 for length in patch.shape)
    middle = float(np.outer(rows, columns)[patch].sum())
    return middle * float(brightness(colour) ** 3 * np.exp(-((tint_gap(colour, _WARM_WHITE) / 0.35) ** 2)))


def _lies_beside(patch: Mask, bare: Mask) -> bool:
    near = widened(bare, 12)
    return bool((near & patch).any()) and share(bare, hull(patch)) < 0.04
