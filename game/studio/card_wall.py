"""A deck's cards, a page at a time."""

from collections.abc import Callable

from game.art.card_frame import CARD_ASPECT
from game.art.geometry import Box
from game.art.palette import ALERT, GO, INK, PAPER, SAND, WHITE
from game.decks.art.faces import CardFace
from game.decks.problems import brief
from game.engine.canvas import Canvas
from game.engine.controls import Action, Control
from game.engine.pages import Pager
from game.studio.editor import Editor
from game.studio.remarks import advice_for, by_cell

ON_A_PAGE = 12


def draw_small_card(ui: Canvas, box: Box, face: CardFace | None, name: str) -> None:
    """Its name stands in until it is drawn."""
    if not face or not ui.picture(face, box):
        ui.fill(box, PAPER, 14)
        ui.icon("picture", box.part(0.25, 0.1, 0.5, 0.4), SAND)
        ui.text(brief(name)[:30], box.part(0.05, 0.5, 0.9, 0.45), 26)


def draw_wall(ui: Canvas, room: Box, editor: Editor, pager: Pager, edit: Callable[[int], Action]) -> None:
    """A badge marks a card that is unfinished, or that there is advice about."""
    cards, room = pager.leaf(ui, room, list(editor.cards.items()), ON_A_PAGE)
    unfinished = {row for row, _column in by_cell(editor.problems)}
    for (row, card), cell in zip(cards, room.grid(ON_A_PAGE, CARD_ASPECT, 16), strict=False):
        draw_small_card(ui, cell.moved(0, 6 * (f"card-{row}" in ui.pressed)), editor.face(card), card.name)
        ui.add(Control(f"card-{row}", cell, edit(row), 14))
        if row in unfinished or advice_for(editor, row):
            icon, ground, colour = ("pencil", ALERT, WHITE) if row in unfinished else ("hint", GO, INK)
            ui.fill(badge := Box.around(cell.at(0.06, 0.04), 48), ground, 24)
            ui.icon(icon, badge.scaled(0.62), colour)
