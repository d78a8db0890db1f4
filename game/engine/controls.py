"""What can be tapped, and where a tap can lead."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.art.geometry import Box, Point

TARGET = 120  # the smallest side of anything that can be tapped
FINE = 44


class Way(Enum):
    OPEN = "on top of this scene"
    SWITCH = "in place of this scene"
    START = "in place of every scene"
    BACK = "to the scene beneath"
    QUIT = "out of the program"


class Go(NamedTuple):
    way: Way
    to: object = None  # a function that makes a scene, or a route, which the app turns into one


def opening(to: object) -> Go:
    return Go(Way.OPEN, to)


def switching(to: object) -> Go:
    return Go(Way.SWITCH, to)


def starting(to: object) -> Go:
    return Go(Way.START, to)


BACK = Go(Way.BACK)
QUIT = Go(Way.QUIT)
Action = Callable[[], Go | None] | Go


class Facing(NamedTuple):
    """How part of a scene lies on the screen: as drawn, or upside down for the far side of a table."""

    sign: int = 1
    x: float = 0
    y: float = 0

    def point(self, point: Point) -> Point:
        return self.x + self.sign * point[0], self.y + self.sign * point[1]

    def undo(self, point: Point) -> Point:
        return (point[0] - self.x) * self.sign, (point[1] - self.y) * self.sign

    def box(self, box: Box) -> Box:
        return Box.around(self.point(box.centre), box.w, box.h)

    def about(self, centre: Point) -> "Facing":
        return Facing(-self.sign, *self.point((2 * centre[0], 2 * centre[1])))


UPRIGHT = Facing()


@dataclass(slots=True)
class Control:
    name: str  # the same from frame to frame for as long as it means the same thing
    box: Box
    action: Action | None = None
    radius: float = 32
    primary: bool = False  # the next step: it takes the focus, and pulses after a while
    repeats: bool = False  # quick taps each count
    hidden: bool = False  # has no outline to show the focus on
    scenery: bool = False  # answers a touch and changes nothing, so it may be small, and keys pass it by
    fine: bool = False  # for an adult with a mouse, such as a cell of a grid, so it need only be FINE across
    touch: Callable[[Point], Go | None] | None = None  # in place of `action`, where the point matters
    drag: Callable[[Point], None] | None = None
    drop: Callable[[], None] | None = None
    nudge: Callable[[Point], None] | None = None  # once chosen by key, it takes the arrows until chosen again
    facing: Facing = UPRIGHT

    def act(self) -> Go | None:
        return self.action if self.action is None or isinstance(self.action, Go) else self.action()
