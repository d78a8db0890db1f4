"""Anonymous counts: totals per day, game and language, and nothing about any one visit."""

import csv
import datetime
import io
import logging
import os.path
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game.storage import files

KEPT_DAYS = 1100  # three years
_log = logging.getLogger(__name__)
_Amount = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


class Count(msgspec.Struct, frozen=True):
    game: str
    language: str
    started: _Amount = 0
    finished: _Amount = 0
    seconds: _Amount = 0  # of finished games


@dataclass(frozen=True)
class Day:
    date: datetime.date
    counts: tuple[Count, ...] = ()

    @property
    def started(self) -> int:
        return sum(count.started for count in self.counts)

    @property
    def finished(self) -> int:
        return sum(count.finished for count in self.counts)

    @property
    def seconds(self) -> int:
        return sum(count.seconds for count in self.counts)

    @property
    def games(self) -> dict[str, int]:
        """Games started, by game."""
        return _totals((count.game, count.started) for count in self.counts)

    @property
    def languages(self) -> dict[str, int]:
        """Games started, by language."""
        return _totals((count.language, count.started) for count in self.counts)


class _File(msgspec.Struct):
    format: Literal[1]
    days: dict[datetime.date, tuple[Count, ...]]


class Usage:
    """While the disk refuses, counting goes on in memory and `saving` is False."""

    def __init__(self, data_folder: Path, today: Callable[[], datetime.date] = datetime.date.today) -> None:
        self.path = data_folder / "usage.json"
        self.saving = True
        self._today = today
        self._days: dict[datetime.date, tuple[Count, ...]] = {}
        self._unreadable: list[Path] = []
        for path in (self.path, files.previous(self.path)):
            try:
                self._days = msgspec.json.decode(path.read_bytes(), type=_File).days
                break
            except (OSError, ValueError, RecursionError, msgspec.DecodeError) as error:
                if os.path.lexists(path):
                    _log.warning("%s cannot be read: %s", path.name, error)
                    self._unreadable.append(path)

    def started(self, game: str, language: str) -> None:
        self._add(game, language, 1, 0, 0)

    def finished(self, game: str, language: str, seconds: float) -> None:
        self._add(game, language, 0, 1, max(0, round(seconds)))

    def retry(self) -> None:
        if not self.saving:
            self._save()

    def days(self) -> list[Day]:
        """Oldest first. A day with no games is left out."""
        return [Day(date, counts) for date, counts in sorted(self._days.items())]

    def today(self) -> Day:
        date = self._today()
        return Day(date, self._days.get(date, ()))

    def export_csv(self, folder: Path | None = None) -> Path:
        """Raises OSError if the disk refuses, as someone is waiting for the file."""
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(("date", *Count.__struct_fields__))
        writer.writerows((day.date, *msgspec.structs.astuple(count)) for day in self.days() for count in day.counts)
        path = (folder or self.path.parent) / f"usage-{self._today()}.csv"
        files.write(path, text.getvalue().encode())
        return path

    def _add(self, game: str, language: str, started: int, finished: int, seconds: int) -> None:
        day = self.today()
        counts = {(count.game, count.language): count for count in day.counts}
        old = counts.get((game, language), Count(game, language))
        counts[game, language] = Count(
            game, language, old.started + started, old.finished + finished, old.seconds + seconds
        )
        self._days[day.date] = tuple(counts[key] for key in sorted(counts))
        for date in sorted(self._days.keys() - {day.date})[: 1 - KEPT_DAYS]:
            del self._days[date]
        self._save()

    def _save(self) -> None:
        try:
            while self._unreadable:
                path = self._unreadable[-1]
                files.set_aside(path)
                if os.path.lexists(path):
                    raise OSError(f"{path.name} cannot be set aside")
                self._unreadable.pop()
            files.write(self.path, msgspec.json.encode(_File(1, self._days)), keep_previous=True)
        except OSError as error:
            if self.saving:
                _log.warning("Counts are not being saved: %s", error)
            self.saving = False
        else:
            self.saving = True


def _totals(amounts: Iterable[tuple[str, int]]) -> dict[str, int]:
    totals: dict[str, int] = {}
    for name, amount in amounts:
        totals[name] = totals.get(name, 0) + amount
    return totals
