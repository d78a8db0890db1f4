"""Draws the PNG files that spare a first launch its slowest drawings. Run it after changing one of those.

python -m tools.make_ready_made
"""

from game.art.picture import READY_MADE, Drawing

if __name__ == "__main__":
    for name, size in READY_MADE.items():
        drawing = Drawing(name, fill=True)
        drawing.afresh(*size).convert("RGB").save(drawing.sources()[1], optimize=True)
