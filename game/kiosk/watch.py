"""Keeps a museum's content and its list of faults up to date with the files and the machine."""

import logging
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from math import inf
from pathlib import Path

from game.engine.worker import Job
from game.kiosk.content import BUILT_IN, Content, read_content
from game.kiosk.faults import Fault
from game.language.translation import in_language
from game.play.services import Services

LOOK_EVERY = 5.0  # seconds
LEAST_FREE_MB = 20  # so that the warning can still be written

log = logging.getLogger(__name__)


class Watch:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.content, self.faults = Content(), tuple[Fault, ...]()
        self.machine: Callable[[], Iterable[Fault]] = tuple  # those that only a running kiosk has
        self._reading: Job[Content] | None = None
        self._settings_seen, self._content_seen = self._settings_state(), object()
        self._due = -inf

    @property
    def reading(self) -> bool:
        return self._reading is not None

    def look_now(self) -> None:
        self._due = -inf

    def step(self, *, may_change: bool = True) -> bool:
        """True if there is news. What visitors get changes only between them."""
        now, content, faults = self._services.clock(), self.content, self.faults
        due = now >= self._due
        if due and may_change and not self._reading:
            self._look_at_files()
        if self._reading and self._reading.done():
            self._take(self._reading)
            due = True
        if due:
            self._due = now + LOOK_EVERY
            self._note(tuple(dict.fromkeys(self._faults())))
        return self.content is not content or self.faults != faults

    def _look_at_files(self) -> None:
        services, preferences = self._services, self._services.preferences
        if self._settings_state() != self._settings_seen:
            preferences.read_again()
            self._settings_seen = self._settings_state()
        kiosk, folders = preferences.stored.kiosk, services.folders
        own = [folders.decks / name for name in kiosk.decks if name != BUILT_IN]
        paths = [*(path for deck in own for path in _files_in(deck)), *[folders.data / kiosk.logo] * bool(kiosk.logo)]
        if (state := (kiosk.decks, kiosk.logo, list(map(_stamp, paths)))) == self._content_seen:
            return
        self._content_seen = state
        if not own and not kiosk.logo:
            self.content = Content()
            return
        with in_language(kiosk.languages[0]):
            self._reading = services.long_jobs.submit(read_content, folders, kiosk.decks, kiosk.logo)

    def _take(self, job: Job[Content]) -> None:
        before, self._reading = self.content, None
        if failure := self._services.failure(job):
            self._content_seen = object()  # tried again at the next look
            self.content = Content(
                faults=(Fault("deck", ", ".join(self._services.preferences.stored.kiosk.decks), failure),)
            )
            return
        self.content = job.result()
        if any(before.decks):
            self._services.forget_pictures(lambda picture: hasattr(picture, "card"))

    def _settings_state(self) -> object:
        """It also changes when something that the settings name, and that was missing, turns up."""
        file, folders = self._services.preferences.file, self._services.folders
        absent = [problem for problem in file.problems if problem.kind == "not-found"]
        homes = {"kiosk.logo": folders.data, "kiosk.decks": folders.decks}
        return _stamp(file.path), [_stamp(homes[each.name] / each.value) for each in absent]

    def _faults(self) -> Iterator[Fault]:
        services = self._services
        yield from (Fault(each.kind, each.name, each.value) for each in services.preferences.file.problems)
        yield from self.content.faults
        with suppress(OSError):
            if shutil.disk_usage(services.folders.data).free < LEAST_FREE_MB * 10**6:
                yield Fault("disk-full", "disk", str(LEAST_FREE_MB))
        if services.sound.missing:
            yield Fault("no-sound", "sound")
        yield from self.machine()

    def _note(self, faults: tuple[Fault, ...]) -> None:
        with in_language("en"):
            for fault in faults:
                if fault not in self.faults:
                    log.warning("Problem (%s): %s", fault.kind, fault)
            for fault in self.faults:
                if fault not in faults:
                    log.info("Mended (%s): %s", fault.kind, fault.name)
        self.faults = faults


def _files_in(folder: Path) -> list[Path]:
    return sorted(Path(parent, name) for parent, _folders, names in os.walk(folder) for name in names)


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return path
    return path, status.st_size, status.st_mtime_ns
