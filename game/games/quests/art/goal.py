"""A goal in pictures: three hexagons for each token."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from game.art.canvas import ImageCanvas, faded, hexagon_corners
from game.art.geometry import Box
from game.art.palette import BARK, INK, WHITE
from game.art.picture import Drawing
from game.games.cascadia.art.tiles import HEX_ASPECT, SHAPE_CELLS, hexagon_centres
from game.games.cascadia.state.grid import groups
from game.games.cascadia.state.pieces import ANIMALS
from game.games.quests.state.view import QuestView

MOST_PICTURES = 6  # a longer goal has one for each kind, and numbers
_SIZES = {"line": 110, "bend": 96, "triangle": 98}  # a hexagon's height, in a picture 300 wide
_FAINT = 0.4


@dataclass(frozen=True)
class Wanted:
    """The first `found` are in full colour. Side A's animals stand free, since any shape will do."""

    kind: str
    shape: str | None = None
    found: int = 3

    @property
    def aspect(self) -> float:
        return 2.6 if self.shape in (None, "line") else 1.7

    def sources(self) -> tuple[Path, ...]:
        return self._drawing.sources()

    @property
    def _drawing(self) -> Drawing:
        return Drawing(f"{'tokens' if self.kind in ANIMALS else 'habitats'}/{self.kind}")

    def draw(self, width: int, height: int) -> Image.Image:
        view, shape = Box(0, 0, 300, 300 / self.aspect), self.shape or "line"
        canvas, size = ImageCanvas(width, height, view), _SIZES[shape]
        for number, (x, y) in enumerate(hexagon_centres(SHAPE_CELLS[shape], *view.centre, size)):
            if self.shape:
                canvas.polygon(hexagon_corners(x, y, size * 1.02), BARK)
                canvas.polygon(hexagon_corners(x, y, size * 0.94), WHITE)
            elif self.kind not in ANIMALS and number < self.found:  # a pale habitat differs little from a faded one
                canvas.polygon(hexagon_corners(x, y, size * 1.02), INK)
            if self.kind in ANIMALS:
                box = Box.around((x, y - 3), size * (0.8 if self.shape else 1))
            else:
                box = Box.around((x, y), size * HEX_ASPECT * 0.92, size * 0.92)
            image = self._drawing.draw(*canvas.size(box))
            canvas.paste(image if number < self.found else faded(image, _FAINT), box)
        return canvas.image


def goal_pictures(view: QuestView) -> list[Wanted]:
    """All filled in."""
    each = sum(view.goal.values()) <= MOST_PICTURES
    shapes = view.shapes or {}
    return [Wanted(kind, shapes.get(kind)) for kind, count in view.goal.items() for _ in range(count if each else 1)]


def progress(view: QuestView) -> Iterator[int]:
    """For each of those pictures, how many of its three are there: 3 once its token is earned."""
    pictures = [picture.kind for picture in goal_pictures(view)]
    for kind, count in view.goal.items():
        sizes = [len(group) for group in groups(view.land.showing(kind))]
        spare = [min(size, 2) if kind in ANIMALS else size % 3 for size in sizes if kind in ANIMALS or size < 6]
        found = [3] * min(view.earned[kind], count, MOST_PICTURES) + sorted(spare, reverse=True) + [0] * MOST_PICTURES
        if pictures.count(kind) == count:
            yield from found[:count]
        else:
            yield 3 if view.earned[kind] >= count else max(spare, default=0)
