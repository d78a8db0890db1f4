"""See-through hexagons that lie on the model."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from game.art.geometry import Box
from game.art.palette import BARK, GO, WHITE
from game.art.picture import rasterise
from game.games.cascadia.art.ground import TILT

PLATE = Box(-0.866, -TILT, 1.732, 2 * TILT)  # in radii
_CORNERS = ((86.6, 0), (173.2, 50), (173.2, 150), (86.6, 200), (0, 150), (0, 50))


@dataclass(frozen=True)
class Plate:
    colour: str
    opacity: float
    line: float = 0
    dashed: bool = False

    def sources(self) -> tuple[Path, ...]:
        return ()

    def draw(self, width: int, height: int) -> Image.Image:
        scale = 0.86 if self.dashed else 1 - self.line / 140
        points = " ".join(f"{86.6 + (x - 86.6) * scale},{(100 + (y - 100) * scale) * TILT}" for x, y in _CORNERS)
        dashes = 'stroke-dasharray="9 13" stroke-opacity=".55"' if self.dashed else ""
        return rasterise(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 173.2 {200 * TILT}"><polygon points="{points}" '
            f'fill="{self.colour}" fill-opacity="{self.opacity}" stroke="{self.colour}" stroke-width="{self.line}" '
            f'stroke-linecap="round" stroke-linejoin="round" {dashes}/></svg>',
            width,
            height,
        )


EMPTY, LANDING, HELD = Plate(BARK, 0.07, 4, dashed=True), Plate(GO, 0.5, 9), Plate(GO, 0, 11)
LIT, SHADOW = Plate(WHITE, 0.1, 10), Plate("#3b2a1a", 0.3)
