"""Draws the PNG files that spare a first launch its slowest drawings. Run it after changing one of those.

python -m tools.make_ready_made
"""

from game.app.games import GAMES
from game.art.picture import Drawing

READY_MADE = {
    "backdrops/home": (1920, 1080),
    "backdrops/home-tall": (1080, 1920),
    "backdrops/meadow": (1920, 1080),
    "backdrops/clearing": (1920, 1080),
    **{game.rulebook.cover: (720, 540) for game in GAMES},
    **{game.trail.cover: (720, 540) for game in GAMES if game.trail},
}

if __name__ == "__main__":
    for name, size in READY_MADE.items():
        drawing = Drawing(name, fill=True)
        image = drawing.afresh(*size)
        opaque = name.startswith("backdrops/")
        (image.convert("RGB") if opaque else image).save(drawing.sources()[0].with_suffix(".png"), optimize=True)
