"""A .csv or .tsv file as a grid."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice, tee
from typing import Final

from game.decks.problems import DeckError, Problem
from game.decks.sheets.blocks import AnimalBlock, block_at
from game.decks.sheets.cells import Grid, address, text
from game.decks.sheets.columns import heading_row
from game.decks.sheets.files import MAX_COLUMNS, MAX_ROWS, Tab, check_extent
from game.decks.sheets.quotes import may_hide_rows, swallowed_rows
from game.language.translation import _

_SEPARATORS = ",;\t|"
_HINT = re.compile(r'\A"?sep=.?"?[,;]*(\r\n?|\n)', re.IGNORECASE)  # Excel hides this line, so it is not row 1


def decode(data: bytes) -> str:
    from ftfy import guess_bytes

    try:
        return guess_bytes(data)[0].removeprefix("\ufeff")
    except UnicodeError:  # UTF-16 that was cut off
        raise DeckError(_("The text in this file cannot be read. Save it as .xlsx or as CSV UTF-8.")) from None


def read_text(content: str) -> Tab:
    content = _HINT.sub("", content)
    # Counting separators instead of headings is misled by titles and by facts.
    blocks = {separator: block for separator in _SEPARATORS if (block := _headings(content, separator))}
    separator = max(blocks, key=lambda separator: len(blocks[separator].headings), default=",")
    if not blocks:
        separator = max(_SEPARATORS, key=content[:5000].count)
    try:
        return _tab(_rows(content, separator, blocks.get(separator), quoted=True), separator)
    except DeckError:
        if separator != "\t":
            raise
        return _tab(_rows(content, separator, None, quoted=False), separator)  # Google Sheets quotes nothing in a .tsv


def _headings(content: str, separator: str) -> AnimalBlock | None:
    """The headings that this separator finds."""
    lines = [line[:2000] for line in islice(io.StringIO(content, newline=None), 200)]
    grid: Grid = [list(next(csv.reader([line], delimiter=separator, skipinitialspace=True))) for line in lines]
    row = heading_row(grid)
    return None if row is None else block_at(grid, row)


def _rows(content: str, separator: str, block: AnimalBlock | None, *, quoted: bool) -> Iterator[list[str]]:
    source, copy = tee(io.StringIO(content, newline=""))
    # Strict, because an unclosed quotation mark would silently swallow the animals below it.
    quoting: Final = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    reader = csv.reader(source, delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True)
    done = 0
    for row in reader:
        lines, done = list(islice(copy, reader.line_num - done)), reader.line_num
        yield from (block and lines[1:] and swallowed_rows(lines, separator, block)) or [row]


def _tab(rows: Iterator[list[str]], separator: str) -> Tab:
    grid: Grid = []
    warnings = []
    cells = number = 0
    try:
        for number, row in enumerate(rows, 1):
            if any(row):
                used = [column for column, cell in enumerate(row) if cell]
                cells += len(used)
                check_extent(number, used[-1] + 1, cells, 0)  # the file's size bounds its letters
                for column in (column for column in used if may_hide_rows(row[column], separator)):
                    message = _("This cell seems to hold other rows. Look for a stray quotation mark in it.")
                    warnings.append(Problem(message, address(number - 1, column), content=text(row[column])))
            if number <= MAX_ROWS:
                grid.append(list(row[:MAX_COLUMNS]))
    except csv.Error:
        message = _("Row {row} has a quotation mark out of place, or a cell that never ends.")
        raise DeckError(message.format(row=number + 1)) from None
    return Tab("", grid, separated=True, warnings=tuple(warnings))
