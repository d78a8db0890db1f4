"""Typing into a deck: which cell has the caret, and where Tab and Enter take it."""

from collections.abc import Callable

from game.decks.sheet_reading import MAX_ANIMALS
from game.decks.sheets.amounts import LONGEST_FIGURE
from game.decks.sheets.cells import text
from game.decks.sheets.columns import CATEGORY, CREDIT, FACT, NAME, RECORDED_AS
from game.decks.sheets.translated import translations
from game.engine.text_entry import TextEntry
from game.studio.editor import Editor
from game.studio.remarks import CellAt

HEADING = -1  # the row of the headings
DECK_NAME: CellAt = (-2, 0)
_LONGEST, _LONGEST_NAME, _LONGEST_HEADING = 400, 50, 120


class Cursor:
    """Every key changes the deck at once, except that the deck's own name changes when it is left."""

    def __init__(self, editor: Editor, *, adds_cards: bool) -> None:
        self._editor, self._adds_cards = editor, adds_cards
        self.at: CellAt | None = None
        self.entry = TextEntry("", 0)
        self._began = 0  # the column that Enter comes back to
        self._loads = editor.loads
        self._recorded_as = ""

    @property
    def columns(self) -> list[int]:
        """In the order of typing."""
        meanings = (NAME, CATEGORY, CREDIT, FACT, *translations())
        return [column for meaning in meanings for column in self._editor.draft.columns_of(meaning)]

    def open(self, at: CellAt) -> None:
        self._move(at)
        self._began = at[1]

    def opener(self, at: CellAt) -> Callable[[], None]:
        return lambda: self.open(at)

    def close(self) -> None:
        at, self.at = self.at, None
        if at == DECK_NAME and text(self.entry.text) not in ("", self._editor.folder.name):
            self._editor.rename(self.entry.text)

    def undo(self) -> None:
        self.at = None
        self._editor.undo()

    def check(self) -> None:
        """Its cell may be another card's once the sheet has been read again."""
        if self._editor.opening or self._loads != self._editor.loads:
            self.at, self._loads = None, self._editor.loads

    def typed(self, letters: str) -> None:
        """Cells that were copied from a spreadsheet fill as many here."""
        lines = letters.rstrip("\r\n").splitlines() if self.at and self.at[0] >= 0 else [letters]
        for down, line in enumerate(lines):
            if down:
                self.key("enter")
            for across, part in enumerate(line.split("\t") if self.at and self.at[0] >= 0 else [line]):
                if across and self.at and self.at[1] == self.columns[-1]:
                    break
                if across:
                    self.key("tab")
                self.entry.type(part)
                self._keep()

    def key(self, key: str) -> bool:
        if key == "undo":
            self.undo()
        elif not self.at:
            return False
        elif self.entry.edit(key):
            self._keep()
        elif key == "escape" or self.at[0] < 0:
            self.close()
        else:
            self._step(*self.at, key)
        return True

    def _step(self, row: int, column: int, key: str) -> None:
        columns = self.columns
        on_the_card = key == "enter" and not self._adds_cards
        if on_the_card and column == columns[-1]:
            self.close()
            return
        if key in ("tab", "back-tab") or on_the_card:
            down, across = divmod(columns.index(column) + (-1 if key == "back-tab" else 1), len(columns))
            row, column = row + down, columns[across]
            self._began = column if down else self._began
        else:
            row, column = row + (-1 if key == "up" else 1), self._began if key == "enter" else column
        count = len(self._editor.draft.rows)
        if 0 <= row < count + (self._adds_cards and count < MAX_ANIMALS):
            self._move((row, column))
        elif row > 0:
            self.close()

    def _move(self, at: CellAt) -> None:
        self.close()
        (row, column), draft = at, self._editor.draft
        if at == DECK_NAME:
            self.entry = TextEntry(self._editor.folder.name, _LONGEST_NAME)
        elif row == HEADING:
            self.entry = TextEntry(draft.columns[column].heading, _LONGEST_HEADING)
        else:
            longest = LONGEST_FIGURE if draft.columns[column].meaning == CATEGORY else _LONGEST
            self.entry = TextEntry(text(draft.rows[row][column]) if row < len(draft.rows) else "", longest)
        self.at, self._recorded_as = at, self._names_to_keep(row, column)

    def _names_to_keep(self, row: int, column: int) -> str:
        """Those of its recordings, noted before the first key: a half-typed name may be another recording's."""
        meaning = self._editor.draft.columns[column].meaning
        is_name = meaning == NAME or (meaning in translations() and translations()[meaning].role == NAME)
        card = self._editor.cards.get(row) if is_name else None
        return self._editor.table.recorded_as.get(card.id, "") if card else ""

    def _keep(self) -> None:
        """The row after the last becomes a card with its first letter."""
        if not self.at or self.at == DECK_NAME:
            return
        (row, column), draft, typed = self.at, self._editor.draft, text(self.entry.text)
        if row == HEADING:
            draft = draft.with_column(column, draft.columns[column]._replace(heading=typed))
        elif row == len(draft.rows):
            draft = draft.with_card({}).with_cell(row, column, typed) if typed else draft
        elif typed != text(draft.rows[row][column]):
            draft = draft.with_cell(row, column, typed)
            if self._recorded_as:
                draft = draft.having(RECORDED_AS)
                draft = draft.with_cell(row, draft.column_of(RECORDED_AS), self._recorded_as)
        self._editor.change(draft, self.at)
