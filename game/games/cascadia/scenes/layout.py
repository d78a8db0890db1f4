"""Where things stand in a player's place."""

from dataclasses import dataclass
from functools import lru_cache

from game.art.geometry import Box, Point
from game.engine.canvas import Canvas
from game.engine.controls import TARGET
from game.games.cascadia.art.panorama import board_in

_GAP = 16
_TRAY, _WIDE_TRAY = (330, 380), (760, 220)
_RIVAL = (256, 136)
_PIPS = 34
_MEADOW = 190  # left clear beside the table, for those who live there
_YELLOW, _WAITING = 150, 170
_FATTEST, _FLATTEST = 1.4, 2.1  # the table's width over its height


@dataclass(frozen=True)
class LandLayout:
    screen: Box
    body: Box
    board: Box  # of the panorama
    table: Box
    tray: Box
    slots: tuple[Box, ...]
    turns: Box
    rivals: tuple[Box, ...]
    buttons: tuple[Box, ...]  # four
    others: tuple[Box, ...] = ()  # what else stands round the table

    @property
    def market_radius(self) -> float:
        return min(self.slots[0].w / 4, self.slots[0].h / 2.3)

    @property
    def sunk(self) -> float:
        """How far the table and its things go down, to leave the picture clear."""
        return self.screen.bottom - self.body.y

    @property
    def furniture(self) -> tuple[Box, ...]:
        return self.tray, self.turns, *self.rivals, *self.buttons, *self.others

    def market_point(self, slot: int) -> Point:
        return self.slots[slot].at(0.5, 0.54)


@lru_cache(maxsize=4)
def lay_out(screen: Box, body: Box, tall: bool, players: int, meadow: float = _MEADOW) -> LandLayout:
    foot = body.cut_bottom(TARGET)[0]
    if tall:
        buttons = foot.at_most(4 * TARGET + 3 * 40, TARGET).columns(4, 40)
        turns, room = body.cut_bottom(TARGET, _GAP)[1].cut_bottom(_PIPS, 6)
        strip, room = room.cut_bottom(_WIDE_TRAY[1], 4)
        tray, turns = strip.at_most(*_WIDE_TRAY), turns.at_most(_TRAY[0], _PIPS)
        slots = tray.inset(24, 14).columns(2)
        room = room.cut_top(_RIVAL[1], _GAP)[1]
    else:
        buttons = [
            *foot.cut_left(2 * TARGET + _GAP)[0].columns(2, _GAP),
            *foot.cut_right(2 * TARGET + _GAP)[0].columns(2, _GAP),
        ]
        left, room = body.cut_left(_TRAY[0], -4)
        turns, left = left.cut_bottom(TARGET, 10)[1].cut_bottom(_PIPS, 2)
        turns, tray = turns.inset(14, 0), left.cut_bottom(_TRAY[1])[0]
        slots = tray.inset(16, 26).moved(0, -8).rows(2)
        room = room.cut_right(meadow)[1].cut_top(_RIVAL[1] - 30)[1].moved(0, screen.bottom - body.bottom - 6)
    rivals = body.cut_top(_RIVAL[1])[0].cut_right((players - 1) * (_RIVAL[0] + _GAP))[0].columns(players - 1, _GAP)
    height = min(room.h, room.w / _FATTEST, 0.8 * screen.h)
    table = room.cut_bottom(height)[0].at_most(height * _FLATTEST, height)
    return LandLayout(screen, body, board_in(screen), table, tray, tuple(slots), turns, tuple(rivals), tuple(buttons))


def corner(ui: Canvas, count: int = 0) -> Box:
    """For the yellow button, and counting leftwards, those beside it."""
    large = Box(ui.body.right - _YELLOW, ui.body.bottom - _YELLOW, _YELLOW, _YELLOW)
    return Box(large.x - count * (TARGET + _GAP), large.bottom - TARGET, TARGET, TARGET) if count else large


def waiting_row(layout: LandLayout, count: int) -> list[Box]:
    """Where habitat tokens wait, between being earned and being put in the picture."""
    return layout.body.cut_top(_WAITING)[0].inset(layout.body.w * 0.12, 0).grid(count, gap=0, widest=_WAITING)
