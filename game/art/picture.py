"""What can be drawn: a small frozen value that says what, and draws it at any size."""

from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import NamedTuple, Protocol
from zlib import crc32

from PIL import Image, ImageOps

from game.assets import ASSETS

ART = ASSETS / "art"
CARD_PICTURES = ASSETS / "card-pictures"


class Picture(Protocol):
    """A frozen value, so that it can key a cache and travel to another process. Its repr says all that it shows."""

    def sources(self) -> tuple[Path, ...]:
        """The files that it is drawn from, so that a cache can notice when they change."""

    def draw(self, width: int, height: int) -> Image.Image:
        """An RGBA image of exactly this size."""


Order = tuple[Picture, int, int]  # with a width and a height in pixels


def card_picture(svg: str, width: int, height: int) -> Path:
    """Where it is ready-made, if it is. Named after the drawing's text, so that a changed one is drawn afresh."""
    return CARD_PICTURES / f"{crc32(svg.encode()):08x}-{len(svg)}-{width}x{height}.png"


def rasterise(svg: str, width: int, height: int, *, fill: bool = False, style: str = "") -> Image.Image:
    """An SVG centred in this size: all of it, or with `fill`, cropped to leave no margin."""
    if fill and not style:
        with suppress(OSError), Image.open(card_picture(svg, width, height)) as ready:
            return ready.convert("RGBA")

    import resvg_py  # only the process that paints needs it

    # The outer element sets the size; the drawing's own viewBox is fitted into it.
    fit = "xMidYMid slice" if fill else "xMidYMid meet"
    start = svg.index("<svg")
    tag, rest = svg[start:].split(">", 1)
    tag = " ".join(word for word in tag.split() if not word.startswith(("width=", "height=", "preserveAspectRatio=")))
    sized = f'{tag} width="{width}" height="{height}" preserveAspectRatio="{fit}">{rest}'
    png = resvg_py.svg_to_bytes(svg_string=sized, skip_system_fonts=True, style_sheet=style or None)
    return Image.open(BytesIO(png)).convert("RGBA")


class Drawing(NamedTuple):
    """One file under assets/art, such as Drawing("badges/fox"). `colour` is for one-colour icons."""

    name: str
    colour: str = ""
    fill: bool = False

    def sources(self) -> tuple[Path, ...]:
        svg = ART / f"{self.name}.svg"
        ready_made = svg.with_suffix(".png")  # a first launch would wait seconds for the largest drawings
        return (svg, ready_made) if ready_made.exists() else (svg,)

    def draw(self, width: int, height: int) -> Image.Image:
        _svg, *ready_made = self.sources()
        if self.fill and ready_made:
            with Image.open(ready_made[0]) as ready:
                if width <= ready.width and height <= ready.height:
                    return ImageOps.fit(ready, (width, height)).convert("RGBA")
        return self.afresh(width, height)

    def afresh(self, width: int, height: int) -> Image.Image:
        svg = self.sources()[0].read_text(encoding="utf-8")
        return rasterise(svg.replace("currentColor", self.colour or "currentColor"), width, height, fill=self.fill)
