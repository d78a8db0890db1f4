"""Everything that can be wrong with a deck: its sheet, its photos, and how its text fits on the cards."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from game.decks.cards import MAIN, Card
from game.decks.deck import Progress, examine, is_drawing
from game.decks.problems import Checked, DeckError, Problem
from game.decks.sheet_reading import MAX_CATEGORIES, SheetReading
from game.decks.sheets.columns import FACT, NAME, PICTURE
from game.decks.sheets.translated import Translated
from game.language.translation import _

# Smaller than this both ways, a picture that fills the card's window prints at under 120 dots to the inch.
_SMALLEST = (280, 180)


def check_deck(path: Path, progress: Progress | None = None) -> Checked:
    """A sheet or a deck's folder. Never raises for bad input. `progress` is told of each card."""
    return examine(path, lambda table: inspect(table, progress))


def inspect(table: SheetReading, progress: Progress | None = None) -> None:
    from game.decks.art.faces import card_problems

    # Categories are on every card, so they are checked once, on a blank one.
    categories = table.categories[:MAX_CATEGORIES]
    editions = (categories, *(names[:MAX_CATEGORIES] for _language, names in table.category_wordings))
    blank = Card("", "", (0,) * len(categories))
    table.warnings += map(Problem, dict.fromkeys(each for names in editions for each in card_problems(blank, names)))
    remarks = cache(picture_remarks)
    for done, card in enumerate(table.cards, 1):
        fault, warning = remarks(card.picture) if card.picture else ("", "")
        table.problems += [table.about(card, PICTURE, fault)] if fault else []
        table.warnings += [table.about(card, PICTURE, warning)] if warning else []
        for heading, words in ((NAME, card), *_translations(card)):
            table.warnings += (table.about(card, heading, message) for message in card_problems(words, ()))
        if progress:
            progress(done, len(table.cards))


def _translations(card: Card) -> Iterator[tuple[str, Card]]:
    """Each translated name and fact alone on a card, with the meaning of its column."""
    for each in (each for each in card.wordings if each.language != MAIN):
        yield Translated(NAME, each.language).meaning, Card("", each.name, (), scientific="-" * bool(card.scientific))
        yield Translated(FACT, each.language).meaning, Card("", "", (), fact=each.fact)


def picture_remarks(picture: Path) -> tuple[str, str]:
    """A fault and a warning, either of which may be empty."""
    from game.decks.photos import check_photo, shrunk_photo

    if is_drawing(picture):
        return "", ""
    try:
        shrunk_photo(picture, 16)  # a photo that was cut off has a sound header
        small = all(side < least for side, least in zip(check_photo(picture), _SMALLEST, strict=True))
    except DeckError as error:
        return str(error), ""
    return "", _("This picture is small, so it will look blurred in print.") if small else ""
