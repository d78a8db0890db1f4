"""Shaking the cones out of the tokens, in turns."""

from collections.abc import Iterator, Sequence
from math import sin
from typing import Literal, NamedTuple

from game.art.geometry import Box, Point, mix
from game.art.palette import GO, PAPER
from game.art.picture import Drawing
from game.engine.avatars import draw_avatar
from game.engine.canvas import Canvas
from game.engine.controls import TARGET
from game.engine.timeline import Beat, arc, ease
from game.language.lines import words
from game.language.speech import Prompt
from game.state.session import Seat

_CONE = Drawing("props/cone")
_ROW, _CONE_SIZE, _FLYING = 104, 78, 120


class Shaking(NamedTuple):
    kind: Literal["wait", "shake", "fly"]
    seat: int
    total: int  # in the row, before this beat
    token: int = -1


def shaking_turns(tokens: Sequence[int], *, at_once: bool = False) -> list[tuple[int, int]]:
    """Each turn's seat, and how many tokens it shakes. Everyone keeps one to the last, so nobody knows who wins."""
    if len(tokens) == 1 or at_once:
        return [(seat, held) for seat, held in enumerate(tokens) if held]
    shares = [(held // 2, held - held // 2 - min(held, 1), min(held, 1)) for held in tokens]
    return [(seat, share[turn]) for turn in range(3) for seat, share in enumerate(shares) if share[turn]]


def shaking_beats(player: Seat, start: Shaking, cones: int, before: Prompt, *, brisk: bool) -> Iterator[Beat[Shaking]]:
    """If `brisk`, only the notes count them."""
    about = Prompt((), player.avatar)
    yield Beat(start, 0.3 if brisk else 0.45, "shake", about if brisk else before)
    for count in range(start.total + 1, start.total + cones + 1):
        flying = start._replace(kind="fly", total=count - 1)
        said = about if brisk else about + words(str(count))
        yield Beat(flying, 0.3 if brisk else 0.55, "", said, listens=not brisk, count=count)


def row_box(ui: Canvas) -> Box:
    if ui.at_table:  # inside the picture's frame
        return ui.body.inset(26).cut_bottom(_ROW)[0].at_most(1200, _ROW)
    return ui.body.cut_bottom(_ROW)[0].cut_right(TARGET, 24)[1].at_most(1400, _ROW)


def _places(row: Box, count: int) -> list[Box]:
    """In fives, so that two rows can be compared at a glance. They close up as the row fills."""
    room = row.inset(10).cut_left(_ROW, 4)[1].cut_right(130)[1]
    step = min(_CONE_SIZE * 0.8, (room.w - _CONE_SIZE) / max(count + count // 5 * 0.4, 1))
    first = room.cut_left(_CONE_SIZE)[0].fit()
    return [first.moved(step * (number + number // 5 * 0.4), 0) for number in range(count)]


def draw_row(ui: Canvas, player: Seat, total: int) -> None:
    row = row_box(ui)

    def draw() -> None:
        ui.panel(row, PAPER, _ROW / 2)
        draw_avatar(ui, player, row.inset(6).cut_left(_ROW - 12)[0])
        for box in _places(row, total):
            ui.picture(_CONE, box)
        ui.text(str(total), row.cut_right(140)[0].inset(6, 0), 76)

    ui.remembered((row, player, total), draw)


def draw_flying(ui: Canvas, start: Point, total: int, t: float) -> None:
    """The cone that makes this total."""
    end, far = _places(row_box(ui), total)[-1], ease(t)
    size = mix(_FLYING, _CONE_SIZE, far) * min(0.3 + 4 * t, 1)
    ui.picture(_CONE, Box.around(arc(start, end.centre, far, 260), size), like=Box.around(start, _FLYING))


def draw_others(ui: Canvas, boxes: Sequence[Box], seats: Sequence[Seat], totals: Sequence[int], seat: int) -> None:
    for step, box in enumerate(boxes, 1):
        other, pill = (seat + step) % len(seats), box.at_most(236, 88)
        draw_total(ui, pill, totals[other])
        draw_avatar(ui, seats[other], pill.inset(6).cut_left(pill.h - 12)[0])


def draw_total(ui: Canvas, pill: Box, total: int) -> None:
    ui.panel(pill, PAPER, pill.h / 2)
    cone, number = pill.inset(6).cut_right(148)[0].cut_left(60)
    ui.picture(_CONE, cone.fit())
    ui.text(str(total), number, 56)


def draw_hidden_cones(ui: Canvas, point: Point, token: int) -> None:
    """The sign on a token that has not been shaken."""
    badge = Box.around((point[0], min(point[1], row_box(ui).y - 44)), 68).moved(
        0, 7 * ui.life * sin(3 * ui.time + token)
    )
    ui.panel(badge, GO, badge.w / 2)
    ui.picture(_CONE, badge.scaled(0.8))
