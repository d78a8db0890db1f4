"""A card's name and fact in the deck's other language, typed beside the card."""

from functools import partial

from game.art.geometry import Box
from game.art.palette import INK, SOFT_INK, WHITE
from game.decks.cards import MAIN, Card
from game.decks.problems import shortened
from game.decks.sheets.columns import FACT, NAME
from game.decks.sheets.language_names import language_label
from game.decks.sheets.translated import Translated, translations
from game.engine.canvas import Canvas
from game.engine.controls import Control
from game.language.translation import N_, _, current_language, languages
from game.studio.cursor import Cursor
from game.studio.editor import Editor

_LABELS = {NAME: N_("Name in {language}"), FACT: N_("Fact in {language}")}
_LETTER = 14.5  # the width of a wide one, at the smallest size


def translation_label(translated: Translated) -> str:
    return _(_LABELS[translated.role]).format(language=language_label(translated.language))


def language_typed(editor: Editor, cursor: Cursor) -> str:
    """That of the cell with the caret."""
    translated = cursor.at and translations().get(editor.draft.columns[cursor.at[1]].meaning)
    return translated.language if translated else MAIN


def draw_other_language(ui: Canvas, room: Box, editor: Editor, cursor: Cursor, row: int, card: Card) -> None:
    language = _other_language(editor, cursor)
    own = card.wording(language)
    for role, words, line in zip((NAME, FACT), (own.name, own.fact), room.rows(2, 8), strict=True):
        translated = Translated(role, language)
        ui.fill(line, WHITE, 14)
        label, field = line.cut_left(250, 8)
        ui.text(translation_label(translated), label.inset(14, 4), 28, SOFT_INK, align="left", bold=False)
        if cursor.at and cursor.at[1] in editor.draft.columns_of(translated.meaning):
            cursor.entry.draw(ui, field, 32)
        else:
            pencil, rest = field.inset(14, 4).cut_right(30, 8)
            ui.text(shortened(words, int(rest.w / _LETTER)), rest, 30, INK, align="left")
            ui.icon("pencil", pencil, SOFT_INK)
        ui.add(Control(f"other-{role.lower()}", line, partial(_open, editor, cursor, row, translated), 14, fine=True))


def _other_language(editor: Editor, cursor: Cursor) -> str:
    """A deck with no translations is taken to be in the window's language."""
    if (typed := language_typed(editor, cursor)) != MAIN:
        return typed
    given = [each.language for meaning, each in translations().items() if editor.draft.columns_of(meaning)]
    given += (language for language, _names in editor.table.category_wordings if language != MAIN)
    now = current_language()
    return now if now in given else next((each for each in (*given, *languages()) if each != now), now)


def _open(editor: Editor, cursor: Cursor, row: int, translated: Translated) -> None:
    """Both columns come at once, so that Tab leads from the name to the fact."""
    name, fact = (Translated(role, translated.language).meaning for role in (NAME, FACT))
    editor.change(editor.draft.having(name).having(fact))
    cursor.open((row, editor.draft.column_of(translated.meaning)))
