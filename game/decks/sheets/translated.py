"""Which columns hold the names and the facts in another language."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from game.decks.problems import brief
from game.decks.sheets.cells import Cell, text
from game.decks.sheets.columns import FACT, LEFT_OUT, NAME, role
from game.decks.sheets.language_names import lacking, plain_words, split_language
from game.decks.sheets.measures import is_figure
from game.language.translation import _, in_language, languages

WORDED = (NAME, FACT)  # the roles that can be translated
# By role and by the language of the heading itself.
_HEADINGS = {
    (NAME, "en"): "name, names, common name, name common, animal name, species, creature",
    (NAME, "es"): "nombre, nombres, nombre comun, nombre del animal, especie, criatura",
    (NAME, ""): "animal",
    (FACT, "en"): "fact, facts, fun fact, fun facts, description, did you know",
    (FACT, "es"): "dato, datos, dato curioso, datos curiosos, curiosidad, descripcion, sabias que",
}


class Translated(NamedTuple):
    """A role in one language."""

    role: str
    language: str

    @property
    def meaning(self) -> str:
        return f"{self.role} ({self.language})"

    @property
    def heading(self) -> str:
        return f"{_(self.role)} ({self.language})"


class _Heading(NamedTuple):
    role: str
    tag: str  # the language that it names
    written_in: str

    @property
    def language(self) -> str:
        return self.tag or self.written_in


@cache
def translations() -> dict[str, Translated]:
    """Every one that a sheet can have, by its meaning."""
    every = (Translated(each, language) for language in languages() for each in WORDED)
    return {each.meaning: each for each in every}


@cache
def headings_known() -> dict[str, tuple[str, str]]:
    """Each with its role and the language that it is written in."""
    known = {heading: about for about, headings in _HEADINGS.items() for heading in headings.split(", ")}
    for each in translations().values():
        with in_language(each.language):
            known.setdefault(plain_words(_(each.role)), each)
    return known


def _read(heading: str) -> _Heading:
    rest, tag = split_language(heading)
    remark = re.fullmatch(r"([^(\[]*)[(\[]([^\W\d][^:]*)[)\]]", heading)
    if rest not in headings_known() and remark:  # it may name a language that we do not know, as "Name (Yurok)" does
        rest, tag = plain_words(remark[1]), tag or brief(remark[2])
    known, written_in = headings_known().get(rest, (role(heading) or "", ""))
    return _Heading(known, tag, written_in)


def _meaning(worded: str, language: str) -> tuple[str, str]:
    return (Translated(worded, language).meaning, "") if language in languages() else (LEFT_OUT, lacking(language))


def among_repeats(headings: Mapping[int, str]) -> dict[int, tuple[str, str]]:
    """Where several columns are headed as names or as facts: the meaning of each translation, and any warning.

    The main column is the first that names no language. The main facts are in the main names' language if they can be.
    """
    found: dict[int, tuple[str, str]] = {}
    language = ""
    for worded in WORDED:
        columns = {column: _read(heading) for column, heading in headings.items() if role(heading) == worded}
        order = (
            (each.tag not in ("", *languages()), bool(each.tag), bool(language) and each.language != language, column)
            for column, each in columns.items()
        )
        if columns:
            main = columns.pop(min(order)[-1])
            language = main.language
            for column, each in columns.items():
                if each.language and (each.tag != main.tag or each.language != main.language):
                    found[column] = _meaning(worded, each.language)
    return found


def among_spare(
    column: int, cells: Sequence[Cell], headings: Mapping[int, str], taken: Mapping[str, int]
) -> tuple[str, str] | None:
    """The same for one column that has no other use. `taken` has the column of each meaning so far."""
    filled = [text(cell) for cell in cells if text(cell)]
    worded, tag, language = _read(headings[column])
    if split_language(headings[column])[0] == "" and len(set(filled)) == len(filled):  # "Spanish", after its original
        worded = next((each for each in WORDED if taken.get(each) == column - 1), "")
    if worded not in WORDED or 2 * sum(map(is_figure, filled)) > len(filled):
        return None
    if worded not in taken:
        names = _read(headings[taken[NAME]]).language or "en"
        return (worded, "") if tag == names else _meaning(worded, tag) if tag else None
    main = _read(headings[taken[worded]])
    if not tag:
        language = language or next((each for each in languages() if each != main.tag), "")
        # Beside a plain Name, "Animal" or "Especie" may be anything: a kind, a pet's name or Latin.
        if not (main.tag if worded == NAME else main.language) or language == main.language:
            return None
    meaning, warning = _meaning(worded, tag or language)
    return None if (meaning in taken and not warning) or (tag and tag == main.tag) else (meaning, warning)
