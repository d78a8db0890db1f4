"""Reading a deck: the built-in one, or a teacher's sheet or folder."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.assets import ASSETS
from game.decks.cards import Deck
from game.decks.choices import CHOICES, Choices, read_choices
from game.decks.pictures import PictureFinder, Pictures
from game.decks.problems import Checked, DeckError, Problem, brief, gathered, refusal
from game.decks.recordings import add_recordings
from game.decks.sheet_reading import MIN_CATEGORIES, SheetReading
from game.decks.sheets.blocks import block_at, blocks_like
from game.decks.sheets.cells import text
from game.decks.sheets.columns import filled, heading_row
from game.decks.sheets.files import Tab, find_sheet, sheet_bytes
from game.decks.sheets.left_out import tabs_left_out
from game.decks.sheets.text import decode, read_text
from game.decks.sheets.unnamed import no_name, with_a_name
from game.decks.sound_files import sound_files
from game.language.translation import N_, _, in_language
from game.state.contract import RecordError

BUILT_IN_NAME = N_("Redwood Kingdom")
BUILT_IN_SHEET = ASSETS / "deck" / "redwood.csv"
_DRAWINGS = ASSETS / "art" / "animals"
SHEET_STEM = "deck"  # a sheet called this takes its folder's name

Progress = Callable[[int, int], object]  # steps done, and steps in all


@cache
def _built_in_table() -> SheetReading:
    table = _table(
        [read_text(BUILT_IN_SHEET.read_text(encoding="utf-8"))], Pictures(BUILT_IN_SHEET, _drawing, {}), Choices()
    )
    if table.problems:
        raise refusal(BUILT_IN_SHEET, tuple(table.problems))
    return table


@cache
def built_in_deck(language: str = "en") -> Deck:
    table = _built_in_table()
    with in_language(language):
        cards = tuple(
            replace(card, id=card.picture.stem if card.picture else card.id, name=_(card.name), fact=_(card.fact))
            for card in table.cards
        )
        return Deck(_(BUILT_IN_NAME), tuple(map(_, table.categories)), cards, built_in=True)


def read_deck(path: Path) -> Deck:
    """The deck in a sheet or a folder. Photos are found and their headers read; `check_deck` decodes them too."""
    checked = examine(path)
    if checked.deck is None:
        raise refusal(path, checked.problems)
    return checked.deck


def examine(path: Path, inspect: Callable[[SheetReading], None] | None = None) -> Checked:
    """Reads a deck and never raises for bad input. `inspect` may add problems and warnings to the table."""
    try:
        name, table = read_sheet(path)
    except DeckError as error:
        return Checked(None, (Problem(str(error)),))
    if inspect:
        inspect(table)
    deck = None if table.problems else table.deck(name)
    return Checked(deck, gathered(table.problems), gathered(table.warnings))


def read_sheet(path: Path, *, guess_name: bool = False) -> tuple[str, SheetReading]:
    """With the deck's name. Raises a DeckError if no animals can be looked for at all."""
    try:
        sheet = find_sheet(path).absolute()
        tabs, (choices, warnings) = _tabs(sheet_bytes(sheet)), _choices(sheet)
        find = _drawing if sheet.resolve() == BUILT_IN_SHEET.resolve() else photo_finder(sheet.parent)
        table = _table(with_a_name(tabs) if guess_name else tabs, Pictures(sheet, find, choices.pictures), choices)
    except OSError as error:
        message = _('"{name}" cannot be opened: {reason}.').format(name=brief(path.name), reason=error.strerror)
        raise DeckError(message) from None
    table.warnings += warnings
    add_recordings(table, sound_files(sheet.parent))
    name = sheet.parent.resolve().name if path.is_dir() or sheet.stem == SHEET_STEM else sheet.stem
    return brief(text(name)) or sheet.stem, table


def _choices(sheet: Path) -> tuple[Choices, list[Problem]]:
    try:
        return read_choices(sheet.parent) if sheet.stem == SHEET_STEM else Choices(), []
    except RecordError:
        message = _("{file} is damaged or from a later version, so icons and the framing of pictures are not used.")
        return Choices(), [Problem(message.format(file=CHOICES))]


def is_drawing(picture: Path) -> bool:
    """One of the built-in deck's pictures. Any other picture is a photo."""
    return picture.parent == _DRAWINGS


def _drawing(name: str) -> Path:
    return _DRAWINGS / name


def photo_finder(folder: Path) -> Callable[[str], Path]:
    find = PictureFinder(folder)

    def found(written: str) -> Path:
        from game.decks.photos import check_photo

        path = find(written)
        check_photo(path)
        return path

    return found


def _tabs(data: bytes) -> list[Tab]:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        if any(mark.encode("utf-16-le") in data for mark in ("EncryptedPackage", "EncryptionInfo")):
            raise DeckError(_("This file has a password. Save it again with no password."))
        raise DeckError(_("This file has a password, or is in Excel's old format. Save it as .xlsx with no password."))
    if data.startswith(b"PK\x03\x04"):
        from game.decks.sheets.workbook import read_workbook

        return read_workbook(data)
    return [read_text(decode(data))]


def _table(tabs: list[Tab], pictures: Pictures, choices: Choices) -> SheetReading:
    headed = [(tab, top) for tab in tabs if not tab.hidden and (top := heading_row(tab.grid)) is not None]
    if not headed:
        raise no_name(tabs)
    # A page of instructions may mention Name too, but has no row of categories beside it.
    wide = [(tab, top) for tab, top in headed if filled(tab.grid[top]) > MIN_CATEGORIES] or headed
    tab, top = wide[0]
    blocks = blocks_like(tab.grid, top)
    table = SheetReading(tab, blocks, pictures, choices)
    if table.problems and blocks[1:]:
        # The other block may be a key to the columns, or a draft. Its faults then only say why it is left out.
        alone = SheetReading(tab, [block_at(tab.grid, top)], pictures, choices)
        if not alone.problems:
            alone.warnings += table.problems
            table = alone
    table.warnings += tabs_left_out(tabs, tab)
    return table
