"""The land as a model, seen from above and in front. Boxes are in hexagon radii from the middle of a tile's top."""

from dataclasses import dataclass
from math import cos, pi, radians, sin, sqrt
from pathlib import Path
from random import Random

from PIL import Image

from game.art.geometry import Box, Point
from game.art.palette import HABITATS
from game.art.picture import ART, Drawing
from game.art.shapes import clipped, filled, moved, oval, path_through, render, stroked
from game.games.cascadia.art.terrain import TERRAINS, Terrain
from game.games.cascadia.state.grid import Cell

TILT = 0.74  # how much lengths from front to back are shortened
THICKNESS = 0.26
GROUND = Box(-1, -1.5, 2, 2.3)
SLAB = Box(-1, -0.8, 2, 2)
MARKER = Box(-0.5, -0.4, 1, 0.9)

_RADIUS = 100  # in the units of the drawings
_HALF = _RADIUS * sqrt(3) / 2  # from the middle to an edge
_OVERLAP = 3  # over a pixel at the smallest size, so that rounding opens no seam
_SHADOW = "#3a2412"


@dataclass(frozen=True)
class Ground:
    """A hexagon's top, with what grows at its back. `joined` has a bit for each of DIRECTIONS with the same habitat."""

    habitat: str
    joined: int = 0

    def sources(self) -> tuple[Path, ...]:
        terrain = TERRAINS[self.habitat]
        names = {name for spot in (*terrain.spots, terrain.shared) for name in spot.choices if name}
        return tuple(ART / "land" / f"{name}.svg" for name in sorted(names))

    def draw(self, width: int, height: int) -> Image.Image:
        terrain = TERRAINS[self.habitat]
        chance = Random(f"{self.habitat} {self.joined}")
        outline = _hexagon([_OVERLAP if self._joins(side) else 0.5 for side in range(6)])
        top = clipped(
            "top",
            outline,
            filled(_hexagon([_OVERLAP + 2] * 6), HABITATS[self.habitat]),
            _bands(terrain.band),
            self._clearing(terrain, chance),
            self._rim(terrain, chance),
        )
        view = _view(GROUND)
        image = render(view, width, height, moved(f"scale(1 {TILT})", top), self._scenery(terrain, chance))
        # What stands astride an edge stops there, or it would cover the neighbour's own scenery.
        margin = round((view.right - _HALF - _OVERLAP) / view.w * width)
        for left in (0, width - margin):
            image.paste((0, 0, 0, 0), (left, 0, left + margin, height))
        return image

    def _joins(self, side: int) -> bool:
        return bool(self.joined >> side & 1)

    def _clearing(self, terrain: Terrain, chance: Random) -> str:
        """A pale, six-cornered patch to count the hexagon by."""
        phase = chance.uniform(0, 2 * pi)

        def patch(radius: float) -> str:
            bulges = ((a, 1.1 * sin(radians(5 * a) + phase) - 2 * cos(radians(6 * a))) for a in range(0, 360, 6))
            return path_through(_polar(angle, radius + bulge) for angle, bulge in bulges)

        return filled(patch(68), terrain.clearing, 0.3) + filled(patch(57), terrain.clearing)

    def _rim(self, terrain: Terrain, chance: Random) -> str:
        sides = [(side, chance.uniform(0, 2 * pi)) for side in range(6) if not self._joins(side)]

        def strip(depth: float, wobble: float, colour: str) -> str:
            shapes = []
            for side, phase in sides:
                # The wobble dies away at the corners, where the rim must meet the next hexagon's.
                inner = [
                    (_HALF - depth - wobble * sin(pi * n / 20) * sin(n * 0.8 + phase), 5 * n - 50) for n in range(21)
                ]
                bank = filled(path_through([(_RADIUS, -50), *inner, (_RADIUS, 50)]), colour)
                corners = (oval(_HALF, y, depth, depth, colour) for y in (-50, 50))
                shapes.append(moved(f"rotate({-60 * side})", bank, *corners))
            return "".join(shapes)

        return (
            strip(terrain.rim_width + 4, 2.8, terrain.rim_shade)
            + strip(terrain.rim_width, 2, terrain.rim)
            + strip(2.4, 0, terrain.rim_light)
        )

    def _scenery(self, terrain: Terrain, chance: Random) -> str:
        placed = [
            (y + chance.uniform(-2, 2), x + chance.uniform(-2, 2), size * chance.uniform(0.86, 1), chance.choice(names))
            for x, y, size, names in terrain.spots
        ]
        shared = terrain.shared
        for side, edge in ((0, _HALF), (3, -_HALF)):
            if self._joins(side):
                placed.append((shared.y, edge + shared.x, shared.size, shared.choices[0]))
        drawings = {path.stem: _contents(path) for path in self.sources()}
        return "".join(
            moved(f"translate({x} {y}) scale({size})", drawings[name]) for y, x, size, name in sorted(placed) if name
        )


