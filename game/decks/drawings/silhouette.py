"""The figure's whole shape, with the paper that its lines enclose."""

from typing import cast

import numpy as np

from game.decks.drawings.arrays import Mask, distance_to, filled, holding

_GAP = 0.018  # of the figure's size: half the widest gap that always closes
_WIDE_GAPS = (0.04, 0.07)  # these close only if much more room lies behind them


def silhouette(marks: Mask) -> Mask:
    """The marks should fill their picture but for a narrow border."""
    size = max(marks.shape)
    border = int(size * _WIDE_GAPS[-1]) + 2
    distance = distance_to(np.pad(marks, border))
    gap = max(2.0, _GAP * size)
    shape = filled(distance <= gap)
    for reach in (share * size for share in _WIDE_GAPS):
        walls = distance <= reach
        rooms = holding(filled(walls) & ~walls & ~shape, distance > 1.6 * reach)
        if rooms.any():
            shape = filled(shape | (distance_to(rooms) <= reach + gap))
    return cast(Mask, (distance_to(~shape) > gap)[border:-border, border:-border] | marks)
