"""H1: from a deck to a record with no moves yet."""

from collections.abc import Collection
from random import Random
from typing import Any

from game.decks.cards import Deck
from game.decks.deck import built_in_deck
from game.games.champions.state.moves import Question
from game.games.champions.state.record import question_text
from game.games.champions.state.view import ChampionsView
from game.games.redwood.dealing import cards_of
from game.play.lengths import VISIT
from game.state.contract import FORMAT

MOST_TURNS, SPARE_CARDS = 8, 2
VISIT_TURNS = {2: 6, 3: 4, 4: 4}  # by players


def deal(players: int, options: Collection[str], deck: Deck | None, rng: Random) -> dict[str, Any]:
    deck = deck or built_in_deck()
    size = min((VISIT_TURNS[players] if VISIT in options else MOST_TURNS) + SPARE_CARDS, len(deck.cards) // players)
    cards = rng.sample([card.id for card in deck.cards], size * players)
    # A visit gives up its spare cards sooner than its turns, since a museum's deck may be small.
    turns = min(VISIT_TURNS[players], size) if VISIT in options else max(size - SPARE_CARDS, 1)
    questions = _questions(turns, len(deck.categories), rng)
    return {
        "format": FORMAT,
        "game": "champions",
        "players": players,
        **cards_of(deck),
        "deal": [cards[seat::players] for seat in range(players)],
        "questions": [question_text(question, deck.categories) for question in questions],
        "moves": [],
    }


def _questions(turns: int, categories: int, rng: Random) -> list[Question]:
    """Every category comes up before any comes again, and never twice running. The first question is a most."""
    order: list[int] = []
    while len(order) < turns:
        if (more := rng.sample(range(categories), categories))[:1] != order[-1:]:
            order += more
    least = rng.sample(range(1, turns), round(turns / 3))
    return [Question(category, turn in least) for turn, category in enumerate(order[:turns])]


def options_of(_view: ChampionsView) -> set[str]:
    return set()
