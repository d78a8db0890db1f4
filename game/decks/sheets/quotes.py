"""Telling a cell of several lines from rows that two stray quotation marks have run together."""

import csv
import re

from game.decks.sheets.blocks import AnimalBlock
from game.decks.sheets.columns import NAME
from game.decks.sheets.measures import is_figure


def swallowed_rows(lines: list[str], separator: str, block: AnimalBlock) -> list[list[str]]:
    """The lines of one record as a row each, if more than one of them is a whole animal. Otherwise none."""
    animals = sum(_is_animal(_alone(line, separator, trimmed=False), block) for line in lines)
    return [_alone(line, separator, trimmed=True) for line in lines] if animals > 1 else []


def may_hide_rows(cell: str, separator: str) -> bool:
    """It has several lines, and separators used as no sentence uses them."""
    if "\n" not in cell and "\r" not in cell:
        return False
    mark = re.escape(separator)
    plain = re.sub(r"(?<=\d),(?=\d{3})", "", cell)  # 1,000
    unspaced = re.findall(rf"{mark}(?![ \r\n])", plain)
    return len(unspaced) > 1 or bool(re.search(rf"{mark} *\d* *{mark}", plain))


def _alone(line: str, separator: str, *, trimmed: bool) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=trimmed, strict=True))
    except csv.Error:
        return line.rstrip("\r\n").split(separator)


def _is_animal(row: list[str], block: AnimalBlock) -> bool:
    """Spaces count against it: "Count with me, 1, 2, 3" is a sentence."""
    cells = dict(enumerate(row))
    numbers = (cells.get(column, "") for column in block.categories.values())
    scored = [is_figure(cell) and not cell.startswith(" ") for cell in numbers]
    return sum(scored) >= min(len(scored), 2) > 0 and any(map(str.isalpha, cells.get(block.roles[NAME], "")))
