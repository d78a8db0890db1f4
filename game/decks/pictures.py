"""From what a Picture cell says to a file inside the deck's folder."""

import unicodedata
from collections.abc import Callable, Mapping
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from game.decks.cards import Framing
from game.decks.choices import KeptPicture
from game.decks.problems import DeckError, brief
from game.decks.sheets.cells import folded
from game.language.translation import _

PICTURES = "pictures"
_FOLDERS = (PICTURES, "photos", "images", "imagenes", "fotos")
_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".gif")


def _key(name: str) -> str:
    """macOS stores accents apart from their letters; Windows and macOS both ignore letter case."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and not path.name.startswith(".")


def cut_out_of(picture: Path) -> Path:
    return picture.parent / "cut-outs" / f"{picture.name}.png"


def file_of(picture: Path) -> Path:
    """One that was pasted into a sheet has a path that goes on inside the sheet's file."""
    return next((part for part in (picture, *picture.parents) if part.is_file()), picture)


class Pictures(NamedTuple):
    """Those of one sheet."""

    sheet: Path
    named: Callable[[str], Path]  # raises a DeckError
    kept: Mapping[str, KeptPicture]

    def pasted(self, part: str) -> Path:
        return self.sheet.joinpath(
            *(name for name in PureWindowsPath(part).parts if name.strip("./\\") and ":" not in name)
        )

    def framing(self, picture: Path | None) -> Framing:
        kept = self.kept.get(picture.name) if picture else None
        return (
            kept.framing
            if picture and kept and picture.is_file() and picture.stat().st_size == kept.size
            else Framing()
        )


class PictureFinder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._listings: dict[Path, dict[str, list[Path]]] = {}

    def __call__(self, written: str) -> Path:
        path = PureWindowsPath(written.strip('"'))  # takes both kinds of slash
        outside = _("Pictures must be inside the deck's folder. Put it in the pictures folder and type only its name.")
        if path.anchor or ".." in path.parts or "://" in written:
            raise DeckError(outside)
        inner = [paths[0] for key, paths in sorted(self._listing(self._folder).items()) if folded(key) in _FOLDERS]
        found = next(filter(None, (self._matches(start, path.parts) for start in (*inner, self._folder))), [])
        if not found:
            raise DeckError(_("There is no picture with this name. Put it in the pictures folder, beside the sheet."))
        found = [match for match in found if match.name == path.name] or found
        if found[1:]:
            message = _("More than one picture has this name: {names}. Type the exact name of one.")
            raise DeckError(message.format(names=", ".join(brief(match.name) for match in found)))
        if not found[0].resolve().is_relative_to(self._folder):  # a link
            raise DeckError(outside)
        return found[0]

    def _matches(self, start: Path, parts: tuple[str, ...]) -> list[Path]:
        found = [start]
        for depth, part in enumerate(parts, 1):
            # Windows hides the endings of files, so a teacher may never have seen them.
            endings = ("", *_SUFFIXES) if depth == len(parts) else ("",)
            keys = [_key(part) + ending for ending in endings]
            found = [path for folder in found for key in keys for path in self._listing(folder).get(key, ())]
        return [path for path in found if path.is_file()]

    def _listing(self, folder: Path) -> dict[str, list[Path]]:
        if folder not in self._listings:
            self._listings[folder] = {}
            for path in sorted(folder.iterdir()) if folder.is_dir() else ():
                self._listings[folder].setdefault(_key(path.name), []).append(path)
        return self._listings[folder]
