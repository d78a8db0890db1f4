"""What a teacher brings: photos, a folder, a spreadsheet or an exported deck. Nothing of theirs is changed."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from game.decks.cards import Framing
from game.decks.choices import KeptPicture
from game.decks.deck import SHEET_STEM, read_sheet
from game.decks.draft import Draft
from game.decks.pictures import is_picture
from game.decks.problems import DeckError, Problem, brief
from game.decks.recordings import copy_recordings
from game.decks.sheet_reading import MAX_ANIMALS, SheetReading
from game.decks.sheets.cells import folded, text
from game.decks.sheets.columns import CREDIT, NAME, PICTURE
from game.decks.sheets.files import SHEET_SUFFIXES, sheets_in
from game.decks.sound_files import SoundFile
from game.language.translation import _

MAX_ZIP_MB, MAX_ZIP_PARTS = 2000, 2000
_CAMERA = re.compile(
    r"(img|dsc[nf]?|pxl|mvimg|pict?|p|gopr|dji|imag(e|en)|photo|foto|picture|scan|escaneo|drawing|dibujo|untitled"
    r"|sin titulo|download|page|pagina)?[\W\d_]*(mp|e?\d+|wa\d+)?"
    r"|(screenshot|screen shot|captura|whatsapp|signal|camscanner).*|.*\d{5}.*"
    r"|[0-9a-f-]{16,}"
)


class Incoming(NamedTuple):
    """A picture that is still to be copied in."""

    row: int
    source: Path
    framing: Framing | None = None  # None if it has not been looked at yet


class Arrival(NamedTuple):
    name: str
    draft: Draft
    wanted: tuple[Incoming, ...]
    warnings: tuple[Problem, ...] = ()
    recordings: tuple[SoundFile, ...] = ()


def unpacked(path: Path, scratch: Path) -> Path:
    """A .zip's folder, or any other path as it is."""
    if path.suffix.lower() != ".zip" or not path.is_file():
        return path
    unzip(path, folder := scratch / "unpacked" / (path.stem.strip(". ") or "deck"))
    inside = [each for each in folder.glob("[!.]*") if each.name != "__MACOSX"]
    return inside[0] if len(inside) == 1 and inside[0].is_dir() else folder


def unzip(path: Path, folder: Path) -> None:
    try:
        with ZipFile(path) as archive:
            parts = archive.infolist()
            if len(parts) > MAX_ZIP_PARTS or sum(part.file_size for part in parts) > MAX_ZIP_MB * 2**20:
                message = _(
                    "This file unpacks to more than {limit} MB or {parts} parts. Copy the animals to a new file."
                )
                raise DeckError(message.format(limit=MAX_ZIP_MB, parts=MAX_ZIP_PARTS))
            archive.extractall(folder)
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise DeckError(_('"{name}" is damaged, or has a password.').format(name=brief(path.name))) from None


def sheet_among(paths: Sequence[Path]) -> Path | None:
    """Anything that is neither a picture nor a folder of them is taken for one, and refused as one if it is not."""
    sheets = [path for path in paths if (sheets_in(path) if path.is_dir() else path.suffix.lower() in SHEET_SUFFIXES)]
    return next(iter(sheets), None if any(path.is_dir() or is_picture(path) for path in paths) else paths[0])


def of_sheet(name: str, table: SheetReading) -> Arrival:
    looked_at = table.kept_pictures
    wanted = (
        Incoming(row, card.picture, card.framing if card.picture.name in looked_at else None)
        for row, card in enumerate(table.cards)
        if card.picture
    )
    return Arrival(name, Draft.of_sheet(table), tuple(wanted), tuple(table.warnings), table.recordings)


def of_photos(paths: Sequence[Path], draft: Draft) -> Arrival:
    """A card for each, after the draft's own."""
    photos = [photo for path in paths for photo in _photos_in(path)]
    if not photos:
        raise DeckError(_("There are no photos here. The game reads JPEG, PNG, WebP, GIF and HEIC."))
    if len(draft.rows) + len(photos) > MAX_ANIMALS:
        message = _("A deck holds at most {most} cards, and these photos would make {count}.")
        raise DeckError(message.format(most=MAX_ANIMALS, count=len(draft.rows) + len(photos)))
    wanted = []
    for photo in photos:
        name, artist = named_by(photo)
        wanted.append(Incoming(len(draft.rows), photo))
        draft = draft.with_card({NAME: draft.free_name(name), CREDIT: artist})
    return Arrival(paths[0].name if paths[0].is_dir() else _("My deck"), draft, tuple(wanted))


def arrive(paths: Sequence[Path], scratch: Path, draft: Draft) -> Arrival:
    """Photos join `draft`, and a sheet is a deck of its own, whose recordings go straight to the new deck's folder."""
    try:
        paths = [unpacked(path, scratch) for path in paths]
        if sheet := sheet_among(paths):
            arrival = of_sheet(*read_sheet(sheet, guess_name=True))
            copy_recordings(arrival.recordings, scratch / SHEET_STEM)
            return arrival
        return of_photos(paths, draft)
    except OSError as error:
        raise DeckError(
            _('"{name}" cannot be opened: {reason}.').format(name=brief(paths[0].name), reason=error.strerror)
        ) from None


def with_picture(draft: Draft, row: int, picture: Path, kept: KeptPicture) -> Draft:
    draft = draft.with_cell(row, draft.column_of(PICTURE), picture.name)
    return replace(draft, pictures={**draft.pictures, picture.name: kept})


def named_by(photo: Path) -> tuple[str, str]:
    """The animal and the artist, as in "07_snow_fox by Maya.jpg". A camera's own names give neither."""
    stem = text(photo.stem)
    if _CAMERA.fullmatch(folded(stem)):
        return "", ""
    words = re.sub("_" if " " in stem or "_" in stem else "-", " ", stem)
    words = re.sub(r"^\d+[ .)-]+|( \(\d+\)|( -)? (copy|copia))+$", "", words)
    name, *artist = re.split(" (?:by|por) ", words, maxsplit=1)
    return _capitalised(name), _capitalised("".join(artist))


def _capitalised(words: str) -> str:
    return text(words[:1].upper() + words[1:])


def _photos_in(path: Path) -> list[Path]:
    """In a folder or the folders just inside it, with 2 before 10."""
    found = (*path.glob("*"), *path.glob("[!._]*/*")) if path.is_dir() else (path,)
    photos = (each for each in found if is_picture(each) and each.is_file())
    return sorted(photos, key=lambda photo: re.sub(r"\d+", lambda digits: digits[0].zfill(12), folded(str(photo))))
