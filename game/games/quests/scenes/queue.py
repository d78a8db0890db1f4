"""A puzzle's waiting tiles, in a line that leads to the tray."""

from collections.abc import Sequence
from functools import partial

from game.art.geometry import Box, Point, between
from game.art.palette import BARK, PAPER
from game.engine.canvas import Canvas
from game.engine.timeline import ease
from game.games.cascadia.art.land import draw_tile
from game.games.cascadia.scenes.layout import LandLayout
from game.games.cascadia.state.pieces import Tile

_LARGEST = 52  # radius
_MOST_SHOWN = 6
_ARROW = 34


def _upright(layout: LandLayout) -> bool:
    return layout.others[1].w < 2 * layout.tray.h


def _line(layout: LandLayout, count: int) -> tuple[list[Box], float]:
    """From the tray's end, with the tiles' radius."""
    room, count = layout.others[1], min(count, _MOST_SHOWN)
    if _upright(layout):
        room = room.cut_bottom(_ARROW / 2)[1]
        radius = min(_LARGEST, room.h / count / 1.85)
        return room.cut_bottom(count * radius * 1.85)[0].at_most(radius * 4.2, room.h).rows(count)[::-1], radius
    radius = min(_LARGEST, (room.w - _ARROW) / count / 3.8)
    return room.at_most(count * radius * 3.8, radius * 2.1).columns(count), radius


def queue_places(layout: LandLayout, count: int) -> list[tuple[Point, float]]:
    boxes, radius = _line(layout, count)
    return [(box.at(0.5, 0.52), radius) for box in boxes]


def draw_queue(ui: Canvas, layout: LandLayout, stack: Sequence[Tile], at_first: int, leaving: float | None) -> None:
    """While the first is `leaving`, the others move up."""
    if not stack:
        return
    ui.remembered((layout, stack, leaving), partial(_draw_queue, ui, layout, stack, at_first, leaving))


def _draw_queue(ui: Canvas, layout: LandLayout, stack: Sequence[Tile], at_first: int, leaving: float | None) -> None:
    boxes, places = _line(layout, at_first)[0][: len(stack)], queue_places(layout, at_first)
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    shelf = Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y).inset(-6)
    ui.panel(shelf, PAPER, 24)
    for number, (tile, (point, radius)) in reversed(list(enumerate(zip(stack, places, strict=False)))):
        if leaving is None:
            draw_tile(ui, tile, point, radius)
        elif number:
            draw_tile(ui, tile, between(point, places[number - 1][0], ease(leaving)), radius)
    arrow = Box.around((boxes[0].centre[0], shelf.bottom + _ARROW * 0.3), _ARROW)
    ui.fill(arrow.inset(-4), PAPER, _ARROW)
    ui.icon("down", arrow.scaled(0.8), BARK)
