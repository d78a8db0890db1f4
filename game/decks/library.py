"""The decks folder, where each deck is one folder that needs nothing outside itself."""

import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from game.decks.arrivals import Incoming, of_sheet, unpacked, with_picture
from game.decks.cards import Deck, Framing
from game.decks.check import check_deck
from game.decks.choices import KeptPicture
from game.decks.deck import SHEET_STEM, Progress, built_in_deck, examine, read_sheet
from game.decks.draft import Draft
from game.decks.listing import already_in
from game.decks.problems import Checked, DeckError, Problem, brief
from game.decks.recordings import copy_recordings
from game.decks.store import drafting, free_name, keep_as, keep_picture, place_for, safe_name, save_draft
from game.language.translation import _, current_language
from game.storage.files import replacing

_BIN, _KEPT_FOR = ".deleted", 30 * 24 * 3600  # seconds


def export_built_in(folder: Path, progress: Progress | None = None) -> Path:
    """Adds the built-in deck, with its pictures, as a deck to edit."""
    return _add_ours(built_in_deck(current_language()), folder, progress)


def write_deck(deck: Deck, target: Path, progress: Progress | None = None) -> Path:
    """Writes a deck's folder at exactly this place, which must be new or empty."""
    with writing(target):
        if target.exists() and (not target.is_dir() or any(target.glob("[!.]*"))):
            message = _('"{name}" already exists and is not an empty folder. Choose another name.')
            raise DeckError(message.format(name=brief(target.resolve().name)))
        wanted = (Incoming(row, card.picture, Framing()) for row, card in enumerate(deck.cards) if card.picture)
        with drafting(target if target.is_dir() else target.parent) as folder:
            _fill(folder, Draft.of_deck(deck), list(wanted), progress)
            return keep_as(folder, target)


def add_deck(source: Path, folder: Path, progress: Progress | None = None) -> Checked:
    """Copies a sheet, a deck's folder or an exported deck in, unless it has problems. The source is only read."""
    try:
        with writing(folder):
            if home := already_in(source, folder):
                checked = check_deck(home, progress)
                return replace(checked, folder=home if checked.deck else None)
            return _copy_in(source, folder, progress)
    except DeckError as error:
        return Checked(None, (Problem(str(error)),))


def check_any(source: Path, progress: Progress | None = None) -> Checked:
    """An exported deck too, whose pictures are gone again afterwards."""
    with TemporaryDirectory() as scratch:
        try:
            return check_deck(unpacked(source, Path(scratch)), progress)
        except DeckError as error:
            return Checked(None, (Problem(str(error)),))


def export_deck(home: Path, exports: Path, progress: Progress | None = None) -> Path:
    """One .zip with only what the cards show and say. Each picture is written anew, without its camera data."""
    arrival = of_sheet(*read_sheet(home))
    wanted = [each._replace(framing=each.framing or Framing()) for each in arrival.wanted]
    with writing(exports), drafting(exports) as folder:
        _fill(folder, arrival.draft.trimmed(), wanted, progress)
        copy_recordings(arrival.recordings, folder)
        out = free_name(exports, safe_name(home.name, SHEET_STEM), ".zip")
        with replacing(out) as stream, ZipFile(stream, "w") as archive:
            for path in sorted(folder.rglob("*")):
                archive.write(path, Path(safe_name(home.name, SHEET_STEM), path.relative_to(folder)))
    return out


def copy_deck(home: Path) -> Path:
    with writing(home.parent), drafting(home.parent) as folder:
        shutil.copytree(home, folder, dirs_exist_ok=True, symlinks=True)
        return keep_as(folder, place_in(home.parent, home.name))


def rename_deck(home: Path, name: str) -> Path:
    with writing(home.parent):
        wanted = safe_name(name, home.name)
        return home.rename(
            home.with_name(wanted) if wanted.casefold() == home.name.casefold() else place_in(home.parent, name)
        )


def delete_deck(home: Path) -> Path:
    """Into a bin, from which `restore_deck` takes it. Whatever has lain there for a month goes for good."""
    with writing(home.parent):
        (bin_ := home.parent / _BIN).mkdir(exist_ok=True)
        for old in bin_.iterdir():
            if time.time() - old.stat().st_mtime > _KEPT_FOR:
                shutil.rmtree(old, ignore_errors=True)
        (place := free_name(bin_, "deck")).mkdir()
        return home.rename(place / home.name)


def restore_deck(binned: Path, folder: Path) -> Path:
    with writing(folder):
        home = binned.rename(place_in(folder, binned.name))
        binned.parent.rmdir()
        return home


def _copy_in(source: Path, library: Path, progress: Progress | None) -> Checked:
    with drafting(library) as folder:
        source = unpacked(source, folder.parent)
        checked = check_deck(source)
        if checked.deck is None:
            return checked
        arrival = of_sheet(*read_sheet(source))
        _fill(folder, arrival.draft.trimmed(), arrival.wanted, progress)
        copy_recordings(arrival.recordings, folder)
        kept = keep_as(folder, place_in(library, arrival.name))
    # Read back, so that the cards point at the copies of their pictures.
    return replace(examine(kept), warnings=checked.warnings, folder=kept)


def _fill(folder: Path, draft: Draft, wanted: Sequence[Incoming], progress: Progress | None) -> None:
    copies: dict[Path, tuple[Path, KeptPicture]] = {}
    for done, (row, source, framing) in enumerate(wanted, 1):
        if source not in copies:
            copies[source] = (target := place_for(source, folder)), keep_picture(source, target, framing)
        draft = with_picture(draft, row, *copies[source])
        if progress:
            progress(done, len(wanted))
    save_draft(draft, folder)


def _add_ours(deck: Deck, folder: Path, progress: Progress | None) -> Path:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        return write_deck(deck, place_in(folder, deck.name), progress)


def place_in(folder: Path, name: str) -> Path:
    return free_name(folder, safe_name(name, _("My deck")))


@contextmanager
def writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = _("The deck cannot be saved in {folder}: {reason}.")
        raise DeckError(message.format(folder=folder, reason=error.strerror or error)) from error
