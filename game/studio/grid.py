"""A whole class's cards as rows, for typing quickly."""

from dataclasses import replace
from functools import partial

from game.art.card_frame import CARD_ASPECT
from game.art.geometry import Box
from game.art.palette import ALERT, BLUSH, LEAF, PAPER, SAND, SOFT_INK, WHITE
from game.decks.art.standing import Portrait
from game.decks.cards import Framing
from game.decks.problems import shortened
from game.decks.sheet_reading import MAX_ANIMALS
from game.decks.sheets.category_names import split_heading
from game.decks.sheets.cells import NO, YES, answer, text
from game.decks.sheets.columns import CATEGORY, CREDIT, ENDANGERED, FACT, NAME
from game.decks.sheets.translated import translations
from game.engine.canvas import Canvas
from game.engine.controls import Control
from game.engine.pages import Pager
from game.language.translation import _
from game.studio.card_wall import draw_small_card
from game.studio.cursor import Cursor
from game.studio.editor import Editor
from game.studio.other_language import language_typed
from game.studio.remarks import CellAt, by_cell

_ROW, _LINE, _TICK, _CARD = 56, 64, 170, 384
_SHARES = {NAME: 1.7, CATEGORY: 1.0, CREDIT: 1.2, FACT: 1.4}
_LETTER = 14.5  # the width of a wide one, at the smallest size


def toggle_endangered(editor: Editor, row: int) -> None:
    column = editor.draft.column_of(ENDANGERED)
    editor.change(editor.draft.with_cell(row, column, _(NO if answer(editor.draft.rows[row][column]) else YES)))


def first_gap(editor: Editor) -> tuple[int, int]:
    """Where typing should start."""
    draft = editor.draft
    typed = (draft.column_of(NAME), *draft.columns_of(CATEGORY))
    gaps = (at for at in by_cell(editor.problems) if at[0] >= 0 and at[1] in typed)
    return min(gaps, default=(0, draft.column_of(NAME)))


