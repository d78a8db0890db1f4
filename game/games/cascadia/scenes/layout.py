"""Where things stand in a player's place."""

from dataclasses import dataclass
from functools import lru_cache

from game.art.geometry import Box, Point
from game.engine.canvas import Canvas
from game.engine.controls import TARGET
from game.engine.sides import Place, opposite, station_of
from game.games.cascadia.art.panorama import PANORAMA_ASPECT

_GAP, _CLOSE_GAP = 16, 12
_TRAY, _WIDE_TRAY, _LOW_TRAY = (330, 380), (760, 220), (320, 352)
_RIVAL = (256, 136)
_PIPS = 34
_MEADOW = 190  # left clear beside the table, for those who live there
_YELLOW, _WAITING = 150, 170
_FATTEST, _FLATTEST = 1.4, 2.1  # the table's width over its height
_LOW_TABLE = 780  # high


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
    buttons: tuple[Box, ...]  # hint and undo, and where there is room, two more
    others: tuple[Box, ...] = ()  # what else stands round the table
    steering: tuple[Box, ...] = ()  # in low reach: two arrows that walk a tile round the land, turn, and confirm
    meadow: Box | None = None  # at a table screen, where the animals that were won stand
    across: bool = False  # the player stands on the other side of a table screen

    @property
    def market_radius(self) -> float:
        return min(self.slots[0].w / 4, self.slots[0].h / 2.3)

    @property
    def sunk(self) -> float:
        """How far the table and its things go down, to leave the picture clear."""
        return self.screen.bottom - self.body.y

    @property
    def furniture(self) -> tuple[Box, ...]:
        return self.tray, self.turns, *self.rivals, *self.buttons, *self.others, *self.steering

    def market_point(self, slot: int) -> Point:
        return self.slots[slot].at(0.5, 0.54)


def lay_out(ui: Canvas, players: int, place: Place, meadow: float = _MEADOW) -> LandLayout:
    """For the player at `place`, which matters only at a table screen."""
    if ui.at_table:
        return _at_a_table(ui.screen, ui.body, place)
    return (_in_low_reach if ui.low else _on_a_wall)(ui.screen, ui.body, ui.tall, players, meadow)


@lru_cache(maxsize=4)
def _on_a_wall(screen: Box, body: Box, tall: bool, players: int, meadow: float) -> LandLayout:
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
    table = _table_in(room, 0.8 * screen.h)
    return LandLayout(screen, body, screen, table, tray, tuple(slots), turns, _rivals(body, players), tuple(buttons))


@lru_cache(maxsize=4)
def _in_low_reach(screen: Box, body: Box, tall: bool, players: int, meadow: float) -> LandLayout:
    """The land keeps its size, so its far cells are reached with arrows."""
    foot, room = body.cut_bottom(TARGET, 6)
    buttons = foot.cut_left(2 * TARGET + _CLOSE_GAP)[0].columns(2, _CLOSE_GAP)
    if tall:
        steering = foot.cut_right(4 * TARGET + 3 * 30)[0].columns(4, 30)
        turns, room = room.cut_bottom(_PIPS, 2)
        strip, room = room.cut_bottom(_WIDE_TRAY[1])
        tray, turns = strip.at_most(*_WIDE_TRAY), turns.at_most(_TRAY[0], _PIPS)
        slots, room = tray.inset(24, 14).columns(2), room.cut_top(_RIVAL[1], _GAP)[1]
    else:
        side = 2 * TARGET + _CLOSE_GAP
        pad = body.cut_right(side)[0].cut_bottom(side + 20)[0]
        steering = [box for row in pad.rows(2, _CLOSE_GAP + 20) for box in row.columns(2, _CLOSE_GAP)]
        turns, left = room.cut_left(_LOW_TRAY[0])[0].cut_bottom(_PIPS, 2)
        turns, tray = turns.inset(14, 0), left.cut_bottom(_LOW_TRAY[1])[0]
        slots = tray.inset(16, 22).moved(0, -8).rows(2)
        room = body.cut_left(tray.w, -4)[1].cut_right(meadow + 10)[1].moved(0, screen.bottom - body.bottom - 6)
    table, rivals = _table_in(room, _LOW_TABLE), _rivals(body, players)
    return LandLayout(
        screen, body, screen, table, tray, tuple(slots), turns, rivals, tuple(buttons), steering=tuple(steering)
    )


@lru_cache(maxsize=8)
def _at_a_table(screen: Box, body: Box, place: Place) -> LandLayout:
    """The land lies in the middle, with the tray at the player's own corner of it and their buttons at their place."""
    if screen.w > screen.h:
        own, room = (Box.cut_right if place.right else Box.cut_left)(body, _TRAY[0], -8)
        meadow, room = (Box.cut_left if place.right else Box.cut_right)(room, _TRAY[0] - 20, 12)
        turns, own = own.cut_bottom(_PIPS, 2)
        turns, tray = turns.inset(14, 0), own.cut_bottom(_TRAY[1])[0]
        slots = tray.inset(16, 26).moved(0, -8).rows(2)
    else:
        turns, room = body.cut_bottom(_PIPS, 2)
        strip, room = room.cut_bottom(_WIDE_TRAY[1])
        meadow, room = room.cut_top(_WIDE_TRAY[1] + _PIPS + 2)
        tray, turns = strip.at_most(*_WIDE_TRAY), turns.at_most(_TRAY[0], _PIPS)
        slots = tray.inset(24, 14).columns(2)
    buttons = station_of(screen, place).cut_right(2 * TARGET + _CLOSE_GAP)[0].columns(2, _CLOSE_GAP)
    tray, turns, meadow, *rest = (opposite(screen, box, place.far) for box in (tray, turns, meadow, *slots, *buttons))
    height = min(room.h + 10, room.w / _FATTEST)
    table = Box.around(body.centre, min(room.w, height * _FLATTEST), height)
    board, slots, buttons = body.inset(12).fit(PANORAMA_ASPECT if screen.w > screen.h else 1.2), rest[:2], rest[2:]
    return LandLayout(
        screen, body, board, table, tray, tuple(slots), turns, (), tuple(buttons), meadow=meadow, across=place.far
    )


def _rivals(body: Box, players: int) -> tuple[Box, ...]:
    return tuple(body.cut_top(_RIVAL[1])[0].cut_right((players - 1) * (_RIVAL[0] + _GAP))[0].columns(players - 1, _GAP))


def _table_in(room: Box, highest: float) -> Box:
    height = min(room.h, room.w / _FATTEST, highest)
    return room.cut_bottom(height)[0].at_most(height * _FLATTEST, height)


def corner(ui: Canvas, count: int = 0) -> Box:
    """For the yellow button, and counting leftwards, those beside it."""
    large = Box(ui.body.right - _YELLOW, ui.body.bottom - _YELLOW, _YELLOW, _YELLOW)
    return Box(large.x - count * (TARGET + _GAP), large.bottom - TARGET, TARGET, TARGET) if count else large


def waiting_row(layout: LandLayout, count: int) -> list[Box]:
    """Where habitat tokens wait, between being earned and being put in the picture."""
    return layout.body.cut_top(_WAITING)[0].inset(layout.body.w * 0.12, 0).grid(count, gap=0, widest=_WAITING)


def own_corner(ui: Canvas, layout: LandLayout) -> Box:
    """For a player's yellow button: at a table screen, at their own place."""
    return Box.around(layout.buttons[1].centre, _YELLOW - 20) if ui.at_table else corner(ui)
