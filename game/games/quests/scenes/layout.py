"""Where a quest's own things stand round the table."""

from dataclasses import replace
from functools import lru_cache

from game.art.geometry import Box
from game.engine.canvas import Canvas
from game.engine.sides import Place
from game.games.cascadia.scenes.layout import LandLayout, lay_out

_GOAL_WIDTH, _GOAL_HEIGHT, _QUEUE_HEIGHT, _GAP = 310, 250, 120, 14


def lay_out_quest(ui: Canvas, place: Place) -> LandLayout:
    """Its `others` are the room for the goal, and that for the waiting tiles or the players."""
    return _with_the_goal(lay_out(ui, 1, place, _GOAL_WIDTH))


@lru_cache(maxsize=8)
def _with_the_goal(layout: LandLayout) -> LandLayout:
    body, tray, table = layout.body, layout.tray, layout.table
    wide_tray = tray.w > 2 * tray.h
    queue = Box(tray.x, body.y, tray.w, tray.y - body.y - 6)
    if layout.meadow and wide_tray:
        goal, queue = layout.meadow, Box(body.x, tray.y - _QUEUE_HEIGHT + 20, body.w, _QUEUE_HEIGHT - 40)
    elif layout.meadow:
        goal = layout.meadow
    elif wide_tray:
        queue = Box(body.x, tray.y - _QUEUE_HEIGHT - 2 * _GAP, body.w, _QUEUE_HEIGHT)
        goal, room = Box(body.x, body.y, body.w, queue.y - body.y).cut_top(_GOAL_HEIGHT, _GAP)
        table = room.at_most(table.w, table.h)
    else:
        lowest = min(box.y for box in (*layout.buttons, *layout.steering))
        goal = body.cut_right(_GOAL_WIDTH)[0].cut_top(lowest - body.y - _GAP)[0]
    return replace(layout, table=table, others=(goal, queue))
