"""Buttons and other small things that scenes are made of."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Literal, NamedTuple, TypeVar

from game.art.geometry import Box, clamp
from game.art.palette import GO, GO_PALE, INK, LEAF, PAPER, SAND, SOFT_INK, WHITE
from game.art.picture import Drawing, Picture
from game.engine.canvas import Canvas
from game.engine.controls import TARGET, Action, Control

T = TypeVar("T")
_FADED_PANEL = "#d3d8c6"
_LETTER_WIDTH = 0.52  # roughly, as a share of the size


def tappable(
    ui: Canvas,
    name: str,
    box: Box,
    action: Action | None,
    *,
    colour: str = PAPER,
    radius: float = 32,
    primary: bool = False,
    repeats: bool = False,
) -> Box:
    """A panel that sinks under the finger. Returns where its face now is. With no action it lies flat."""
    if action is not None:
        ui.add(Control(name, box, action, radius, primary, repeats))
    return _draw_face(ui, box, colour, radius, action is None or name in ui.pressed)


def _draw_face(ui: Canvas, box: Box, colour: str, radius: float, sunk: bool) -> Box:
    if not sunk:
        ui.panel(box, colour, radius)
        return box
    ui.fill(box.moved(0, 6), colour, radius)
    return box.moved(0, 6)


def button(
    ui: Canvas,
    name: str,
    box: Box,
    icon: str | Picture,
    action: Action | None,
    label: str = "",
    *,
    primary: bool = False,
    chosen: bool = False,
    repeats: bool = False,
) -> None:
    """Round, or with a label the shape of its box. Yellow if it is the next step; faded if it has no action."""
    box, radius = (box, 32.0) if label else (box.fit(), min(box.w, box.h) / 2)
    colour = _FADED_PANEL if action is None else GO if primary else GO_PALE if chosen else PAPER
    if action is not None:
        ui.add(Control(name, box, action, radius, primary, repeats))
    look = (box, colour, radius, action is None or name in ui.pressed, icon, label, chosen)
    ui.remembered(look, partial(_draw_button, ui, *look))


def _draw_button(
    ui: Canvas, box: Box, colour: str, radius: float, sunk: bool, icon: str | Picture, label: str, chosen: bool
) -> None:
    face = _draw_face(ui, box, colour, radius, sunk)
    picture = Drawing(f"icons/{icon}", INK) if isinstance(icon, str) else icon
    opacity = 0.45 if colour == _FADED_PANEL else 1
    if not label:
        ui.picture(picture, face.scaled(0.56 if isinstance(icon, str) else 0.86), opacity=opacity)
    elif not icon:
        ui.text(label, face.inset(16, 10), 64 if len(label) == 1 else 42)
    elif face.w > 2.2 * face.h:
        left, words = face.inset(22, 10).cut_left(min(face.h * 0.55, 90), 14)
        ui.picture(picture, left.fit(), opacity=opacity)
        ui.text(label, words.cut_right(left.w)[1] if words.w > 380 else words, 44)
    else:
        words, top = face.inset(10, 12).cut_bottom(max(face.h * 0.36, 56))
        ui.picture(picture, top.fit().scaled(0.86), opacity=opacity)
        ui.text(label, words, clamp(face.h * 0.16, 30, 44))
    if chosen:
        tick(ui, face, radius)


def caption(
    ui: Canvas, text: str, room: Box, size: float, colour: str = PAPER, *, align: Literal["centre", "left"] = "centre"
) -> Box:
    """Words on a piece of card that is cut to fit them, so that they can be read on any scenery."""
    margin, first = size * 0.6, len(ui.marks)
    inside = room.inset(margin, size * 0.08)
    width = ui.text(text, inside, size, align=align)
    lettering, ui.marks[first:] = ui.marks[first:], []
    height = lettering[0][1][3] / ui.viewport.scale if lettering else size
    # Lettering can come a frame late. A guess keeps the card from blinking meanwhile.
    width = width or min(len(text) * size * _LETTER_WIDTH, inside.w)
    card = room.at_most(width + 2 * margin, max(height + size * 0.4, size * 1.9))
    card = card._replace(x=room.x) if align == "left" else card
    ui.panel(card, colour, min(card.h / 2, size * 0.9))
    ui.marks += lettering
    return card


def tick(ui: Canvas, box: Box, radius: float = 32) -> None:
    """Marks a choice by shape as well as colour."""
    ui.ring(box, LEAF, 6, radius)
    badge = Box.around((box.right - 16, box.y + 16), 52)
    ui.fill(badge.inset(-4), WHITE, 30)
    ui.fill(badge, LEAF, 26)
    ui.icon("check", badge.scaled(0.62), WHITE)


class Button(NamedTuple):
    name: str
    icon: str | Picture
    action: Action | None
    label: str = ""
    primary: bool = False
    chosen: bool = False
    repeats: bool = False


def draw_buttons(ui: Canvas, boxes: Sequence[Box], buttons: Sequence[Button]) -> None:
    for box, (name, icon, action, label, primary, chosen, repeats) in zip(boxes, buttons, strict=True):
        button(ui, name, box, icon, action, label, primary=primary, chosen=chosen, repeats=repeats)


def toolbar(ui: Canvas, box: Box, buttons: Sequence[Button]) -> None:
    """Buttons in a line; the yellow one is the largest of the round ones."""
    draw_buttons(ui, _in_a_line(box, *(each.primary or bool(each.label) for each in buttons)), buttons)


@lru_cache(maxsize=16)
def _in_a_line(box: Box, *large: bool) -> tuple[Box, ...]:
    cells = zip(box.grid(len(large), gap=16, widest=170), large, strict=True)
    return tuple(Box.around(cell.centre, cell.w if full else max(cell.w * 0.8, TARGET)) for cell, full in cells)


def with_toolbar(ui: Canvas, buttons: Sequence[Button]) -> Box:
    """Puts a toolbar along the body's short side, and returns the room that is left."""
    bar, rest = toolbar_room(ui)
    toolbar(ui, bar, buttons)
    return rest


