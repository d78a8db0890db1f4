"""The journals on disk: a file for each avatar, and its copy from before the last change."""

import json
import logging
import os.path
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path

import msgspec

from game.state.contract import RecordError
from game.state.fields import checked, number
from game.storage.files import previous, set_aside, write
from game.storage.journal_values import FORMAT, Journal
from game.storage.records import read_record
from game.storage.writer import Writer

_ONE_RESULT = 8  # changes: a sticker and a picture for each of four players

log = logging.getLogger(__name__)


class JournalFiles(Writer):
    def __init__(self, folder: Path) -> None:
        super().__init__(_ONE_RESULT)
        self.damaged = False  # one could not be read, and was set aside
        self._folder = folder

    def load(self, avatar: str) -> Journal | None:
        self.wait()
        return self._last_good(avatar)

    def save(self, avatar: str, journal: Journal) -> None:
        def keep() -> None:
            path, stored = self._path(avatar), self._last_good(avatar)
            if os.path.lexists(path) and not _readable(path):
                raise OSError(f"{path.name} is damaged and cannot be moved")
            whole = _with_winnings(journal, stored) if stored else journal
            write(path, json.dumps({"format": FORMAT, **asdict(whole)}).encode(), keep_previous=True)

        self.later(keep)

    def delete(self, avatar: str) -> None:
        """With every copy, the oldest first, so that a kill cannot bring back an earlier one."""

        def remove() -> None:
            for path in (*self._folder.glob(f"*{avatar}.json?*"), self._path(avatar)):
                path.unlink(missing_ok=True)

        self.later(remove)

    def _path(self, avatar: str) -> Path:
        return self._folder / f"{avatar}.json"

    def _last_good(self, avatar: str) -> Journal | None:
        for path in filter(os.path.lexists, (self._path(avatar), previous(self._path(avatar)))):
            try:
                return _read(path)
            except RecordError as error:
                log.warning("Setting the journal %s aside: %s", path.name, error)
                self.damaged = True
                set_aside(path)
        return None


def _read(path: Path) -> Journal:
    number(record := read_record(path), "format", 1, FORMAT)
    checked(record.get("name", ""), str, "name")
    try:
        return msgspec.convert(record, Journal)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RecordError(str(error)) from None


def _readable(path: Path) -> bool:
    with suppress(RecordError):
        return bool(_read(path))
    return False


def _with_winnings(journal: Journal, stored: Journal) -> Journal:
    """Another window may have added some since this one read the file."""
    cones = {name: max(stored.cones.get(name, 0), journal.cones.get(name, 0)) for name in stored.cones | journal.cones}
    return replace(journal, stickers=tuple(dict.fromkeys((*stored.stickers, *journal.stickers))), cones=cones)
