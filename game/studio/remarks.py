"""What a deck still needs, in words, and which card each remark is about."""

from collections.abc import Iterable
from dataclasses import replace

from xlsxwriter.utility import xl_cell_to_rowcol  # type: ignore[import-untyped]

from game.decks.cards import Deck
from game.decks.problems import Problem, brief, first_few, gathered
from game.decks.sheet_reading import MIN_ANIMALS, MIN_CATEGORIES
from game.decks.sheets.cells import text
from game.decks.sheets.columns import CATEGORY, NAME
from game.engine.pages import Note
from game.language.translation import _, ngettext
from game.studio.editor import Editor

CellAt = tuple[int, int]  # a draft's row and column
_NAMES_LISTED = 8


def by_cell(problems: Iterable[Problem]) -> dict[CellAt, str]:
    cells = ((xl_cell_to_rowcol(problem.cell), problem.message) for problem in problems if problem.cell)
    return {(row - 1, column): message for (row, column), message in cells}


def needs(editor: Editor) -> str:
    draft, table, faults = editor.draft, editor.table, by_cell(editor.problems)
    empty = [draft.columns[column].meaning for row, column in faults if not text(draft.rows[row][column])]
    cards, categories = MIN_ANIMALS - len(table.cards), MIN_CATEGORIES - len(table.categories)
    names, numbers, others = empty.count(NAME), empty.count(CATEGORY), len(faults) - len(empty)
    wanted = (
        (cards, ngettext("{count} more card", "{count} more cards", cards)),
        (categories, ngettext("{count} more category", "{count} more categories", categories)),
        (names, ngettext("{count} name", "{count} names", names)),
        (numbers, ngettext("{count} number", "{count} numbers", numbers)),
        (others, ngettext("{count} correction", "{count} corrections", others)),
    )
    if listed := [words.format(count=count) for count, words in wanted if count > 0]:
        return _("A draft. It still needs: {what}.").format(what=", ".join(listed))
    return (
        editor.problems[0].message
        if editor.problems
        else _("Ready to play, with {count} cards.").format(count=len(table.cards))
    )


def card_notes(editor: Editor, row: int) -> list[Note]:
    """An empty cell speaks for itself."""
    draft, reviewed = editor.draft, editor.reviewed
    notes = [
        Note(f"{draft.headings[column]}: {message}")
        for (at, column), message in by_cell(editor.problems).items()
        if at == row and text(draft.rows[row][column])
    ]
    if reviewed:
        notes += (
            Note(each.message, "eye", False)
            for each in reviewed.warnings
            if row in (at for at, _column in by_cell([each]))
        )
    if advice := advice_for(editor, row):
        notes.append(Note(advice, "hint", False))
    return notes


def finished_deck(editor: Editor) -> Deck | None:
    """Without its unfinished cards, so that one absent child does not hold up the class."""
    if not editor.problems or editor.opening:
        return editor.deck
    return editor.without(frozenset(row for row, _column in by_cell(editor.problems)))


def advice_for(editor: Editor, row: int) -> str:
    report = editor.reviewed and editor.reviewed.balance
    return report.advice_for(card.id) if report and (card := editor.cards.get(row)) else ""


def deck_notes(editor: Editor) -> list[Note]:
    """Cards go by their names here, since a cell's address means nothing in the window."""
    reviewed = editor.reviewed

    def name_of(row: int) -> str:
        return brief(editor.draft.text(row, NAME)) or _("Card {number}").format(number=row + 1)

    def named(problem: Problem) -> Problem:
        row = next((row for row, _column in by_cell([problem])), -1)
        return replace(problem, cell=name_of(row) if row >= 0 else "")

    blanks = {at for at in by_cell(editor.problems) if at[0] >= 0 and not text(editor.draft.rows[at[0]][at[1]])}
    typed = (problem for problem in editor.problems if not by_cell([problem]).keys() & blanks)
    notes = [Note(str(problem)) for problem in gathered(map(named, typed))]
    if rows := sorted({row for row, _column in blanks}):
        names = first_few(list(map(name_of, rows)), _NAMES_LISTED)
        notes.append(Note(_("These cards still need a name or a number: {names}").format(names=names)))
    later = (
        (each for each in reviewed.warnings if each.message not in {old.message for old in editor.warnings})
        if reviewed
        else ()
    )
    notes += (Note(str(warning), "eye", False) for warning in gathered((*editor.warnings, *map(named, later))))
    if reviewed and reviewed.balance:
        notes.append(Note(" ".join(reviewed.balance.summary), "clock", False))
        notes += (Note(advice, "hint", False) for advice in reviewed.balance.advice)
    return notes