def draw_grid(ui: Canvas, room: Box, editor: Editor, cursor: Cursor, pager: Pager) -> None:
    """The card that is being typed stands beside it, so that a drawing can be matched to its row."""
    draft, at = editor.draft, cursor.at if cursor.at and cursor.at[0] >= 0 else None
    side, room = room.cut_top(_CARD, 12) if ui.tall else room.cut_right(_CARD, 16)
    arrows, side = side.cut_right(400) if ui.tall else side.cut_bottom(120, 10)
    line, table = room.cut_top(_LINE, 6)
    count = int(table.h // _ROW) - 1
    rows = range(min(len(draft.rows) + 1, MAX_ANIMALS))
    pager.page = at[0] // count if at else pager.page
    pager.frame(ui, arrows, -(-len(rows) // count))
    for name in {"previous", "next"} & ui.controls.keys():
        ui.controls[name].action = partial(_leaf, cursor, pager, 1 if name == "next" else -1)
    shown = rows[pager.page * count :][:count]
    if card := editor.cards.get(at[0] if at else shown[0]):
        if card.framing.cut_out:  # its paper may have a name or numbers to copy
            paper, side = side.cut_right(side.w * 0.55, 10) if ui.tall else side.cut_top(side.h * 0.52, 10)
            ui.picture(Portrait(replace(card, framing=Framing(turn=card.framing.turn))), paper)
        draw_small_card(ui, side.fit(CARD_ASPECT), editor.face(card, language_typed(editor, cursor)), card.name)
    _draw_line(ui, line, editor, cursor, at)
    ui.remembered(
        (editor, draft.columns, draft.rows, editor.problems, table, shown, at),
        partial(_draw_rows, ui, table, editor, cursor, shown, at),
    )


def _leaf(cursor: Cursor, pager: Pager, by: int) -> None:
    cursor.close()
    pager.page += by


def _draw_line(ui: Canvas, line: Box, editor: Editor, cursor: Cursor, at: tuple[int, int] | None) -> None:
    """The whole of the cell, and what is wrong with it."""
    ui.fill(line, PAPER, 14)
    if not at:
        ui.text(
            _("Tap a cell and type. Tab goes right, and Enter goes to the next card."),
            line.inset(16, 2),
            28,
            bold=False,
        )
        return
    fault = by_cell(editor.problems).get(at) if cursor.entry.text else None
    blank = not cursor.entry.text and editor.draft.columns[at[1]].meaning == CATEGORY
    remark = _("A score from 0 to 10, or a figure such as 3.5 kg") if blank else fault
    entry, words = line.cut_left(line.w * 0.3, 8) if remark else (line, line)
    cursor.entry.draw(ui, entry, 36)
    if remark:
        ui.text(remark, words.inset(8, 2), 24, ALERT if fault else SOFT_INK, align="left", bold=False)


def _draw_rows(ui: Canvas, table: Box, editor: Editor, cursor: Cursor, rows: range, at: tuple[int, int] | None) -> None:
    draft, faults, columns, headings = editor.draft, by_cell(editor.problems), cursor.columns, editor.draft.headings
    shares = [_SHARES.get(draft.columns[column].meaning, _SHARES[FACT]) for column in columns]
    unit = (table.w - _TICK) / sum(shares)
    cells = [
        Box(table.x + unit * sum(shares[:index]), table.y, unit * share, _ROW) for index, share in enumerate(shares)
    ]
    tick = Box(table.right - _TICK, table.y, _TICK, _ROW)
    ui.fill(Box(table.x, table.y, table.w, _ROW * (len(rows) + 1)).inset(-2), SAND, 8)
    ui.fill(table.cut_top(_ROW)[0], LEAF, 8)
    ui.text(_(ENDANGERED), tick.inset(8, 10), 28, WHITE)
    for column, cell in zip(columns, cells, strict=True):
        _draw_words(ui, _title(draft.columns[column].meaning, headings[column]), cell, WHITE)
    for line, row in enumerate(rows, 1):
        real = row < len(draft.rows)
        for column, top in zip(columns, cells, strict=True):
            cell, words = top.moved(0, line * _ROW), text(draft.rows[row][column]) if real else ""
            ui.fill(cell.inset(2), BLUSH if (row, column) in faults else WHITE if real else PAPER, 6)
            _draw_words(ui, words or ("+" if not real and column == columns[0] else ""), cell, SOFT_INK)
            if (row, column) == at:
                ui.ring(cell, LEAF, 5, 8)
            ui.add(Control(f"cell-{row}-{column}", cell, cursor.opener((row, column)), 8, fine=True))
        if real:
            _draw_endangered(ui, tick.moved(0, line * _ROW).inset(2), editor, cursor, row, faults)


def _draw_endangered(ui: Canvas, box: Box, editor: Editor, cursor: Cursor, row: int, faults: dict[CellAt, str]) -> None:
    column = editor.draft.column_of(ENDANGERED)
    cell = editor.draft.rows[row][column]
    ui.fill(box, BLUSH if (row, column) in faults else WHITE, 6)
    if (row, column) in faults:
        _draw_words(ui, text(cell), box, SOFT_INK)
    elif answer(cell):
        ui.icon("check", box.scaled(0.6), LEAF)

    def toggle() -> None:
        cursor.close()  # or what is typed next would go to another cell
        toggle_endangered(editor, row)

    ui.add(Control(f"endangered-{row}", box, toggle, 8, fine=True))


def _title(meaning: str, heading: str) -> str:
    if translated := translations().get(meaning):  # the language comes first, since a narrow column cuts off the end
        return f"{translated.language}: {_(translated.role)}"
    return _("Drawn by") if meaning == CREDIT else split_heading(heading)[0]


def _draw_words(ui: Canvas, words: str, cell: Box, colour: str) -> None:
    ui.text(shortened(words, int((cell.w - 16) / _LETTER)), cell.inset(8, 10), 28, colour, align="left")
