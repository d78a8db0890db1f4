"""Which decks there are. Nothing is read, so some may have problems."""

from contextlib import suppress
from pathlib import Path

from game.decks.sheets.cells import folded
from game.decks.sheets.files import sheets_in


def list_decks(folder: Path) -> list[Path]:
    """The folders that hold a spreadsheet, by name."""
    found = []
    for path in folder.glob("[!.]*"):
        with suppress(OSError):
            if sheets_in(path):
                found.append(path)
    return sorted(found, key=lambda path: (folded(path.name), path.name))


def already_in(source: Path, folder: Path) -> Path | None:
    """The library's deck that this folder or sheet is, so that dropping it on the window makes no twin."""
    for home in list_decks(folder) if source.exists() else ():
        if any(source.samefile(path) for path in (home, *sheets_in(home))):
            return home
    return None
