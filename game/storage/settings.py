"""Loads and saves the settings file, and keeps the copies that outlast damage to it.

Loading goes from bytes to text here, to valid TOML in `settings_repair`, to allowed values in `settings_checks`, and
ends in the dataclasses of `settings_values`. Saving goes through `settings_writing`.
"""

import logging
import os.path
import re
import tomllib
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.storage import files
from game.storage.pin_hash import hash_pin
from game.storage.settings_checks import checked
from game.storage.settings_repair import FILE_NAME, tidied, without_pin
from game.storage.settings_values import DEFAULTS, FORMAT, SettingProblem, Settings, assembled, flattened
from game.storage.settings_writing import edited, template

_log = logging.getLogger(__name__)
_LARGEST = 100_000  # bytes
_ENABLED, _GAMES, _PIN, _NEW_PIN = "kiosk.enabled", "kiosk.games", "kiosk.pin", "kiosk.new_pin"
# Any bytes pass for Windows-1252 or Mac Roman. Nobody types these: control codes, and erased flash memory.
_NOISE = re.compile(r"[\x00-\x08\x0e-\x1d\x80-\x9f]|\xff{4}")


@dataclass
class _Reading:
    """What one file held."""

    data: bytes | None = None  # None if it could not be read whole
    typed: str = ""
    toml: str = ""
    values: dict[str, Any] = field(default_factory=dict)
    problems: list[SettingProblem] = field(default_factory=list)
    sound: bool = False

    def has(self, *kinds: str) -> bool:
        return any(problem.kind in kinds for problem in self.problems)


