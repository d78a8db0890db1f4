"""A tile held over the land: what it would earn, and where its buttons go."""

from collections.abc import Collection
from functools import lru_cache, partial
from itertools import starmap
from math import dist, inf, sin

from game.art.geometry import Box, Point
from game.art.palette import BARK, INK, PAPER
from game.art.puppets import Pose
from game.engine.canvas import Canvas
from game.engine.controls import TARGET
from game.engine.sparkles import draw_glow
from game.engine.wildlife import draw_pose
from game.games.cascadia.art.camera import Camera, angle_of, placed
from game.games.cascadia.art.ground import THICKNESS
from game.games.cascadia.art.land import Unlaid, draw_tile, foot_at, overlay
from game.games.cascadia.art.plates import LANDING, LIT
from game.games.cascadia.art.tiles import TokenFace
from game.games.cascadia.scenes.layout import LandLayout
from game.games.cascadia.scenes.table.earnings import Earnings
from game.games.cascadia.state.grid import Cell, neighbours
from game.games.cascadia.state.land import Land
from game.games.cascadia.state.view import CascadiaView
from game.state.bots import Advice

STEPS = (TARGET + 14 + 150, 150)  # the turn button, and the yellow one
_STEP_PLACES = [(x / 36, y / 20) for x in range(37) for y in range(21)]
_HALO = Box(-0.8, -0.45, 1.6, 1.2)  # in radii


def draw_halos(ui: Canvas, cells: Collection[Cell], camera: Camera) -> None:
    for cell in sorted(cells):
        draw_glow(ui, placed(_HALO, camera.point(cell), camera.radius))


def draw_wanted(ui: Canvas, earned: Earnings, camera: Camera) -> None:
    """The ghost of the animal that each pair is waiting for."""
    for cell, animal in earned.wanted:
        x, y = foot_at(camera.point(cell), camera.radius)
        bob = 0.05 * ui.life * sin(3 * ui.time + cell[0])
        draw_pose(ui, Pose(animal), (x, y + (THICKNESS - 0.1 + bob) * camera.radius), camera.radius, opacity=0.42)
        plus = Box.around((x + 0.42 * camera.radius, y - 0.42 * camera.radius), 0.36 * camera.radius)
        ui.fill(plus, PAPER, plus.w / 2)
        ui.icon("plus", plus.scaled(0.7), BARK)


def draw_prizes(ui: Canvas, earned: Earnings, above: Box, *, habitats_wait: bool) -> None:
    """The tokens that it would earn, over the yellow button."""
    kinds = earned.animals + earned.habitats
    for kind, box in zip(
        kinds, Box.around(above.at(0.62, -0.06), 80 * len(kinds), 80).columns(len(kinds)), strict=True
    ):
        ui.picture(TokenFace(kind), box)
        if habitats_wait and kind in earned.habitats:
            ui.fill(badge := Box.around(box.at(0.86, 0.1), 40), INK, 20)
            ui.icon("flag", badge.scaled(0.66), PAPER)


def advised_tile(ui: Canvas, advice: Advice | None, view: CascadiaView, camera: Camera) -> list[Unlaid]:
    """A ghost of the tile, on a yellow place."""
    if not advice or advice.move not in view.placements:
        return []
    slot, spot = view.placements[advice.move]

    def draw() -> None:
        overlay(ui, LANDING, spot, camera, on_table=True)
        if tile := view.market[slot]:
            draw_tile(ui, tile, camera.middle(spot), camera.radius * 0.86, angle_of(spot), opacity=0.6)

    return [(spot, draw)]


def draw_reason(ui: Canvas, advice: Advice, land: Land, camera: Camera) -> None:
    """The hexagons or animals that are the reason for it."""
    cells = land.hexagons.keys() & set(advice.cells)
    if advice.reason in ("habitat", "grow"):
        overlay(ui, LIT, cells, camera)
    else:
        draw_halos(ui, cells, camera)


@lru_cache(maxsize=2)
def steps_beside(land: Land, pivot: Cell, camera: Camera, layout: LandLayout) -> Box:
    """Near a tile that swings about this cell, hiding none of its swing and as little of the land as can be."""
    (w, h), (x, y), radius = STEPS, camera.point(pivot), camera.radius
    worth = dict.fromkeys((pivot, *neighbours(pivot)), 900)  # in the distance that is worth going to uncover it
    worth |= {cell: 90 if cell in land.covered else 300 if cell in worth else 160 for cell in land.hexagons}
    worth |= dict.fromkeys(land.rocks, 40)
    points = [(camera.point(cell), cost) for cell, cost in worth.items()]
    across, down, lower = w / 2 + 0.6 * radius, h / 2 + 0.7 * radius, 0.3 * radius
    best, target = (inf, layout.table), (x, y - lower)
    for place in sorted(_free_places(layout), key=partial(dist, target)):
        if (away := dist(target, place)) > best[0]:
            break
        middle = place[1] + lower
        left, top, right, bottom = place[0] - across, middle - down, place[0] + across, middle + down
        hides = sum([cost for (u, v), cost in points if left <= u <= right and top <= v <= bottom])
        if away + hides < best[0]:
            best = away + hides, Box.around(place, w, h)
    return best[1]


@lru_cache(maxsize=4)
def _free_places(layout: LandLayout) -> list[Point]:
    """Where the buttons' middle may be."""
    w, h = STEPS
    places = sorted(starmap(layout.body.cut_top(30)[1].inset(w / 2, h / 2).at, _STEP_PLACES))
    for box in layout.furniture:
        left, top, right, bottom = box.x - w / 2, box.y - h / 2, box.right + w / 2, box.bottom + h / 2
        places = [(x, y) for x, y in places if not (left < x < right and top < y < bottom)]
    return places
