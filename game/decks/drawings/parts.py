"""Which marks make the figure, and which are a name, a smudge or something lying on the page."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from game.decks.drawings.arrays import Mask, distance_to, edge_of, filled, pieces, points_of, share, widened
from game.decks.drawings.lines import is_ruler_straight

_JOIN = 4  # pixels: marks twice this far apart are one part
_NEAR = 0.15  # of the figure's size: the farthest that a loose part lies
_SMALLEST = 0.07  # of the page: any smaller figure is a smudge
_MOST_PARTS = 60


@dataclass(frozen=True)
class _Part:
    label: int
    box: tuple[slice, slice]
    shape: Mask  # within the box
    marks: Mask
    bulk: float
    at_edge: bool

    @property
    def span(self) -> int:
        return int(max(self.shape.shape))


def figure_marks(marks: Mask, area: Mask) -> Mask | None:
    labels, areas = pieces(widened(marks, _JOIN))
    boxes, edge, page = ndimage.find_objects(labels), edge_of(area, 2), max(marks.shape)
    parts = []
    for label in np.argsort(-areas, kind="stable")[: min(_MOST_PARTS, len(boxes))]:
        box = boxes[label - 1]
        shape = labels[box] == label
        own = shape & marks[box]
        part = _Part(label, box, shape, own, float(filled(shape).sum()), bool((own & edge[box]).any()))
        if not _is_page_edge(part, page):
            parts.append(part)
    if not parts:
        return None
    main = max(parts, key=lambda part: part.bulk * _centrality(part, marks) * (0.3 if part.at_edge else 1))
    if main.span < _SMALLEST * page:
        return None
    loose = [part for part in parts if part is not main and not (part.at_edge and not main.at_edge)]
    figure = labels == main.label
    writing = _writing(loose, figure)
    loose = [part for part in loose if not _is_pencil(part, page)]
    for _round in range(3):
        distance = 2 * distance_to(widened(figure, 1)[::2, ::2])
        inside = filled(widened(figure, 3 * _JOIN))
        size = float(np.ptp(points_of(figure, 2000), axis=0).max())
        near = []
        for part in loose:
            rows, columns = np.nonzero(part.shape)
            gap = distance[(rows + part.box[0].start) // 2, (columns + part.box[1].start) // 2].min()
            reach = _NEAR * size * (2 if part.bulk > 0.3 * main.bulk else 0.3 if part.marks.sum() < 25 else 1)
            if share(inside[part.box], part.shape) > 0.9 or (
                gap < reach and share(writing[part.box], part.shape) < 0.5
            ):
                near.append(part)
                figure[part.box] |= part.shape
        loose = [part for part in loose if not any(part is other for other in near)]
        if not near or not loose:
            break
    return marks & filled(figure)


def _centrality(part: _Part, page: Mask) -> float:
    off = [(side.start + side.stop) / 2 / length - 0.5 for side, length in zip(part.box, page.shape, strict=True)]
    return float(np.exp(-4 * (off[0] ** 2 + off[1] ** 2)))


def _is_page_edge(part: _Part, page: int) -> bool:
    """On a white desk, the page shows only as thin straight lines."""
    thin = part.marks.sum() < 0.45 * part.shape.sum()
    return part.span > 0.25 * page and bool(thin) and is_ruler_straight(points_of(part.marks, 400), 4)


def _extent(mask: Mask) -> tuple[float, float]:
    """Width and length, whichever way it lies."""
    width, length = np.sqrt(12 * np.abs(np.linalg.eigvalsh(np.cov(points_of(mask, 2000).T))))
    return float(width), float(length)


def _is_pencil(part: _Part, page: int) -> bool:
    if part.span < 0.2 * page:
        return False
    width, length = _extent(part.marks)
    return width > 0.01 * page and length > 10 * width and part.marks.sum() > 0.7 * width * length


def _writing(loose: list[_Part], figure: Mask) -> Mask:
    """Rows of letters, and anything small in a corner, beyond the figure's own bounds."""
    page = max(figure.shape)
    marks, writing = np.zeros_like(figure), np.zeros_like(figure)
    for part in loose:
        marks[part.box] |= part.marks
    reach = page // 60
    labels, _areas = pieces(widened(marks, reach))
    for label, box in enumerate(ndimage.find_objects(labels), 1):
        group = labels[box] == label
        own = marks[box] & group
        if own.sum() < 40:
            continue
        width, length = _extent(own)
        letters = int((pieces(own)[1] > 20).sum())
        off = [abs((side.start + side.stop) / 2 / whole - 0.5) for side, whole in zip(box, figure.shape, strict=True)]
        in_row = 0.015 * page < width < 0.12 * page and length > 1.7 * width and letters >= 3
        if (in_row and max(off) > 0.3) or (min(off) > 0.25 and max(off) > 0.38 and letters >= 2):
            writing[box] |= group
    return writing
