"""One deck while it is open: its draft, undo, saving, and changes that are made outside."""

import os
from contextlib import suppress
from contextvars import copy_context
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.decks.art.faces import CardFace
from game.decks.art.standing import Portrait
from game.decks.cards import MAIN, Card, Deck
from game.decks.draft import Draft
from game.decks.languages import deck_in
from game.decks.library import rename_deck
from game.decks.pictures import PICTURES, PictureFinder, Pictures
from game.decks.problems import DeckError, Problem
from game.decks.recordings import add_recordings
from game.decks.sheet_reading import SheetReading
from game.decks.sheets.columns import PICTURE
from game.decks.sound_files import sound_files, sound_paths
from game.decks.store import remove_picture, save_draft
from game.engine.worker import Job
from game.language.translation import _, current_language
from game.play.game import deck_game
from game.play.services import Services
from game.printing.preview import PagePreview
from game.studio.jobs import Opened, Reviewed, open_draft, review, sheet_stamp

LOOK_EVERY, REVIEW_AFTER = 1.0, 1.5  # seconds
_UNDO_STEPS = 500


class Editor:
    def __init__(self, services: Services, folder: Path, warnings: tuple[Problem, ...] = ()) -> None:
        self._services, self.folder, self._brought = services, folder, warnings
        self.draft = Draft.blank(())
        self.refusal = ""  # why its sheet cannot be read
        self.warnings = warnings  # about the sheet as it came
        self.reviewed: Reviewed | None = None
        self.loads = 0  # how often it has been read from its folder
        self._history: list[Draft] = []
        self._editing: object = None  # what the last change was to
        self._opening: Job[Opened] | None = None
        self._reviewing: Job[Reviewed] | None = None
        self._unsaved = False
        self._table: SheetReading | None = None
        self._rest: tuple[SheetReading, frozenset[int], Deck | None] | None = None
        self._language, self._looked = "", 0.0
        self._open()

    @property
    def opening(self) -> bool:
        return self._opening is not None

    @property
    def busy(self) -> bool:
        return self.opening or (self.reviewed is None and not self.refusal)

    @property
    def table(self) -> SheetReading:
        if self._table is None or self._language != current_language():
            self._table, self._language = self._read(self.draft), current_language()
            self.reviewed = self._reviewing = None
        return self._table

    @property
    def cards(self) -> dict[int, Card]:
        """By the draft's row."""
        return {self.table.rows[card.id].row - 1: card for card in self.table.cards}

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.reviewed.problems if self.table and self.reviewed else tuple(self.table.problems)

    @property
    def deck(self) -> Deck | None:
        """Once it can be played."""
        return None if self.problems or self.opening else self.table.deck(self.folder.name)

    def without(self, rows: frozenset[int]) -> Deck | None:
        """The other cards, ranked among themselves, if they can be played."""
        if not self._rest or self._rest[:2] != (self.table, rows):
            kept = tuple(cells for row, cells in enumerate(self.draft.rows) if row not in rows)
            table = self._read(replace(self.draft, rows=kept))
            self._rest = self.table, rows, None if table.problems else table.deck(self.folder.name)
        return self._rest[2]

    def _read(self, draft: Draft) -> SheetReading:
        table = draft.read(Pictures(self.folder, self._finder, {}))
        add_recordings(table, self._sounds)
        return table

    def face(self, card: Card, language: str = MAIN) -> CardFace:
        deck = deck_in(replace(self.table.deck(""), cards=(card,)), language)
        return CardFace(deck.cards[0], deck.categories, current_language(), icons=deck.icons)

    def change(self, draft: Draft, editing: object = None) -> None:
        """Changes to one thing, such as the letters of a name, are undone together."""
        if draft != self.draft and not self.opening:
            if editing is None or editing != self._editing:
                self._history = [*self._history[-_UNDO_STEPS:], self.draft]
            self._editing = editing
            self._show(draft)
            self._save()

    def preview(self, draft: Draft, editing: object) -> None:
        """While something is being dragged. `settle` saves it."""
        if editing != self._editing:
            self._history, self._editing = [*self._history[-_UNDO_STEPS:], self.draft], editing
        self._show(draft)

    def settle(self) -> None:
        self._editing = None
        self._save()

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def undo(self) -> None:
        if self._history:
            self._show(self._history.pop())
            self.settle()

    def rename(self, name: str) -> None:
        try:
            self.wait()
            self.folder = rename_deck(self.folder, name)
        except DeckError as error:
            self._services.preferences.notify(str(error))
        self.look_at_files()

    def look_at_files(self) -> None:
        self._finder, self._files_changed = PictureFinder(self.folder), self._files_stamp()
        self._sounds = sound_files(self.folder)
        self._show(self.draft)

    def wait(self) -> None:
        self._services.saved.files.wait()

    def close(self) -> None:
        """Pictures that the studio brought in go with their cards, once that can no longer be undone."""
        self.wait()
        if self._unsaved or sheet_stamp(self.folder) != self._stamp:
            return
        used = {card.picture.name for card in self.table.cards if card.picture}
        for draft in self._history:
            for name in {draft.text(row, PICTURE) for row in range(len(draft.rows))} & draft.pictures.keys() - used:
                with suppress(DeckError):
                    remove_picture(self._finder(name))

    def step(self) -> None:
        now = self._services.clock()
        if self._opening:
            if self._opening.done():
                self._opened(self._opening)
        elif now > self._looked + LOOK_EVERY:
            self._looked = now
            self._look_outside()
        elif self._reviewing and self._reviewing.done():
            job, self._reviewing = self._reviewing, None
            self.reviewed = (
                Reviewed(tuple(self.table.problems), (), None) if self._services.failure(job) else job.result()
            )
        elif self.busy and not self._reviewing and self.table and now > self._changed + REVIEW_AFTER:
            simulate = deck_game(self._services.games.values()).dealer().simulate
            self._reviewing = self._services.long_jobs.submit(review, self.draft, self.folder, simulate)

    def _show(self, draft: Draft) -> None:
        self.draft, self._changed = draft, self._services.clock()
        self._table = self.reviewed = self._reviewing = None

    def _open(self) -> None:
        self._stamp, self._looked, self._language = sheet_stamp(self.folder), self._services.clock(), current_language()
        self._opening = self._services.long_jobs.submit(open_draft, self.folder)
        self.look_at_files()

    def _opened(self, job: Job[Opened]) -> None:
        self._opening, self.refusal = None, self._services.failure(job)
        self.draft, warnings = Opened(Draft.blank(()), ()) if self.refusal else job.result()
        self.warnings, self._brought = (*self._brought, *warnings), ()
        self._history, self._editing, self._unsaved = [], None, False
        self.loads += 1
        self.look_at_files()
        self._changed -= REVIEW_AFTER
        self._redraw_cards()

    def _redraw_cards(self) -> None:
        """A photo may have changed under its old name."""
        self._services.forget_pictures(lambda picture: isinstance(picture, CardFace | Portrait | PagePreview))

    def _files_stamp(self) -> dict[str, int]:
        """Of its pictures and recordings."""
        stamp: dict[str, int] = {}
        with suppress(OSError), os.scandir(self.folder / PICTURES) as files:
            stamp |= {file.name: file.stat().st_mtime_ns for file in files if file.is_file()}
        with suppress(OSError):
            stamp |= {str(path): path.lstat().st_mtime_ns for path in sound_paths(self.folder)}
        return stamp

    def _look_outside(self) -> None:
        self.wait()
        if sheet_stamp(self.folder) != self._stamp:
            self._services.preferences.notify(_("The sheet was changed outside the game, so it has been read again."))
            self._open()
        elif self._unsaved:
            self._services.preferences.notify(
                _("The deck cannot be saved yet. Close any program that has its sheet open.")
            )
            self._save()
        elif self._files_stamp() != self._files_changed:
            self.look_at_files()
            self._redraw_cards()

    def _save(self) -> None:
        self._services.saved.files.later(partial(copy_context().run, self._write, self.draft))

    def _write(self, draft: Draft) -> None:
        """In the writer's thread. A sheet that someone else has just saved is left for the next look."""
        self._unsaved = True
        if sheet_stamp(self.folder) == self._stamp:
            with suppress(OSError):
                try:
                    save_draft(draft, self.folder)
                    self._unsaved = False
                finally:
                    self._stamp = sheet_stamp(self.folder)
