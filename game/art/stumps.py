"""The parts that a stump and a pile of cards are stacked from. Each fills whatever size it is asked for."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from PIL import Image

from game.art.picture import rasterise

ROUNDNESS = 0.13  # how far a ring's front curves down, as a share of the stump's width
SPREAD = 1.5  # of the roots, likewise
_LINE = "#6b3320"
_BARK = {"ring": ("#a85a38", "#c27548", "#8a452c"), "pale ring": ("#c9814f", "#dd9c66", "#a9653d")}


@dataclass(frozen=True)
class StumpPart:
    kind: Literal["roots", "ring", "pale ring", "top", "gold top"]

    def sources(self) -> tuple[Path, ...]:
        return ()

    def draw(self, width: int, height: int) -> Image.Image:
        across = 200 * (SPREAD if self.kind == "roots" else 1)
        down = across * height / width
        shapes = (
            _roots(down)
            if self.kind == "roots"
            else _ring(down, *_BARK[self.kind])
            if self.kind in _BARK
            else _top(self.kind == "gold top")
        )
        return _svg(shapes, across, down, width, height)


@dataclass(frozen=True)
class CardEdge:
    """A card that lies flat, seen from the front."""

    colour: str

    def sources(self) -> tuple[Path, ...]:
        return ()

    def draw(self, width: int, height: int) -> Image.Image:
        down = 100 * height / width
        paint = f'fill="{self.colour}" stroke="#f3dcae" stroke-width="1.6"'
        edge = f'<rect x="1" y="1" width="98" height="{down - 2}" rx="7" {paint}/>'
        return _svg(edge, 100, down, width, height)


def _svg(shapes: str, across: float, down: float, width: int, height: int) -> Image.Image:
    tag = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {across} {down}" stroke-linejoin="round">'
    return rasterise(f"{tag}{shapes}</svg>", width, height)


def _ring(down: float, bark: str, light: str, shade: str) -> str:
    curve = 200 * ROUNDNESS
    outline = f"M2 0V{down - curve - 2}A98 {curve} 0 0 0 198 {down - curve - 2}V0"
    cracks = "".join(f"M{x} {down * top}v{down * 0.2}" for x, top in ((62, 0.52), (104, 0.6), (136, 0.5)))
    return (
        f'<clipPath id="in"><path d="{outline}"/></clipPath><path d="{outline}" fill="{bark}"/>'
        f'<g clip-path="url(#in)"><path d="M20 0h22v{down}H20Z" fill="{light}"/>'
        f'<path d="M160 0h40v{down}h-40Z" fill="{shade}"/></g>'
        f'<path d="{cracks}" stroke="{shade}" stroke-width="3"/>'
        f'<path d="{outline}" fill="none" stroke="{_LINE}" stroke-width="3.5"/>'
    )


def _top(gold: bool) -> str:
    curve, (wood, grain) = 200 * ROUNDNESS, ("#ffd23f", "#eab01c") if gold else ("#f3dcae", "#d9b47c")
    rings = "".join(f'<ellipse cx="100" cy="{curve}" rx="{r}" ry="{r * 2 * ROUNDNESS}"/>' for r in (16, 42, 68))
    return (
        f'<ellipse cx="100" cy="{curve}" rx="98" ry="{curve - 2}" fill="{wood}" stroke="{_LINE}" stroke-width="3.5"/>'
        f'<g fill="none" stroke="{grain}" stroke-width="2.5">{rings}</g>'
    )


def _roots(down: float) -> str:
    foot = down - 22
    grass = "".join(f"M{x} {foot + 8}l-9-17l10 8l4-17l4 17l10-8l-8 17Z" for x in (22, 262))
    return (
        f'<ellipse cx="150" cy="{foot}" rx="148" ry="21" fill="#3f7a35" opacity=".35"/>'
        f'<path d="M52 0Q52 {foot - 14} 16 {foot}Q50 {foot + 10} 84 {foot}Q92 {foot + 20} 150 {foot + 12}'
        f'Q208 {foot + 20} 216 {foot}Q250 {foot + 10} 284 {foot}Q248 {foot - 14} 248 0Z" '
        f'fill="#7f4029" stroke="{_LINE}" stroke-width="3.5"/><path d="{grass}" fill="#4f9a45"/>'
    )
