"""A spreadsheet file as grids of cells, within limits."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.decks.problems import DeckError, Problem, brief
from game.decks.sheets.cells import Grid
from game.language.translation import _

SHEET_SUFFIXES = (".xlsx", ".ods", ".csv", ".tsv")
MAX_SHEET_MB = 10
MAX_ROWS, MAX_COLUMNS = 5000, 100  # how far from A1 a filled cell may be
MAX_CELLS, MAX_ALL_LETTERS = 20_000, 10_000_000  # in a file


@dataclass(frozen=True)
class Tab:
    name: str
    grid: Grid
    separated: bool = False  # from a text file, where a stray separator shifts the rest of its row
    hidden: bool = False
    warnings: tuple[Problem, ...] = ()  # about what the file holds and the grid does not show
    pictures: Mapping[tuple[int, int], str] = field(default_factory=dict)  # pasted in: parts of the file, by cell


def check_extent(row: int, column: int, cells: int, letters: int) -> None:
    """Refuses a filled cell that is past a limit. Rows and columns count from 1."""
    if row > MAX_ROWS or column > MAX_COLUMNS:
        message = _("The sheet has something beyond row {rows} or column {columns}. Copy the animals to a new file.")
        raise DeckError(message.format(rows=MAX_ROWS, columns=MAX_COLUMNS))
    if cells > MAX_CELLS:
        message = _("The file has more than {limit} filled cells. Copy the animals to a new file.")
        raise DeckError(message.format(limit=MAX_CELLS))
    if letters > MAX_ALL_LETTERS:
        message = _("The file's cells hold more than {limit} letters in all. Copy the animals to a new file.")
        raise DeckError(message.format(limit=MAX_ALL_LETTERS))


def sheets_in(folder: Path) -> list[Path]:
    # Office programs and macOS leave lock files and shadow copies beside an open sheet.
    named = (path for path in folder.iterdir() if path.suffix.lower() in SHEET_SUFFIXES)
    return sorted(path for path in named if not path.name.startswith((".", "~$")) and path.is_file())


def find_sheet(path: Path) -> Path:
    """The sheet itself, or the one in a deck's folder."""
    name = brief(path.name)
    if path.is_file():
        return path
    if not path.is_dir():
        raise DeckError(_('There is no file or folder called "{name}".').format(name=name))
    sheets = sheets_in(path)
    if not sheets:
        raise DeckError(_('The folder "{name}" has no .xlsx, .ods, .csv or .tsv file in it.').format(name=name))
    if sheets[1:]:
        message = _('The folder "{name}" has more than one spreadsheet: {sheets}. Keep only the one with the deck.')
        raise DeckError(message.format(name=name, sheets=", ".join(brief(sheet.name) for sheet in sheets[:5])))
    return sheets[0]


def sheet_bytes(sheet: Path) -> bytes:
    # Excel gives tab-separated text the ending .txt.
    if sheet.suffix.lower() not in (*SHEET_SUFFIXES, ".txt"):
        message = _('"{name}" is not a kind of file that the game reads. Save it as .xlsx, .ods, .csv or .tsv.')
        raise DeckError(message.format(name=brief(sheet.name)))
    if sheet.stat().st_size > MAX_SHEET_MB * 2**20:
        message = _('"{name}" is larger than {limit} MB. Keep photos in the pictures folder, not in the sheet.')
        raise DeckError(message.format(name=brief(sheet.name), limit=MAX_SHEET_MB))
    return sheet.read_bytes()
