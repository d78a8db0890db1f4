"""Pictures as surfaces: fetched off the frame's path, and kept within a budget."""

import logging
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import pygame

from game.art.picture import Order, Picture
from game.art.pixels import Pixels, paint, recall
from game.engine.tuning import give_back_memory
from game.engine.worker import Job, Worker

SCREENS_KEPT = 12  # the budget, in windows' worth of pixels: four players' places must fit in it
_LARGE = 20  # a picture is large if so many of it would fill the window
_MAKING_TIME = 0.002  # seconds in a frame
_UPKEEP = 256  # what an entry costs beside its pixels, so that tiny ones are bounded too

log = logging.getLogger(__name__)


class Sprite(NamedTuple):
    surface: pygame.Surface
    clear_rows: int  # as in `Pixels`

    @staticmethod
    def of(pixels: Pixels) -> "Sprite":
        surface = pygame.image.frombuffer(pixels.bgra, pixels.size, "BGRA")
        if not pixels.clear_rows:
            surface.set_alpha(None)  # copied, not blended
        return Sprite(surface, pixels.clear_rows)

    def clear_rows_at(self, height: int) -> int:
        return self.clear_rows and self.clear_rows * height // self.surface.height + 2

    def stretched(self, size: tuple[int, int]) -> "Sprite":
        return Sprite(pygame.transform.scale(self.surface, size), self.clear_rows_at(size[1]))

    def reduced(self, size: tuple[int, int]) -> "Sprite":
        """Smoothing leaves no pixel quite solid, so no row of it hides what is under it."""
        return Sprite(pygame.transform.smoothscale(self.surface, size), size[1])

    def mirrored(self) -> "Sprite":
        return Sprite(pygame.transform.flip(self.surface, True, False), self.clear_rows)

    def turned(self) -> "Sprite":
        return Sprite(pygame.transform.flip(self.surface, True, True), self.clear_rows)


