"""A deck in one of its languages."""

from dataclasses import replace

from game.decks.art.categories import category_looks
from game.decks.cards import MAIN, Card, Deck
from game.decks.deck import built_in_deck
from game.language.translation import languages


def deck_in(deck: Deck, language: str) -> Deck:
    """What is not translated keeps its main words. The other languages stay, so it can be put into one of them next."""
    if deck.built_in:
        return _built_in(deck, language)
    cards = tuple(card_in(card, language) for card in deck.cards)
    if not (names := dict(deck.category_wordings)):
        return replace(deck, cards=cards)
    # An icon is guessed from a category's name, and a child who cannot read must see the same one in each language.
    icons = tuple(drawing.removeprefix("categories/") for drawing, _colour in category_looks(names[MAIN], deck.icons))
    return replace(deck, cards=cards, categories=names.get(language, names[MAIN]), icons=icons)


def card_in(card: Card, language: str) -> Card:
    if not card.wordings:
        return card
    main, own = card.wording(MAIN), card.wording(language)
    return replace(card, name=own.name or main.name, fact=own.fact or main.fact, language=language)


def _built_in(deck: Deck, language: str) -> Deck:
    wanted, editions = built_in_deck(language), [built_in_deck(each) for each in languages()]
    if deck in editions:
        return wanted
    # An old save may have other values, cards or categories.
    ours = {card.id: card for card in wanted.cards}
    names = {old: new for each in editions for old, new in zip(each.categories, wanted.categories, strict=True)}
    cards = tuple(
        replace(card, name=ours[card.id].name, fact=ours[card.id].fact) if card.id in ours else card
        for card in deck.cards
    )
    return replace(
        deck, name=wanted.name, categories=tuple(names.get(old, old) for old in deck.categories), cards=cards
    )
