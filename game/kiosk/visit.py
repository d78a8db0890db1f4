"""What a visitor gets: the choices that staff offer, and nothing kept but a count."""

from collections.abc import Sequence
from typing import Any

from game.decks.cards import Deck
from game.decks.deck import built_in_deck
from game.decks.languages import deck_in
from game.engine.controls import Go, starting
from game.engine.preferences import Preferences
from game.kiosk.pin import PinGate
from game.kiosk.usage import Usage
from game.kiosk.watch import Watch
from game.language.translation import current_language, languages
from game.play.game import Game
from game.play.lengths import SHORT, VISIT
from game.play.offer import Offer
from game.play.plan import Plan
from game.play.services import Services
from game.play.trail import PUZZLES, Trail
from game.state.session import Seat, Session
from game.storage.settings_values import KioskSettings

_COMPUTER = Seat("rabbit", level="easy")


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
    counted = True
    length = deck_number = 0  # among those on offer

    def __post_init__(self) -> None:
        super().__post_init__()
        self.usage, self.gate = Usage(self.folders.data), PinGate(self.kiosk.pin)
        self.watch = Watch(self)
        self.players: tuple[str, ...] = ()  # by avatar
        self.session: Session[Any] | None = None
        self._counting: tuple[str, float] | None = None  # what is being played, and since when
        self._translated: tuple[object, Deck] | None = None

    @property
    def kiosk(self) -> KioskSettings:
        return self.preferences.stored.kiosk

    @property
    def offer(self) -> Offer:
        games = tuple(self.games[name] for name in self.kiosk.games if name in self.games)
        return Offer(
            games, set_up=False, brisk=self.short, saves=False, journals=False, files=False, lock=False, computer=False
        )

    @property
    def trail(self) -> Trail | None:
        """If its puzzles are on offer."""
        return next((game.trail for game in self.games.values() if game.trail and PUZZLES in self.kiosk.games), None)

    @property
    def own_deck(self) -> Deck | None:
        """The museum's, if that is the one in use."""
        decks = self.watch.content.decks
        return decks[self.deck_number % len(decks)]

    @property
    def deck(self) -> Deck:
        """The one in use, in the visitor's language."""
        own, language = self.own_deck, current_language()
        if not self._translated or self._translated[0] != (own, language):
            self._translated = (own, language), deck_in(own, language) if own else built_in_deck(language)
        return self._translated[1]

    @property
    def short(self) -> bool:
        return self.kiosk.lengths[self.length % len(self.kiosk.lengths)] == SHORT

    def start(self, game: Game, players: Sequence[str]) -> Go | None:
        return self.plan(game, players).begin(self)

    def plan(self, game: Game, players: Sequence[str]) -> Plan:
        """Someone alone plays with the computer."""
        seats = [*map(Seat, players), *[_COMPUTER] * (len(players) == 1)]
        options = game.usual_options(short=self.short) | ({VISIT} if self.short else set())
        return Plan(game, seats, options, deck=self.own_deck)

    def start_puzzles(self, trail: Trail, player: str) -> Go:
        self.journals.guest()
        self._count_start(PUZZLES)
        return starting(lambda: trail.walk(self, Seat(player, guest=True)))

    def begin(self, game: Game, session: Session[Any]) -> None:
        self._count_start(game.name)
        self.session = session

    def finish(self, session: Session[Any] | None = None) -> None:
        if self._counting:
            self.usage.finished(self._counting[0], current_language(), self.clock() - self._counting[1])
        self._counting = self.session = None

    def forget_visitor(self) -> None:
        self.players, self.length, self.deck_number = (), 0, 0
        self._counting = self.session = None
        self.preferences.reset()

    def _count_start(self, name: str) -> None:
        self.session = None
        if self.counted:
            self.usage.started(name, current_language())
            self._counting = (name, self.clock())
