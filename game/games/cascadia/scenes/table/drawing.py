"""The land and the tray while someone is choosing a move."""

from collections.abc import Collection
from functools import partial
from math import sin

from game.art.palette import GO
from game.engine.canvas import Canvas
from game.engine.sparkles import draw_glow
from game.games.cascadia.art.land import Standing, draw_animals, draw_ground, draw_tile, overlay, perked
from game.games.cascadia.art.plates import EMPTY, LANDING, LIT
from game.games.cascadia.scenes.layout import LandLayout
from game.games.cascadia.scenes.table.placing import Placing
from game.games.cascadia.scenes.table.preview import advised_tile, draw_halos, draw_reason, draw_wanted
from game.games.cascadia.scenes.table.surroundings import draw_market
from game.games.cascadia.state.pieces import Tile
from game.games.cascadia.state.view import CascadiaView

HOVER = 0.3  # how high a tile is held, in radii


def draw_placing(ui: Canvas, layout: LandLayout, view: CascadiaView, placing: Placing, answering: Standing) -> None:
    aim, camera, earned = placing.aim, placing.camera, placing.earned
    advice = None if placing.as_advised else placing.advice
    perked_up = set(placing.three or (earned.joined if earned else ()))
    if aim.slot is not None and (placing.finger or not aim.spot):
        overlay(ui, EMPTY, aim.land.shore, camera, on_table=True)
    if aim.spot:
        overlay(ui, LANDING, aim.spot, camera, on_table=True)
    draw_ground(ui, aim.land, camera)
    if advice:
        draw_reason(ui, advice, aim.land, camera)
    elif placing.three:
        overlay(ui, LIT, placing.three, camera)
    if earned:
        overlay(ui, LIT, aim.land.hexagons.keys() & set(earned.groups), camera)
    draw_halos(ui, perked_up & aim.land.hexagons.keys(), camera)
    if earned and not advice:
        draw_wanted(ui, earned, camera)
    for slot in placing.inviting:
        ui.fill(layout.slots[slot].inset(4, 2), GO, 40)
    draw_market(ui, layout, view, but=aim.slot)
    tiles = advised_tile(ui, advice, view, camera)
    if aim.slot is not None and (tile := view.market[aim.slot]):
        meeting = {hexagon.animal for cell, hexagon in zip(aim.spot or (), tile, strict=False) if cell in perked_up}
        over = None if placing.finger else aim.spot
        tiles.append((over, partial(_draw_held, ui, layout, placing, tile, aim.slot, meeting)))
    draw_animals(
        ui,
        aim.land,
        camera,
        lambda cell, animal: (perked(ui, animal), 0) if cell in perked_up else answering(cell, animal),
        among=tiles,
    )


def _draw_held(
    ui: Canvas, layout: LandLayout, placing: Placing, tile: Tile, slot: int, meeting: Collection[str]
) -> None:
    aim, camera, home = placing.aim, placing.camera, layout.market_point(slot)
    over_land = placing.finger or (aim.spot and camera.middle(aim.spot))
    size = camera.radius if over_land else layout.market_radius * 1.1
    if not over_land:
        draw_glow(ui, layout.slots[slot].inset(-30, -20))
    placing.held.start_at((*home, layout.market_radius, aim.angle, 0))
    target = (*(over_land or home), size, aim.angle, HOVER)
    x, y, radius, angle, lift = placing.held.towards(target, at_once=ui.still or bool(placing.finger))
    bob = 0.04 * ui.life * sin(3.5 * ui.time)
    draw_tile(ui, tile, (x, y), radius, angle, lift=lift + bob, like=size, cheering=meeting)
