"""A deck's categories and their icons, and what each other column of its sheet is taken for."""

from functools import partial

from game.art.geometry import Box
from game.art.palette import GO_PALE, HAZE, PAPER, SAND, SOFT_INK, WHITE
from game.decks.art.categories import OFFERED, category_look
from game.decks.draft import ROLES, Column, role_heading
from game.decks.problems import brief, shortened
from game.decks.sheet_reading import MAX_CATEGORIES
from game.decks.sheets.cells import text
from game.decks.sheets.columns import CATEGORY, ENDANGERED, LEFT_OUT, NAME, PICTURE
from game.decks.sheets.translated import translations
from game.engine.canvas import Canvas
from game.engine.controls import Action, Control, Go, opening
from game.engine.pages import Pager
from game.engine.stumps import draw_medal
from game.engine.widgets import Button
from game.language.translation import N_, _
from game.studio.cursor import HEADING, Cursor
from game.studio.editor import Editor
from game.studio.other_language import translation_label
from game.studio.pick import PickScene

_LABELS = {CATEGORY: N_("Category"), LEFT_OUT: N_("Left out"), **{role: role for role in ROLES}}
_ROW, _GAP, _HINT = 88, 12, 56


def draw_columns(ui: Canvas, room: Box, editor: Editor, cursor: Cursor, pager: Pager) -> None:
    draft = editor.draft
    categories = draft.columns_of(CATEGORY)
    own, others = room.cut_top(MAX_CATEGORIES * (_ROW + _GAP), 20) if ui.tall else room.cut_left(room.w * 0.46, 30)
    rows = own.cut_top(MAX_CATEGORIES * (_ROW + _GAP) - _GAP)[0].rows(MAX_CATEGORIES, _GAP)
    for order, (column, row) in enumerate(zip(categories, rows, strict=False)):
        icon, rest = row.cut_left(_ROW, _GAP)
        draw_medal(ui, icon.scaled(0.9), category_look(editor.table.categories, order, editor.table.icons))
        ui.add(Control(f"icon-{column}", icon, partial(_pick_icon, editor, column), _ROW / 2, fine=True))
        meaning, field = rest.cut_right(230, _GAP)
        draw_field(ui, f"heading-{column}", field, cursor, (HEADING, column), draft.headings[column])
        _draw_choice(ui, f"meaning-{column}", meaning, _("Change…"), partial(_pick_meaning, editor, cursor, column))
    hint, others = others.cut_bottom(_HINT, _GAP)
    ui.fill(hint, HAZE, 14)
    ui.text(_("A category in two languages: Size [es: Tamaño]"), hint.inset(14, 4), 28, align="left", bold=False)
    if len(categories) < MAX_CATEGORIES:
        _draw_choice(
            ui, "add-category", rows[len(categories)], "+ " + _("Add a category"), partial(_add, editor, cursor)
        )
    _draw_others(ui, others, editor, cursor, pager)


def draw_field(ui: Canvas, name: str, box: Box, cursor: Cursor, at: tuple[int, int], shown: str) -> None:
    if cursor.at == at:
        cursor.entry.draw(ui, box, 40)
    else:
        ui.fill(box, WHITE, 14)
        pencil, words = box.inset(14, 4).cut_right(36, 8)
        ui.text(brief(shown), words, 40, align="left")
        ui.icon("pencil", pencil, SOFT_INK)
    ui.add(Control(name, box, cursor.opener(at), 14, fine=True))


def _draw_choice(ui: Canvas, name: str, box: Box, label: str, action: Action) -> None:
    ui.panel(box, GO_PALE if name in ui.pressed else PAPER, 20)
    ui.text(label, box.inset(10, 4), 30)
    ui.add(Control(name, box, action, 20, fine=True))


def _draw_others(ui: Canvas, room: Box, editor: Editor, cursor: Cursor, pager: Pager) -> None:
    """Each with a sample of what it holds. Rows that were taken for totals come last."""
    draft, lines = editor.draft, list[tuple[str, str, str, str, Action]]()
    for index, column in enumerate(draft.columns):
        sample = next(filter(None, (text(row[index]) for row in draft.rows)), "")
        # Under its own heading, a role is not a guess.
        plain = column.meaning != LEFT_OUT and column.heading in (column.meaning, role_heading(column.meaning))
        if column.meaning != CATEGORY and sample and not plain:
            pick = partial(_pick_meaning, editor, cursor, index)
            lines.append((f"meaning-{index}", column.heading, sample, _label(column.meaning), pick))
    for total in filter(draft.is_total, range(len(draft.rows))):
        keep = partial(editor.change, draft.as_a_card(total))
        lines.append(
            (
                f"total-{total}",
                draft.text(total, NAME),
                _("This row sums up the others, so it is left out."),
                _("Make it a card"),
                keep,
            )
        )
    count = int((room.h - 140 * ui.tall + _GAP) // (_ROW + _GAP))
    shown, room = pager.leaf(ui, room, lines, count)
    for (name, heading, sample, label, action), row in zip(
        shown, room.cut_top(count * (_ROW + _GAP) - _GAP)[0].rows(count, _GAP), strict=False
    ):
        choice, words = row.cut_right(230, _GAP)
        ui.fill(words, SAND, 14)
        top, under = words.inset(14, 3).cut_top(46)
        ui.text(brief(heading)[:34], top, 32, align="left")
        ui.text(shortened(sample, 33), under, 24, SOFT_INK, align="left", bold=False)
        _draw_choice(ui, name, choice, label, action)


def _label(meaning: str) -> str:
    return translation_label(translations()[meaning]) if meaning in translations() else _(_LABELS.get(meaning, meaning))


def _set(editor: Editor, index: int, **changes: str) -> None:
    editor.change(editor.draft.with_column(index, editor.draft.columns[index]._replace(**changes)))


def _add(editor: Editor, cursor: Cursor) -> None:
    cursor.close()
    editor.change(editor.draft.with_column(len(editor.draft.columns), Column(_("Category"), CATEGORY)))
    cursor.open((HEADING, len(editor.draft.columns) - 1))


def _pick_icon(editor: Editor, index: int) -> Go:
    buttons = [
        Button(
            icon,
            f"../categories/{icon}",
            partial(_set, editor, index, icon=icon),
            chosen=icon == editor.draft.columns[index].icon,
        )
        for icon in OFFERED
    ]
    return opening(partial(PickScene, _("Pick an icon"), buttons))


def _pick_meaning(editor: Editor, cursor: Cursor, index: int) -> Go:
    cursor.close()
    column = editor.draft.columns[index]
    full = len(editor.draft.columns_of(CATEGORY)) >= MAX_CATEGORIES and column.meaning != CATEGORY
    icons = {CATEGORY: "chart", LEFT_OUT: "minus", ENDANGERED: "warning", PICTURE: "picture"}
    buttons = [
        Button(
            meaning.lower().replace(" ", "-"),
            icons.get(meaning, "text"),
            None if full and meaning == CATEGORY else partial(_set, editor, index, meaning=meaning),
            _label(meaning),
            chosen=meaning == column.meaning,
        )
        for meaning in (*_LABELS, *translations())
    ]
    return opening(partial(PickScene, _('What is "{heading}"?').format(heading=brief(column.heading)), buttons))
