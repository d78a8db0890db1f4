"""What lies at each player's own place, at a table screen."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.geometry import Box
from game.art.palette import GO, PAPER
from game.engine.avatars import draw_avatar
from game.engine.canvas import Canvas
from game.engine.sides import Place, station_of
from game.games.cascadia.art.camera import Camera
from game.games.cascadia.art.land import draw_ground, draw_table
from game.games.cascadia.art.panorama import draw_token
from game.games.cascadia.state.land import Land
from game.state.session import Seat

_FACE, _WAITING_FACE = 128, 104
_RESIDENT = 84


def draw_stations(
    ui: Canvas, seats: Sequence[Seat], places: Sequence[Place], playing: int, theirs: Callable[[int, Box], None] | None
) -> None:
    """Each player's face, and beside it what is `theirs`. The one who is playing has their buttons there instead."""
    for number, (seat, place) in enumerate(zip(seats, places, strict=True)):
        face, rest = station_of(ui.screen, place).cut_left(_FACE, 4)
        face = Box.around(face.centre, _FACE if number == playing else _WAITING_FACE)
        with ui.turned(ui.screen, place.far):
            if theirs and number != playing:
                theirs(number, rest)
            ui.fill(face, GO if number == playing else PAPER, face.w / 2)
            draw_avatar(ui, seat, face.inset(8))


def draw_holding(ui: Canvas, room: Box, land: Land, animals: tuple[str, ...]) -> None:
    ui.remembered((room, land, animals), partial(_draw_holding, ui, room, land, animals))


def _draw_holding(ui: Canvas, room: Box, land: Land, animals: tuple[str, ...]) -> None:
    table = room.at_most(room.w, room.w / 1.8)
    draw_table(ui, table)
    draw_ground(ui, land, Camera.fitting(land, table))
    step = min(0.7 * _RESIDENT, (room.w - _RESIDENT) / max(len(animals) - 1, 1))
    for order, animal in enumerate(animals):
        draw_token(ui, animal, Box(room.x + order * step, room.bottom - _RESIDENT + 8, _RESIDENT, _RESIDENT))
