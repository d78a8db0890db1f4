"""The picture on a card: one of our drawings, a photo, or a placeholder."""

from contextlib import suppress
from math import ceil
from pathlib import Path

from PIL import Image, ImageFilter, ImageOps

from game.art.canvas import ImageCanvas, Words, faded
from game.art.cutout import animal_only
from game.art.geometry import Box
from game.art.palette import LEAF, PAPER, WHITE
from game.art.picture import Drawing, rasterise
from game.decks.cards import Card, Framing
from game.decks.deck import is_drawing
from game.decks.photos import figure_of, shrunk_photo
from game.decks.pictures import cut_out_of, file_of
from game.decks.problems import DeckError

PLACEHOLDER = Drawing("cards/placeholder", fill=True)


# Behind a cut-out: a drawing, and the share of its height that is used, from the top.
HABITATS = {
    "meadow": ("panoramas/valley", 0.8),
    "forest": ("backdrops/clearing", 1.0),
    "mountains": ("panoramas/alpine", 0.8),
    "autumn": ("panoramas/autumn", 0.8),
    "coast": ("panoramas/coast", 0.8),
    "water": ("animals/chinook-salmon", 1.0),
}
_ON_LAND = 4  # the first so many, of which a new drawing gets one
_FIGURE_ROOM = Box(0.06, 0.07, 0.88, 0.83)  # clear of the panel that rises over the window's foot
_PHOTO_ROOM = Box(0, 0, 1, 0.96)
_NEARLY = 0.06  # a photo that is this near the window's shape fills it


def habitat_of(card: Card) -> str:
    usual = list(HABITATS)[sum((card.picture.name if card.picture else "").encode(errors="replace")) % _ON_LAND]
    return card.framing.habitat if card.framing.habitat in HABITATS else usual


def portrait_sources(card: Card) -> tuple[Path, ...]:
    if not card.picture:
        return PLACEHOLDER.sources()
    behind = Drawing(HABITATS[habitat_of(card)][0]).sources()
    return (
        *PLACEHOLDER.sources(),
        file_of(card.picture),
        *((cut_out_of(card.picture), *behind) if card.framing.cut_out else ()),
    )


def figure(card: Card) -> Image.Image | None:
    """A drawing without its paper, the right way up."""
    found = figure_of(card.picture) if card.picture and card.framing.cut_out else None
    turned = found and _turned(found, card.framing)
    return turned and turned.crop(turned.getbbox())


def portrait(card: Card, width: int, height: int, *, low_ink: bool = False) -> Image.Image:
    image, window = None, Box(0, 0, width, height)
    # The deck's reader reports a bad picture; one that has gone bad since must not stop a game.
    with suppress(DeckError, OSError, ValueError):
        if card.picture and is_drawing(card.picture):
            svg = card.picture.read_text(encoding="utf-8")
            return rasterise(animal_only(svg) if low_ink else svg, width, height, fill=True)
        if drawn := figure(card):
            ground = Image.new("RGBA", (width, height)) if low_ink else _habitat(habitat_of(card), width, height)
            box = (room := window.part(*_FIGURE_ROOM)).fit(drawn.width / drawn.height)
            return _laid(drawn, ground, box.moved(0, (room.bottom - box.bottom) * 0.8), card.framing)
        if card.picture:
            image = _photo(card.picture, window, card.framing)
    image = image or _placeholder(card.name, width, height)
    return faded(image, 0.6) if low_ink else image


def _habitat(name: str, width: int, height: int) -> Image.Image:
    drawing, share = Drawing(HABITATS[name][0], fill=True), HABITATS[name][1]
    if drawing.name.startswith("animals/"):
        return rasterise(
            drawing.sources()[0].read_text(encoding="utf-8"),
            width,
            height,
            fill=True,
            style="#animal { display: none }",
        )
    return drawing.draw(width, round(height / share)).crop((0, 0, width, height))


def _photo(picture: Path, window: Box, framing: Framing) -> Image.Image:
    """The whole of it, on a blur of itself."""
    size = round(window.w), round(window.h)
    photo = shrunk_photo(picture, ceil(max(size) * max(framing.zoom, 1))).convert("RGBA")
    blur = (
        ImageOps.fit(photo, (12, 8)).resize(size, Image.Resampling.BICUBIC).filter(ImageFilter.BoxBlur(window.h / 30))
    )
    photo = _turned(photo, framing)
    aspect = photo.width / photo.height
    fills = abs(aspect * window.h / window.w - 1) < _NEARLY
    box = (
        Box.around(window.centre, w := max(window.w, window.h * aspect), w / aspect)
        if fills
        else window.part(*_PHOTO_ROOM).fit(aspect)
    )
    return _laid(photo, faded(blur, 0.7), box, framing)


def _turned(image: Image.Image, framing: Framing) -> Image.Image:
    return image.rotate(-framing.turn, Image.Resampling.BICUBIC, expand=True)


def _laid(image: Image.Image, ground: Image.Image, box: Box, framing: Framing) -> Image.Image:
    box = box.scaled(framing.zoom).moved(framing.x * ground.width, framing.y * ground.height)
    sized = image.resize((max(round(box.w), 1), max(round(box.h), 1)), Image.Resampling.LANCZOS)
    layer = Image.new("RGBA", ground.size)
    layer.paste(sized, (round(box.x), round(box.y)))
    return Image.alpha_composite(ground, layer)


def _placeholder(name: str, width: int, height: int) -> Image.Image:
    view = Box(0, 0, 420 * width / height, 420)
    canvas = ImageCanvas(width, height, view)
    canvas.picture(PLACEHOLDER, view)
    medal = Box.around((view.w / 2, 190), 216)
    canvas.disc(medal, WHITE)
    canvas.disc(medal.inset(8), LEAF)
    initial = next((letter for letter in name if letter.isupper() or letter.islower()), name[:1])
    canvas.words(Words(initial.upper()[:1], medal, 150, 100), PAPER)
    return canvas.image
