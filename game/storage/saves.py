"""The unfinished games on disk, each written after every move.

The one last played is saved-GAME.json. It makes way for another by moving to saved-GAME-N.json, with a rising N.
"""

import json
import logging
import os.path
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from game.state.contract import Record, RecordError
from game.storage.files import move, previous, set_aside, write
from game.storage.records import read_record
from game.storage.writer import Writer

T = TypeVar("T")

MOST_KEPT = 8  # of each game
_PLAYERS = "players.json"

log = logging.getLogger(__name__)


@dataclass
class SaveSlot:
    """One game's place among the saves. Its file is known by what it holds, since another window may have moved it."""

    game: str
    written: bytes | None = None


class Saves(Writer):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.damaged = False  # a save could not be read, and was set aside
        self._folder = folder
        self._stuck: set[Path] = set()  # damaged, but the disk would not move them

    def path(self, game: str) -> Path:
        return self._folder / f"saved-{game}.json"

    def paths(self, game: str) -> list[Path]:
        """A file for each unfinished game, the latest first. Nothing is read: `load` may still find one damaged."""
        self.wait()
        return [*self._present(self._copies(game))[:1], *self._present(self._earlier(game))]

    def load(self, game: str, resume: Callable[[Record], T]) -> Iterator[tuple[T, SaveSlot]]:
        """Each game's newest copy that `resume` accepts, the latest game first."""
        self.wait()
        for copies in (self._copies(game), *([path] for path in self._earlier(game))):
            for path in self._present(copies):
                try:
                    resumed = resume(record := read_record(path))
                except RecordError as error:
                    log.warning("Setting %s aside: %s", path.name, error)
                    self.damaged = True
                    if not set_aside(path):
                        self._stuck.add(path)
                else:
                    yield resumed, SaveSlot(game, _encoded(record))
                    break

    def save(self, slot: SaveSlot, record: Record) -> None:
        def keep() -> None:
            self._make_way(slot.game)
            self._bring_forward(slot)
            write(self.path(slot.game), data := _encoded(record), keep_previous=True)
            slot.written = data
            self._drop_the_oldest(slot.game, begun=bool(record["moves"]))

        self.later(keep)

    def finish(self, slot: SaveSlot, record: Record) -> None:
        """Keep a finished game as the last one played, and stop offering to continue it."""

        def retire() -> None:
            self._make_way(slot.game)
            try:
                write(self._folder / f"last-{slot.game}.json", _encoded(record))
            finally:
                if slot.written:
                    self._bring_forward(slot)
                    # Oldest first, so that a power cut between the two cannot bring back an earlier move.
                    for path in reversed(self._copies(slot.game)):
                        path.unlink(missing_ok=True)
                    slot.written = None

        self.later(retire)

    def load_players(self, read: Callable[[Record], T]) -> T | None:
        """Who played last, if `read` accepts the file."""
        if not os.path.lexists(path := self._folder / _PLAYERS):
            return None
        try:
            return read(read_record(path))
        except RecordError as error:
            log.warning("Setting %s aside: %s", path.name, error)
            set_aside(path)
            return None

    def save_players(self, record: Record) -> None:
        # The next save would wait for a sync, and losing this costs only a few taps.
        self.later(lambda: write(self._folder / _PLAYERS, _encoded(record), sync=False))

    def _copies(self, game: str) -> tuple[Path, Path]:
        return self.path(game), previous(self.path(game))

    def _present(self, paths: Iterable[Path]) -> list[Path]:
        return [path for path in paths if os.path.lexists(path) and path not in self._stuck]

    def _earlier(self, game: str) -> list[Path]:
        """The latest first."""
        try:
            numbered = [path for path in self._folder.glob(f"saved-{game}-*.json") if _number(path)]
        except OSError:
            return []
        return sorted(numbered, key=_number, reverse=True)

    def _bring_forward(self, slot: SaveSlot) -> None:
        """By renaming alone, so that a kill at any step leaves every game there, once."""
        copies = self._present(self._copies(slot.game))
        if copies and _holds(copies[0], slot):
            return
        earlier = self._earlier(slot.game)
        if copies:
            for spare in copies[1:]:
                spare.unlink()
            move(copies[0], self._folder / f"saved-{slot.game}-{max(map(_number, earlier), default=0) + 1}.json")
        if own := next((path for path in earlier if _holds(path, slot)), None):
            move(own, self.path(slot.game))

    def _drop_the_oldest(self, game: str, *, begun: bool) -> None:
        """Deals that nobody played go first, and a game that has had no move yet pushes out no other kind."""
        earlier = self._present(self._earlier(game))[::-1]
        if (too_many := len(earlier) + 1 - MOST_KEPT) > 0:
            unplayed = [path for path in earlier if _read(path).get("moves") == []]
            played = [path for path in earlier if begun and path not in unplayed]
            for path in [*unplayed, *played][:too_many]:
                path.unlink()

    def _make_way(self, game: str) -> None:
        """Better to save nothing than to write over a damaged file."""
        for path in self._stuck.intersection(self._copies(game)):
            if not set_aside(path):
                raise OSError(f"{path.name} is damaged and cannot be moved")
            self._stuck.remove(path)


def _encoded(record: Record) -> bytes:
    return json.dumps(record).encode()


def _number(path: Path) -> int:
    """0 for a name that is not ours."""
    digits = re.fullmatch(r"saved-.+-([0-9]{1,9})", path.stem)
    return int(digits[1]) if digits else 0


def _read(path: Path) -> Record:
    try:
        return read_record(path)
    except RecordError:
        return {}


def _holds(path: Path, slot: SaveSlot) -> bool:
    return slot.written is not None and _encoded(_read(path)) == slot.written
