"""The trunk of the hollow tree, as tall as the screen needs."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from game.art.picture import rasterise


@dataclass(frozen=True)
class Trunk:
    root: float  # the share of its height by which its nearest root comes forward, over the backdrop's own tree

    def sources(self) -> tuple[Path, ...]:
        return ()

    def draw(self, width: int, height: int) -> Image.Image:
        down = 400 * height / width
        foot = down * (1 - self.root)
        outline = (
            f"M78 0Q72 {foot - 260} 52 {foot - 110}Q42 {foot - 40} 0 {foot - 16}Q50 {foot + 2} 112 {foot - 30}"
            f"Q120 {foot + 4} 96 {foot + 22}Q160 {foot + 30} 226 {foot - 14}"
            f"Q262 {(foot + down) / 2} 196 {down - 22}Q262 {down - 4} 316 {down - 38}Q350 {down} 400 {down - 4}V0Z"
        )
        furrows = "".join(
            f"M{96 + number * 0.618 % 1 * 290} {number * 0.7549 % 1 * foot - 160}"
            f"q-7 70 0 {130 + number % 4 * 30}q7-80 0-{130 + number % 4 * 30}"
            for number in range(round(down / 22))
        )
        return rasterise(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 {down}">'
            f'<clipPath id="in"><path d="{outline}"/></clipPath>'
            f'<path d="{outline}" fill="#7c422b"/>'
            f'<g clip-path="url(#in)"><path d="M330 0h70v{down}h-70Z" fill="#663422"/>'
            f'<path d="M92 0h20L88 {foot}H58Z" fill="#96573a"/><path d="{furrows}" fill="#5a2d1d"/></g></svg>',
            width,
            height,
        )
