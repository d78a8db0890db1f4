"""What every screen is handed: settings, files and workers, and how games begin and end."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from game.art.picture import Picture
from game.engine.preferences import Preferences
from game.engine.sound import Sound
from game.engine.worker import Job, Worker
from game.errors import PlainError
from game.language.translation import _
from game.play.game import Game
from game.play.journals import Journals
from game.play.offer import Offer
from game.play.saved_games import SavedGames
from game.state.session import Seat, Session
from game.storage.folders import Folders
from game.storage.journal_files import JournalFiles
from game.storage.reveal import Opened, reveal
from game.storage.saves import Saves

if TYPE_CHECKING:
    from game.decks.cards import Deck

USUAL_SEATS: tuple[Seat, ...] = (Seat("owl"), Seat("otter"))

log = logging.getLogger(__name__)


@dataclass
class Services:
    games: Mapping[str, Game]  # all of them, by name
    preferences: Preferences
    sound: Sound
    folders: Folders
    worker: Worker
    long_jobs: Worker  # an adult's, so that no computer player waits behind them
    rng: Random
    clock: Callable[[], float]  # seconds of play
    forget_pictures: Callable[[Callable[[Picture], bool]], None]
    saved: SavedGames = field(init=False)
    journals: Journals = field(init=False)
    wants_preview: bool = field(init=False, default=False)  # of the kiosk, which only the host can start
    chosen_from: Path | None = field(init=False, default=None)  # the file chooser's last folder
    _revealing: tuple[Path, Opened] | None = field(init=False, default=None)

    def __post_init__(self) -> None:
        self.saved = SavedGames(Saves(self.folders.data), self.preferences)
        self.journals = Journals(JournalFiles(self.folders.journals), self.preferences, kept=self.offer.journals)

    @property
    def offer(self) -> Offer:
        return Offer(tuple(self.games.values()))

    def game_of(self, session: Session[Any]) -> Game:
        return self.games[session.game]

    def is_brisk(self, session: Session[Any]) -> bool:
        return self.offer.brisk and sum(not seat.level for seat in session.seats) > 1

    def last_players(self) -> tuple[Seat, ...]:
        """As they were last set up, in order of play."""
        return tuple(map(self.journals.named, self.saved.last_players() or USUAL_SEATS))

    def keep_players(self, seats: tuple[Seat, ...]) -> None:
        self.saved.keep_players(seats)

    def begin(self, game: Game, session: Session[Any]) -> None:
        self.saved.add(game, session)

    def finish(self, session: Session[Any]) -> None:
        """Its result has been shown."""
        self.saved.finish(session)

    def reveal(self, path: Path) -> None:
        self._revealing = path, reveal(path)

    def follow_reveal(self) -> None:
        """An opener tells of its failure only when it ends."""
        if self._revealing and (opened := self._revealing[1]()) is not None:
            path, self._revealing = self._revealing[0], None
            if not opened:
                self.preferences.notify(_("It is saved, but no program here can open it: {file}").format(file=path))

    def failure(self, job: Job[Any]) -> str:
        """Why a finished job failed, in plain words; empty if it did not."""
        error = job.exception()
        if error is None or isinstance(error, PlainError):
            return str(error or "")
        log.error("The worker failed: %s", error)
        return _("Something went wrong. The details are in {file}").format(file=self.folders.log)

    def deck_of(self, session: Session[Any], language: str) -> "Deck":
        from game.decks.saved_deck import saved_deck  # the home screen starts sooner without the deck reader

        about = session.about
        return saved_deck(about("deck"), about("categories"), about("cards"), self.folders.decks, language)

    def deck_folders(self) -> list[Path | None]:
        """The decks on offer. None is the built-in one."""
        from game.decks.listing import list_decks

        return [None, *list_decks(self.folders.decks)]

    def close(self) -> None:
        self.saved.files.wait()
        self.journals.files.wait()
        self.preferences.wait()
        self.worker.close()
        self.long_jobs.close()
