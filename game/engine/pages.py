"""Lists that are too long for one screen, a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple, TypeVar

from game.art.geometry import Box
from game.art.palette import ALERT, BLUSH, LEAF, PAPER
from game.engine.canvas import Canvas
from game.engine.controls import BACK, TARGET
from game.engine.widgets import Button, button, with_toolbar

T = TypeVar("T")
_NOTE_HEIGHT = 116


class Note(NamedTuple):
    text: str
    icon: str = "warning"
    grave: bool = True


def draw_note(ui: Canvas, row: Box, note: Note) -> None:
    ui.fill(row, BLUSH if note.grave else PAPER, 24)
    mark, words = row.inset(20, 4).cut_left(54, 20)
    ui.icon(note.icon, mark, ALERT if note.grave else LEAF)
    ui.text(note.text, words, 34, align="left", bold=False)


class Pager:
    def __init__(self) -> None:
        self.page = 0

    def frame(self, ui: Canvas, box: Box, pages: int) -> None:
        """Arrows and the page number, down or across `box`."""
        self.page = min(self.page, max(pages - 1, 0))
        if pages < 2:
            return
        cells = box.at_most(TARGET, 400).rows(3, 12) if box.h > box.w else box.at_most(480, TARGET).columns(3, 12)
        for name, icon, cell, by in (("previous", "back", cells[0], -1), ("next", "next", cells[2], 1)):
            leaf = partial(self._leaf, by) if 0 <= self.page + by < pages else None
            button(ui, name, cell, icon, leaf, repeats=True)
        label = cells[1].at_most(cells[1].w, 60)
        ui.fill(label, PAPER, 30)
        ui.text(f"{self.page + 1}/{pages}", label.inset(6, 0), 32)

    def leaf(self, ui: Canvas, room: Box, items: Sequence[T], on_a_page: int) -> tuple[Sequence[T], Box]:
        """This page's items, and the room that the arrows leave for them."""
        pages = ceil(len(items) / on_a_page)
        arrows, rest = room.cut_bottom(TARGET, 20) if ui.tall else room.cut_right(TARGET, 20)
        self.frame(ui, arrows, pages)
        return items[self.page * on_a_page :][:on_a_page], rest if pages > 1 else room

    def notes(self, ui: Canvas, room: Box, notes: Sequence[Note]) -> None:
        height = _NOTE_HEIGHT * (1.4 if ui.tall else 1)
        count = max(int((room.h - ui.tall * (TARGET + 20)) // height), 1)
        shown, room = self.leaf(ui, room, notes, count)
        for note, row in zip(shown, room.rows(count, 12), strict=False):
            draw_note(ui, row, note)

    def _leaf(self, by: int) -> None:
        self.page += by


def leafed_sheet(ui: Canvas, leaf: Callable[[int], None]) -> Box:
    """One page of a book, with buttons to leaf by one either way and to close it. Returns the room on it."""
    leaves = [
        Button(name, icon, partial(leaf, by), repeats=True)
        for name, icon, by in (("previous", "back", -1), ("next", "next", 1))
    ]
    sheet = with_toolbar(ui, [*leaves, Button("done", "check", BACK, primary=True)])
    ui.panel(sheet)
    return sheet.inset(26)
