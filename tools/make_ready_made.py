"""Draws the PNG files that spare a first launch or print its slowest drawings. Run it after changing one of those.

python -m tools.make_ready_made
"""

from shutil import rmtree

from game.app.games import GAMES
from game.art.canvas import is_opaque
from game.art.card_frame import PICTURE
from game.art.picture import CARD_PICTURES, Drawing, card_picture, rasterise
from game.decks.deck import built_in_deck

READY_MADE = {
    "backdrops/home": (1920, 1080),
    "backdrops/home-tall": (1080, 1920),
    "backdrops/meadow": (1920, 1080),
    "backdrops/clearing": (1920, 1080),
    "backdrops/clearing-tall": (1080, 1920),
    "backdrops/ground": (1920, 1080),
    **{game.rulebook.cover: (720, 540) for game in GAMES},
    **{game.trail.cover: (720, 540) for game in GAMES if game.trail},
}
ON_CARD = round(PICTURE.w), round(PICTURE.h)  # at 300 dpi


def card_drawings() -> list[str]:
    return [card.picture.read_text(encoding="utf-8") for card in built_in_deck().cards if card.picture]


def make_card_pictures() -> None:
    rmtree(CARD_PICTURES, ignore_errors=True)
    CARD_PICTURES.mkdir()
    for svg in card_drawings():
        image = rasterise(svg, *ON_CARD, fill=True)
        (image.convert("RGB") if is_opaque(image) else image).save(card_picture(svg, *ON_CARD), optimize=True)


if __name__ == "__main__":
    make_card_pictures()
    for name, size in READY_MADE.items():
        drawing = Drawing(name, fill=True)
        image = drawing.afresh(*size)
        opaque = name.startswith("backdrops/")
        (image.convert("RGB") if opaque else image).save(drawing.sources()[0].with_suffix(".png"), optimize=True)
