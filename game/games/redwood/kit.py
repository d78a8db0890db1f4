"""The game on paper."""

from collections.abc import Iterator
from dataclasses import replace

from game.art.card_frame import Finish
from game.art.palette import BARK
from game.art.picture import Picture
from game.decks.art.categories import category_looks
from game.decks.art.faces import CardBack, CardFace
from game.decks.cards import Deck
from game.games.redwood.art.special_cards import SpecialFace
from game.games.redwood.state.pieces import SPECIAL_CARDS
from game.games.redwood.words.rulebook import NUMBERS_NOTE, OWN_FIGURES, OWN_SCORES, RULEBOOK
from game.language.rulebook import Rulebook
from game.language.translation import _
from game.printing.job import Kit, PrintJob
from game.printing.marks import OnPaper, Page
from game.printing.pieces import POKER, Batch, deck_of, finish_of
from game.printing.sheets import batch_pages


def animal_cards(job: PrintJob, finish: Finish) -> list[tuple[str, Picture]]:
    deck = deck_of(job)
    return [(card.name, CardFace(card, deck.categories, job.language, finish, deck.icons)) for card in deck.cards]


def _cards(job: PrintJob, finish: Finish) -> list[tuple[str, Picture]]:
    return [
        *animal_cards(job, finish),
        *((card_id, SpecialFace(card_id, job.language, finish)) for card_id in SPECIAL_CARDS),
    ]


def _pages(job: PrintJob) -> Iterator[Page]:
    return card_pages(job, _cards(job, finish_of(job)))


def card_pages(job: PrintJob, cards: list[tuple[str, Picture]]) -> Iterator[Page]:
    fronts = tuple(OnPaper(face) for _name, face in cards)
    backs = () if job.layout in ("fronts", "low-ink") else (OnPaper(CardBack("paper")),) * len(fronts)
    return batch_pages(Batch(POKER, fronts, _("Cut out the cards along the marks."), backs, BARK), job)


def rules_for_deck(book: Rulebook, deck: Deck) -> Rulebook:
    """With its categories in place of ours."""
    icons = tuple(icon for icon, _colour in category_looks(deck.categories, deck.icons)[:3])
    numbers = OWN_FIGURES if any(card.measured for card in deck.cards) else OWN_SCORES
    return replace(
        book,
        sections=tuple(
            replace(each, drawings=icons) if each.drawings[0].startswith("categories/") else each
            for each in book.sections
        ),
        notes=tuple(replace(each, body=numbers) if each == NUMBERS_NOTE else each for each in book.notes),
    )


def _contents(job: PrintJob) -> str:
    contents = _("In this kit: {animals} animal cards, the Endangered card and the rescue card.")
    return contents.format(animals=len(deck_of(job).cards))


KIT = Kit(RULEBOOK, _contents, _pages, cards=_cards, for_deck=rules_for_deck)
