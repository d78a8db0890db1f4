"""What a visitor gets: the choices that staff offer, and nothing kept but a count."""

from typing import Any

from game.engine.preferences import Preferences
from game.kiosk.pin import PinGate
from game.kiosk.usage import Usage
from game.language.translation import current_language, languages
from game.play.game import Game
from game.play.offer import Offer
from game.play.services import USUAL_SEATS, Services
from game.state.session import Seat, Session


class VisitorPreferences(Preferences):
    """A visitor's changes last for the visit, and are never written down."""

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(code for code in self.stored.kiosk.languages if code in languages()) or languages()

    @property
    def loudest(self) -> int:
        return self.stored.kiosk.volume_ceiling

    def reset(self) -> None:
        self.settings = self.stored
        self.try_out(language=self._language or self.languages[0], learned=())

    def change(self, **changes: Any) -> None:
        self.try_out(**changes)


class KioskServices(Services):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.usage, self.gate = Usage(self.folders.data), PinGate(self.preferences.stored.kiosk.pin)
        self._players = USUAL_SEATS
        self._counting: tuple[Session[Any], float] | None = None

    @property
    def offer(self) -> Offer:
        kiosk = self.preferences.stored.kiosk
        return Offer(
            tuple(self.games[name] for name in kiosk.games),
            alone="alone" in kiosk.modes,
            together="together" in kiosk.modes,
            lengths=kiosk.lengths,
            decks=kiosk.decks,
            names=False,
            saves=False,
            journals=False,
            files=False,
            lock=False,
            computer=False,
        )

    def last_players(self) -> tuple[Seat, ...]:
        return self._players

    def keep_players(self, seats: tuple[Seat, ...]) -> None:
        self._players = seats

    def begin(self, game: Game, session: Session[Any]) -> None:
        self.usage.started(game.name, current_language())
        self._counting = (session, self.clock())

    def finish(self, session: Session[Any]) -> None:
        if self._counting and self._counting[0] is session:
            self.usage.finished(session.game, current_language(), self.clock() - self._counting[1])
            self._counting = None

    def forget_visitor(self) -> None:
        self._players, self._counting = USUAL_SEATS, None
        self.preferences.reset()
