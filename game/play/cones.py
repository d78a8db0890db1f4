"""The cones that a puzzle has given, beside the shadows of those still to win."""

from game.art.geometry import Box
from game.art.picture import Drawing
from game.engine.canvas import Canvas
from game.storage.journal_values import MOST_CONES

CONE = Drawing("props/cone")


def draw_cones(ui: Canvas, row: Box, won: int) -> None:
    for number, box in enumerate(row.grid(MOST_CONES, gap=0)):
        ui.picture(CONE, box, opacity=1 if number < won else 0.2)
