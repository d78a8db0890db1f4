"""Writing a deck as an .xlsx, in the current language."""

import io

from xlsxwriter import Workbook  # type: ignore[import-untyped]

from game.decks.cards import TOP_SCORE
from game.decks.draft import Draft
from game.decks.sheet_reading import MAX_ANIMALS, MAX_CATEGORIES, MIN_ANIMALS, MIN_CATEGORIES
from game.decks.sheets.cells import NO, YES, text
from game.decks.sheets.columns import CATEGORY, CREDIT, ENDANGERED, FACT, NAME, PICTURE, SCIENTIFIC
from game.decks.sheets.translated import translations
from game.language.translation import _

_SCORES = {str(score) for score in range(TOP_SCORE + 1)}
_WIDTHS = {NAME: 28, ENDANGERED: 14, PICTURE: 26, SCIENTIFIC: 28, FACT: 70, CREDIT: 24}


def workbook(draft: Draft) -> bytes:
    stream = io.BytesIO()
    with Workbook(stream, {"in_memory": True, "nan_inf_to_errors": True}) as book:
        _animals(book, draft)
        _help(book)
    return stream.getvalue()


def _animals(book: Workbook, draft: Draft) -> None:
    sheet = book.add_worksheet(_("Animals"))
    bold = book.add_format({"bold": True, "font_color": "#ffffff", "bg_color": "#1f5c3d", "num_format": "@"})
    # So that what is typed later stays as typed, and 3-5 does not become a date.
    words, figure = book.add_format({"num_format": "@"}), book.add_format({"num_format": "@", "align": "center"})
    number = book.add_format({"align": "center"})
    styles = [figure if column.meaning == CATEGORY else words for column in draft.columns]
    roles = {meaning: each.role for meaning, each in translations().items()}
    for index, (heading, column) in enumerate(zip(draft.headings, draft.columns, strict=True)):
        sheet.set_column(
            index,
            index,
            _WIDTHS.get(roles.get(column.meaning, column.meaning), min(max(len(heading) + 3, 10), 30)),
            styles[index],
        )
    for row, cells in enumerate(draft.grid):
        for index, cell in enumerate(cells):
            style, content = styles[index] if row else bold, text(cell)
            # Never `write`, which turns text into formulas and links.
            if type(cell) in (int, float) or (style is figure and content in _SCORES):
                sheet.write_number(row, index, float(content), number)
            elif content.startswith("<r>") and content.endswith(
                "</r>"
            ):  # write_string would take this for its own markup
                sheet.write_rich_string(row, index, content[:1], style, content[1:], style)
            elif content:
                sheet.write_string(row, index, content, style)
    sheet.freeze_panes(1, 1)
    endangered = draft.column_of(ENDANGERED)
    sheet.data_validation(1, endangered, MAX_ANIMALS, endangered, {"validate": "list", "source": [_(YES), _(NO)]})


def _help(book: Workbook) -> None:
    sheet = book.add_worksheet(_("Help"))
    sheet.set_column(0, 0, 110, book.add_format({"text_wrap": True, "valign": "top"}))
    lines = (
        _("Each row is one card. A deck has {fewest} to {most} animals.").format(fewest=MIN_ANIMALS, most=MAX_ANIMALS),
        _("Each column of numbers is a category. Rename them as you like, and keep {fewest} to {most} of them.").format(
            fewest=MIN_CATEGORIES, most=MAX_CATEGORIES
        ),
        _("Give every animal a score from 0 to 10, or a measurement such as 3.5 kg, in every category."),
        _("Put photos in the pictures folder, and type each file's name in the Picture column."),
        _("Endangered, Picture, Scientific name, Fact and Credit may be left empty."),
        _('For a second language, add the columns "Name (es)" and "Fact (es)". Head a category "Size [es: Tamaño]".'),
        _('Name recordings like "recordings/en/Heron.mp3" and "recordings/en/Heron fact.mp3", beside this file.'),
        _("The game adds the Endangered card and the rescue card for you."),
        _("The deck is named after its folder. Save this file, and the game shows the change."),
    )
    for row, line in enumerate(lines):
        sheet.write_string(row, 0, line)
