"""A category's heading may carry its translations, as "Weight (kg) [es: Peso (kg)]" does."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.decks.cards import MAIN
from game.decks.sheets.cells import text
from game.decks.sheets.language_names import lacking, language_named
from game.language.translation import _, languages

_TRANSLATION = re.compile(r"\[([^\[\]:]+):([^\[\]]*)\]")


class CategoryNames(NamedTuple):
    main: tuple[str, ...]
    wordings: tuple[tuple[str, tuple[str, ...]], ...]  # as a deck keeps them
    warnings: list[tuple[int, str]]  # by category


@lru_cache(maxsize=256)
def split_heading(heading: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    """Its main words, and each language with its own. Other brackets, such as a unit's, are part of the words."""
    main, others = heading, []
    for found in _TRANSLATION.finditer(heading):
        if language := language_named(found[1]):
            main = main.replace(found[0], " ")
            others.append((language, text(found[2])))
    return text(main) or next((words for _language, words in others if words), heading), tuple(others)


def category_names(headings: Sequence[str]) -> CategoryNames:
    parts = list(map(split_heading, headings))
    main = tuple(words for words, _others in parts)
    given: dict[str, list[str]] = {}
    warnings = []
    for index, (_words, others) in enumerate(parts):
        for language, words in others:
            if language not in languages():
                warnings.append((index, lacking(language)))
            elif words:
                given.setdefault(language, list(main))[index] = words
    for language, names in list(given.items()):
        # A record tells its categories apart by name, and a game may be dealt from any language's.
        if repeat := next((index for index, name in enumerate(names) if name in names[:index]), None):
            warnings.append((repeat, _("Two categories have the same translation, so they are not translated.")))
            del given[language]
    wordings = tuple((language, tuple(names)) for language, names in given.items())
    return CategoryNames(main, ((MAIN, main), *wordings) if wordings else (), warnings)
