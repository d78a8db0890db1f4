"""From the cells of a deck's categories to each card's values."""

from collections.abc import Sequence
from typing import NamedTuple

from game.decks.cards import TOP_SCORE, Figure
from game.decks.sheets.cells import Cell, text
from game.decks.sheets.measures import marks_in, measure, ranks

UNKNOWN = "?"  # on a card that is not finished


class Numbers(NamedTuple):
    values: tuple[int, ...]
    figures: tuple[Figure, ...] = ()


def numbers_of(
    categories: Sequence[str], columns: Sequence[Sequence[Cell]], cards: int
) -> tuple[list[Numbers], dict[tuple[int, int], str]]:
    """With the faults, by card and category.

    Scores stand as they are. Beside any measurement they become ranks too, so that a card's highest value is always
    in the category where it ranks best.
    """
    marks = marks_in([cell for column in columns for cell in column])
    read = [measure(category, column, marks) for category, column in zip(categories, columns, strict=True)]
    faults = {(card, index): fault for index, each in enumerate(read) for card, fault in each.faults.items()}
    scores = all(each.scores for each in read)
    values = [{card: int(size) for card, size in each.sizes.items()} if scores else ranks(each.sizes) for each in read]

    def figure(card: int, index: int) -> Figure:
        if (card, index) in faults:
            return Figure(UNKNOWN, 0, read[index].scores)
        column, value = read[index], values[index][card]
        height = value if scores else round(1 + (TOP_SCORE - 1) * value / max(2 * (len(column.sizes) - 1), 1), 3)
        typed = str(column.sizes[card]) if column.scores else text(columns[index][card]).removeprefix("'")
        return Figure(typed, height, column.scores)

    numbers = []
    for card in range(cards):
        figures = tuple(figure(card, index) for index in range(len(read)))
        plain = scores and all(each.text != UNKNOWN for each in figures)
        numbers.append(Numbers(tuple(column.get(card, 0) for column in values), () if plain else figures))
    return numbers, faults
