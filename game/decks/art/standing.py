"""An animal without its numbers."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageOps

from game.art.canvas import ImageCanvas, rounded
from game.art.cutout import Cutout
from game.art.geometry import Box
from game.art.palette import BARK, WHITE
from game.art.picture import Picture
from game.decks.art.portrait import figure, portrait, portrait_sources
from game.decks.cards import Card
from game.decks.deck import is_drawing


@dataclass(frozen=True)
class Portrait:
    card: Card

    def sources(self) -> tuple[Path, ...]:
        return portrait_sources(self.card)

    def draw(self, width: int, height: int) -> Image.Image:
        return rounded(portrait(self.card, width, height), 0.08 * min(width, height))


@dataclass(frozen=True)
class Standee(Portrait):
    """A child's drawing stands by itself. A photo stands in a frame on a foot."""

    def draw(self, width: int, height: int) -> Image.Image:
        if drawn := figure(self.card):
            return ImageOps.pad(
                drawn, (width, height), Image.Resampling.LANCZOS, color=(0, 0, 0, 0), centering=(0.5, 1)
            )
        view = Box(0, 0, 240 * width / height, 240)
        canvas, frame = ImageCanvas(width, height, view), Box.around((view.w / 2, 112), 250, 210)
        canvas.box(Box.around((view.w / 2, 222), 120, 34), BARK, 14)
        canvas.box(frame, WHITE, 34)
        photo = frame.inset(9)
        canvas.paste(rounded(portrait(self.card, *canvas.size(photo)), 26 * canvas.scale), photo)
        return canvas.image


def figure_for(card: Card) -> Picture:
    """The animal, out of its card."""
    return Cutout(card.picture.stem) if card.picture and is_drawing(card.picture) else Standee(card)
