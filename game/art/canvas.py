"""Drawing in a layout's own units, at whatever size is asked for."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import cos, pi, sin
from typing import NamedTuple

from PIL import Image, ImageChops, ImageColor, ImageDraw

from game.art.geometry import Box, Point
from game.art.picture import Drawing, Picture, rasterise
from game.art.text import Align, Setting, set_text

_SMOOTH = 4  # Pillow's shapes have hard edges, so they are drawn this much larger and reduced
_SMALL = 200 * 200


class Words(NamedTuple):
    """Text and the space that it has."""

    text: str
    box: Box
    size: float
    floor: float | None = None
    bold: bool = True
    italic: bool = False
    align: Align = "centre"
    top: bool = False
    grain: float = 1  # pixels to a unit when choosing the size and the line breaks

    def setting(self) -> Setting:
        size, width, height, floor = (n * self.grain for n in (self.size, self.box.w, self.box.h, self.floor or 0))
        return set_text(self.text, size, width, height, floor=floor, bold=self.bold, italic=self.italic)

    def balanced(self) -> "Words":
        """Narrowed until its lines are about equally long, so that the last is not one lonely word."""
        full, best = self.setting(), self
        if len(full.lines) > 1 and full.fits:
            for share in (0.9, 0.8, 0.7, 0.6):
                box = Box.around(self.box.centre, self.box.w * share, self.box.h)
                trial = self._replace(box=box, size=full.size / self.grain, floor=None)
                setting = trial.setting()
                if not setting.fits or len(setting.lines) > len(full.lines):
                    break
                best = trial
        return best

    def scaled(self, scale: float) -> Setting:
        """With the same line breaks, or rounding could cut short on a small card what fits on a large one."""
        full = self.setting()
        if scale == self.grain:
            return full
        size = int(full.size * scale / self.grain + 0.3)
        return set_text("\n".join(full.lines), size, bold=self.bold, italic=self.italic)


def hexagon_corners(x: float, y: float, height: float) -> tuple[Point, ...]:
    """Clockwise from the top."""
    return tuple((x + sin(n * pi / 3) * height / 2, y - cos(n * pi / 3) * height / 2) for n in range(6))


class ImageCanvas:
    def __init__(self, width: int, height: int, view: Box, colour: str = "#0000") -> None:
        self.image = Image.new("RGBA", (width, height), colour)
        self._opaque = ImageColor.getrgb(colour)[3:] in ((), (255,))
        self._view = view
        self._across, self._down = width / view.w, height / view.h
        self.scale = min(self._across, self._down)

    def point(self, x: float, y: float) -> Point:
        return (x - self._view.x) * self._across, (y - self._view.y) * self._down

    def size(self, box: Box) -> tuple[int, int]:
        return max(round(box.w * self._across), 1), max(round(box.h * self._down), 1)

    def paste(self, image: Image.Image, box: Box) -> None:
        self.image.alpha_composite(image, self._corner(image, box))

    def inlay(self, other: "ImageCanvas", box: Box, radius: float) -> None:
        """One opaque canvas on another, with round corners. Only those are blended, which is far quicker."""
        image, (x, y) = other.image, self._corner(other.image, box)
        corners = [
            (self.image.crop((x + left, y + top, x + left + mask.width, y + top + mask.height)), left, top, mask)
            for mask, (left, top) in _corner_masks(image.size, radius * self.scale)
        ]
        self.image.paste(image, (x, y))
        for under, left, top, mask in corners:
            self.image.paste(under, (x + left, y + top), ImageChops.invert(mask))

    def picture(self, picture: Picture, box: Box, radius: float = 0) -> None:
        width, height = self.size(box)
        if isinstance(picture, Drawing) and width * height <= _SMALL:
            image = _small_drawing(picture.sources()[0].read_text(encoding="utf-8"), picture, width, height)
        else:
            image = picture.draw(width, height)
        self.paste(rounded(image, radius * self.scale) if radius else image, box)

    def box(self, box: Box, colour: str, radius: float = 0) -> None:
        size = self.size(box)
        mask = (_small_mask if size[0] * size[1] <= _SMALL else _rounded_mask)(size, radius * self.scale)
        self._fill(mask, colour, self._corner(mask, box))

    def disc(self, box: Box, colour: str) -> None:
        self.box(box, colour, box.w / 2)

    def polygon(self, points: Sequence[Point], colour: str, stroke: float = 0) -> None:
        """Filled; or with `stroke`, a line of that width through the points."""
        pixels = [self.point(*point) for point in points]
        pen_width = stroke * self.scale
        xs, ys = zip(*pixels, strict=True)
        left, top = int(min(xs) - pen_width) - 1, int(min(ys) - pen_width) - 1
        size = int(max(xs) + pen_width) + 2 - left, int(max(ys) + pen_width) + 2 - top
        mask = Image.new("L", (size[0] * _SMOOTH, size[1] * _SMOOTH))
        large = [((x - left) * _SMOOTH, (y - top) * _SMOOTH) for x, y in pixels]
        if stroke:
            ImageDraw.Draw(mask).line(large, 255, max(round(pen_width * _SMOOTH), 1), "curve")
        else:
            ImageDraw.Draw(mask).polygon(large, 255)
        self._fill(mask.reduce(_SMOOTH), colour, (left, top))

    def words(self, words: Words, colour: str) -> None:
        mask = words.scaled(self.scale).mask(words.align)
        w, h = mask.width / self._across, mask.height / self._down
        box = words.box
        x = box.x if words.align == "left" else box.x + (box.w - w) / 2
        self._fill(mask, colour, self._corner(mask, Box(x, box.y if words.top else box.y + (box.h - h) / 2, w, h)))

    def _corner(self, image: Image.Image, box: Box) -> tuple[int, int]:
        x, y = self.point(*box.centre)
        return round(x - image.width / 2), round(y - image.height / 2)

    def _fill(self, mask: Image.Image, colour: str, corner: tuple[int, int]) -> None:
        if self._opaque:  # pasting is quicker, but wrong where the canvas is see-through
            self.image.paste(ImageColor.getrgb(colour)[:3], corner, mask)
        else:
            self.image.alpha_composite(coloured(mask, colour), corner)


def is_opaque(image: Image.Image) -> bool:
    return image.getchannel("A").getextrema() == (255, 255)


def rounded(image: Image.Image, radius: float) -> Image.Image:
    image = image.copy()
    image.putalpha(ImageChops.darker(image.getchannel("A"), _rounded_mask(image.size, radius)))
    return image


def faded(image: Image.Image, strength: float) -> Image.Image:
    """Paler, to spare a printer's ink."""
    pale = Image.blend(Image.new("RGBA", image.size, "white"), image, strength)
    pale.putalpha(image.getchannel("A"))
    return pale


