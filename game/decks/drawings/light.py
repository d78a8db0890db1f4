"""What the page would look like with nothing drawn on it: its tint, the lamp and any shadow."""

from typing import cast

import numpy as np
from PIL import Image
from scipy import ndimage

from game.decks.drawings.arrays import Levels, Mask, blurred, brightness, darkest, levels, lightest, spread, widened
from game.decks.drawings.page import PhotoPage

_PALEST_COLOUR, _PALEST_GREY = 0.05, 0.07  # the least share of light that a drawn shape takes away
_SHADOW_TINT = 0.35  # a shadow may be tinted, in proportion to its depth


def blank_page(page: PhotoPage) -> Levels:
    known = _undrawn(page)
    if not known.any():
        known = page.area
    distance, nearest = ndimage.distance_transform_edt(~known, return_indices=True)
    guess = page.colours[nearest[0], nearest[1]]
    # The nearest paper keeps a shadow's edge sharp, but leaves streaks deep inside a coloured shape.
    depth = np.clip(distance / 6, 0, 1).astype(np.float32)[..., None]
    return cast(Levels, guess + depth * (blurred(guess, 4) - guess))


def evened(photo: Image.Image, blank: Image.Image) -> Levels:
    colours = levels(photo)
    colours /= np.maximum(levels(blank), np.float32(0.05))
    return colours


def _undrawn(page: PhotoPage) -> Mask:
    colours = (page.colours + np.float32(0.03)) * page.area[..., None]
    # A closing lifts any coloured shape to the paper round it, but not a shadow that runs off the page.
    reach = max(page.area.shape) // 5
    padded = np.pad(colours[::2, ::2], ((reach // 2,), (reach // 2,), (0,)))
    inner = np.s_[reach // 2 : -(reach // 2)]
    coarse = ndimage.grey_closing(padded, reach | 1, axes=(0, 1))[inner, inner]
    lifted = coarse.repeat(2, axis=0).repeat(2, axis=1)[: colours.shape[0], : colours.shape[1]]
    lack = np.log((lifted + 0.01) / (colours + 0.01))
    least, most = darkest(lack), lightest(lack)
    grey = most - least < _PALEST_COLOUR + _SHADOW_TINT * np.maximum(least, 0)
    shadow_edge = widened(spread(np.log(brightness(lifted) + np.float32(0.01))) > 0.1, 2) & widened(page.bare, 4)
    return page.area & grey & (page.bare | shadow_edge | (most < _PALEST_GREY))
