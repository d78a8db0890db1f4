"""What stands round the table: the tray of tiles, and the other players' small tables."""

from collections.abc import Callable, Sequence
from functools import partial

from game.art.geometry import Box
from game.art.palette import PAPER
from game.art.picture import Drawing
from game.engine.avatars import draw_avatar
from game.engine.canvas import Canvas
from game.engine.controls import Action, Control
from game.engine.widgets import pips
from game.games.cascadia.art.camera import Camera, halves
from game.games.cascadia.art.ground import THICKNESS
from game.games.cascadia.art.land import draw_ground, draw_table, draw_tile, piece
from game.games.cascadia.art.plates import EMPTY, PLATE
from game.games.cascadia.scenes.layout import LandLayout
from game.games.cascadia.state.land import Land
from game.games.cascadia.state.view import CascadiaView
from game.state.session import Seat


def draw_tray(ui: Canvas, layout: LandLayout, view: CascadiaView, seat: int) -> None:
    """With a pip for each of the player's turns."""

    def draw() -> None:
        ui.picture(Drawing("props/tray-wide" if layout.tray.w > 2 * layout.tray.h else "props/tray"), layout.tray)
        radius = layout.market_radius
        for slot in range(len(layout.slots)):
            for x, y in halves(layout.market_point(slot), radius, 0):
                piece(ui, EMPTY, PLATE, (x, y + THICKNESS * radius), radius)
        ui.fill(layout.turns, PAPER, layout.turns.h / 2)
        pips(ui, layout.turns.inset(14, 6), view.turns_played(seat), view.turns)

    ui.remembered((layout, view.turns_played(seat), view.turns), draw)


def draw_market(ui: Canvas, layout: LandLayout, view: CascadiaView, but: int | None = None) -> None:
    for slot, tile in enumerate(view.market):
        if tile and slot != but:
            point = layout.market_point(slot)
            with ui.turned(Box.around(point, 0), layout.across):  # its halves stay where they lie
                draw_tile(ui, tile, point, layout.market_radius, 3 * layout.across)


def draw_rivals(
    ui: Canvas,
    layout: LandLayout,
    seats: Sequence[Seat],
    lands: Sequence[Land],
    seat: int,
    visit: Callable[[int], Action] | None,
) -> None:
    """In the order of their turns."""
    for step, box in enumerate(layout.rivals, 1):
        rival = (seat + step) % len(seats)
        if visit:
            ui.add(Control(f"land-{rival}", box, visit(rival), 60))
        shown = box.moved(0, 6) if f"land-{rival}" in ui.pressed else box
        ui.remembered((shown, seats[rival], lands[rival]), partial(_draw_rival, ui, shown, seats[rival], lands[rival]))


def _draw_rival(ui: Canvas, box: Box, seat: Seat, land: Land) -> None:
    table = box.cut_left(box.h * 0.3)[1]
    draw_table(ui, table)
    draw_ground(ui, land, Camera.fitting(land, table))
    draw_avatar(ui, seat, Box(box.x, box.y, box.h * 0.62, box.h * 0.62))
