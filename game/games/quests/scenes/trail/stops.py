"""How a stop looks: its stump, who waits there, its cones, and the goal that comes next."""

from functools import cache

from game.art.geometry import Box, Point
from game.art.palette import PAPER, WHITE
from game.art.picture import Drawing
from game.engine.canvas import Canvas
from game.engine.sparkles import draw_glow
from game.games.quests.art.goal import Wanted, goal_pictures
from game.games.quests.puzzles.course import trail
from game.games.quests.scenes.trail.landscape import Vista
from game.games.quests.state.record import start
from game.play.cones import draw_cones
from game.play.stickers import draw_sticker
from game.state.puzzle import Puzzle

# In the map's units, from the stop.
TOUCH = Box(-108, -150, 216, 240)
FACE = Box(-66, -122, 132, 132)
_STUMP, _ANIMAL, _CONES = Box(-100, -44, 200, 120), Box(-100, -172, 200, 186), Box(-80, 56, 160, 56)
_BUBBLE_FOOT, _PICTURE = -172, 230


def draw_stop(ui: Canvas, vista: Vista, at: Point, puzzle: Puzzle, cones: int | None, *, next_up: bool) -> None:
    """`cones` is None until it has been reached, and 0 until it is solved."""
    stump = vista.box(at, _STUMP)
    if next_up:
        draw_glow(ui, stump.scaled(2, 2.4))
    ui.picture(Drawing("props/stop"), stump)
    if next_up:
        ui.picture(Drawing("props/yellow-top"), stump.part(0.07, 0.045, 0.86, 0.63))
    animal = vista.box(at, _ANIMAL)
    if puzzle.animal:
        draw_sticker(ui, puzzle.animal, animal, met=bool(cones))
    else:
        ui.picture(
            Drawing("props/pennant"), animal.fit().scaled(0.86).moved(animal.h * 0.14, 8), opacity=1 if cones else 0.45
        )
    if cones is not None and not next_up:
        pill = vista.box(at, _CONES)
        ui.panel(pill, PAPER, pill.h / 2)
        draw_cones(ui, pill.inset(pill.h / 5, 3), cones)


def draw_bubble(ui: Canvas, vista: Vista, at: Point, number: int) -> None:
    pictures = _goal_of(number)
    across, tallest = 1 + (len(pictures) > 2), min(picture.aspect for picture in pictures)
    w, h = across * _PICTURE, -(-len(pictures) // across) * _PICTURE / tallest
    inside = vista.box(at, Box(-w / 2, _BUBBLE_FOOT - h - 12, w, h))
    ui.picture(
        Drawing("icons/tail-down", WHITE),
        Box.around(inside.at(0.5, 1), 64 * vista.scale).moved(0, 22 * vista.scale),
    )
    ui.fill(inside.inset(-14 * vista.scale), WHITE, 40 * vista.scale)
    for picture, cell in zip(pictures, inside.grid(len(pictures), tallest, 4), strict=True):
        ui.picture(picture, cell.fit(picture.aspect))


@cache
def _goal_of(number: int) -> list[Wanted]:
    return goal_pictures(start(trail()[number].record).view())
