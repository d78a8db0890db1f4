"""Stickers and the book that holds them, wherever they show."""

from game.art.geometry import Box
from game.art.palette import WHITE
from game.art.picture import Drawing
from game.art.sticker import Sticker
from game.engine.canvas import Canvas
from game.language.guide import guide
from game.state.session import Seat

BOOK = Drawing("props/journal")
BOOK_ASPECT = 200 / 240
_MASTER = Box(0, 0, 260, 260)


def draw_sticker(ui: Canvas, animal: str, box: Box, *, met: bool = True, like: Box | None = None) -> None:
    """`like` is the size to stretch from while it grows."""
    box, like = box.fit(), (like or box).fit()
    ui.picture(Sticker(animal, met), box, like=like, master=_MASTER if like.w <= _MASTER.w else None)


def draw_book(ui: Canvas, box: Box, seat: Seat, stickers: int | None = None) -> None:
    ui.picture(BOOK, box)
    ui.picture(Drawing(f"avatars/{seat.avatar}"), box.part(0.29, 0.225, 0.5, 0.5 * BOOK_ASPECT))
    if stickers is not None:
        ui.text(f"{stickers}/{len(guide())}", box.part(0.22, 0.7, 0.66, 0.2), box.h * 0.15, WHITE)
