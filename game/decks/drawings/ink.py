"""Which pixels of the evened page were drawn on."""

from dataclasses import dataclass

import numpy as np

from game.decks.drawings.arrays import Levels, Mask, blurred, brightness, darkest, holding, spread
from game.decks.drawings.ruling import margin, ruling

_FAINTEST, _CLEAR = 0.04, 0.085  # a faint mark counts only if it joins a clear one


@dataclass(frozen=True)
class Ink:
    marks: Mask
    dark: Levels  # 0 on paper, and high for strong colours as well as for black
    white: float  # the level of bare paper
    grain: float  # how much bare paper varies


def find_ink(colours: Levels, blank: Levels, area: Mask) -> Ink:
    dark = blurred(1 - darkest(colours), 0.7)
    sample = dark[area][::7]
    low, paper = np.percentile(sample, [8, 30])
    grain = float(paper - low)
    dark -= np.float32(paper)
    if (lines := ruling(dark, area)) is not None:
        printed = margin(dark, colours)
        dark[(dark < lines + 0.02) | printed] = 0
    # The edge of a shadow is never matched exactly.
    doubt = spread(np.log(brightness(blank) + np.float32(0.03))) * np.float32(0.8)
    sure = (dark - doubt) * area
    marks = holding(sure > _FAINTEST + grain, sure > _CLEAR + 2 * grain, 4)
    return Ink(marks, dark, 1 - float(paper), grain)