def coloured(mask: Image.Image, colour: str) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image


def _rounded_mask(size: tuple[int, int], radius: float) -> Image.Image:
    """Only the corners need smoothing, which is far quicker than smoothing the whole shape."""
    mask = Image.new("L", size, 255)
    for corner, place in _corner_masks(size, radius):
        mask.paste(corner, place)
    return mask


def _corner_masks(size: tuple[int, int], radius: float) -> Iterator[tuple[Image.Image, tuple[int, int]]]:
    r = min(round(radius), size[0] // 2, size[1] // 2)
    if r:
        disc = Image.new("L", (2 * r * _SMOOTH, 2 * r * _SMOOTH))
        ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
        disc = disc.reduce(_SMOOTH)
        for right, low in ((0, 0), (0, 1), (1, 0), (1, 1)):
            corner = disc.crop((right * r, low * r, (right + 1) * r, (low + 1) * r))
            yield corner, (right * (size[0] - r), low * (size[1] - r))


_small_mask = lru_cache(maxsize=32)(_rounded_mask)  # a card has fifty pips


@lru_cache(maxsize=32)
def _small_drawing(svg: str, drawing: Drawing, width: int, height: int) -> Image.Image:
    """Every card repeats the same icons. The file's text is in the key, so that a changed one is drawn again."""
    return rasterise(svg.replace("currentColor", drawing.colour or "currentColor"), width, height, fill=drawing.fill)
