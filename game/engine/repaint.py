"""A frame is a list of marks. Only the parts of the window where two frames differ are painted."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import accumulate, compress, count, filterfalse
from mmap import mmap
from operator import itemgetter, ne

from pygame import Rect, Surface, image, transform

# A surface or a flat colour; the pixels that it is stretched to; its opacity out of 255; `Pixels.clear_rows`.
Mark = tuple[Surface | str, tuple[int, int, int, int], int, int]

_ONE_AREA = 6_000  # pixels that take as long to paint as one more area takes to begin
_ONE_MARK = 3_000  # likewise, one more mark
_SMALL = 100_000  # pixels
_CROWD = 12  # areas
_WORTH_SKIPPING = 50_000  # hidden pixels
_WORTH_SCROLLING = 0.6  # of the window left to paint afterwards
_SCRATCH_BITS = 26  # enough for a 4K screen


def patch(surface: Surface, before: list[Mark], after: list[Mark]) -> list[Rect]:
    """Turns a picture of one frame into the next, and returns where it changed."""
    whole = surface.get_rect()
    if (shift := _shift(before, after)) != (0, 0):
        (dx, dy), kept = shift, whole.clip(whole.move(shift))
        moved = [(source, (x + dx, y + dy, w, h), opacity, rows) for source, (x, y, w, h), opacity, rows in before]
        if isinstance(before[0][0], str) and before[0][1] == tuple(whole):
            moved[0] = before[0]  # a plain ground looks the same wherever it is moved
        areas = [*changed_areas(moved, after, kept), *filter(None, _around(kept, whole))]
        if kept and sum(map(_size, areas)) < _WORTH_SCROLLING * _size(whole):
            surface.scroll(dx, dy)
            repaint(surface, after, areas)
            return [whole]
    areas = changed_areas(before, after, whole)
    repaint(surface, after, areas)
    return areas


def changed_areas(before: list[Mark], after: list[Mark], whole: Rect) -> list[Rect]:
    if before == after:
        return []
    before, after = _unalike(before, after)
    differing = set(before).symmetric_difference(after)
    was, now = _unalike(*(list(filterfalse(differing.__contains__, marks)) for marks in (before, after)))
    return _merged(whole.clip(mark[1]) for mark in (*differing, *_restacked(was, now)))


def repaint(surface: Surface, marks: list[Mark], areas: list[Rect]) -> None:
    rects = _rects(marks) if areas else []
    for area in _cheapest(areas, marks, rects):
        _paint(surface, area, [marks[index] for index in area.collidelistall(rects)])
    surface.set_clip(None)
    _stretched_small.cache_clear()


def _shift(before: list[Mark], after: list[Mark]) -> tuple[int, int]:
    """How far the hindmost picture has moved. When a screen slides, nearly everything moves with it."""
    now = next((mark for mark in after if not isinstance(mark[0], str)), None)
    was = now and next((mark for mark in before if mark[0] is now[0]), None)
    if was and now and was[1][2:] == now[1][2:]:
        return now[1][0] - was[1][0], now[1][1] - was[1][1]
    return 0, 0


def _rects(marks: list[Mark]) -> list[Rect]:
    return list(map(Rect, map(itemgetter(1), marks)))


def _size(rect: Rect) -> int:
    return rect.w * rect.h


def _unalike(one: list[Mark], other: list[Mark]) -> tuple[list[Mark], list[Mark]]:
    """Both, without the marks that they begin and end with in common."""
    for _end in range(2):
        alike = next(compress(count(), map(ne, one, other)), min(len(one), len(other)))
        one, other = one[alike:][::-1], other[alike:][::-1]
    return one, other


def _restacked(was: list[Mark], now: list[Mark]) -> list[Mark]:
    """The same marks in another order look different only where they overlap."""
    frames = [(marks, _rects(marks)) for marks in (was, now)]

    def differs(area: Rect) -> bool:
        one, other = ([marks[index] for index in area.collidelistall(rects)] for marks, rects in frames)
        return one != other

    return [mark for mark in {*was, *now} if differs(Rect(mark[1]))]


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """Neighbours are joined only where that saves time, so a card's outline can change without the card."""
    areas: list[Rect] = []
    for rect in sorted(filter(None, rects), key=_size, reverse=True):
        for index in rect.inflate(2, 2).collidelistall(areas):
            if _size(both := rect.union(areas[index])) <= _size(rect) + _size(areas[index]) + _ONE_AREA:
                areas[index] = both
                break
        else:
            areas.append(rect)
    if areas and _size(bounds := areas[0].unionall(areas)) <= sum(map(_size, areas)):
        return [bounds]
    return areas


