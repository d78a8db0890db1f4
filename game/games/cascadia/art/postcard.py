"""A finished panorama as a picture to keep."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from PIL import Image

from game.art.canvas import ImageCanvas, Words
from game.art.collage import Collage
from game.art.geometry import Box
from game.art.palette import INK, PAPER
from game.art.picture import Drawing
from game.storage.files import replacing, unused
from game.storage.journal_values import Arrangement

POSTCARD_SIZE = (1800, 1200)  # six inches by four at 300 dpi
_BOARD = Box(60, 60, 1680, 840)
_CONE = Drawing("props/cone")


@dataclass(frozen=True)
class Postcard:
    picture: Arrangement
    caption: str

    def sources(self) -> tuple[Path, ...]:
        return *Collage(self.picture).sources(), *_CONE.sources()

    def draw(self, width: int, height: int) -> Image.Image:
        canvas = ImageCanvas(width, height, Box(0, 0, *POSTCARD_SIZE), PAPER)
        canvas.picture(Collage(self.picture), _BOARD)
        for x in (150, 1650):
            canvas.picture(_CONE, Box.around((x, 1046), 150))
        canvas.words(Words(self.caption, Box(250, 926, 1300, 240), 92, 48), INK)
        return canvas.image


def save_postcard(postcard: Postcard, folder: Path) -> Path:
    path = unused(folder / f"postcard-{date.today()}.png")
    with replacing(path) as stream:
        postcard.draw(*POSTCARD_SIZE).convert("RGB").save(stream, "PNG", dpi=(300, 300))
    return path
