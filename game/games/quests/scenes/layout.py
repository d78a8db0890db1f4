"""Where a quest's own things stand round the table."""

from dataclasses import replace
from functools import lru_cache

from game.art.geometry import Box
from game.engine.controls import TARGET
from game.games.cascadia.scenes.layout import LandLayout, lay_out

_GOAL_WIDTH, _GOAL_HEIGHT, _QUEUE_HEIGHT, _GAP = 310, 250, 120, 14


@lru_cache(maxsize=4)
def lay_out_quest(screen: Box, body: Box, tall: bool) -> LandLayout:
    """Its `others` are the room for the goal, and that for the waiting tiles or the players."""
    layout = lay_out(screen, body, tall, 1, _GOAL_WIDTH)
    tray, table = layout.tray, layout.table
    if tall:
        queue = Box(body.x, tray.y - _QUEUE_HEIGHT - 2 * _GAP, body.w, _QUEUE_HEIGHT)
        goal, room = Box(body.x, body.y, body.w, queue.y - body.y).cut_top(_GOAL_HEIGHT, _GAP)
        table = room.at_most(table.w, table.h)
    else:
        queue = Box(tray.x, body.y, tray.w, tray.y - body.y - 6)
        goal = body.cut_right(_GOAL_WIDTH)[0].cut_bottom(TARGET, _GAP)[1]
    return replace(layout, table=table, others=(goal, queue))
