"""What one cell of a sheet means: text, or yes and no."""

import datetime
import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from game.decks.problems import DeckError
from game.language.translation import N_, _, in_language, languages

Cell = str | int | float | bool | datetime.date | datetime.time | datetime.timedelta
Grid = list[list[Cell]]  # from A1; rows may differ in length

MAX_LETTERS = 5000  # in a cell that is part of a card
YES, NO = N_("yes"), N_("no")
_YES = ("y", "true", "t", "1", "x", "si", "s", "verdadero", "v", "cierto", "endangered", "en peligro", *"✓✔☑☒✅")
# As a conservation status is written. Only the two gravest count.
_YES_STATUS = ("critically endangered", "en peligro critico", "en peligro de extincion", "en", "cr")
_NO_STATUS = (
    *("least concern", "near threatened", "vulnerable", "threatened", "data deficient", "not evaluated", "not listed"),
    *(
        "common",
        "safe",
        "stable",
        "lc",
        "nt",
        "vu",
        "dd",
        "ne",
        "preocupacion menor",
        "casi amenazado",
        "casi amenazada",
    ),
)
_NO = ("", "n", "false", "f", "0", "falso", "not endangered", *"-–—☐")

# Controls, soft hyphens, zero-width spaces, direction marks and emoji selectors: pasted in, and never seen.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]"
)
_WHOLE = re.compile(r"'?([+-]?\d{1,15})(?:[.,](0*))?(?:[eE]\+?0+)?")


def address(row: int, column: int) -> str:
    """As a spreadsheet names the cell: (0, 0) is A1."""
    from xlsxwriter.utility import xl_rowcol_to_cell  # type: ignore[import-untyped]

    return str(xl_rowcol_to_cell(row, column))


def text(cell: Cell) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"  # as many digits as a spreadsheet shows
    return " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", str(cell))).split())


def folded(words: str) -> str:
    """Without letter case or accents."""
    return "".join(
        letter for letter in unicodedata.normalize("NFKD", words.casefold()) if not unicodedata.combining(letter)
    )


def spellings(message: str, others: Iterable[str]) -> frozenset[str]:
    """A word in every language of the game, so that whatever a template says can be read back."""
    found = set(others)
    for language in languages():
        with in_language(language):
            found.add(_(message))
    return frozenset(map(folded, found))


def words(cell: Cell) -> str:
    if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
        raise DeckError(_("This has turned into a date or a time. Format the cell as text and type it again."))
    if len(content := text(cell)) > MAX_LETTERS:
        raise DeckError(_("This cell holds more than {limit} letters. Shorten it.").format(limit=MAX_LETTERS))
    return content


@cache
def _answers() -> dict[str, bool]:
    return dict.fromkeys(spellings(YES, _YES + _YES_STATUS), True) | dict.fromkeys(
        spellings(NO, _NO + _NO_STATUS), False
    )


def answer(cell: Cell) -> bool | None:
    content = folded(text(cell))
    return _answers().get(whole[1] if (whole := _WHOLE.fullmatch(content)) else content.removesuffix("."))


def yes_or_no(cell: Cell) -> bool:
    if (found := answer(cell)) is None:
        raise DeckError(_("It is not clear whether this means yes or no. Type yes or no."))
    return found
