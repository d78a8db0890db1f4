"""The one transform between pixels and layout units."""

from dataclasses import dataclass
from functools import cached_property

from game.art.geometry import Box, Point


@dataclass(frozen=True)
class Viewport:
    width: int
    height: int
    layout: str = "standard"  # or "low-reach" or "table"
    compact: bool = False  # an adult's page, made small enough to lie wholly within low reach

    @cached_property
    def scale(self) -> float:
        """Pixels to a unit: the most that still leaves the room that every scene is laid out for."""
        landscape = self.width >= self.height
        if self.compact:
            # Everything fits the lower half, and a 120-unit control is still 88 px on a 1080p screen.
            w, h = (2500, 1460) if landscape else (1440, 2560)
        else:
            w, h = (1920, 1080) if landscape else (1080, 1920)
        return min(self.width / w, self.height / h)

    @cached_property
    def screen(self) -> Box:
        return Box(0, 0, self.width / self.scale, self.height / self.scale)

    def point(self, across: float, down: float) -> Point:
        """From fractions of the window, which mean the same at any pixel density."""
        return self.screen.at(across, down)
