"""One cell's figure as people type it: "2 lb 8 oz", "3-5 years", "up to 1,200", "9/10"."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.decks.sheets.cells import folded
from game.decks.sheets.units import unit_of

LONGEST_FIGURE = 60  # letters
_DECIMAL = r"(?:\d+(?:[.,]\d+)*|[.,]\d+)"
_NUMBER = re.compile(
    rf"((?:\d+[ -])?{_DECIMAL} ?/ ?\d+|\d{{1,3}}(?: \d{{3}})+(?:[.,]\d+)?(?!\d)|{_DECIMAL}(?:e[+-]?\d\d?(?!\d))?)"
)
_HEDGES = re.compile(
    r"[~≈<>≤≥=+?*$€£]|\b(?:up to|as (?:much|many|long|fast) as|(?:more|less|fewer) than|at (?:least|most)"
    r"|or (?:more|less|so)|about|around|approx(?:imately)?|roughly|nearly|almost|over|under|circa|ca"
    r"|max(?:imum|imo)?|avg"
    r"|(?:on )?average|usually|just|only|from|between|hasta|(?:mas|menos|cerca|alrededor) de|al menos|o (?:mas|menos)"
    r"|aprox(?:imadamente)?|un[oa]s|casi|entre|desde|de(?= *$))\b\.?"
)
_RANGE = re.compile(r"(?:-|\b(?:to|a|or|o|hasta)\b)(?: ?-)?$")
_AND = re.compile(r"(?:,|\b(?:and|y|con))$")
_TIMES = {
    "k": 10**3,
    "thousand": 10**3,
    "mil": 10**3,
    "million": 10**6,
    "millon": 10**6,
    "millones": 10**6,
    "billion": 10**9,
}
_MARKS = str.maketrans(
    {
        "’": "'",
        "‘": "'",
        "′": "'",
        "´": "'",
        "”": '"',
        "“": '"',
        "″": '"',
        "–": "-",
        "—": "-",
        "−": "-",
        "²": " sq",
        "³": " cu",
    }
)
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*")


class Term(NamedTuple):
    number: Fraction
    unit: str = ""
    label: str = ""  # words that are no unit of ours, such as "eggs"
    out_of: int = 0  # what a lone fraction was written over
    times: int = 1  # as a word, such as "million"


Amount = tuple[tuple[Term, ...], ...]  # its one end or two, each a sum of terms


def decimal_marks(typed: str) -> set[str]:
    """Those that this text shows to be its writer's: "3,5" and "1.234.567" both show the comma."""
    found = set()
    for digits in re.findall(_DECIMAL, typed):
        marks = re.findall("[.,]", digits)
        if marks[1:] and _GROUPED.fullmatch(digits):
            found.add("." if marks[0] == "," else ",")
        elif marks and not _GROUPED.fullmatch(digits):
            found.add(marks[-1])
    return found


@lru_cache(maxsize=4096)
def amount(typed: str, point: str) -> Amount | None:
    """None if it is not a figure. `point` is the decimal mark where a number such as 1,200 could have either."""
    if len(typed) > LONGEST_FIGURE:
        return None
    before, *rest = _NUMBER.split(plain := _plain(typed))
    sign = _HEDGES.sub("", before).strip().removeprefix("c.")
    if not rest or sign not in ("", "-"):
        return None
    ends: list[list[Term]] = [[]]
    for digits, after in zip(rest[::2], rest[1::2], strict=True):
        more, after = len(rest) > 2 * (sum(map(len, ends)) + 1), after.strip()
        joiner = more and (_RANGE.search(after) or _AND.search(after))
        if not (term := _term(digits, after[: joiner.start()] if joiner else after, point)):
            return None
        ends[-1].append(term._replace(number=-term.number) if sign else term)
        sign = "-" if joiner and joiner[0][1:].endswith("-") else ""
        if joiner and (joiner.re is _RANGE or plain.startswith(("between", "entre"))):
            ends.append([])
    return _whole(ends)


def _plain(typed: str) -> str:
    spaced = "".join(f" {letter}" if "<fraction>" in unicodedata.decomposition(letter) else letter for letter in typed)
    plain = folded(spaced.translate(_MARKS)).replace("⁄", "/").replace("''", '"').removeprefix("'")
    plain = re.sub(r"(?<=\d) (?:out of|de|sobre) (?=\d)", "/", plain)
    plain = re.sub(r"(?<=')-(?=\d+\")|(?<=\S) ?\(.*\)$| ?(?:±|\+/-).*?(?=[a-z%]|$)", " ", plain)
    return " ".join(plain.split())


def _term(digits: str, after: str, point: str) -> Term | None:
    words = _HEDGES.sub("", after).strip(" .")
    first, _space, others = words.partition(" ")
    times, words = (_TIMES[first], others) if first in _TIMES else (1, words)
    unit = unit_of(words)
    if not unit and (len(words.split()) > 3 or not re.fullmatch(r"(?:[°a-z][a-z /.]*)?", words)):
        return None
    top, slash, bottom = digits.partition("/")
    try:
        if not slash:
            return Term(_number(top, point) * times, unit, "" if unit else words, times=times)
        *whole, part = re.split("[ -]", top.strip())
        number = sum(map(int, whole)) + _number(part, point) / int(bottom)
    except (ValueError, ZeroDivisionError):
        return None
    return Term(number * times, unit, "" if unit else words, 0 if whole or unit else int(bottom))


def _number(digits: str, point: str) -> Fraction:
    """Raises a ValueError for marks that make no sense, as in a date."""
    digits = digits.replace(" ", "")
    mark = next(iter(decimal_marks(digits)), point)
    whole, _mark, decimals = digits.partition(mark)
    if re.search("[.,]", whole) and not _GROUPED.fullmatch(whole):
        raise ValueError(digits)
    return Fraction(re.sub("[.,]", "", whole) + "." * bool(decimals) + decimals)


def _whole(ends: list[list[Term]]) -> Amount | None:
    """The first end of "3-5 years" takes the second's unit, and the 3 of 5'3 is inches."""
    if ends[2:]:
        return None
    for end in ends:
        if len(end) == 2 and end[0].unit == "foot" and not end[1].unit and not end[1].label:
            end[1] = end[1]._replace(unit="inch")
        if end[1:] and not all(term.unit for term in end):
            return None
    low, high = ends[0][0], ends[-1][0]
    if ends[1:] and not low.unit and not low.label:
        if low.number > high.number:
            return None
        shared = low.times == 1 and low.number * high.times <= high.number  # as in "2-3 million"
        ends[0][0] = high._replace(number=low.number * high.times if shared else low.number)
    return tuple(map(tuple, ends))
