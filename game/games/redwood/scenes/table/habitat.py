"""The hollow tree with those who wait in it, and the habitat that grows back."""

from collections.abc import Sequence
from math import sin

from game.art.geometry import Box
from game.art.palette import ALERT, PAPER
from game.art.picture import Drawing
from game.engine.canvas import Canvas
from game.engine.sparkles import draw_burst
from game.engine.stumps import Stump, draw_stump
from game.engine.timeline import bounce
from game.games.redwood.art.hollow_tree import Trunk
from game.games.redwood.grove.cast import Cast
from game.games.redwood.grove.layout import FIGURE_ASPECT, GroveLayout
from game.games.redwood.grove.pieces import draw_figure, fidget
from game.games.redwood.scenes.table.beats import GROWTHS

_PEEPING = ((0.36, 0.9), (0.66, 0.9), (0.5, 0.72), (0.3, 0.62), (0.7, 0.6), (0.5, 0.46), (0.5, 0.32))  # their feet
_GRASS = 0.76  # of the screen's height: the tree stands no nearer
_ROOTS = 0.88  # but for one root
_GROWING = ("forest", "prairie", "forest", "wetland", "forest", "prairie", "forest")


def _standing(x: float, y: float, height: float) -> Box:
    return Box(x - height * FIGURE_ASPECT / 2, y - height, height * FIGURE_ASPECT, height)


def peeping_box(layout: GroveLayout, order: int) -> Box:
    return _standing(*layout.hollow.at(*_PEEPING[order % len(_PEEPING)]), 0.27 * layout.hollow.h)


def draw_shield(ui: Canvas, sign: Box) -> None:
    ui.fill(sign, PAPER, sign.w / 2)
    ui.icon("shield", sign.scaled(0.66), ALERT)


def draw_hollow_tree(ui: Canvas, layout: GroveLayout, cast: Cast, waiting: Sequence[str | None]) -> None:
    hollow, screen = layout.hollow, layout.screen
    left = hollow.centre[0] - 0.92 * hollow.w
    if ui.at_table:
        draw_stump(ui, Stump(hollow.centre[0], hollow.bottom - 6, 1.24 * hollow.w, hollow.h / 5), 5)
    else:
        foot = max(hollow.bottom + 24, min(layout.foot, _GRASS * screen.h))
        height = max(foot + 60, _ROOTS * screen.h) - screen.y
        trunk = Trunk(round(1 - (foot - screen.y) / height, 3))
        ui.picture(trunk, Box(left, screen.y, max(screen.right - left, 1.6 * hollow.w), height))
    ui.picture(Drawing("props/hollow"), hollow)
    draw_shield(ui, Box.around(hollow.at(0.5, 0.03), 0.3 * hollow.w))
    for order, card in reversed(list(enumerate(waiting))[-len(_PEEPING) :]):
        peep = 0.03 * hollow.h * ui.life * max(sin(1.3 * ui.time + 2.1 * order), 0)
        draw_figure(ui, cast.figure(card or ""), peeping_box(layout, order).moved(0, -peep))
    ui.picture(Drawing("props/hollow-moss"), hollow.part(0, 0.86, 1, 0.16))


def _growth_box(layout: GroveLayout, growth: int) -> Box:
    size = layout.figure.h * (1.25 if _GROWING[growth] == "forest" else 0.8)
    if layout.at_table:  # small, along the middle, which is nobody's side
        return Box.around(layout.arena.at((growth + 0.5) / GROWTHS, 0.5), 0.6 * size)
    x = layout.screen.x + (layout.arena.right - layout.screen.x) * (growth + 1.7) / (GROWTHS + 1.4)
    return Box(x - size / 2, min(layout.foot - 0.42 * layout.figure.h, _GRASS * layout.screen.h) - size, size, size)


def wild_box(layout: GroveLayout, order: int) -> Box:
    """Where an animal lives once it is free."""
    x, y = _growth_box(layout, order * 3 % GROWTHS).at(0.95, 1)
    return _standing(x, y, 0.4 * layout.figure.h)


def draw_habitat(ui: Canvas, layout: GroveLayout, cast: Cast, grown: float, free: Sequence[str | None]) -> None:
    """`grown` is how many of its places have grown back."""
    for growth, kind in enumerate(_GROWING):
        box, along = _growth_box(layout, growth), min(grown - growth, 1)
        if along < 1:
            ui.picture(Drawing("props/felled"), box.cut_bottom(min(0.7 * layout.figure.h, 0.8 * box.h))[0].fit())
        if along > 0.05:
            size = box.h * bounce(along)
            ui.picture(
                Drawing(f"tokens/{kind}"), Box(box.centre[0] - size / 2, box.bottom - size, size, size), like=box
            )
            draw_burst(ui, box.centre, 0.7 * box.w, along)
    for order, card in list(enumerate(free))[-GROWTHS:]:
        draw_figure(ui, cast.figure(card or ""), fidget(ui, wild_box(layout, order), order * 0.37 % 1))


def parade_box(layout: GroveLayout, order: int, count: int) -> Box:
    """Where a rescued animal comes out to."""
    step = min(layout.arena.w / count, layout.figure.w)
    height = min(layout.figure.h, 1.15 * step)
    return _standing(
        layout.arena.centre[0] + (order - (count - 1) / 2) * step, layout.foot + 20 - order % 2 * 30, height
    )
