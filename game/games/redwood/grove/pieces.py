"""Stumps, medals and animals, as they are drawn in the grove."""

from math import dist, pi, sin

from game.art.geometry import Box
from game.art.palette import BARK, LEAF, PAPER, WHITE
from game.art.picture import Picture
from game.decks.problems import shortened
from game.engine.canvas import Canvas
from game.engine.timeline import ease
from game.engine.widgets import pips
from game.games.redwood.grove.layout import GroveLayout

FIGURE = Box(0, 0, 350, 280)  # every animal is drawn once, at this size
NUMBER = 72


def draw_turns(ui: Canvas, layout: GroveLayout, done: int, turns: int) -> None:
    def draw() -> None:
        ui.fill(layout.turns, PAPER, layout.turns.h / 2)
        pips(ui, layout.turns.inset(10, 4), done, turns)

    ui.remembered((layout.turns, done, turns), draw)


def draw_bough(ui: Canvas, layout: GroveLayout) -> None:
    """Under the players, from the tree on the right."""
    first = layout.seats[0]
    bough = Box(first.x - 30, first.bottom - 2, layout.screen.right + 60 - first.x, 22)
    ui.panel(bough, BARK, 11)
    for leaf in range(3):
        ui.icon("leaf", Box.around((bough.x - 14 + 20 * leaf, bough.y + 30 * (leaf % 2) - 4), 54), LEAF)


def draw_tag(ui: Canvas, box: Box, words: str) -> None:
    ui.panel(box, WHITE, box.h / 2)
    ui.text(shortened(words, int(box.w / 14)), box.inset(12, 4), 32)


def draw_figure(ui: Canvas, figure: Picture, box: Box, *, like: Box | None = None, opacity: float = 1) -> None:
    ui.picture(figure, box, like=like, master=FIGURE, opacity=opacity)


def draw_hopping(ui: Canvas, figure: Picture, start: Box, end: Box, t: float, *, opacity: float = 1) -> None:
    """In one hop if it is near, and otherwise in several."""
    away, far = dist(start.centre, end.centre), ease(t)
    lift = min(away / 3, 90) * abs(sin(pi * (1 + away // 330) * far))
    like = max(start, end, key=lambda box: box.w) if 0 < t < 1 else None
    draw_figure(ui, figure, start.towards(end, far).moved(0, -lift), like=like, opacity=opacity)


def fidget(ui: Canvas, box: Box, phase: float) -> Box:
    """A little hop now and then."""
    seconds = (ui.time + 3.7 * phase) % 3.7
    return box.moved(0, -0.07 * box.h * ui.life * sin(pi * seconds / 0.4)) if seconds < 0.4 else box
