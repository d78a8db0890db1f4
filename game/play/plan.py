"""A game that is about to be dealt."""

from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any

from game.decks.cards import Deck
from game.decks.deck import built_in_deck, read_deck
from game.decks.saved_deck import deck_key
from game.engine.controls import Go, starting
from game.errors import PlainError
from game.language.translation import _
from game.play.game import Game
from game.play.routes import Play
from game.play.services import Services
from game.state.session import Seat, Session


@dataclass
class Plan:
    game: Game
    seats: list[Seat]  # clockwise
    options: set[str]
    youngest: int = 0
    deck: Path | Deck | None = None

    @property
    def order(self) -> list[Seat]:
        """The youngest starts."""
        return self.seats[self.youngest :] + self.seats[: self.youngest]

    def rehearsal(self, services: Services) -> Play:
        """A game like this one, for getting its pictures ready. No computer thinks, and no deal is used up."""
        people = [replace(seat, level=None) for seat in self.order]
        deck = self.deck if isinstance(self.deck, Deck) else None
        return Play(
            Plan(self.game, people, self.game.usual_options(short=True), deck=deck).deal(services, rng=Random(0))
        )

    def deal(self, services: Services, deck: Deck | None = None, rng: Random | None = None) -> Session[Any]:
        if self.game.takes_deck and not deck:
            deck = read_deck(self.deck) if isinstance(self.deck, Path) else self.deck or built_in_deck()
        record = self.game.dealer().deal(len(self.seats), self.options, deck, rng or services.rng)
        if deck:
            record["deck"] = deck_key(deck, services.folders.decks)
        return Session(self.game.rules(), record, self.order)

    def begin(self, services: Services, deck: Deck | None = None) -> Go | None:
        try:
            session = self.deal(services, deck)
        except PlainError:
            services.preferences.notify(_("This deck has problems. The Decks screen lists them."))
            self.deck = None
            return None
        services.begin(self.game, session)
        return starting(Play(session))


def play_again(services: Services, session: Session[Any]) -> Go | None:
    """The same seats, options and cards, newly dealt."""
    game = services.game_of(session)
    plan = Plan(game, list(session.seats), game.dealer().options_of(session.view))
    deck = services.deck_of(session, "en") if game.takes_deck else None
    return plan.begin(services, deck if deck and len(deck.cards) >= 2 * len(plan.seats) else None)
