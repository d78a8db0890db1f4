"""What each column is for, where its heading alone does not say, and which rows are not animals."""

import re
from collections.abc import Mapping, Sequence

from game.decks.sheets.cells import Cell, answer, folded, text
from game.decks.sheets.columns import CATEGORY, ENDANGERED, LEFT_OUT, PICTURE, loose_role
from game.decks.sheets.measures import is_figure
from game.language.translation import _

_ID = re.compile(r"#|n[o°º]?\.?|(.*[ _])?(id|#|no\.|n[°º])|code|codigo|index|indice|row|fila")
_MAYBE_ID = re.compile(r"(card |row |carta )?(num\.?|number|numero|rank|item|order|orden)( de (lista|carta))?")
_TOTAL = re.compile(
    r"(class |grand |overall )?(totals?|totales|sum|suma|averages?|avg|mean|median|promedios?|media|mediana"
    r"|maximum|minimum|maximo|minimo)( (score|general|de la clase))?[.:]?"
)


def is_total(name: Cell) -> bool:
    return bool(_TOTAL.fullmatch(folded(text(name))))


def guess(heading: str, cells: Sequence[Cell], taken: Mapping[str, int]) -> tuple[str, str]:
    """For a column that has no role by its heading: its meaning, and a warning if it is left out."""
    filled = [cell for cell in cells if text(cell)]
    figures = sum(map(is_figure, filled))
    loose = loose_role(heading)
    if loose and loose not in taken and _suits(loose, filled, figures):
        return loose, ""
    if not filled:
        return LEFT_OUT, _("This column is empty, so it is left out.")
    if _numbers_the_rows(folded(heading), [*map(text, filled)]):
        return LEFT_OUT, _("This column numbers the rows, so it is left out.")
    if 2 * figures < len(filled):
        return LEFT_OUT, _("This column does not hold figures, so it is left out.")
    return CATEGORY, ""


def _suits(role: str, filled: Sequence[Cell], figures: int) -> bool:
    if role == ENDANGERED:
        return all(answer(cell) is not None for cell in filled)
    if role == PICTURE:
        return all(re.search(r"\.\w{3,4}$", text(cell)) for cell in filled)
    return 2 * figures <= len(filled)


def _numbers_the_rows(heading: str, filled: list[str]) -> bool:
    counting = filled == [str(number) for number in range(1, len(filled) + 1)]
    return bool(
        (_ID.fullmatch(heading) and len(set(filled)) == len(filled)) or (_MAYBE_ID.fullmatch(heading) and counting)
    )
