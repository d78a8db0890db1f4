"""What every screen has: the way back, the prompt in a speech bubble, its repeat button, and the language button."""

from collections.abc import Sequence

from game.art.geometry import Box
from game.art.palette import GO, GO_PALE, PAPER
from game.art.picture import Drawing
from game.engine.canvas import Canvas
from game.engine.controls import TARGET, Control
from game.engine.sides import edge_of, named
from game.engine.widgets import Button, caption, draw_buttons
from game.language.speech import Prompt

MARGIN = 24
PROMPT_SIZE = 50
_GAP, _CLOSE_GAP = 16, 12
_FACE, _FACE_RIM, _TAIL = 140, 7, 34
_AT_HAND = 38  # the prompt's size for someone who stands over it
_NARRATOR = Drawing("props/narrator")


def body_of(ui: Canvas, *, both_sides: bool) -> Box:
    room = ui.screen.inset(MARGIN)
    if ui.at_table and both_sides:
        return ui.screen.inset(MARGIN, ui.screen.h - edge_of(ui.screen).top)
    if ui.at_table:
        return room.cut_bottom(_height(ui), MARGIN)[1]
    body = _low_buttons(ui)[1] if ui.low else room
    return ui.within_reach(body) if ui.viewport.compact else body.cut_top(_height(ui), MARGIN)[1]


def draw_header(ui: Canvas, prompt: Prompt, left: Sequence[Button], right: Sequence[Button]) -> None:
    room = ui.screen.inset(MARGIN)
    if not ui.low:
        _strip(ui, prompt, (room.cut_bottom if ui.at_table else room.cut_top)(_height(ui))[0], left, right)
        return
    # From the corner, with the one that comes and goes last.
    buttons, line = [*left, *reversed(right)], _low_buttons(ui)[0]
    length = len(buttons) * (TARGET + _CLOSE_GAP) - _CLOSE_GAP
    if line.h > line.w:
        draw_buttons(ui, line.cut_bottom(length)[0].rows(len(buttons), _CLOSE_GAP)[::-1], buttons)
    else:
        draw_buttons(ui, line.cut_left(length)[0].columns(len(buttons), _CLOSE_GAP), buttons)
    sign = room.cut_top(room.h / 2)[0].cut_bottom(_height(ui)) if ui.viewport.compact else room.cut_top(_height(ui))
    _speech(ui, prompt, sign[0], right)


def draw_edge(ui: Canvas, prompt: Prompt, left: Sequence[Button], right: Sequence[Button], *, far: bool) -> None:
    """One side's header at a table, between its two places."""
    edge = edge_of(ui.screen)
    left, right = [*left, *right[2:]], right[:2]  # a screen with no way back may use its place
    buttons = [each._replace(name=named(each.name, far)) for each in (*left, *right)]
    boxes = [*[edge.back] * len(left), *edge.buttons.columns(2, _CLOSE_GAP)[2 - len(right) :]]
    with ui.turned(ui.screen, far):
        draw_buttons(ui, boxes, buttons)
        if text := prompt.heading or prompt.shown:
            caption(ui, text, edge.words, _AT_HAND)


def draw_notice(ui: Canvas, text: str) -> None:
    box = ui.body.cut_top(130)[0].at_most(1300, 130)
    ui.panel(box, GO_PALE)
    ui.text(text, box.inset(28, 10), 34)


def _low_buttons(ui: Canvas) -> tuple[Box, Box]:
    """Their line along an edge, and the rest."""
    room = ui.screen.inset(MARGIN)
    return room.cut_left(TARGET, MARGIN) if ui.screen.w > ui.screen.h else room.cut_bottom(TARGET, MARGIN)


def _height(ui: Canvas) -> float:
    return TARGET if ui.screen.w > ui.screen.h else 190


def _strip(ui: Canvas, prompt: Prompt, box: Box, left: Sequence[Button], right: Sequence[Button]) -> None:
    for each in left:
        place, box = box.cut_left(TARGET, _GAP)
        draw_buttons(ui, [place], [each])
    for each in reversed(right):
        place, box = box.cut_right(TARGET, _GAP)
        draw_buttons(ui, [place], [each])
    _speech(ui, prompt, box, right)


def _speech(ui: Canvas, prompt: Prompt, room: Box, buttons: Sequence[Button]) -> None:
    """The face and the first word stay in their places whatever is said: only the bubble's far end moves."""
    text = prompt.heading or prompt.shown
    if prompt.avatar or (prompt.sentences and text):
        place, room = room.cut_left(_FACE, _TAIL)
        face = Box.around(place.centre, place.w)
        ui.fill(face, GO if prompt.avatar else PAPER, face.w / 2)
        ui.picture(Drawing(f"avatars/{prompt.avatar}") if prompt.avatar else _NARRATOR, face.inset(_FACE_RIM))
        for each in buttons:
            if each.name == "repeat":  # a touch on the face does the same
                ui.add(Control("repeat-face", face, each.action, scenery=True))
        if text:
            ui.icon("tail", Box.around((room.x - _TAIL / 4, room.centre[1]), _TAIL * 1.2), PAPER)
    if text:
        caption(ui, text, room, PROMPT_SIZE, align="left")
