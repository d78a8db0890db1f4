"""The slow deck work that the screens hand to a worker process."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.decks.arrivals import of_sheet, with_picture
from game.decks.balance import Balance, Simulate, balance
from game.decks.cards import Deck
from game.decks.check import inspect
from game.decks.choices import KeptPicture
from game.decks.deck import Progress, photo_finder, read_sheet
from game.decks.draft import Draft
from game.decks.library import export_built_in, export_deck, writing
from game.decks.photos import shrunk_photo
from game.decks.pictures import PICTURES, Pictures, file_of
from game.decks.problems import DeckError, Problem
from game.decks.recordings import add_recordings
from game.decks.sheet_reading import MAX_CATEGORIES
from game.decks.sheets.files import sheets_in
from game.decks.sound_files import sound_files
from game.decks.store import keep_picture
from game.errors import PlainError
from game.language.translation import _

Report = Callable[[float], None]
SheetStamp = tuple[tuple[str, int, int], ...]


class Opened(NamedTuple):
    draft: Draft
    warnings: tuple[Problem, ...]


class Reviewed(NamedTuple):
    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    balance: Balance | None


class Glimpse(NamedTuple):
    """A deck, for the list of them."""

    sample: Deck | None = None  # its first cards
    ready: bool = False


def sheet_stamp(folder: Path) -> SheetStamp:
    """Changes whenever anyone saves the deck's sheet."""
    try:
        return tuple((path.name, (status := path.stat()).st_mtime_ns, status.st_size) for path in sheets_in(folder))
    except OSError:
        return ()


def open_draft(folder: Path) -> Opened:
    """Pictures that were pasted into the sheet become files, since the studio will write the sheet without them."""
    _name, table = read_sheet(folder, guess_name=True)
    arrival = of_sheet("", table)
    draft = replace(arrival.draft, pictures=dict(table.kept_pictures))
    pasted: dict[Path, tuple[Path, KeptPicture]] = {}
    for row, source, _framing in arrival.wanted:
        if file_of(source) != source:
            with suppress(DeckError), writing(folder):
                if source not in pasted:
                    target = (
                        folder / PICTURES / f"pasted-{sha256(shrunk_photo(source, 64).tobytes()).hexdigest()[:8]}.jpg"
                    )
                    pasted[source] = target, keep_picture(source, target, None)
                draft = with_picture(draft, row, *pasted[source])
    # Its review tells of the recordings, as they then are.
    return Opened(draft, tuple(each for each in arrival.warnings if not each.files))


def review(draft: Draft, folder: Path, simulate: Simulate | None) -> Reviewed:
    """What takes too long to find at every key: damaged pictures, text that does not fit, and the balance."""
    table = draft.read(Pictures(folder, photo_finder(folder), {}))
    add_recordings(table, sound_files(folder))
    inspect(table)
    report = balance(Deck("", table.categories, table.cards), simulate) if simulate and not table.problems else None
    return Reviewed(tuple(table.problems), tuple(table.warnings), report)


def glimpse(folder: Path) -> Glimpse:
    try:
        name, table = read_sheet(folder)
    except DeckError:
        return Glimpse()
    shown = table.cards if 0 < len(table.categories) <= MAX_CATEGORIES else ()
    return Glimpse(replace(table.deck(name), cards=shown[:3]), not table.problems)


def copy_ours(library: Path, report: Report) -> Path:
    return export_built_in(library, _counting(report))


def export(folder: Path, exports: Path, report: Report) -> Path:
    return export_deck(folder, exports, _counting(report))


def choose_files(several: bool, folder: Path | None) -> tuple[Path, ...]:
    """The system's own chooser. It runs here because Tk and SDL cannot share a process on a Mac."""
    try:
        import tkinter
        from tkinter import filedialog

        root = tkinter.Tk()
    except Exception:  # Tk is missing, or has no screen
        raise PlainError(_("No file chooser could be opened. Drop the files on this window instead.")) from None
    root.withdraw()
    root.attributes("-topmost", True)
    # On Linux, Tk's own chooser lists hidden folders first. A wrong option loads it without showing it.
    root.tk.eval("catch {tk_getOpenFile -load}; catch {set ::tk::dialog::file::showHiddenVar 0}")
    try:
        title, home = _("Choose photos") if several else _("Choose a photo"), str(folder or Path.home())
        if several:
            return tuple(map(Path, filedialog.askopenfilenames(title=title, initialdir=home)))
        return (Path(name),) if (name := filedialog.askopenfilename(title=title, initialdir=home)) else ()
    finally:
        root.destroy()


def _counting(report: Report) -> Progress:
    return lambda done, total: report(done / total)