@dataclass(frozen=True)
class Slab:
    """The cut side under a hexagon's top, and its shadow on the table."""

    habitat: str

    def sources(self) -> tuple[Path, ...]:
        return ()

    def draw(self, width: int, height: int) -> Image.Image:
        terrain = TERRAINS[self.habitat]
        depth = THICKNESS * _RADIUS
        turf, middle, bottom = terrain.strata
        shadow = (filled(_hexagon([spread] * 6), _SHADOW, 0.045) for spread in range(-4, 10, 2))
        half = _HALF + 0.5

        def edge(x: float) -> float:
            return (_RADIUS - abs(x) / sqrt(3)) * TILT

        def layer(down: float, wobble: float, waves: int, colour: str) -> str:
            along = (half * n / 36 for n in range(-36, 37))
            foot = [(x, edge(x) + down + wobble * cos(x / half * pi * waves)) for x in along]
            return filled(path_through([(-half, 0), *foot, (half, 0)]), colour)

        chance = Random(self.habitat)
        grit = []
        for x in range(-77, 80, 14):
            size = chance.uniform(1.3, 2.8)
            grit.append(oval(x, edge(x) + depth * chance.uniform(0.48, 0.82), size * 1.25, size, terrain.grit, 0.8))
        right = [(0, 0), (half, 0), (half, edge(half) + depth), (0, edge(0) + depth)]
        return render(
            _view(SLAB),
            width,
            height,
            moved(f"translate(3 {depth + 5}) scale(1 {TILT})", *shadow),
            layer(depth, 0, 0, bottom),
            layer(depth * 0.66, 1.4, 4, middle),
            *grit,
            layer(depth * 0.3, 1.4, 10, _SHADOW + "30"),
            layer(depth * 0.22, 1.4, 10, turf),
            filled(path_through(right), "#1d1430", 0.22),
            stroked(path_through([(-0.8, edge(0)), (-0.8, edge(0) + depth - 1.6)]), "#ffffff", 1.4, 0.18),
            moved(f"scale(1 {TILT})", filled(_hexagon([0] * 6), terrain.rim)),
        )


@dataclass(frozen=True)
class Marker:
    """A wooden disc that lies where an animal stood."""

    animal: str

    def sources(self) -> tuple[Path, ...]:
        return (ART / "markers" / f"{self.animal}.svg",)

    def draw(self, width: int, height: int) -> Image.Image:
        rx, ry, lift, depth = 42, 42 * TILT, -3, 10
        foot = lift + depth
        side = f"M{-rx} {lift}V{foot}A{rx} {ry} 0 0 0 {rx} {foot}V{lift}z"
        furrows = (_polar(angle, rx) for angle in range(14, 180, 14))
        scale = (rx + 1) / 100
        return render(
            _view(MARKER),
            width,
            height,
            *(oval(2, foot + 3, rx + spread, ry + spread, _SHADOW, 0.07) for spread in range(-1, 6, 2)),
            filled(side, "#7d5430"),
            stroked("".join(f"M{x} {y * TILT + lift}v{depth - 1}" for x, y in furrows), "#63401f", 1.4),
            moved(
                f"translate(0 {lift}) scale({scale} {scale * TILT}) translate(-100 -100)", _contents(*self.sources())
            ),
            # A wash of the wood's colour keeps the mark quieter than a live animal.
            oval(0, lift, rx + 0.5, ry + 0.5, "#e0bd8a", 0.3),
        )


def rock_at(cell: Cell) -> Drawing:
    """No two neighbours look the same."""
    return Drawing(f"land/rock-{(cell[0] - cell[1]) % 3 + 1}")


def _view(box: Box) -> Box:
    return Box(*(length * _RADIUS for length in box))


def _polar(degrees: float, radius: float) -> Point:
    return radius * cos(radians(degrees)), radius * sin(radians(degrees))


def _hexagon(margins: list[float]) -> str:
    """Seen from straight above, with each side moved out by its margin. Side n faces DIRECTIONS[n]."""
    corners = []
    for side in range(6):
        this, following = _HALF + margins[side], _HALF + margins[(side + 1) % 6]
        x, y = _polar(-60 * side, this)
        dx, dy = _polar(-60 * side - 90, (2 * following - this) / sqrt(3))
        corners.append((x + dx, y + dy))
    return path_through(corners) + "z"


def _bands(colour: str) -> str:
    """Waves that repeat with the grid, so that they run on into every neighbour."""
    along = range(-96, 97, 6)
    waves = []
    for row in range(-2, 3):
        crest = [(x, row * _RADIUS / 2 - 10 + 7 * sin(pi * (x / _HALF + row))) for x in along]
        waves.append(filled(path_through([*crest, *((x, y + 20) for x, y in reversed(crest))]), colour))
    return "".join(waves)


def _contents(path: Path) -> str:
    """A drawing without its outer element, to be placed in another."""
    svg = path.read_text(encoding="utf-8")
    return svg[svg.index(">", svg.index("<svg")) + 1 : svg.rindex("</svg>")]
