"""The trail's landscape: a panel for each region, cut into strips so that only what is in view is kept."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image

from game.art.geometry import Point
from game.art.picture import ART, rasterise

PANEL, STRIP, HEIGHT = 2400, 600, 1080
_HIGH_SKY = "#7cc4ec"


@cache
def _panels() -> Mapping[str, list[list[float]]]:
    return tomllib.loads((ART / "trail" / "stops.toml").read_text(encoding="utf-8"))


@cache
def stop_points() -> tuple[Point, ...]:
    """In the order of the trail, measured from the map's own corner."""
    return tuple((PANEL * number + x, y) for number, stops in enumerate(_panels().values()) for x, y in stops)


@dataclass(frozen=True)
class MapStrip:
    """If it is asked to be taller, its treetops fade into more sky."""

    region: str
    left: int

    def sources(self) -> tuple[Path, ...]:
        return (ART / "trail" / f"{self.region}.svg",)

    def draw(self, width: int, height: int) -> Image.Image:
        svg = self.sources()[0].read_text(encoding="utf-8")
        part = svg.replace(f'viewBox="0 0 {PANEL} {HEIGHT}"', f'viewBox="{self.left} 0 {STRIP} {HEIGHT}"', 1)
        rows = min(round(width * HEIGHT / STRIP), height)
        view = rasterise(part, width, rows, fill=True).convert("RGB")
        image, mask = Image.new("RGB", (width, height), _HIGH_SKY), Image.new("L", view.size, 255)
        if mist := min(height - rows, rows // 6):
            mask.paste(Image.linear_gradient("L").resize((width, mist)))
        image.paste(view, (0, height - rows), mask)
        return image.convert("RGBA")


@cache
def strips() -> tuple[MapStrip, ...]:
    return tuple(MapStrip(region, left) for region in _panels() for left in range(0, PANEL, STRIP))
