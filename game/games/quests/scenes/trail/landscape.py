"""The map on the screen: standing on its bottom edge, and slid along by whole pixels."""

from math import ceil
from typing import NamedTuple

from game.art.geometry import Box, Point, clamp
from game.engine.canvas import Canvas
from game.games.quests.art.map import HEIGHT, STRIP, stop_points, strips
from game.games.quests.puzzles.course import trail
from game.state.puzzle import Puzzle

_LARGEST = 1.2  # or a tall screen would show only two stops
_SOUNDS = {"coast": "coast", "wetland": "valley", "river": "valley", "forest": "forest", "prairie": "meadow"}


class Vista(NamedTuple):
    """The part of the map that is in view."""

    left: float  # in the map's units
    width: float
    scale: float
    sky: float  # how much more of it there is above the map

    @staticmethod
    def around(ui: Canvas, middle: float) -> "Vista":
        pixel = ui.viewport.scale
        scale = ceil(STRIP * min(ui.screen.h / HEIGHT, _LARGEST) * pixel) / pixel / STRIP  # whole pixels to a strip
        width = ui.screen.w / scale
        left = clamp(middle - width / 2, 0, len(strips()) * STRIP - width)
        return Vista(int(left * scale * pixel) / pixel / scale, width, scale, max(ui.screen.h / scale - HEIGHT, 0))

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    def box(self, at: Point, part: Box) -> Box:
        """A box that is given in the map's units from a point on it."""
        return Box(*(length * self.scale for length in part.moved(at[0] - self.left, at[1] + self.sky)))


def draw_map(ui: Canvas, vista: Vista) -> None:
    first, last = int(vista.left // STRIP), int((vista.left + vista.width - 1) // STRIP)
    boxes = [
        vista.box((number * STRIP, 0), Box(0, -vista.sky, STRIP, HEIGHT + vista.sky)) for number in range(len(strips()))
    ]
    for strip, box in list(zip(strips(), boxes, strict=True))[first : last + 1]:
        ui.picture(strip, box)
    beside = strips()[max(first - 2, 0) : last + 3]
    ui.remembered(beside, lambda: ui.prefetch((strip, boxes[0]) for strip in beside))


def draw_behind(ui: Canvas, puzzle: Puzzle) -> None:
    """Its own stretch of the trail. A day's puzzle has one by its number."""
    if ui.at_table:
        return
    ids = [each.id for each in trail()]
    number = ids.index(puzzle.id) if puzzle.region else sum(puzzle.id.encode()) * 9 % len(ids)
    vista = Vista.around(ui, stop_points()[number][0])
    ui.remembered(vista, lambda: draw_map(ui, vista))


def sounds_of(region: str) -> str:
    return _SOUNDS.get(region, "alpine")
