"""The finished figure: clean colours on white, inside a rim."""

import numpy as np
from PIL import Image

from game.decks.drawings.arrays import Levels, Mask, blurred, darkest, distance_to, picture, size_of, widened

RIM = 0.014  # of the figure's size
_PAPER = 0.03  # anything paler is paper
_STRONG, _MOST_GAIN = 0.8, 2.6


def sticker(colours: Levels, marks: Mask, shape: Mask) -> Image.Image:
    """The masks may be coarser than the colours, which this changes."""
    size = size_of(colours)
    drawn = picture(blurred(widened(marks, 1), 0.8)).resize(size, Image.Resampling.BILINEAR)
    image = Image.composite(
        picture(_strengthened(colours, np.asarray(drawn) > 250)), Image.new("RGB", size, "white"), drawn
    )
    alpha = _rimmed(shape, size)
    image.putalpha(alpha)
    return image.crop(alpha.getbbox())


def _strengthened(colours: Levels, drawn: Mask) -> Levels:
    strongest = float(np.percentile(1 - darkest(colours)[drawn], 97)) if drawn.any() else 1.0
    gain = float(np.clip(_STRONG / max(strongest, 0.01), 1.15, _MOST_GAIN))
    # A power darkens faint marks most, and never clips a colour.
    colours *= np.float32(1 / (1 - _PAPER))
    np.clip(colours, 0, 1, out=colours)
    colours **= np.float32(gain**1.25)
    return colours


def _rimmed(shape: Mask, size: tuple[int, int]) -> Image.Image:
    rim = max(2.0, RIM * max(shape.shape))
    # Blurring the distance rounds the outline, as scissors would.
    distance = blurred(distance_to(shape), rim / 3)
    fine = np.asarray(Image.fromarray(distance).resize(size, Image.Resampling.BILINEAR), np.float32)
    return picture((rim - fine) * np.float32(size[0] / shape.shape[1] / 1.6) + np.float32(0.5))
