"""An exhibit in one file: what visitors are offered, the museum's lines, its logo and its decks."""

import os
import tomllib
from contextlib import ExitStack, suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from shutil import rmtree
from typing import Any
from zipfile import ZipFile, is_zipfile

from game.decks.arrivals import unzip
from game.decks.check import check_deck
from game.decks.library import add_deck, delete_deck, export_deck
from game.decks.problems import DeckError, brief
from game.decks.store import drafting
from game.errors import PlainError
from game.kiosk.content import BUILT_IN
from game.kiosk.drives import drives
from game.kiosk.faults import Fault
from game.kiosk.logo import logo_file
from game.language.translation import _
from game.storage import files
from game.storage.folders import Folders
from game.storage.settings import SettingsFile
from game.storage.settings_values import FORMAT, LINES, flattened
from game.storage.settings_writing import edited

SUFFIX = ".exhibit"
_INDEX = "exhibit.toml"
_LONGEST_INDEX = 100_000  # bytes
# The PIN, the screen, its layout and its loudness belong to each kiosk.
_CARRIED = (
    *(
        f"kiosk.{key}"
        for key in ("games", "modes", "lengths", "decks", "languages", "idle_seconds", "opens", "closes", "logo")
    ),
    *LINES,
)


def save_exhibit(folders: Folders, file: SettingsFile, target: Path | None = None) -> Path:
    """Raises a PlainError rather than write an exhibit that a kiosk could not show whole."""
    values = {name: value for name, value in flattened(file.load()).items() if name in _CARRIED}
    if wrong := next((problem for problem in file.problems if problem.name in _CARRIED), None):
        raise PlainError(str(Fault(wrong.kind, wrong.name, wrong.value)))
    target = target or files.unused(folders.exports / f"exhibit-{date.today()}{SUFFIX}")
    try:
        folders.exports.mkdir(parents=True, exist_ok=True)
        with drafting(folders.exports) as scratch, files.replacing(target) as stream, ZipFile(stream, "w") as archive:
            if name := values["kiosk.logo"]:
                values["kiosk.logo"], logo = _logo(folders.data / name)
                archive.writestr(values["kiosk.logo"], logo)
            for number, name in enumerate(values["kiosk.decks"], 1):
                if name != BUILT_IN:
                    _require(name, check_deck(folders.decks / name).problems)
                    archive.write(export_deck(folders.decks / name, scratch), f"deck-{number}.zip")
            archive.writestr(_INDEX, edited(f"format = {FORMAT}\n", values))
    except OSError as error:
        raise _refused(error) from None
    return target


def load_exhibit(source: Path, folders: Folders, file: SettingsFile) -> None:
    """All of it, or with a PlainError, none. A deck that it replaces lies in the decks' bin for a month."""
    stored = file.load()
    try:
        folders.decks.mkdir(parents=True, exist_ok=True)
        with drafting(folders.decks) as scratch, ExitStack() as undo:
            values, logo = _unpack(source, Folders(scratch / "data", scratch), file)
            for name in set(values["kiosk.decks"]) - {BUILT_IN}:
                _install(scratch / "data" / "decks" / name, folders.decks / name, undo)
            if logo:
                if not (path := folders.data / values["kiosk.logo"]).exists():
                    undo.callback(path.unlink, missing_ok=True)
                files.write(path, logo)
            kiosk = replace(stored.kiosk, **{name.removeprefix("kiosk."): value for name, value in values.items()})
            if not file.save(replace(stored, kiosk=kiosk), whole=_CARRIED):
                raise PlainError(_("The file could not be saved: the disk is full or locked."))
            undo.pop_all()
    except OSError as error:
        raise _refused(error) from None


def find_exhibits(folders: Folders) -> list[Path]:
    """In the data folder and at the top of any drive that is plugged in, the newest first."""
    found = []
    for folder in (*drives(), folders.data, folders.exports):
        with suppress(OSError):
            found += [(path.stat().st_mtime, path) for path in folder.glob("[!.]*") if path.suffix.lower() == SUFFIX]
    return [path for _time, path in sorted(found, reverse=True)]


def _unpack(source: Path, trial: Folders, file: SettingsFile) -> tuple[dict[str, Any], bytes]:
    """Into a data folder of its own, where it is checked as a kiosk's would be."""
    not_one = PlainError(_('"{name}" is not an exhibit file, or is damaged.').format(name=brief(source.name)))
    if not source.is_file():
        raise PlainError(_('"{name}" was not found.').format(name=brief(source.name)))
    if not is_zipfile(source):
        raise not_one
    unzip(source, trial.data)
    try:
        index = trial.data / _INDEX
        document = tomllib.loads(index.read_text(encoding="utf-8")) if index.stat().st_size <= _LONGEST_INDEX else {}
        version, given = (
            document["format"],
            {key: value for key, value in document["kiosk"].items() if f"kiosk.{key}" in _CARRIED},
        )
        later, names = version > FORMAT, list(given.get("decks", ()))
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise not_one from None
    if later:
        raise PlainError(str(Fault("newer", source.name)))
    trial.decks.mkdir(exist_ok=True)
    for number, name in enumerate(names, 1):
        if name != BUILT_IN:
            if not (packed := trial.data / f"deck-{number}.zip").is_file():
                raise not_one
            added = add_deck(packed, trial.decks)
            _require(str(name), added.problems)
            assert added.folder
            names[number - 1] = added.folder.name
    logo = b""
    if given.get("logo"):
        given["logo"], logo = _logo(trial.data / Path(str(given["logo"])).name)
        files.write(trial.data / given["logo"], logo)
    values, problems = file.check({"kiosk": given | {"decks": names or [BUILT_IN]}}, trial.data)
    if problems:
        raise PlainError(str(Fault(problems[0].kind, problems[0].name, problems[0].value)))
    return {name: values[name] for name in _CARRIED}, logo


def _install(deck: Path, home: Path, undo: ExitStack) -> None:
    if os.path.lexists(home):
        undo.callback(delete_deck(home).rename, home)
    deck.rename(home)
    undo.callback(rmtree, home)


def _logo(path: Path) -> tuple[str, bytes]:
    try:
        return logo_file(path)
    except DeckError as error:
        raise PlainError(
            _('The logo "{name}" cannot be used. {problem}').format(name=brief(path.name), problem=error)
        ) from None


def _require(deck: str, problems: tuple[object, ...]) -> None:
    if problems:
        raise PlainError(_('The deck "{name}" cannot be used. {problem}').format(name=brief(deck), problem=problems[0]))


def _refused(error: OSError) -> PlainError:
    return PlainError(_("The disk refused: {reason}.").format(reason=error.strerror or error))
