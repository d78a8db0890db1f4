"""Pictures with soft corners for the home screen and the field guide."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from game.art.canvas import rounded
from game.art.picture import Drawing


@dataclass(frozen=True)
class Cover:
    """A drawing, cropped to fill its box."""

    name: str

    def sources(self) -> tuple[Path, ...]:
        return Drawing(self.name).sources()

    def draw(self, width: int, height: int) -> Image.Image:
        return rounded(Drawing(self.name, fill=True).draw(width, height), min(width, height) * 0.05)
