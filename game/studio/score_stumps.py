"""A stump for each of a card's categories, which a child pulls up to set its score."""

from functools import partial

from game.art.geometry import Box, Point, clamp
from game.art.palette import PAPER
from game.decks.art.categories import category_look
from game.decks.cards import TOP_SCORE, Card
from game.decks.problems import brief
from game.decks.sheets.columns import CATEGORY
from game.decks.sheets.measures import score
from game.engine.canvas import Canvas
from game.engine.controls import Control
from game.engine.sound import Sound
from game.engine.stumps import Stump, draw_medal, draw_number, draw_stump
from game.studio.cursor import Cursor
from game.studio.editor import Editor

_LABEL, _NUMBER, _MEDAL, _WIDEST = 56, 62, 84, 220


class ScoreStumps:
    def __init__(self, editor: Editor, cursor: Cursor, sound: Sound) -> None:
        self._editor, self._cursor, self._sound = editor, cursor, sound

    def draw(self, ui: Canvas, room: Box, row: int, card: Card) -> None:
        """A measurement's stump shows its rank, and a tap on it types the figure."""
        table, columns = self._editor.table, self._editor.draft.columns_of(CATEGORY)
        boxes = room.at_most(len(columns) * _WIDEST, room.h).columns(len(columns))
        for index, (column, box) in enumerate(zip(columns, boxes, strict=True)):
            label, above = box.cut_bottom(_LABEL)
            stump = Stump(
                box.centre[0],
                above.bottom - _NUMBER / 2 - 8,
                min(box.w * 0.7, 140),
                (above.h - _NUMBER - _MEDAL) / (TOP_SCORE + 1),
            )
            scored = not card.figures or card.figures[index].is_score
            rings = self._score(row, column) if scored else card.height(index)
            draw_stump(ui, stump, rings)
            medal = Box.around(stump.top(rings), _MEDAL).moved(0, -0.42 * _MEDAL)
            draw_medal(ui, medal, category_look(table.categories, index, table.icons))
            shown = card.shown(index)[:14]
            draw_number(ui, Box.around((stump.x, stump.foot), box.w - 8 if shown[2:] else _NUMBER, _NUMBER), shown)
            ui.fill(label.inset(3, 0), PAPER, _LABEL / 2)
            ui.text(brief(table.categories[index])[:20], label.inset(8, 0), 28)
            control = Control(f"stump-{index}", box, self._cursor.opener((row, column)), repeats=True)
            if scored:
                control.action, control.nudge = None, partial(self._nudge, row, column)
                control.drag, control.drop = partial(self._pull, row, column, stump), self._editor.settle
                control.touch = partial(self._touch, row, column, stump)
            ui.add(control)

    def _score(self, row: int, column: int) -> int:
        return score(self._editor.draft.rows[row][column]) or 0

    def _set(self, row: int, column: int, rings: float) -> None:
        draft, wanted = self._editor.draft, round(clamp(rings, 0, TOP_SCORE))
        if draft.rows[row][column] != wanted:
            self._cursor.close()
            self._editor.preview(draft.with_cell(row, column, wanted), (self, row, column))
            self._sound.count(wanted + 5)

    def _pull(self, row: int, column: int, stump: Stump, point: Point) -> None:
        """By its medal, which sits above the top ring."""
        self._set(row, column, (stump.foot - point[1] - 0.42 * _MEDAL) / stump.ring - 1)

    def _touch(self, row: int, column: int, stump: Stump, point: Point) -> None:
        self._pull(row, column, stump, point)
        self._editor.settle()

    def _nudge(self, row: int, column: int, direction: Point) -> None:
        self._set(row, column, self._score(row, column) + direction[0] - direction[1])
        self._editor.settle()
