"""A tile with six straight sides and no notches.

Each hexagon gives up its corners, as far as the middles of its edges. That leaves a triangle free wherever three cells
meet, and a tile fills the two beside its own seam. No other tile can claim those, so tiles never overlap.
"""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from game.art.canvas import ImageCanvas
from game.art.geometry import Box, Point
from game.art.palette import HABITATS, PAPER, WHITE
from game.games.cascadia.art.tiles import HEX_ASPECT, HexFace
from game.games.cascadia.state.pieces import Hexagon

TRIMMED_HEIGHT = 0.75  # of a whole hexagon's
_DOTS = 9
_HALF = Box(0, 0, 200 * HEX_ASPECT, 200 * TRIMMED_HEIGHT)


def outline(tile: Box) -> tuple[Point, ...]:
    """Clockwise from the left point."""
    return tuple(tile.at(x / 8, y / 2) for x, y in ((0, 1), (1, 0), (7, 0), (8, 1), (7, 2), (1, 2)))


@dataclass(frozen=True)
class HalfTile:
    hexagon: Hexagon
    right: bool

    def sources(self) -> tuple[Path, ...]:
        return HexFace(self.hexagon).sources()

    def draw(self, width: int, height: int) -> Image.Image:
        canvas = ImageCanvas(width, height, _HALF, HABITATS[self.hexagon.habitat])
        canvas.picture(HexFace(self.hexagon), _HALF.scaled(1, 1 / TRIMMED_HEIGHT))
        end, shoulder = (1, 0.75) if self.right else (0, 0.25)
        for y in (0, 1):
            canvas.polygon((_HALF.at(end, 0.5), _HALF.at(end, y), _HALF.at(shoulder, y)), WHITE)
        # Dots show the seam between two cells of one habitat, where a line would be taken for a cut.
        for dot in range(_DOTS):
            canvas.disc(Box.around(_HALF.at(1 - end, (dot + 0.5) / _DOTS), 5), PAPER)
        return canvas.image
