"""Bringing photos or a sheet in, a picture at a time. Until the last is done, no deck has changed."""

import shutil
from pathlib import Path
from typing import Any

from game.art.card_frame import CARD_ASPECT
from game.art.geometry import Box
from game.decks.arrivals import Arrival, Incoming, arrive, with_picture
from game.decks.art.faces import CardFace
from game.decks.cards import Card, Figure
from game.decks.choices import KeptPicture
from game.decks.deck import SHEET_STEM
from game.decks.draft import Draft
from game.decks.library import place_in, writing
from game.decks.numbers import UNKNOWN
from game.decks.problems import DeckError, Problem, brief
from game.decks.sheets.columns import CATEGORY, CREDIT, NAME
from game.decks.store import keep_as, keep_picture, place_for, remove_picture, save_draft, scratch_in
from game.engine.canvas import Canvas
from game.engine.controls import TARGET, Action
from game.engine.widgets import bar, button
from game.engine.worker import Job
from game.language.translation import _, current_language
from game.play.services import Services
from game.studio.card_wall import ON_A_PAGE, draw_small_card


class Intake:
    """`step` raises a DeckError if nothing can be brought in."""

    def __init__(
        self, services: Services, paths: tuple[Path, ...], draft: Draft, home: Path | None, row: int | None = None
    ) -> None:
        """With no `home`, a new deck is made. With a `row`, the one photo is for that card."""
        self._services, self._home, self._paths, self._row = services, home, paths, row
        self._scratch: Path | None = None
        self._job: Job[Any] | None = None
        self._copies: dict[Path, tuple[Path, KeptPicture]] = {}
        self._target: Path | None = None  # of the picture that is on its way
        self._name, self._wanted, self._done = "", list[Incoming](), 0
        self.draft, self.warnings = draft, list[Problem]()

    @property
    def _folder(self) -> Path:
        assert self._scratch
        return self._home or self._scratch / SHEET_STEM

    def step(self) -> bool:
        """True once every picture is in."""
        services = self._services
        if not self._scratch:
            with writing(services.folders.decks):
                self._scratch = scratch_in(services.folders.decks)
            if self._row is None:
                self._job = services.long_jobs.submit(arrive, self._paths, self._scratch, self.draft)
            else:
                self._wanted = [Incoming(self._row, self._paths[0])]
        if self._job and self._job.done():
            job, self._job = self._job, None
            self._take(job)
        while not self._job and self._done < len(self._wanted):
            row, source, framing = self._wanted[self._done]
            if source in self._copies:
                self.draft, self._done = with_picture(self.draft, row, *self._copies[source]), self._done + 1
            else:
                with writing(self._folder):
                    self._target = place_for(source, self._folder)
                self._job = services.long_jobs.submit(keep_picture, source, self._target, framing)
        return self._job is None

    def _take(self, job: Job[Any]) -> None:
        reason = self._services.failure(job)
        if not self._target:
            if reason:
                raise DeckError(reason)
            arrival: Arrival = job.result()
            self._name, self.draft, self._wanted = arrival.name, arrival.draft, list(arrival.wanted)
            self.warnings += arrival.warnings
        elif reason:
            self.warnings.append(Problem(f"{brief(self._wanted[self._done].source.name)}: {reason}"))
            self._done += 1
        else:
            self._copies[self._wanted[self._done].source] = self._target, job.result()

    def finish(self) -> Path:
        """The deck's folder. A new one appears whole."""
        library = self._services.folders.decks
        with writing(library):
            if not self._home:
                save_draft(self.draft, self._folder)
            home = self._home or keep_as(self._folder, place_in(library, self._name))
        self._copies.clear()
        self._target = None
        self.abandon()
        return home

    def abandon(self) -> None:
        """Once the picture that is on its way has been written, so that nothing comes back."""

        def tidy(_job: object = None) -> None:
            for picture in (self._target, *(picture for picture, _kept in self._copies.values())):
                if picture:
                    remove_picture(picture)
            if self._scratch:
                shutil.rmtree(self._scratch, ignore_errors=True)

        if self._job:
            self._job.add_done_callback(tidy)
        else:
            tidy()

    def draw(self, ui: Canvas, cancel: Action) -> None:
        foot, room = ui.body.cut_bottom(TARGET, 24)
        stop, panel = foot.cut_right(340, 20)
        button(ui, "cancel", stop, "back", cancel, _("Cancel"))
        ui.panel(panel)
        words, track = panel.inset(30, 10).cut_top(62)
        count = _("Picture {done} of {all}").format(done=min(self._done + 1, len(self._wanted)), all=len(self._wanted))
        ui.text(count if self._wanted else _("Reading the deck…"), words, 38)
        bar(ui, track.at_most(track.w, 28), max(self._done / max(len(self._wanted), 1), 0.01))
        first = max(self._done - 1, 0) // ON_A_PAGE * ON_A_PAGE
        for wanted, cell in zip(self._wanted[first:], room.grid(ON_A_PAGE, CARD_ASPECT, 16), strict=False):
            self._draw_card(ui, cell, wanted)

    def _draw_card(self, ui: Canvas, cell: Box, wanted: Incoming) -> None:
        draft, name = self.draft, self.draft.text(wanted.row, NAME)
        face = None
        if wanted.source in self._copies:
            (picture, kept), columns = self._copies[wanted.source], draft.columns_of(CATEGORY)
            blank = (0,) * len(columns), (Figure(UNKNOWN, 0, is_score=True),) * len(columns)
            card = Card(
                "",
                name,
                blank[0],
                picture=picture,
                credit=draft.text(wanted.row, CREDIT),
                figures=blank[1],
                framing=kept.framing,
            )
            face = CardFace(card, tuple(draft.columns[column].heading for column in columns), current_language())
        draw_small_card(ui, cell, face, name)
