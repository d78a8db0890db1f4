"""How set-up looks: faces round a table, what lies before each, and the options' pictures."""

from functools import cache
from math import sin, sqrt, tau
from typing import NamedTuple

from game.art.geometry import Box, mix
from game.art.log_table import TABLE_TOP
from game.art.palette import LEAF, PAPER, WHITE
from game.art.picture import Drawing, Picture
from game.engine.avatars import draw_avatar
from game.engine.canvas import Canvas
from game.engine.controls import TARGET, Action, Control
from game.engine.timeline import bounce
from game.engine.widgets import Button, caption, tappable, tick
from game.language.lines import name_of
from game.state.session import Seat

_LARGEST_FACE, _FACE_SHARE = 310, 0.36  # the share is of the room's height
_TUCKED = 0.72  # how far down a face the table's edge comes
_NAME_HEIGHT, _RIM = 62, 9
_TOKEN_LABEL = 34
_OVERHANG = 44  # of the table, beyond the outermost places
_SWAY, _SWAY_SECONDS, _ARRIVAL_SECONDS = 5, 3.2, 0.4
_OPTION_LABEL = 68


class Seating(NamedTuple):
    table: Box
    faces: list[Box]
    middle: Box  # what the places leave of the table


def seating(room: Box, places: int) -> Seating:
    """Along the table's far edge, so that everyone faces the child."""
    size = min(room.w / places - 16, _LARGEST_FACE, room.h * _FACE_SHARE)
    table = room.cut_top(size * _TUCKED)[1].inset(-_OVERHANG, 0)
    top = table.part(*TABLE_TOP)
    faces = []
    for column in room.at_most(places * size * 1.25, room.h).columns(places):
        across = (column.centre[0] - top.centre[0]) / (top.w / 2)
        drop = top.h / 2 * (1 - sqrt(1 - across**2))
        faces.append(Box(column.centre[0] - size / 2, room.y + drop, size, size))
    inner = min(face.bottom for face in faces) + _NAME_HEIGHT / 2 + TARGET
    return Seating(table, faces, Box(room.x, inner, room.w, top.bottom - inner))


def draw_player(ui: Canvas, name: str, face: Box, seat: Seat, action: Action, seconds: float, phase: float) -> None:
    """`seconds` is how long ago they sat down."""
    sway = _SWAY * sin(tau * (ui.time / _SWAY_SECONDS + phase)) * ui.life
    size = mix(1, mix(0.5, 1, bounce(seconds / _ARRIVAL_SECONDS)), ui.life)
    box = face.moved(0, 8 if name in ui.pressed else sway).scaled(size)
    ui.picture(Drawing("icons/disc", PAPER), box, like=face)
    draw_avatar(ui, seat, box.inset(_RIM * size), like=face.inset(_RIM))
    pencil = Box.around(box.at(0.86, 0.14), 56)
    ui.fill(pencil, PAPER, pencil.w / 2)
    ui.icon("pencil", pencil.scaled(0.58))
    if seat.guest and not seat.level:
        ui.picture(Drawing("props/guest"), Box.around(box.at(0.12, 0.16), 84))
    plate = Box.around(face.at(0.5, 1), face.w, _NAME_HEIGHT).moved(0, -6)
    caption(ui, name_of(seat), plate, 38)
    ui.add(Control(name, face, action, face.w / 2))


def draw_empty_place(ui: Canvas, face: Box, action: Action) -> None:
    ui.picture(Drawing("props/empty-place"), face.scaled(0.84).moved(0, 8 if "add" in ui.pressed else 0))
    ui.add(Control("add", face, action, face.w / 2, repeats=True))


def draw_tokens(ui: Canvas, face: Box, tokens: list[Button]) -> None:
    """On the table before a player: faint until they are true of that player."""
    row = Box(face.centre[0] - TARGET * len(tokens) / 2, face.bottom + _NAME_HEIGHT / 2, TARGET * len(tokens), TARGET)
    for token, cell in zip(tokens, row.columns(len(tokens)), strict=True):
        label, rest = cell.cut_bottom(_TOKEN_LABEL)
        disc = rest.fit().moved(0, 6 if token.name in ui.pressed else 0)
        ui.fill(disc.inset(-4), LEAF if token.chosen else PAPER, disc.w / 2 + 4)
        ui.picture(_picture(token), disc, opacity=1 if token.chosen else 0.6)
        if token.chosen:
            badge = Box.around(disc.at(0.95, 0.12), 34)
            ui.fill(badge, LEAF, badge.w / 2)
            ui.icon("check", badge.scaled(0.62), WHITE)
            caption(ui, token.label, label.inset(-26, -3).moved(0, 6), 22)
        ui.add(Control(token.name, cell, token.action))


def draw_option(ui: Canvas, cell: Box, option: Button) -> None:
    face = tappable(ui, option.name, cell, option.action, radius=36, repeats=option.repeats)
    label, picture = face.inset(8, 10).cut_bottom(_OPTION_LABEL)
    ui.picture(_picture(option), picture.fit())
    ui.text(option.label, label, 28)
    if option.chosen:
        tick(ui, face, 36)


def _picture(button: Button) -> Picture:
    return _coloured(button.icon) if isinstance(button.icon, str) else button.icon


@cache
def _coloured(icon: str) -> Picture:
    """An icon's picture in colour, if it has one."""
    picture = Drawing(f"options/{icon}")
    return picture if picture.sources()[0].exists() else Drawing(f"icons/{icon}", LEAF)
