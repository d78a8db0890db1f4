"""A sheet in which no heading says which column has the names."""

from dataclasses import replace

from game.decks.problems import DeckError, Problem, brief
from game.decks.sheets.cells import address, text
from game.decks.sheets.columns import NAME, filled, has_name, heading_row
from game.decks.sheets.files import Tab
from game.decks.sheets.measures import is_figure
from game.language.translation import _

_LOOKED_AT = 20  # rows


def _likely(tabs: list[Tab]) -> tuple[Tab, int] | None:
    """The first of the fullest rows near the top of the first tab that has any."""
    tab = next((tab for tab in tabs if not tab.hidden and any(map(filled, tab.grid))), None)
    return (
        None if tab is None else (tab, max(range(len(tab.grid)), key=lambda row: (min(filled(tab.grid[row]), 3), -row)))
    )


def no_name(tabs: list[Tab]) -> DeckError:
    message = _("No column is headed Name. Above the animals, put a row with Name and the categories.")
    if not (likely := _likely(tabs)):
        return DeckError(message)
    tab, top = likely
    headings = [text(cell) for cell in tab.grid[top] if text(cell)]
    if tab.separated and len(headings) == 1 and has_name([*headings[0].split()]) and " " in headings[0]:
        return DeckError(_("The columns in this file are separated by spaces. They need commas or tabs between them."))
    found = ", ".join(f'"{brief(heading)}"' for heading in headings[:12])
    return DeckError(f"{message} " + _("Row {row} has: {headings}.").format(row=top + 1, headings=found))


def with_a_name(tabs: list[Tab]) -> list[Tab]:
    """The first column of words is taken for it, in the window, where that can be put right."""
    if any(heading_row(tab.grid) is not None for tab in tabs if not tab.hidden) or not (likely := _likely(tabs)):
        return tabs
    tab, top = likely
    if filled(tab.grid[top]) < 2 or any(map(is_figure, tab.grid[top])):
        return tabs
    for column, heading in enumerate(tab.grid[top]):
        below = [row[column] for row in tab.grid[top + 1 :][:_LOOKED_AT] if row[column:] and text(row[column])]
        if below and not any(map(is_figure, below)):
            headings = [NAME if each == column else cell for each, cell in enumerate(tab.grid[top])]
            warning = Problem(_("This column is taken for the names."), address(top, column), content=text(heading))
            named = replace(
                tab, grid=[*tab.grid[:top], headings, *tab.grid[top + 1 :]], warnings=(*tab.warnings, warning)
            )
            return [named if each is tab else each for each in tabs]
    return tabs
