"""An animal as a sticker, or the shadow of one that is still to be met."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageFilter

from game.art.canvas import coloured
from game.art.cutout import Cutout
from game.art.palette import INK, WHITE

_RIM = 0.03  # of the size
_SHADOW = 0.38  # its opacity


@dataclass(frozen=True)
class Sticker:
    animal: str
    met: bool = True

    def sources(self) -> tuple[Path, ...]:
        return Cutout(self.animal).sources()

    def draw(self, width: int, height: int) -> Image.Image:
        rim = max(round(min(width, height) * _RIM), 1)
        animal = Image.new("RGBA", (width, height))
        animal.paste(Cutout(self.animal).draw(max(width - 4 * rim, 1), max(height - 4 * rim, 1)), (2 * rim, 2 * rim))
        shape = animal.getchannel("A")
        if not self.met:
            return coloured(shape.point(lambda alpha: round(alpha * _SHADOW)), INK)
        # A blur, cut off steeply, spreads the shape evenly and rounds its corners.
        backing = shape.filter(ImageFilter.GaussianBlur(rim * 0.6)).point(
            lambda alpha: min(max(alpha - 6, 0) * 16, 255)
        )
        sticker = Image.new("RGBA", animal.size)
        sticker.paste(coloured(backing.point(lambda alpha: alpha // 4), INK), (rim // 3, rim // 2))
        return Image.alpha_composite(Image.alpha_composite(sticker, coloured(backing, WHITE)), animal)
