"""An animal without its numbers."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageOps

from game.art.canvas import ImageCanvas, rounded
from game.art.cutout import Cutout
from game.art.geometry import Box
from game.art.palette import BARK, PAPER
from game.art.picture import Picture
from game.decks.art.portrait import figure, portrait, portrait_sources
from game.decks.cards import Card
from game.decks.deck import is_drawing

PHOTO_ASPECT = 1.415  # between 4:3 and 3:2, so that a photo of either shape fills it
_POST = "#a5573a"


@dataclass(frozen=True)
class Portrait:
    card: Card

    def sources(self) -> tuple[Path, ...]:
        return portrait_sources(self.card)

    def draw(self, width: int, height: int) -> Image.Image:
        return rounded(portrait(self.card, width, height), 0.08 * min(width, height))


@dataclass(frozen=True)
class Standee(Portrait):
    """A child's drawing stands by itself. A photo is on a signboard."""

    def draw(self, width: int, height: int) -> Image.Image:
        if drawn := figure(self.card):
            return ImageOps.pad(
                drawn, (width, height), Image.Resampling.LANCZOS, color=(0, 0, 0, 0), centering=(0.5, 1)
            )
        view = Box(0, 0, 240 * width / height, 240)
        canvas, photo = ImageCanvas(width, height, view), Box.around((view.w / 2, 104), 260, 260 / PHOTO_ASPECT)
        for post in photo.columns(5)[::4]:
            canvas.box(Box(post.centre[0] - 10, 0, 20, 240), _POST, 9)
        canvas.box(photo.inset(-11), BARK, 16)
        canvas.box(photo.inset(-3), PAPER, 10)
        canvas.paste(rounded(portrait(self.card, *canvas.size(photo)), 8 * canvas.scale), photo)
        return canvas.image


def figure_for(card: Card) -> Picture:
    """The animal, out of its card."""
    return Cutout(card.picture.stem) if card.picture and is_drawing(card.picture) else Standee(card)