class Sprites:
    def __init__(self, folder: Path, painter: Worker) -> None:
        self._folder, self._painter = folder, painter
        self.misses = 0  # how often a picture was not ready
        self.failed: set[Picture] = set()  # that could not be drawn when last tried
        self.screens_kept = SCREENS_KEPT
        self._reader = ThreadPoolExecutor(1)
        self._kept: OrderedDict[object, Sprite] = OrderedDict()
        self._pixels = self._large = self._dropped = 0
        self._making, self._owing, self._unseen, self._postponing = 0.0, False, False, False
        self._postponed: dict[object, Callable[[], Sprite]] = {}
        self._used: set[object] = set()  # by the frame being drawn
        self._any_size: dict[Picture, Order] = {}
        self._coming: dict[Order, Future[Pixels | None] | Future[Pixels]] = {}
        self._missing: dict[Order, None] = {}  # asked for once the frame is out, so that the reader does not slow it
        self._later: deque[Order] = deque(maxlen=400)
        self._ahead: Order | None = None  # the one from `_later` that is on its way

    @property
    def inline(self) -> bool:
        """Whether each picture is drawn as it is asked for, so that none is ever waited for."""
        return self._painter.inline

    @property
    def waiting(self) -> bool:
        """Whether anything on the screen is still to come."""
        return self._owing or any(order in self._used for order in (*self._coming, *self._missing))

    @property
    def working(self) -> bool:
        return bool(self._owing or self._coming or self._later or self._missing)

    def made(self, key: object, make: Callable[[], Sprite]) -> Sprite:
        """One that is quick enough to make within a frame."""
        return self._use(key) or self._keep(key, make())

    def made_soon(self, key: object, make: Callable[[], Sprite]) -> Sprite | None:
        """Likewise, unless this frame has had its share. So a new screen's words may take a few frames."""
        if sprite := self._use(key):
            return sprite
        if (self._making > _MAKING_TIME or self._postponing) and not self.inline:
            self._owing, self.misses = True, self.misses + 1
            if self._postponing:
                self._postponed[key] = make
            return None
        began = perf_counter()
        sprite = self._keep(key, make())
        self._making += perf_counter() - began
        return sprite

    def get(self, picture: Picture, width: int, height: int) -> Sprite | None:
        """The picture at this size; until that is ready, another size of it stretched, or nothing."""
        order = (picture, width, height)
        if sprite := self._use(order):
            return sprite
        if self.inline:
            return self.made(order, lambda: Sprite.of(paint(self._folder, *order)))
        self.misses += 1
        if self._unseen:
            self._later.append(order)
            return None
        self._missing[order] = None
        return None if self._postponing else self._stand_in(order)

    def reduced(self, picture: Picture, master: tuple[int, int], size: tuple[int, int]) -> Sprite | None:
        """Until a frame has time to make it, the master itself."""
        key, missed = (picture, size, "reduced"), self.misses
        if sprite := self._use(key):
            return sprite
        whole = self.get(picture, *master)
        if not whole or self.misses != missed or size == master:
            return whole
        return self.made_soon(key, partial(whole.reduced, size)) or whole

    def prefetch(self, orders: Iterable[Order]) -> None:
        """Have these ready, when nothing on the screen is waiting."""
        if not (self.inline or self._unseen):
            self._later.extendleft(reversed(list(orders)))

    @contextmanager
    def unseen(self) -> Iterator[None]:
        """For drawing a screen that is not shown yet. What it lacks is fetched when nothing else is waiting."""
        shown = self._used, self._owing
        self._used, self._making, self._unseen = set(), 0.0, True
        try:
            yield
        finally:
            (self._used, self._owing), self._unseen = shown, False

    @contextmanager
    def postponing(self) -> Iterator[None]:
        """For listing what comes next on this screen. What it lacks is left to `catch_up`, in later frames."""
        self._postponing = True
        try:
            yield
        finally:
            self._postponing = False

    def catch_up(self) -> bool:
        """Makes a frame's share of what was postponed. False if there was none."""
        if not self._postponed:
            return False
        while self._postponed and self._making < _MAKING_TIME / 2:
            self.made_soon(*self._postponed.popitem())
        self._owing = True
        return True

    def collect(self) -> bool:
        """Take in what has been fetched. True if the screen wants some of it."""
        wanted = self._owing
        for order, future in list(self._coming.items()):
            if not future.done():
                continue
            if (error := future.exception()) and isinstance(future, Job):
                # The worker may have been killed or blocked. Slow frames are better than a blank card.
                self._coming[order] = self._reader.submit(paint, self._folder, *order)
                continue
            if error:
                log.error("Could not draw %r: %s", order, error)
                self.failed.add(order[0])
            else:
                self.failed.discard(order[0])
            pixels = Pixels(bytes(4), (1, 1), 1) if error else future.result()
            if pixels is None or pixels.rough:
                self._coming[order] = self._painter.submit(paint, self._folder, *order)
                if pixels:
                    wanted = True
                    self.made((order, "stretched"), partial(Sprite.of, pixels))
                continue
            del self._coming[order]
            self._drop((order, "stretched"))
            self._keep(order, Sprite.of(pixels))
            self._any_size[order[0]] = order
            wanted |= order in self._used
            if order not in self._used and order[1] * order[2] > self._large:
                self._kept.move_to_end(order, last=False)  # so that a whole deck does not push out all else
        return wanted

    def begin_frame(self) -> None:
        self._used.clear()
        self._making, self._owing = 0.0, False

    def tidy(self, screen_pixels: int) -> None:
        """After a frame: order what it lacked or will need, and drop stale orders and surfaces over the budget."""
        for order in self._missing:
            if order in self._used and order not in self._kept:
                self._fetch(order)
        self._missing.clear()
        for order, future in list(self._coming.items()):
            if order not in self._used and order != self._ahead and future.cancel():
                del self._coming[order]
        while self._later and not self._coming:
            self._ahead = self._later.popleft()
            if self._ahead not in self._kept:
                self._fetch(self._ahead)
        self._large = screen_pixels // _LARGE
        while self._pixels > self.screens_kept * screen_pixels and (oldest := next(iter(self._kept))) not in self._used:
            self._drop(oldest)
            if isinstance(oldest, tuple) and self._any_size.get(picture := oldest[0]) == oldest:
                del self._any_size[picture]
        if self._dropped > screen_pixels:
            self._dropped = 0
            self._reader.submit(give_back_memory)

    def forget(self, stale: Callable[[Picture], bool]) -> None:
        """Have these pictures fetched again, since their files may have changed."""
        self._postponed.clear()
        for key in [key for key in self._kept if isinstance(key, tuple) and stale(key[0])]:
            self._drop(key)
            self._any_size.pop(key[0], None)

    def close(self) -> None:
        self._reader.shutdown(cancel_futures=True)
        self._painter.close()

    def _stand_in(self, order: Order) -> Sprite | None:
        """A large one waits its turn, and one that is also greatly enlarged is left to the reader."""
        key, (picture, width, height) = (order, "stretched"), order
        other, large = self._any_size.get(picture), width * height > self._large
        if not other or (large and width > 2 * other[1]):
            return self._use(key)
        return (self.made_soon if large else self.made)(key, partial(self._kept[other].stretched, (width, height)))

    def _fetch(self, order: Order) -> None:
        if order not in self._coming:
            blank = order in self._used and (order, "stretched") not in self._kept
            instead = self._any_size.get(order[0]) if blank else None
            self._coming[order] = self._reader.submit(recall, self._folder, *order, instead)

    def _use(self, key: object) -> Sprite | None:
        self._used.add(key)
        if sprite := self._kept.get(key):
            self._kept.move_to_end(key)
        return sprite

    def _keep(self, key: object, sprite: Sprite) -> Sprite:
        self._kept[key] = sprite
        self._pixels += _cost(sprite)
        return sprite

    def _drop(self, key: object) -> None:
        if sprite := self._kept.pop(key, None):
            self._pixels -= _cost(sprite)
            self._dropped += _cost(sprite)


def _cost(sprite: Sprite) -> int:
    return sprite.surface.width * sprite.surface.height + _UPKEEP