class SettingsFile:
    def __init__(self, data_folder: Path, languages: tuple[str, ...], games: tuple[str, ...]) -> None:
        self.path = data_folder / FILE_NAME
        self.problems: tuple[SettingProblem, ...] = ()
        self._languages, self._games = languages, games
        self._defaults = DEFAULTS | {_GAMES: games}
        # The previous copy lacks the latest change, and knows nothing of a file that was only ever edited by hand.
        self._good = data_folder / f"{FILE_NAME}.good"
        # It counts by being there, so zeroing every file still leaves a kiosk locked.
        self._marker = data_folder / "kiosk-enabled"
        self._known: dict[str, Any] | None = None

    def load(self) -> Settings:
        """Never raises: whatever is wrong is listed in `problems`."""
        good = _bytes(self._good)
        file = self._read(self.path, good)
        source = file if file.sound else self._copy() or file
        values, problems = dict(source.values), list(source.problems if source.sound else ())
        if not file.sound and (source.sound or os.path.lexists(self.path) or os.path.lexists(self._marker)):
            problems.insert(0, SettingProblem("damaged", FILE_NAME))
        new_pin = values.pop(_NEW_PIN, "")
        if new_pin:
            values[_PIN] = hash_pin(new_pin)
        if not file.sound:
            if file.values.get(_ENABLED) or os.path.lexists(self._marker):
                values[_ENABLED] = True
        elif restored := self._lost(values):
            values |= restored
            problems += [SettingProblem("restored", name) for name in restored]
        elif not new_pin and not file.has("line", "newer") and file.toml.encode() != good:
            self._keep_good(file.toml)
        settings = assembled(self._defaults | values)
        self._known = flattened(settings)
        self._mark(settings.kiosk.enabled)
        if new_pin:
            self._known[_PIN] = None  # counts as a change, so this very hash is the one that is saved
            if not self.save(settings):
                problems.append(SettingProblem("pin-in-clear", _NEW_PIN))
        self.problems = tuple(problems)
        for problem in problems:
            _log.warning("Settings: %s: %s %s", problem.name, problem.kind, problem.value)
        return settings

    def check(self, document: dict[str, Any], folder: Path) -> tuple[dict[str, Any], list[SettingProblem]]:
        """Every setting as it would be in that data folder, and what is wrong."""
        values, problems = checked(document, folder, self._languages, self._games)
        return self._defaults | values, problems

    def save(self, settings: Settings, whole: Collection[str] = ()) -> bool:
        """Write what changed since `load`, so that edits made to the file meanwhile stay. False if the disk refuses.

        The settings named in `whole` are written in any case, since the file may hold a wrong value for one.
        """
        file = self._read(self.path, _bytes(self._good))
        base = file if file.sound else self._copy() or _Reading(toml=template(self._games))
        wanted = flattened(settings) | {_GAMES: settings.kiosk.games or self._games}
        before = self._known if self._known and file.sound else self._defaults | base.values
        changes = {name: value for name, value in wanted.items() if value != before[name] or name in whole}
        changes |= {name: wanted[name] for name in (_ENABLED, _PIN) if wanted[name] and name not in base.values}
        old = base.toml
        if new_pin := base.values.get(_NEW_PIN):
            changes[_PIN] = changes.get(_PIN, "") if wanted[_PIN] != before[_PIN] else hash_pin(new_pin)
            old = without_pin(edited(old, {_NEW_PIN: "", _PIN: changes[_PIN]}))
        new = edited(old, {"format": FORMAT} | changes)
        try:
            if file.sound and not file.has("line", "repeated", "newer"):
                files.write(files.previous(self.path), old.encode())
            elif os.path.lexists(self.path):
                self._set_aside(file)
            files.write(self.path, new.encode())
        except OSError as error:
            _log.warning("The settings were not saved: %s", error)
            return False
        self._keep_good(new)
        self._mark(changes.get(_ENABLED, base.values.get(_ENABLED, False)))
        self._known = wanted
        return True

    def _read(self, path: Path, own: bytes | None = None) -> _Reading:
        data = _bytes(path)
        if not data:
            return _Reading(data)
        try:
            # Bytes that this class wrote are UTF-8, which spares an ordinary start the import of ftfy.
            typed, encoding = (data.decode(), "utf-8") if data == own else _decoded(data)
        except UnicodeDecodeError:
            return _Reading(data)
        toml, slips = tidied(typed)
        try:
            document = tomllib.loads(toml)
        except (ValueError, RecursionError):
            return _Reading(data, typed)
        values, problems = checked(document, self.path.parent, self._languages, self._games)
        noise = "\0" in typed if encoding.startswith("utf") else _NOISE.search(typed)
        sound = not noise and bool(values or (document and not slips))
        return _Reading(data, typed, toml, values, slips + problems, sound)

    def _copy(self) -> _Reading | None:
        copies = (self._read(path, own=_bytes(path)) for path in (self._good, files.previous(self.path)))
        return next((copy for copy in copies if copy.sound), None)

    def _lost(self, values: dict[str, Any]) -> dict[str, Any]:
        """A file that was cut short can still be valid, so only `false` unlocks and only "" removes the PIN."""
        lost = [name for name in (_ENABLED, _PIN) if name not in values]
        if not lost:
            return {}
        kept = dict((self._copy() or _Reading()).values)
        if os.path.lexists(self._marker):
            kept[_ENABLED] = True
        return {name: kept[name] for name in lost if kept.get(name)}

    def _set_aside(self, file: _Reading) -> None:
        aside = files.unused(self.path.with_name(f"{FILE_NAME}.{'newer' if file.has('newer') else 'damaged'}"))
        if file.data is None:
            self.path.rename(aside)
        else:  # a copy, so that the file is still there if the disk then refuses its successor
            cleared = without_pin(file.typed)
            files.write(aside, file.data if cleared == file.typed else cleared.encode())

    def _keep_good(self, toml: str) -> None:
        with suppress(OSError):
            files.write(self._good, toml.encode())

    def _mark(self, enabled: bool) -> None:
        with suppress(OSError):
            if not enabled:
                self._marker.unlink(missing_ok=True)
            elif not self._marker.exists():
                self._marker.touch()  # empty, so that a full disk has room for it


def _bytes(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.stat().st_size <= _LARGEST else None
    except OSError:
        return None


def _decoded(data: bytes) -> tuple[str, str]:
    """The text and its encoding."""
    import ftfy

    return ftfy.guess_bytes(data)
