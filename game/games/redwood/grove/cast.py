"""A session's cards, as they are seen and named in the grove."""

from typing import Any

from game.art.picture import Picture
from game.decks.art.categories import category_look
from game.decks.art.standing import figure_for
from game.decks.cards import Card, Deck
from game.decks.figures import real_figure
from game.decks.speaking import say_name
from game.games.redwood.words.lines import DuelLine, shown_as
from game.language.guide import Entry, guide
from game.language.lines import Lines, words
from game.language.speech import Prompt, Recording, Sentence
from game.language.translation import _, current_language
from game.play.services import Services
from game.state.session import Session


class Cast:
    def __init__(self, services: Services, session: Session[Any]) -> None:
        self._services, self._session = services, session
        self._decks: dict[str, tuple[Deck, dict[str, Card]]] = {}

    @property
    def deck(self) -> Deck:
        return self._translated()[0]

    @property
    def cards(self) -> dict[str, Card]:
        """The animals, by id."""
        return self._translated()[1]

    def _translated(self) -> tuple[Deck, dict[str, Card]]:
        if (language := current_language()) not in self._decks:
            deck = self._services.deck_of(self._session, language)
            self._decks[language] = deck, {card.id: card for card in deck.cards}
        return self._decks[language]

    @property
    def english_categories(self) -> list[str]:
        """As the record names them."""
        return list(self._session.about("categories"))

    def category(self, index: int) -> str:
        """For a line to be made of. Our own categories have whole lines, which are found by their English names."""
        return (self.english_categories if self.deck.built_in else self.deck.categories)[index]

    def look(self, category: int) -> tuple[str, str]:
        """Its drawing and its colour."""
        return category_look(self.deck.categories, category, self.deck.icons)

    def figure(self, card: str) -> Picture:
        return figure_for(self.cards[card])

    def real_figure(self, card: str, category: int) -> str:
        return real_figure(self.cards[card], self.english_categories[category]) if self.deck.built_in else ""

    def entry(self, card: str | None) -> Entry | None:
        """Its page in the field guide, whose words have recordings."""
        return guide().get(card or "") if self.deck.built_in else None

    def answer(self, card: str) -> Prompt:
        """Names it as the winner."""
        if (entry := self.entry(card)) and entry.answer:
            return words(_(entry.answer))
        return self.naming(card, DuelLine.IT_IS, DuelLine.IT_IS_SPOKEN)

    def naming(self, card: str, written: Lines, otherwise: Lines) -> Prompt:
        """A line that shows its name. The voice is the deck's recording of the name, or else says the other line."""
        shown, spoken = written(self.cards[card].name), say_name(self.cards[card]).spoken[0]
        if isinstance(spoken, Recording):
            return Prompt((Sentence(shown.shown, spoken),))
        return shown_as(shown, otherwise)
