"""What the page would look like with nothing drawn on it: its tint, the lamp and any shadow."""

from typing import cast

import numpy as np
from PIL import Image
from scipy import ndimage

from game.decks.drawings.arrays import Levels, Mask, blurred, brightness, levels
from game.decks.drawings.page import Page, tint, tint_gap

_PALEST_COLOUR = 0.06  # a change of tint beyond this was drawn
_PALEST_GREY = 0.93


def blank_page(page: Page) -> Levels:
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


def _undrawn(page: Page) -> Mask:
    light = brightness(page.colours) * page.area
    # A closing lifts any coloured shape to the paper round it, but not a shadow, which runs off the page.
    reach = max(light.shape) // 5
    lifted = ndimage.grey_closing(np.pad(light, reach), 2 * reach + 1)[reach:-reach, reach:-reach]
    bright = page.area & (light > _PALEST_GREY * lifted)
    sure = page.bare if page.bare.any() else bright
    if not sure.any():
        return sure
    nearest = ndimage.distance_transform_edt(~sure, return_distances=False, return_indices=True)
    local = blurred(tint(page.colours)[nearest[0], nearest[1]], 2)
    untinted = tint_gap(page.colours, local) < _PALEST_COLOUR
    return cast(Mask, page.bare | (bright & untinted))
