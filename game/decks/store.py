"""Writing a deck's folder: deck.xlsx and a pictures folder, all there or not there at all."""

import os
import re
import shutil
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from hashlib import sha256
from itertools import count
from pathlib import Path

from PIL.Image import Image

from game.art.picture import Drawing
from game.decks.cards import Framing
from game.decks.choices import CHOICES, KeptPicture, read_choices
from game.decks.deck import SHEET_STEM, is_drawing
from game.decks.draft import Draft
from game.decks.photos import figure_of, shrunk_photo
from game.decks.pictures import PICTURES, cut_out_of
from game.decks.sheets.cells import text
from game.decks.sheets.files import sheets_in
from game.state.contract import RecordError
from game.storage.files import replacing, set_aside, write

ORIGINALS = "originals"
PHOTO_SIDE = 1200  # the shorter side: enough to zoom in on a third of a page
_LONGEST_SIDE = 1600
_DRAWING_SIZE = (1000, 700)
_SCRATCH, _ABANDONED = ".draft-", 3600  # seconds
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def safe_name(name: str, otherwise: str) -> str:
    """As near to this as every system allows a file to be called."""
    name = re.sub(r'[<>:"/\\|?*\ud800-\udfff]', "-", text(name))[:50].strip(" .-")
    return f"_{name}" if _DEVICES.fullmatch(name) else name or otherwise


def free_name(folder: Path, stem: str, suffix: str = "") -> Path:
    """Free whatever the letter case, because the folder may be moved to a system that ignores it."""
    taken = {unicodedata.normalize("NFC", path.name).casefold() for path in folder.iterdir()}
    names = (f"{stem}{suffix}" if n == 1 else f"{stem} {n}{suffix}" for n in count(1))
    return folder / next(name for name in names if name.casefold() not in taken)


def keep_picture(source: Path, target: Path, framing: Framing | None) -> KeptPicture:
    """As an upright JPEG with no metadata. With no framing yet, a drawing is cut out and a photo stays a photo."""
    if is_drawing(source):
        image = Drawing(f"animals/{source.stem}").draw(*_DRAWING_SIZE).convert("RGB")
    else:
        image = shrunk_photo(source, PHOTO_SIDE)
    with replacing(target, sync=False) as stream:
        image.save(stream, "JPEG", quality=90, subsampling=0)
    if framing and framing.cut_out and (figure := figure_of(source)):
        _keep_figure(figure, target)
    elif not framing or framing.cut_out:
        framing = replace(framing or Framing(), cut_out=_cut(image, target, insist=bool(framing)))
    return KeptPicture(target.stat().st_size, framing)


def cut_out(picture: Path) -> bool:
    """For a picture that the teacher says is a drawing. False if there is nothing on it."""
    return _cut(shrunk_photo(picture, PHOTO_SIDE), picture, insist=True)


def _cut(photo: Image, picture: Path, *, insist: bool) -> bool:
    from game.decks.drawings import figure

    photo.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    if found := figure.cut_out(photo, insist=insist):
        _keep_figure(found, picture)
    return found is not None


def _keep_figure(figure: Image, picture: Path) -> None:
    figure.info.clear()
    with replacing(cut_out_of(picture), sync=False) as stream:
        figure.save(stream, "PNG", compress_level=3)


def place_for(picture: Path, folder: Path, suffix: str = ".jpg") -> Path:
    """In a deck's folder."""
    (folder / PICTURES).mkdir(parents=True, exist_ok=True)
    return free_name(folder / PICTURES, safe_name(picture.stem, "picture"), suffix)


def remove_picture(picture: Path) -> None:
    for path in (picture, cut_out_of(picture)):
        with suppress(OSError):
            path.unlink()


def save_draft(draft: Draft, folder: Path) -> None:
    """A sheet that the studio did not write may hold more than the deck, so it is kept among the originals."""
    from game.decks.workbook import workbook

    try:
        written = read_choices(folder).written
    except RecordError:
        written = ""
        set_aside(folder / CHOICES)
    sheet, data, earlier = folder / f"{SHEET_STEM}.xlsx", workbook(draft), sheets_in(folder)
    for old in earlier:
        if sha256(content := old.read_bytes()).hexdigest() != written:
            (folder / ORIGINALS).mkdir(exist_ok=True)
            write(free_name(folder / ORIGINALS, old.stem, old.suffix), content)
    write(folder / CHOICES, draft.choices(sha256(data).hexdigest()).encoded())
    for old in earlier:
        if old != sheet:
            old.rename(sheet)  # so that there are never two
    write(sheet, data)


def keep_as(folder: Path, target: Path) -> Path:
    """The target must not exist, or be an empty folder."""
    if target.is_dir():  # kept, not replaced: a terminal or a window may be open in it
        for part in sorted(folder.iterdir()):
            shutil.move(part, target)
    else:
        folder.rename(target)
    return target


def scratch_in(within: Path) -> Path:
    """A new folder whose name starts with a dot, so that a half-written deck is never listed.

    Not a temporary directory, which on Windows stays private to its owner when it is moved.
    """
    for left in within.glob(f"{_SCRATCH}*"):  # by a kill
        with suppress(OSError):
            if time.time() - left.stat().st_mtime > _ABANDONED:
                shutil.rmtree(left)
    scratch = within / f"{_SCRATCH}{os.urandom(4).hex()}"
    (scratch / SHEET_STEM / PICTURES).mkdir(parents=True)
    return scratch


@contextmanager
def drafting(within: Path) -> Iterator[Path]:
    """A deck's folder. Unless it is kept, it is removed."""
    scratch = scratch_in(within)
    try:
        yield scratch / SHEET_STEM
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
