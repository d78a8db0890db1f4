"""What every card has. Units are the pixels of a poker card at 300 dpi."""

from collections.abc import Callable
from math import pi, sin
from typing import Literal

from PIL import Image

from game.art.canvas import ImageCanvas, faded, is_opaque, rounded
from game.art.geometry import Box
from game.art.palette import WHITE
from game.art.picture import Drawing

# Corners are round on screen and square on paper. With "bleed" the image reaches 1/8 inch beyond the card.
Finish = Literal["screen", "paper", "bleed", "low-ink"]
CARD = Box(0, 0, 750, 1050)
CARD_ASPECT = CARD.w / CARD.h
PANEL = CARD.inset(26)
BLEED = CARD.inset(-37.5)
PICTURE = Box(PANEL.x, PANEL.y, PANEL.w, 474)


def start_card(
    size: tuple[int, int], finish: Finish, scene: Callable[[int, int], Image.Image], frame: str, panel: str, trim: str
) -> ImageCanvas:
    """The frame, the picture, and the panel rising over the picture's foot like a low hill."""
    low_ink = finish == "low-ink"
    panel = WHITE if low_ink else panel
    canvas = ImageCanvas(*size, BLEED if finish == "bleed" else CARD, WHITE if low_ink else frame)
    inside = ImageCanvas(*canvas.size(PANEL), PANEL, panel)
    picture = scene(*inside.size(PICTURE))
    (inside.image.paste if is_opaque(picture) else inside.image.alpha_composite)(picture)
    for colour, top in ((trim, 485), (panel, 492)):
        hill = [(CARD.w * n / 40, top - 14 * sin(pi * n / 40)) for n in range(41)]
        inside.polygon([*hill, (CARD.w, top + 24), (0, top + 24)], colour)
    if low_ink:
        canvas.box(PANEL.inset(-3), frame, 27)
    canvas.inlay(inside, PANEL, 24)
    return canvas


def scene_of(name: str, finish: Finish) -> Callable[[int, int], Image.Image]:
    drawing = Drawing(name, fill=True)
    return (lambda width, height: faded(drawing.draw(width, height), 0.45)) if finish == "low-ink" else drawing.draw


def finished(canvas: ImageCanvas, finish: Finish) -> Image.Image:
    return rounded(canvas.image, 44 * canvas.scale) if finish == "screen" else canvas.image
