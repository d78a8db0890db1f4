"""A column of a category: whole scores, or measurements put in their true order."""

import datetime
import re
from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.decks.cards import TOP_SCORE
from game.decks.problems import DeckError
from game.decks.sheets.amounts import Amount, Term, amount, decimal_marks
from game.decks.sheets.cells import Cell, text
from game.decks.sheets.units import PERCENT, heading_unit, is_another_unit, size_of
from game.language.translation import _

_SCORE = re.compile(r"'?\+?0*(\d\d?)(?:[.,](?:0{0,2}|0{4,}))?(?:[eE]\+?0+)?(?: ?(?:/|out of|de|sobre) ?10)?")
_TEN = re.compile(r"1(?:[.,]0*)?[eE]\+?0*1")  # in a column formatted as Scientific
_DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}.*|\d\d?[-/]\d\d?|\d\d?[-/][^\W\d]{3,4}\.?|[^\W\d]{3,4}[-/]\d\d?|\d+:\d\d.*"
)
_MARKED_OUT_OF = (5, 10, 20, 100)


class Measured(NamedTuple):
    """By a cell's place in the column."""

    sizes: dict[int, Fraction]
    faults: dict[int, str]
    scores: bool


def score(cell: Cell) -> int | None:
    found = _SCORE.fullmatch("10" if _TEN.fullmatch(text(cell)) else text(cell))
    return int(found[1]) if found and int(found[1]) <= TOP_SCORE else None


def is_figure(cell: Cell) -> bool:
    return not isinstance(cell, datetime.date | datetime.time | datetime.timedelta) and bool(amount(text(cell), "."))


def marks_in(cells: Collection[Cell]) -> frozenset[str]:
    """A number that the spreadsheet holds as a number says nothing of how its owner types."""
    return frozenset(
        mark for cell in cells if isinstance(cell, str) and is_figure(cell) for mark in decimal_marks(cell)
    )


def measure(heading: str, cells: Sequence[Cell], sheet_marks: frozenset[str]) -> Measured:
    """`sheet_marks` are the decimal marks in all the categories."""
    figures = {place: cell for place, cell in enumerate(cells) if is_figure(cell)}
    faults = {place: _fault(cell) for place, cell in enumerate(cells) if place not in figures}
    scores = {place: Fraction(found) for place, cell in figures.items() if (found := score(cell)) is not None}
    if len(scores) == len(figures):
        return Measured(scores, faults, True)
    marks = marks_in(figures.values()) or sheet_marks
    readings = {point: _sizes(heading, figures, point) for point in (marks if len(marks) == 1 else ".,")}
    sizes, unclear = next(iter(readings.values()))
    if len(readings) > 1 and ranks(sizes) != ranks(other := readings[","][0]):
        # With nothing else to go by, 1,200 is thousands. 1.200 could as well be either.
        doubtful = (
            place for place in sizes if sizes[place] != other.get(place) and (marks or "." in text(cells[place]))
        )
        unclear |= dict.fromkeys(doubtful, _("This could be thousands or decimals. Type it as 1200, or as 1.2."))
    return Measured(sizes, faults | unclear, False)


def stray_among_scores(cells: Sequence[Cell]) -> int | None:
    """The place of a lone number that is no score, such as 77 for 7. It turns the whole column into measurements."""
    strays = [place for place, cell in enumerate(cells) if score(cell) is None]
    lone = len(strays) == 1 < len(cells) and is_figure(cell := cells[strays[0]]) and text(cell)[-1].isdigit()
    return strays[0] if lone else None


def ranks(sizes: dict[int, Fraction]) -> dict[int, int]:
    """Two for each that it beats and one for each that it ties, so that ranks compare from column to column."""
    counts, rank, below = Counter(sizes.values()), {}, 0
    for size in sorted(counts):
        rank[size], below = 2 * below + counts[size] - 1, below + counts[size]
    return {place: rank[size] for place, size in sizes.items()}


def _fault(cell: Cell) -> str:
    if not text(cell):
        return _("This cell is empty. Type a score from 0 to 10, or a measurement.")
    if isinstance(cell, datetime.date | datetime.time | datetime.timedelta) or _DATE.fullmatch(text(cell)):
        return _("This is a date or a time. Format the cell as text, and type the figure again.")
    return _("This is not a figure. Type a score from 0 to 10, or a measurement such as 3.5 kg.")


def _sizes(heading: str, cells: dict[int, Cell], point: str) -> tuple[dict[int, Fraction], dict[int, str]]:
    read = {place: amount(text(cell), point if isinstance(cell, str) else ".") for place, cell in cells.items()}
    amounts = {place: found for place, found in read.items() if found}
    column = _Column(heading, amounts.values())
    sizes, faults = {}, {place: _fault(cells[place]) for place in read.keys() - amounts}
    for place, ends in amounts.items():
        try:
            sizes[place] = sum((column.size(term) for end in ends for term in end), Fraction(0)) / len(ends)
        except DeckError as error:
            faults[place] = str(error)
    return sizes, faults


class _Column:
    """What its cells have in common, by which each is understood."""

    def __init__(self, heading: str, amounts: Collection[Amount]) -> None:
        terms = [term for ends in amounts for end in ends for term in end]
        typed = Counter(term.unit for term in terms if term.unit)
        self._headed = heading_unit(heading) if typed else ""
        self._usual = self._headed or (next(iter(typed)) if len(typed) == 1 else "")  # of a bare number
        units = typed + Counter(self._usual for term in terms if self._usual and not term.unit)
        self._converts = len(units) > 1
        kinds = Counter(size_of(unit)[1] for unit in units.elements()) if self._converts else Counter([""])
        self._kind, self._has_units = kinds.most_common(1)[0][0], bool(units)
        labels = Counter(term.label.removesuffix("s") for term in terms if term.label)
        self._label = labels.most_common(1)[0][0] if labels else ""
        overs = {term.out_of for term in terms if term.out_of}
        fractional = any(0 < term.number < 1 and not term.out_of for term in terms)
        self._marked = not units and not fractional and len(overs) == 1 and overs <= {*_MARKED_OUT_OF}

    def size(self, term: Term) -> Fraction:
        label = term.label.removesuffix("s")
        if label and (self._has_units or (label != self._label and any(map(is_another_unit, (label, self._label))))):
            raise DeckError(_("This unit cannot be compared with the others in its column. Check its spelling."))
        if not self._has_units or not term.number:
            return term.number * term.out_of if self._marked and term.out_of else term.number
        unit = term.unit or self._usual
        if not unit or (unit == PERCENT and not term.unit and not self._headed and term.number < 1):
            raise DeckError(_("It is not clear what unit this is in. Type the unit after it."))
        if not self._converts:
            return term.number
        size, kind = size_of(unit)
        if kind != self._kind:
            raise DeckError(
                _("This measures something different from the rest of its column, as a weight among lengths does.")
            )
        return term.number * size
