"""What a scene draws on. It paints nothing itself: it lists one frame's marks and controls."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache, partial
from math import inf
from typing import Literal, NamedTuple

import pygame

from game.art.geometry import Box, Point, clamp
from game.art.palette import INK, PAPER
from game.art.picture import Drawing, Picture
from game.art.text import set_text
from game.engine.controls import UPRIGHT, Control, Facing
from game.engine.joining import Joining
from game.engine.lettering import lettered
from game.engine.repaint import Mark
from game.engine.rounded import QUICK, rounded, whole_disc
from game.engine.sprites import Sprite, Sprites
from game.engine.viewport import Viewport
from game.language.translation import current_language
from game.storage.settings_values import Settings

SMALLEST_TEXT = 22
LARGER_TEXT = 1.25
_AS_IT_IS = nullcontext()
_set_text = lru_cache(maxsize=256)(set_text)


class ShownText(NamedTuple):
    """Text in a frame, for checking that it fits and can be read."""

    text: str
    colour: str
    fits: bool
    mark: Mark


class Part(NamedTuple):
    marks: list[Mark]
    words: list[ShownText]
    controls: dict[str, Control]
    parts: "Memory"  # those within it


Memory = dict[object, Part | Joining]


class _Coming(NamedTuple):
    name: object
    key: object
    draw: Callable[[], object] | None
    facing: Facing


@lru_cache(maxsize=64)
def _shade(colour: str) -> str:
    return pygame.Color(colour).lerp("#3b2f22", 0.38).hex


@lru_cache(maxsize=16)
def _backdrop(name: str, upright: bool) -> Drawing:
    """Some are drawn a second time for an upright screen."""
    tall = Drawing(f"backdrops/{name}-tall", fill=True)
    return tall if upright and tall.sources()[0].exists() else Drawing(f"backdrops/{name}", fill=True)


@lru_cache(maxsize=256)
def _pixel_size(w: float, h: float, scale: float) -> tuple[int, int]:
    return max(round(w * scale), 1), max(round(h * scale), 1)


class Canvas:
    def __init__(
        self,
        viewport: Viewport,
        sprites: Sprites,
        settings: Settings,
        time: float,
        pressed: frozenset[str],
        last: "Canvas | None",
    ) -> None:
        self.viewport, self.time, self.pressed = viewport, time, pressed
        self.low, self.at_table = viewport.layout == "low-reach", viewport.layout == "table"
        self.still = settings.reduced_motion
        self.screen = self.body = viewport.screen  # the body is what the header leaves to the scene
        self.life = 0.0  # how much the scenery moves, from 0 to 1; at 0 it stands the same whatever the time
        self.marks: list[Mark] = []
        self.controls: dict[str, Control] = {}
        self.words: list[ShownText] = []
        self.pointing: Point | None = None  # where the hand shows the next step, if not at the primary control
        self.pointing_far = False  # it comes from a table's far side
        self.memory: Memory = {}
        self._sprites, self._scale, self._facing = sprites, viewport.scale, UPRIGHT
        self._text_scale = viewport.scale * (LARGER_TEXT if settings.larger_text else 1)
        self._look = (viewport, self._text_scale, current_language())
        self._recalled: Memory = last.memory if last and last._look == self._look else {}
        self._coming: list[_Coming] = []  # what is being got ready
        self._afresh, self._allowance = False, inf  # whether a part was worked on, and how many more may be

    @property
    def tall(self) -> bool:
        return self.body.w < 1.25 * self.body.h

    @property
    def reach(self) -> Box:
        """The part of the body that every player can touch."""
        return self.within_reach(self.body)

    def within_reach(self, box: Box) -> Box:
        """What is left of it on a low-reach screen, which keeps its controls in the lower half."""
        return box.cut_top(clamp(self.screen.h / 2 - box.y, 0, box.h))[1] if self.low else box

    def picture(
        self,
        picture: Picture,
        box: Box,
        *,
        opacity: float = 1,
        like: Box | None = None,
        master: Box | None = None,
        mirrored: bool = False,
    ) -> bool:
        """False if it is not ready yet. Something that is changing size is stretched from the size of `like`.

        A picture that is needed at many sizes is drawn once, at the size of `master`, and reduced from that.
        """
        rect = self._rect(box)
        size = _pixel_size(like.w, like.h, self._scale) if like else rect[2:]
        if master:
            sprite = self._sprites.reduced(picture, _pixel_size(master.w, master.h, self._scale), size)
        else:
            sprite = self._sprites.get(picture, *size)
        if sprite and opacity > 0:
            sprite = self._turned(self._sprites.made((sprite, "mirrored"), sprite.mirrored) if mirrored else sprite)
            alpha = 255 if opacity >= 1 else round(255 * opacity)
            self.marks.append((sprite.surface, rect, alpha, sprite.clear_rows_at(rect[3])))
        return sprite is not None

    def icon(self, name: str, box: Box, colour: str = INK) -> None:
        self.picture(Drawing(f"icons/{name}", colour), box.fit())

    def prefetch(self, pictures: Iterable[tuple[Picture, Box]]) -> None:
        self._sprites.prefetch((picture, *self._rect(box)[2:]) for picture, box in pictures)

    def scenery(self, name: str, box: Box, answer: Callable[[], None]) -> None:
        """Something that answers a touch. A control that is added later lies over it."""
        self.add(Control(name, box, answer, repeats=True, scenery=True))

    def backdrop(self, name: str, colour: str) -> None:
        """The colour stands in until the picture is ready."""
        if name:
            self.picture(_backdrop(name, self.screen.h > self.screen.w), self.screen)
        if all(clear_rows for _source, _rect, _opacity, clear_rows in self.marks):
            self.marks.insert(0, (colour, self._rect(self.screen), 255, 0))

    def fill(self, box: Box, colour: str, radius: float = 0) -> None:
        self._rounded(box, radius, colour, 0)

    def panel(self, box: Box, colour: str = PAPER, radius: float = 32) -> None:
        """A piece of card, with its thickness showing."""
        self.fill(box.cut_bottom(min(box.h, 2 * radius))[0].moved(0, 7), _shade(colour), radius)
        self.fill(box, colour, radius)

    def ring(self, box: Box, colour: str, width: float, radius: float) -> None:
        self._rounded(box, radius, colour, max(round(width * self._scale), 1))

    def text(
        self,
        text: str,
        box: Box,
        size: float = 36,
        colour: str = INK,
        *,
        align: Literal["centre", "left"] = "centre",
        bold: bool = True,
        italic: bool = False,
    ) -> float:
        """Wrapped to the box, shrunk if need be, and centred from top to bottom. Returns its width, once it shows."""
        if not text.strip():
            return 0
        x, y, w, h = self._rect(box)
        pixels, floor = self._pixels(size), max(round(min(size, SMALLEST_TEXT) * self._scale), 4)
        setting = partial(_set_text, text, pixels, w, h, floor=floor, bold=bold, italic=italic)
        key = (text, pixels, w, h, colour, align, bold, italic)
        sprite = self._sprites.made_soon(key, lambda: Sprite(lettered(setting(), colour, align), setting().height))
        if not sprite:
            return 0
        surface, clear_rows = self._turned(sprite)
        spare = w - surface.width
        indent = spare // 2 if align == "centre" else 0 if self._facing.sign > 0 else spare
        mark: Mark = (surface, (x + indent, y + (h - surface.height) // 2, *surface.size), 255, clear_rows)
        self.marks.append(mark)
        self.words.append(ShownText(text, colour, setting().fits, mark))
        return surface.width / self._scale

    def rehearse(self, text: str, size: float) -> None:
        """Measures the words and draws their letters, so that a later frame need not."""
        set_text(text, self._pixels(size)).mask("centre")

    def remembered(self, key: object, draw: Callable[[], object]) -> None:
        """For a part that seldom changes: while `key` stays the same, what it drew in the last frame serves."""
        key, missed = (key, self._facing), self._sprites.misses
        part = self._recalled.get(key) or self._listed(draw)
        if not isinstance(part, Part):
            return
        self.marks += part.marks
        self.words += part.words
        self.controls |= part.controls
        self.memory |= part.parts
        if self._sprites.misses == missed:
            self.memory[key] = part

    def joined(
        self, key: object, box: Box, draw: Callable[[], object], like: Box | None = None, opacity: float = 1
    ) -> None:
        """For many pictures that move as one, and so are quicker to paint once they have been made into one.

        `draw` lists them as if the box began at (0, 0). While it changes size, they have the size of `like`.
        """
        own, missed = Box(0, 0, *(like or box)[2:]), self._sprites.misses
        key = (key, own, self._facing.sign)
        joining = self._recalled.get(key) or self.memory.get(key)
        if not isinstance(joining, Joining):
            with self._faced(UPRIGHT if self._facing.sign > 0 else UPRIGHT.about(own.centre)):
                if not (part := self._listed(draw)):
                    return
            joining = Joining(part.marks, _pixel_size(own.w, own.h, self._scale))
        if self._sprites.misses == missed:
            self.memory[key] = joining
            while not joining.done and (self._sprites.inline or not self._afresh):
                joining.go_on()
                self._afresh = True
            self._sprites.misses += not joining.done
        self.marks += joining.marks_in(*self._rect(box), opacity)

    def add(self, control: Control) -> None:
        control.box, control.facing = self.on_screen(control.box), self._facing
        self.controls[control.name] = control

    def on_screen(self, box: Box) -> Box:
        return box if self._facing is UPRIGHT else self._facing.box(box)

    def point_at(self, point: Point) -> None:
        self.pointing, self.pointing_far = self._facing.point(point), self._facing.sign < 0

    def turned(self, box: Box, when: bool = True) -> AbstractContextManager[None]:
        """On a table screen, what is drawn inside lies upside down in this box, facing the far side."""
        return self._faced(self._facing.about(box.centre)) if when and self.at_table else _AS_IT_IS

    @contextmanager
    def shifted(self, dx: float, dy: float) -> Iterator[None]:
        """What is drawn inside slides as one, by whole pixels, and takes no taps unless it is in its place."""
        first, words, controls = len(self.marks), len(self.words), dict(self.controls)
        yield
        if dx or dy:
            across, down = (round(far * self._scale) * round(self._facing.sign) for far in (dx, dy))
            self.marks[first:] = [
                (source, (x + across, y + down, w, h), opacity, clear_rows)
                for source, (x, y, w, h), opacity, clear_rows in self.marks[first:]
            ]
            self.words, self.controls = self.words[:words], controls

    def get_ready(self, name: str, key: object, draw: Callable[[], object], *, now: bool = True) -> None:
        """What `draw` needs is made, a little in each frame, and not shown. Then it rests until `key` changes.

        A frame that is heavy enough already says not `now`, which only keeps what has been made.
        """
        self._coming.append(_Coming(name, key, draw if now else None, self._facing))

    def finish(self) -> None:
        """A frame that has worked on no part of its own has time for one of what is being got ready."""
        coming, self._coming = self._coming, []  # they refer to this canvas, which should not wait for the collector
        for name, key, draw, facing in coming:
            part, ready = self._recalled.get(name), (name, key) in self._recalled
            if draw and not (ready or self._afresh):
                if not self._sprites.catch_up():
                    missed, self._allowance = self._sprites.misses, 1
                    with self._faced(facing), self._sprites.postponing():
                        part = Part([], [], {}, self._apart(draw).parts)
                    ready = self._sprites.misses == missed
                self._afresh = True
            if isinstance(part, Part):
                self.memory |= part.parts | {name: part} | ({(name, key): part} if ready else {})

    def _listed(self, draw: Callable[[], object]) -> Part | None:
        """None if this frame has had its share."""
        if self._allowance < 1:
            self._sprites.misses += 1
            return None
        allowance, self._allowance = self._allowance, inf
        part = self._apart(draw)
        self._allowance, self._afresh = allowance - 1, True
        return part

    def _apart(self, draw: Callable[[], object]) -> Part:
        outer, part = (self.marks, self.words, self.controls, self.memory), Part([], [], {}, {})
        self.marks, self.words, self.controls, self.memory = part
        draw()
        self.marks, self.words, self.controls, self.memory = outer
        return part

    @contextmanager
    def _faced(self, facing: Facing) -> Iterator[None]:
        before, self._facing = self._facing, facing
        try:
            yield
        finally:
            self._facing = before

    def _rounded(self, box: Box, radius: float, colour: str, band: int) -> None:
        x, y, w, h = self._rect(box)
        r = min(round(radius * self._scale), w // 2, h // 2)
        rough = r > QUICK and not self._sprites.made_soon(
            ("disc", r, colour, band), lambda: Sprite(whole_disc(r, colour, band), 2 * r)
        )
        self.marks += rounded(x, y, w, h, r, colour, band, rough=rough)

    def _turned(self, sprite: Sprite) -> Sprite:
        return sprite if self._facing.sign > 0 else self._sprites.made((sprite, "turned"), sprite.turned)

    def _pixels(self, size: float) -> int:
        return max(round(size * self._text_scale), 4)

    def _rect(self, box: Box) -> tuple[int, int, int, int]:
        x, y, w, h = box if self._facing is UPRIGHT else self._facing.box(box)
        scale = self._scale
        return round(x * scale), round(y * scale), *_pixel_size(w, h, scale)