def toolbar_room(ui: Canvas) -> tuple[Box, Box]:
    bar, rest = ui.body.cut_bottom(170, 24) if ui.tall else ui.body.cut_right(170, 24)
    return ui.within_reach(bar), rest


def with_row(ui: Canvas, room: Box, buttons: Sequence[Button]) -> Box:
    """Puts labelled buttons along the foot of `room`, and returns what is left."""
    row, rest = room.cut_bottom(190 if ui.tall else TARGET, 28)
    draw_buttons(ui, row.moved(0, -6).columns(len(buttons), 20), buttons)
    return rest


def chooser(
    ui: Canvas,
    name: str,
    box: Box,
    icon: str,
    label: str,
    values: Sequence[T],
    now: T,
    say: Callable[[T], str],
    choose: Callable[[T], None],
) -> None:
    """A setting, with buttons that step through its values."""
    plus, rest = box.cut_right(TARGET, 12)
    minus, rest = rest.cut_right(TARGET, 12)
    ui.fill(rest, PAPER, 32)
    left, words = rest.inset(22, 8).cut_left(66, 18)
    title, value = words.at_most(words.w, 112).cut_top(44)
    ui.icon(icon, left)
    ui.text(label, title, 30, SOFT_INK, align="left", bold=False)
    ui.text(say(now), value, 46, align="left")
    icons = ("minus", "plus") if type(now) in (int, float) else ("back", "next")
    for way, by, place, sign in zip(("less", "more"), (-1, 1), (minus, plus), icons, strict=True):
        index = values.index(now) + by
        action = partial(choose, values[index]) if 0 <= index < len(values) else None
        button(ui, f"{name}-{way}", place.at_most(TARGET, TARGET), sign, action, repeats=True)


def bar(ui: Canvas, box: Box, fraction: float, colour: str = LEAF) -> None:
    ui.fill(box, SAND, box.h / 2)
    if fraction > 0:
        ui.fill(box.cut_left(box.h + (box.w - box.h) * clamp(fraction))[0], colour, box.h / 2)


def pips(ui: Canvas, box: Box, done: int, count: int, colour: str = LEAF) -> None:
    for index, pip in enumerate(box.grid(count, gap=7, widest=26)):
        if index < done:
            ui.fill(pip, colour, pip.w / 2)
        else:
            ui.ring(pip, colour, 3, pip.w / 2)
