"""A teacher's decks: the ones there are, and the ways to make another."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from game.art.geometry import Box
from game.art.palette import ALERT, HAZE, LEAF
from game.decks.deck import built_in_deck
from game.decks.languages import deck_in
from game.decks.library import copy_deck, delete_deck, restore_deck
from game.decks.listing import list_decks
from game.decks.problems import DeckError, brief
from game.engine.canvas import Canvas
from game.engine.controls import BACK, TARGET, Go, opening
from game.engine.pages import Pager
from game.engine.scene import Scene
from game.engine.widgets import Button, button, tappable, with_row
from game.engine.worker import Job
from game.language.speech import Prompt, heading
from game.language.translation import _, current_language
from game.play.card_fan import draw_fan
from game.play.routes import DeckPage
from game.play.services import Services
from game.studio.editor import LOOK_EVERY
from game.studio.errand import Errand, drawing_sheets
from game.studio.jobs import Glimpse, SheetStamp, copy_ours, glimpse, sheet_stamp
from game.studio.new_deck import empty_deck, usual_categories
from game.studio.pick import PickScene

ON_A_PAGE = 4


class DecksScene(Scene):
    def __init__(self, services: Services) -> None:
        self._services, self._library = services, services.folders.decks
        self._pager, self._errand = Pager(), Errand(services)
        self._decks: dict[Path, SheetStamp] = {}
        self._glimpses: dict[tuple[Path, SheetStamp], Job[Glimpse]] = {}
        self._done: list[tuple[Path, bool]] = []  # each deck that was copied or deleted, and whether deleted
        self._changed = False
        self._look()

    @property
    def busy(self) -> bool:
        return self._errand.running or self._changed or not all(job.done() for job in self._glimpses.values())

    def prompt(self) -> Prompt:
        return heading(_("Decks"))

    def back(self) -> Go | None:
        return None if self._errand.choosing else BACK

    def dropped(self, paths: tuple[Path, ...]) -> Go:
        return opening(DeckPage(paths))

    def step(self) -> Go | None:
        before = self._decks
        if not 0 <= self._services.clock() - self._looked < LOOK_EVERY:  # folders come and go behind the window's back
            self._look()
        self._changed = self._decks != before
        return self._errand.step()

    def _look(self) -> None:
        self._decks = {folder: sheet_stamp(folder) for folder in list_decks(self._library)}
        self._glimpses = {key: job for key, job in self._glimpses.items() if key in self._decks.items()}
        self._looked = self._services.clock()

    def draw(self, ui: Canvas) -> None:
        if self._errand.running:
            self._errand.draw(ui)
            return
        buttons = [
            Button("new", "plus", self._new, _("New deck"), primary=True),
            Button("choose", "folder", partial(self._errand.choose, self.dropped), _("Choose files")),
            Button("ours", "cards", self._copy_ours, _("Our deck as a starting point")),
            Button("sheet", "pencil", self._pick_paper, _("Drawing sheet")),
            Button("undo", "undo", self._undo if self._done else None, _("Undo")),
        ]
        room = with_row(ui, ui.body, buttons)
        hint, room = room.cut_bottom(110, 24) if self._decks else (room, room)
        ui.fill(hint, HAZE, 32)
        words = _("Drop photos of drawings, a spreadsheet or an exported deck on this window.")
        if not self._decks:
            sample, hint = hint.inset(30).at_most(1400, 760).cut_bottom(150, 20)[::-1]
            draw_fan(ui, sample, built_in_deck(current_language()), 0.62)
        ui.text(words, hint.inset(40, 8), 38 if self._decks else 54)
        decks, room = self._pager.leaf(ui, room, list(self._decks), ON_A_PAGE)
        for deck, cell in zip(decks, room.grid(len(decks), 0.72, 24, widest=420), strict=True):
            self._draw_deck(ui, cell, deck)

    def _draw_deck(self, ui: Canvas, cell: Box, deck: Path) -> None:
        if (key := (deck, self._decks[deck])) not in self._glimpses:
            self._glimpses[key] = self._services.long_jobs.submit(glimpse, deck)
        job = self._glimpses[key]
        seen = job.result() if job.done() and not job.exception() else None
        tools, cell = cell.cut_bottom(TARGET, 14)
        copy, delete = tools.at_most(2 * TARGET + 20, TARGET).columns(2, 20)
        button(ui, f"copy-{deck.name}", copy, "copy", partial(self._copy, deck))
        button(ui, f"delete-{deck.name}", delete, "trash", partial(self._delete, deck))
        face = tappable(ui, f"deck-{deck.name}", cell, partial(self._open, deck))
        state, rest = face.inset(16, 10).cut_bottom(36)
        name, picture = rest.cut_bottom(84)
        draw_fan(ui, picture, deck_in(seen.sample, current_language()) if seen and seen.sample else None, 0.3)
        ui.text(brief(deck.name), name, 38)
        if seen:
            ui.text(_("Ready") if seen.ready else _("Draft"), state, 28, LEAF if seen.ready else ALERT)

    def _open(self, deck: Path) -> Go:
        self._looked = float("inf")  # so that it looks again on the way back
        return opening(DeckPage((deck,)))

    def _pick_paper(self) -> Go:
        papers = drawing_sheets(self._services, self._errand, usual_categories())
        return opening(partial(PickScene, _("Drawing sheet"), papers))

    def _new(self) -> None:
        self._errand.start(
            _("Making the deck…"), self._services.long_jobs.submit(empty_deck, self._library), self._open
        )

    def _copy_ours(self) -> None:
        self._errand.start(
            _("Making the deck…"), self._services.long_jobs.submit(copy_ours, self._library, reports=True), self._open
        )

    def _copy(self, deck: Path) -> None:
        self._errand.start(_("Making the deck…"), self._services.long_jobs.submit(copy_deck, deck), self._copied)

    def _copied(self, copy: Path) -> None:
        self._done.append((copy, False))
        self._look()

    def _delete(self, deck: Path) -> None:
        with self._telling():
            self._done.append((delete_deck(deck), True))

    def _undo(self) -> None:
        path, deleted = self._done.pop()
        with self._telling():
            restore_deck(path, self._library) if deleted else delete_deck(path)

    @contextmanager
    def _telling(self) -> Iterator[None]:
        try:
            yield
        except DeckError as error:
            self._services.preferences.notify(str(error))
        self._look()
