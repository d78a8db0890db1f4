"""The figure's whole shape, with the paper that its lines enclose."""

import numpy as np

from game.decks.drawings.arrays import Levels, Mask, distance_to, filled, holding, pieces, widened

_GAP = 0.018  # of the figure's size: half the widest gap that always closes
_WIDE_GAPS = (0.04, 0.075)  # these close only if much more room lies behind them
_ROOM = 4.0  # against the square of the gap: more than lies between two legs


def silhouette(marks: Mask) -> Mask:
    """The marks should be trimmed to their bounds."""
    size = max(marks.shape)
    border = int(size * _WIDE_GAPS[-1]) + 4
    distance = distance_to(np.pad(marks, border))
    shape = _closed(distance, max(2.0, _GAP * size))
    for gap in _WIDE_GAPS:
        # Half the detail is enough to find a room.
        rooms = _rooms(shape[::2, ::2], _closed(distance[::2, ::2] / 2, gap * size / 2))
        shape |= widened(rooms.repeat(2, axis=0).repeat(2, axis=1), 1)[: shape.shape[0], : shape.shape[1]]
    return filled(shape[border:-border, border:-border] | marks)


def _closed(distance: Levels, reach: float) -> Mask:
    return distance_to(~filled(distance <= reach)) > reach


def _rooms(shape: Mask, closed: Mask) -> Mask:
    labels, areas = pieces(closed & ~shape)
    mouths = np.bincount(labels[widened(~closed & ~shape, 1)], minlength=len(areas))
    # Spots or an eye within it show that it is the animal's inside.
    islands = shape & ~holding(shape, widened(~closed, 2))
    spotted = np.bincount(labels[widened(islands, 1)], minlength=len(areas)) > 0
    return (areas > np.maximum(np.where(spotted, 1, _ROOM) * mouths**2, 20))[labels]
