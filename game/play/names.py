"""Typing a player's name."""

from game.art.geometry import Box
from game.art.palette import SOFT_INK, WHITE
from game.engine.canvas import Canvas
from game.language.translation import _
from game.storage.journal_values import LONGEST_NAME


def retyped(name: str, text: str) -> str:
    """After these letters, or "\\b"."""
    return (name[:-1] if text == "\b" else name + "".join(filter(str.isprintable, text))).lstrip()[:LONGEST_NAME]


def draw_name_field(ui: Canvas, field: Box, name: str) -> None:
    ui.panel(field, WHITE, 30)
    icon, text = field.inset(24, 6).cut_left(50, 16)
    ui.icon("pencil", icon)
    if name:
        ui.text(f"{name}|", text, 56, align="left")
    else:
        ui.text(_("Type a name, if you like"), text, 36, SOFT_INK, align="left", bold=False)
