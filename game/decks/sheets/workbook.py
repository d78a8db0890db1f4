"""An .xlsx or .ods file as grids."""

import io
import zlib
from itertools import islice
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    MergedCellsNotSupported,
    PasswordError,
    SheetMetadata,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from game.decks.problems import DeckError, Problem
from game.decks.sheets.blocks import blocks_like
from game.decks.sheets.cells import Grid, address
from game.decks.sheets.columns import heading_row
from game.decks.sheets.files import MAX_CELLS, Tab
from game.decks.sheets.pasted import pasted_pictures
from game.decks.sheets.survey import Marks, survey
from game.language.translation import _

MAX_TABS = 30
_DAMAGE = (
    CalamineError,
    BadZipFile,
    ExpatError,
    SyntaxError,
    zlib.error,
    ValueError,
    LookupError,
    EOFError,
    RuntimeError,
    OverflowError,
)


def read_workbook(data: bytes) -> list[Tab]:
    """The tabs that hold cells, in order."""
    try:
        marks = survey(data)
        with ZipFile(io.BytesIO(data)) as archive:
            for each in islice(marks.values(), MAX_TABS):
                each.pictures |= pasted_pictures(archive, each.part)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            if len(book.sheet_names) > MAX_TABS:
                message = _("This file has more than {limit} tabs. Copy the animals to a new file.")
                raise DeckError(message.format(limit=MAX_TABS))
            return [
                _as_seen(book, tab, marks.get(tab.name, Marks()))
                for tab in book.sheets_metadata
                if tab.typ == SheetTypeEnum.WorkSheet
            ]
    except PasswordError:
        raise DeckError(_("This file has a password. Save it again with no password.")) from None
    except BaseException as error:
        # A date far out of range makes calamine panic, which is not even an Exception.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        raise DeckError(_("This file is damaged, or is not a spreadsheet. Save it again as .xlsx.")) from None


def _as_seen(book: CalamineWorkbook, tab: SheetMetadata, marks: Marks) -> Tab:
    """With failed formulas shown, and a cell that is merged down several animals given to each."""
    try:
        sheet = book.get_sheet_by_name(tab.name, load_merged_cells=True)
        merged = [(first[0], first[1], last[0] - first[0] + 1) for first, last in sheet.merged_cell_ranges or ()]
    except MergedCellsNotSupported:  # in an .ods, where the survey finds them
        sheet, merged = book.get_sheet_by_name(tab.name, load_merged_cells=False), marks.merged
    grid = sheet.to_python(skip_empty_area=False)
    beyond: dict[int, Problem] = {}
    for row, column in marks.percentages:
        if _inside(grid, row, column) and isinstance(share := grid[row][column], int | float):
            grid[row][column] = f"{100 * share:.10g}%"
    for (row, column), content in marks.failed.items():
        if (row, column) in marks.pictures:
            continue
        if _inside(grid, row, column):
            grid[row][column] = content
        elif row >= len(grid):
            message = _("This formula has no result, so its row is left out. Open the sheet and save it again.")
            beyond.setdefault(row, Problem(message, address(row, column), content=content))
    top = heading_row(grid)
    tops = {0} if top is None else {block.top for block in blocks_like(grid, top)}
    first_top = min(tops)
    for row, column, rows in merged[:MAX_CELLS]:
        if row > first_top and row not in tops and _inside(grid, row, column):
            for line in grid[row + 1 : row + rows]:
                line[column] = grid[row][column]
    return Tab(
        sheet.name,
        grid,
        hidden=tab.visible != SheetVisibleEnum.Visible,
        warnings=tuple(beyond.values()),
        pictures=marks.pictures,
    )


def _inside(grid: Grid, row: int, column: int) -> bool:
    return 0 <= row < len(grid) and 0 <= column < len(grid[row])
