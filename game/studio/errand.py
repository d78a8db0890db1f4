"""Work that a studio screen waits for."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.engine.canvas import Canvas
from game.engine.controls import Go
from game.engine.progress import draw_progress
from game.engine.widgets import Button
from game.engine.worker import Job
from game.language.translation import _
from game.play.services import Services
from game.printing.drawing_sheet import make_drawing_sheet
from game.studio.jobs import choose_files


class Errand:
    """One slow job at a time, shown in place of the screen."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._now: tuple[str, Job[Any], Callable[[Any], Go | None]] | None = None
        self._chooser: Job[tuple[Path, ...]] | None = None

    @property
    def running(self) -> bool:
        return self._now is not None

    @property
    def choosing(self) -> bool:
        """The screen must stay until the chooser is closed, or what is chosen would be lost."""
        return self._now is not None and self._now[1] is self._chooser

    def start(self, words: str, job: Job[Any], then: Callable[[Any], Go | None]) -> None:
        self._now = words, job, then

    def choose(self, then: Callable[[tuple[Path, ...]], Go | None], *, several: bool = True) -> None:
        services = self._services

        def chosen(paths: tuple[Path, ...]) -> Go | None:
            if not paths:
                return None
            services.chosen_from = paths[0].parent
            return then(paths)

        self._chooser = services.worker.submit(choose_files, several, services.chosen_from)
        self.start(_("Choose in the other window…"), self._chooser, chosen)

    def step(self) -> Go | None:
        if not self._now or not self._now[1].done():
            return None
        (_words, job, then), self._now = self._now, None
        if reason := self._services.failure(job):
            self._services.preferences.notify(reason)
            return None
        return then(job.result())

    def draw(self, ui: Canvas) -> None:
        if self._now:
            draw_progress(ui, ui.body.at_most(1100, 260), self._now[0], self._now[1])


def drawing_sheets(services: Services, errand: Errand, categories: tuple[str, ...]) -> list[Button]:
    """A button for each paper."""

    def make(paper: str) -> None:
        job = services.long_jobs.submit(make_drawing_sheet, categories, paper, services.folders, reports=True)
        errand.start(_("Making the file…"), job, services.reveal)

    return [
        Button("letter", "pencil", partial(make, "letter"), _("Drawing sheet: Letter")),
        Button("a4", "pencil", partial(make, "a4"), _("Drawing sheet: A4")),
    ]
