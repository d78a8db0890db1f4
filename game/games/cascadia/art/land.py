"""A land on the screen: a model with thickness, and animals standing on it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache, partial
from math import inf
from operator import itemgetter

from game.art.geometry import Box, Point
from game.art.log_table import LogTable
from game.art.picture import Picture
from game.art.puppets import SECONDS, Pose
from game.engine.canvas import Canvas
from game.engine.wildlife import draw_pose, pose_at, resting
from game.games.cascadia.art.camera import Camera, halves, placed, rocks_in_view
from game.games.cascadia.art.ground import GROUND, MARKER, SLAB, THICKNESS, Ground, Marker, Slab, rock_at
from game.games.cascadia.art.plates import EMPTY, HELD, LANDING, LIT, PLATE, SHADOW, Plate
from game.games.cascadia.state.grid import DIRECTIONS, Cell, Spot, neighbours
from game.games.cascadia.state.land import Land
from game.games.cascadia.state.pieces import ANIMALS, HABITATS, Tile

ANIMAL_SIZE = 1.46  # in radii, as are these
_FOOT = 0.36  # in front of a hexagon's middle
_ROCK = Box(-1, THICKNESS * 0.6 - 1.3, 2, 2.3)
_MASTER = 130  # the radius at which each piece is drawn, once

Standing = Callable[[Cell, str], tuple[Pose, float] | None]  # an animal's pose and its height above its hexagon
Unlaid = tuple[Spot | None, Callable[[], object]]  # a tile's place, unless it is above them all, and what draws it


def piece(
    ui: Canvas, picture: Picture, part: Box, centre: Point, radius: float, like: float = 0, opacity: float = 1
) -> bool:
    """`like` is the radius to stretch from while the size is changing."""
    usual, master = _sized(part, like) if like else None, _sized(part, _MASTER)
    return ui.picture(picture, placed(part, centre, radius), like=usual, master=master, opacity=opacity)


@lru_cache(maxsize=32)
def _sized(part: Box, radius: float) -> Box:
    return placed(part, (0, 0), radius)


def every_piece() -> Iterator[tuple[Picture, Box]]:
    """For fetching ahead."""
    pieces: list[tuple[Picture, Box]] = [(plate, PLATE) for plate in (EMPTY, SHADOW, LANDING, LIT, HELD)]
    pieces += [each for habitat in HABITATS for each in ((Ground(habitat), GROUND), (Slab(habitat), SLAB))]
    pieces += [(Marker(animal), MARKER) for animal in ANIMALS]
    return ((picture, _sized(part, _MASTER)) for picture, part in pieces)


def foot_at(centre: Point, radius: float) -> Point:
    return centre[0], centre[1] + _FOOT * radius


def phase_of(cell: Cell) -> float:
    return (cell[0] * 0.382 + cell[1] * 0.271) % 1


def draw_table(ui: Canvas, table: Box) -> None:
    ui.picture(LogTable(), table)


def draw_ground(ui: Canvas, land: Land, camera: Camera, like: float = 0, opacity: float = 1) -> None:
    """The tiles and their markers."""
    extent, radius = _extent(land), like or camera.radius
    own = Camera(-extent.x * radius, -extent.y * radius, radius)
    box = placed(extent, (camera.x, camera.y), camera.radius)
    ui.joined(land, box, partial(_draw_ground, ui, land, own), like=placed(extent, (0, 0), radius), opacity=opacity)


def _draw_ground(ui: Canvas, land: Land, camera: Camera) -> None:
    for cell, habitat, _joined, at_edge in _lie(land):
        if at_edge and habitat:
            piece(ui, Slab(habitat), SLAB, camera.point(cell), camera.radius)
    for cell, habitat, joined, _at_edge in _lie(land):
        if habitat:
            _draw_top(ui, habitat, joined, camera.point(cell), camera.radius)
        else:
            piece(ui, rock_at(cell), _ROCK, camera.point(cell), camera.radius)
    for cell in sorted(land.covered):
        if animal := land.hexagons[cell].animal:
            piece(ui, Marker(animal), MARKER, camera.point(cell), camera.radius)


@lru_cache(maxsize=8)
def _extent(land: Land) -> Box:
    """Of all its pieces, in radii."""
    xs, ys = zip(*(Camera(0, 0, 1).point(cell) for cell, *_ in _lie(land)), strict=True)
    top, foot = min(ys) + GROUND.y, max(ys) + max(SLAB.bottom, _ROCK.bottom)
    return Box(min(xs) + GROUND.x, top, max(xs) - min(xs) + GROUND.w, foot - top)


@lru_cache(maxsize=8)
def _lie(land: Land) -> list[tuple[Cell, str, int, bool]]:
    """From the back: each cell, its habitat, a bit for each side where that goes on, and whether it is at the edge.

    A rock has no habitat.
    """
    habitats, lie = {cell: hexagon.habitat for cell, hexagon in land.hexagons.items()}, []
    for cell in sorted((*habitats, *rocks_in_view(land)), key=lambda cell: cell[::-1]):
        around = [habitats.get(near) for near in neighbours(cell)]
        habitat = habitats.get(cell, "")
        joined = sum(1 << side for side, other in enumerate(around) if other == habitat)
        lie.append((cell, habitat, joined, None in around))
    return lie


def _draw_top(
    ui: Canvas, habitat: str, joined: int, centre: Point, radius: float, like: float = 0, opacity: float = 1
) -> None:
    if not piece(ui, Ground(habitat, joined), GROUND, centre, radius, like, opacity):
        piece(ui, Ground(habitat), GROUND, centre, radius, like, opacity)


def draw_animals(
    ui: Canvas,
    land: Land,
    camera: Camera,
    standing: Standing | None = None,
    like: float = 0,
    among: Sequence[Unlaid] = (),
) -> None:
    """Those for whom `standing` gives nothing are at rest. A tile `among` them is behind the rows in front of it."""

    def draw_animal(cell: Cell) -> None:
        animal = land.hexagons[cell].animal
        pose, height = (standing and standing(cell, animal)) or (resting(ui, animal, phase_of(cell)), 0)
        x, y = foot_at(camera.point(cell), camera.radius)
        draw_pose(ui, pose, (x, y - height * camera.radius), ANIMAL_SIZE * camera.radius, like=ANIMAL_SIZE * like)

    things: list[tuple[tuple[float, float], Callable[[], object]]] = [
        (cell[::-1], partial(draw_animal, cell)) for cell in land.hexagons.keys() - land.covered
    ]
    things += [((min(spot[0][1], spot[1][1]) if spot else inf, inf), draw) for spot, draw in among]
    for _row_and_column, draw in sorted(things, key=itemgetter(0)):
        draw()


def draw_land(ui: Canvas, land: Land, camera: Camera, standing: Standing | None = None, like: float = 0) -> None:
    draw_ground(ui, land, camera, like)
    draw_animals(ui, land, camera, standing, like)


def draw_tile(
    ui: Canvas,
    tile: Tile,
    centre: Point,
    radius: float,
    angle: float = 0,
    *,
    lift: float = 0,
    like: float = 0,
    opacity: float = 1,
    cheering: Collection[str] = (),
) -> None:
    """`lift` is its height above its shadow, in radii."""
    if lift:
        for x, y in halves(centre, radius, angle):
            piece(ui, SHADOW, PLATE, (x, y + THICKNESS * radius), radius, like)
    ends = halves((centre[0], centre[1] - lift * radius), radius, angle)
    side = -round(angle) % len(DIRECTIONS)  # of the first half, on which the second lies
    flows = tile[0].habitat == tile[1].habitat and abs(angle - round(angle)) < 0.05
    joins = (1 << side, 1 << (side + 3) % 6) if flows else (0, 0)
    parts = sorted(zip(ends, tile, joins, strict=True), key=lambda part: part[0][::-1])
    for end, hexagon, _joined in parts:
        piece(ui, Slab(hexagon.habitat), SLAB, end, radius, like, opacity)
    for end, hexagon, joined in parts:
        _draw_top(ui, hexagon.habitat, joined, end, radius, like, opacity)
    for end in ends if lift else ():
        piece(ui, HELD, PLATE, end, radius, like)
    for end, (_habitat, animal), _joined in parts:
        pose = perked(ui, animal) if animal in cheering else resting(ui, animal, ANIMALS.index(animal) / 5)
        draw_pose(ui, pose, foot_at(end, radius), ANIMAL_SIZE * radius, opacity=opacity, like=ANIMAL_SIZE * like)


def perked(ui: Canvas, animal: str) -> Pose:
    """Cheering again and again, or once the scenery has settled, held in mid-cheer."""
    return pose_at(ui, animal, "cheer", ui.time if ui.life else SECONDS["cheer"] / 2)


def overlay(ui: Canvas, plate: Plate, cells: Collection[Cell], camera: Camera, *, on_table: bool = False) -> None:
    def draw() -> None:
        for x, y in map(camera.point, sorted(cells)):
            piece(ui, plate, PLATE, (x, y + THICKNESS * camera.radius if on_table else y), camera.radius)

    ui.remembered((plate, frozenset(cells), camera, on_table), draw)