def _cheapest(areas: list[Rect], marks: list[Mark], rects: list[Rect]) -> list[Rect]:
    """The areas, or one round them all. In a crowd they overlap, and each paints and stretches its neighbours again."""
    if len(areas) < _CROWD:
        return areas
    begun = [
        _ONE_MARK + (0 if isinstance(source, str) or source.size == rect[2:] else rect[2] * rect[3])
        for source, rect, _, _ in marks
    ]

    def work(area: Rect) -> int:
        return sum(begun[index] + _size(area.clip(rects[index])) for index in area.collidelistall(rects))

    bounds = areas[0].unionall(areas)
    at_once = work(bounds)
    return [bounds] if any(apart > at_once for apart in accumulate(map(work, areas))) else areas


def _paint(surface: Surface, area: Rect, marks: list[Mark]) -> None:
    """What lies under a large solid mark is painted only around it."""
    if _size(area) > _WORTH_SKIPPING:
        for index in range(len(marks) - 1, 0, -1):
            _, (x, y, w, h), opacity, clear_rows = marks[index]
            solid = max(h - 2 * clear_rows, 0) * (opacity == 255)
            if (
                w * solid > _WORTH_SKIPPING
                and _size(hidden := area.clip(x, y + clear_rows, w, solid)) > _WORTH_SKIPPING
            ):
                under, marks = marks[:index], marks[index:]
                rects = _rects(under)
                for part in filter(None, _around(hidden, area)):
                    _paint(surface, part, [under[index] for index in part.collidelistall(rects)])
                break
    surface.set_clip(area)
    for source, rect, opacity, _ in marks:
        if isinstance(source, str):
            surface.fill(source, area.clip(rect))
            continue
        if source.size != rect[2:]:
            source = (_stretched_small if rect[2] * rect[3] < _SMALL else _stretched)(source, rect[2:])
        if opacity == 255:
            surface.blit(source, rect)
        else:
            usual = source.get_alpha()
            source.set_alpha(opacity)
            surface.blit(source, rect)
            source.set_alpha(usual)


@cache
def _scratch(bits: int) -> memoryview:
    """Only the part that is written to takes up memory."""
    return memoryview(mmap(-1, 2**bits))


@cache
def _stretched_small(source: Surface, size: tuple[int, int]) -> Surface:
    """Good for one frame. A land that is changing size has the same few pieces many times over."""
    return transform.scale(source, size)


@lru_cache(maxsize=1)
def _stretched(source: Surface, size: tuple[int, int]) -> Surface:
    """Good until the next call. Fresh memory for every frame of a turning card would take longer than stretching it."""
    length = 4 * size[0] * size[1]
    room = _scratch(max(length.bit_length(), _SCRATCH_BITS))
    return transform.scale(source, size, image.frombuffer(room[:length], size, "BGRA"))


def _around(hole: Rect, area: Rect) -> tuple[Rect, ...]:
    return (
        Rect(area.x, area.y, area.w, hole.y - area.y),
        Rect(area.x, hole.bottom, area.w, area.bottom - hole.bottom),
        Rect(area.x, hole.y, hole.x - area.x, hole.h),
        Rect(hole.right, hole.y, area.right - hole.right, hole.h),
    )
