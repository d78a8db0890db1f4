"""The game on paper."""

from collections.abc import Iterator
from math import ceil

from game.art.card_frame import Finish
from game.art.picture import Picture
from game.decks.deck import built_in_deck
from game.games.champions.art.question import QuestionFace
from game.games.champions.state.moves import Question
from game.games.champions.state.record import question_text
from game.games.champions.words.rulebook import RULEBOOK
from game.games.redwood.kit import animal_cards, card_pages, rules_for_deck
from game.language.translation import _
from game.printing.job import Kit, PrintJob
from game.printing.marks import Page
from game.printing.pieces import deck_of, finish_of

_QUESTION_CARDS = 12  # or a few more, so that each category has as many


def _questions(job: PrintJob) -> list[Question]:
    """Two mosts for each least."""
    categories = range(len(deck_of(job).categories))
    one_set = [Question(category, least) for category in categories for least in (False, False, True)]
    return one_set * ceil(_QUESTION_CARDS / len(one_set))


def _cards(job: PrintJob, finish: Finish) -> list[tuple[str, Picture]]:
    deck = deck_of(job) if job.deck else built_in_deck()  # our own questions are found by their English categories
    questions = (
        (
            question_text(question, deck.categories),
            QuestionFace(question, deck.categories, deck.built_in, job.language, finish, deck.icons),
        )
        for question in _questions(job)
    )
    return [*animal_cards(job, finish), *questions]


def _pages(job: PrintJob) -> Iterator[Page]:
    return card_pages(job, _cards(job, finish_of(job)))


def _contents(job: PrintJob) -> str:
    contents = _("In this kit: {animals} animal cards and {questions} question cards.")
    return contents.format(animals=len(deck_of(job).cards), questions=len(_questions(job)))


KIT = Kit(RULEBOOK, _contents, _pages, cards=_cards, for_deck=rules_for_deck)
