"""A picture of the child's own, made of their stickers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.art.collage import COLLAGE_ASPECT, drawn, panorama_of, piece_box
from game.art.covers import Cover
from game.art.geometry import Box, Point, clamp
from game.art.palette import SAND
from game.engine.canvas import Canvas
from game.engine.controls import TARGET, Control
from game.engine.sparkles import draw_glow
from game.engine.widgets import Button, button, draw_buttons
from game.language.guide import guide
from game.language.lines import Line
from game.language.speech import Prompt
from game.play.services import Services
from game.play.stickers import draw_sticker
from game.scenes.journal.book import BookPage
from game.state.session import Seat
from game.storage.journal_values import MOST_PIECES, Piece

T = TypeVar("T")

SIZES = (0.3, 0.44, 0.2)
_NUDGE, _CELL, _GAP = 0.04, 132, 12


class OwnScene(BookPage):
    def __init__(self, services: Services, seat: Seat) -> None:
        super().__init__(services, seat)
        self._pieces = list(self.journal.scene.pieces)
        self._picked: int | None = None
        self._carrying = False  # a new one, out of the tray
        self._first = 0  # in the tray
        self._board = Box(0, 0, 2, 1)  # as last drawn

    def said(self) -> Prompt:
        if not self.journal.stickers:
            return Line.NO_STICKERS()
        return Line.STICK_IT() if self._picked is None else Line.MOVE_STICKER()

    def draw_page(self, ui: Canvas, page: Box) -> None:
        if ui.tall:
            board, rest = page.cut_top(page.w / COLLAGE_ASPECT, 2 * _GAP)
            tools, tray = rest.cut_top(TARGET, 2 * _GAP)
        else:
            tray, rest = page.cut_bottom(_CELL, _GAP)
            tools, board = rest.cut_left(TARGET + _GAP, _GAP)
        self._board = board = board.fit(COLLAGE_ASPECT)
        ui.picture(Cover(panorama_of(self.journal.scene)), board)
        self._draw_tray(ui, tray)
        picked = self._picked is not None
        buttons = [
            Button("panorama", "picture", self._next_panorama, repeats=True),
            Button("size", "fullscreen", self._resize if picked else None, repeats=True),
            Button("peel", "trash", self._peel if picked else None),
        ]
        ui.fill(tools.at_most(*((460, 150) if ui.tall else (140, 460))), SAND, 70)
        draw_buttons(ui, tools.grid(len(buttons), gap=24, widest=TARGET), buttons)
        if self._picked is not None:
            ui.add(Control("picture", board, scenery=True, touch=self._send))
        for number, piece in enumerate(self._pieces):
            if piece[0] in guide():
                self._draw_piece(ui, number, piece)

    def _draw_piece(self, ui: Canvas, number: int, piece: Piece) -> None:
        box = piece_box(self._board, piece)
        if number == self._picked:
            draw_glow(ui, box.scaled(1.5))
        draw_sticker(ui, piece[0], box)
        handle, pick, drag = (
            Box.around(box.centre, max(box.w * 0.8, TARGET)),
            partial(self._pick, number),
            partial(self._drag, number),
        )
        ui.add(Control(f"token-{number}", handle, pick, 40, drag=drag, drop=self._keep, nudge=self._nudge))

    def _draw_tray(self, ui: Canvas, tray: Box) -> None:
        """The newest first."""
        stickers = [animal for animal in reversed(self.journal.stickers) if animal in guide()]
        across, down = int(tray.w // _CELL), int(tray.h // _CELL)
        cells = [cell for row in tray.rows(down) for cell in row.columns(across)]
        if len(stickers) > len(cells):
            before, *cells, after = cells
            for name, icon, box, by in (("previous", "back", before, -len(cells)), ("next", "next", after, len(cells))):
                leaf = partial(self._leaf, by) if 0 <= self._first + by < len(stickers) else None
                button(ui, name, box.at_most(TARGET, TARGET), icon, leaf, repeats=True)
        for number, (animal, cell) in enumerate(zip(stickers[self._first :], cells, strict=False)):
            ui.fill(cell.inset(3), SAND, 24)
            draw_sticker(ui, animal, cell.inset(5))
            stick, carry, first = (
                partial(self._stick, animal),
                partial(self._carry, animal),
                not number and not self._pieces,
            )
            ui.add(Control(animal, cell, stick, 24, primary=first, drag=carry, drop=self._keep))

    def _leaf(self, by: int) -> None:
        self._first += by

    def _stick(self, animal: str) -> None:
        if len(self._pieces) >= MOST_PIECES:
            self.services.sound.effect("nope")
            return
        count = len(self._pieces)
        self._pieces.append((animal, 0.14 + (0.5 + count * 0.382) % 1 * 0.72, 0.56 + count * 0.618 % 1 * 0.2, SIZES[0]))
        self._picked = count
        self._keep()

    def _carry(self, animal: str, point: Point) -> None:
        if not self._carrying and len(self._pieces) < MOST_PIECES:
            self._stick(animal)
            self._carrying = True
        if self._carrying:
            self._drag(len(self._pieces) - 1, point)

    def _pick(self, number: int) -> None:
        self._picked = number
        self.services.sound.effect("lift")

    def _drag(self, number: int, point: Point) -> None:
        board, (animal, _x, _y, size) = self._board, self._pieces[number]
        x, y = (
            clamp((point[0] - board.x) / board.w, size / 4, 1 - size / 4),
            clamp((point[1] - board.y) / board.h, size / 2, 1 - size / 2),
        )
        self._picked, self._pieces[number] = number, (animal, round(x, 4), round(y, 4), size)

    def _send(self, point: Point) -> None:
        if self._picked is not None:
            self._drag(self._picked, point)
            self._keep()

    def _nudge(self, direction: Point) -> None:
        _animal, x, y, _size = self._pieces[self._picked or 0]
        self._send(self._board.at(x + direction[0] * _NUDGE / COLLAGE_ASPECT, y + direction[1] * _NUDGE))

    def _resize(self) -> None:
        assert self._picked is not None
        animal, x, y, size = self._pieces[self._picked]
        self._pieces[self._picked] = animal, x, y, _after(size, SIZES)
        self._send(self._board.at(x, y))

    def _peel(self) -> None:
        assert self._picked is not None
        del self._pieces[self._picked]
        self._picked = None
        self._keep()

    def _next_panorama(self) -> None:
        scene = self.journal.scene
        self.services.journals.change(
            self.seat, scene=replace(scene, panorama=_after(scene.panorama, drawn("panoramas")))
        )
        self.services.sound.effect("slide")

    def _keep(self) -> None:
        self._carrying = False
        self.services.journals.change(self.seat, scene=replace(self.journal.scene, pieces=tuple(self._pieces)))
        self.services.sound.effect("place")


def _after(value: T, values: Sequence[T]) -> T:
    return values[(values.index(value) + 1) % len(values) if value in values else 0]
