"""The place of honour: a museum's logo, and a line of its own."""

from game.art.geometry import Box
from game.art.palette import BARK, LEAF, PAPER, WHITE
from game.art.title import TITLE_ASPECT, Title
from game.engine.canvas import Canvas
from game.kiosk.logo import Logo

_RIM, _PADDING = 9, 16
_LETTER_WIDTH = 0.56  # roughly, as a share of the size


def draw_sign(ui: Canvas, room: Box, logo: Logo | None, line: str) -> None:
    """Cut to fit what it holds. With neither, the game's own name."""
    if not logo and not line:
        ui.picture(Title(), room.at_most(room.w, 190).fit(TITLE_ASPECT))
        return
    inside, size = room.inset(_RIM + _PADDING), min(0.3 * room.h, 72)
    if logo and line and inside.w < 3.6 * inside.h and logo.aspect > 2:
        words, plate = inside.cut_bottom(0.44 * inside.h, 6)
        board = inside
    else:
        plate_width = min(inside.h * logo.aspect, inside.w * (0.46 if line else 1)) if logo else 0
        lines = 1 if len(line) < 20 else 2
        words_width = min(len(line) * size * _LETTER_WIDTH / lines + 130, inside.w - plate_width) if line else 0
        height = inside.h if logo and logo.aspect < 2 else min(inside.h, max(2.6 * size, plate_width / 3))
        board = inside.at_most(plate_width + words_width, height)
        plate, words = board.cut_left(plate_width)
    ui.panel(board.inset(-_RIM - _PADDING), BARK, 46)
    ui.fill(board.inset(-_PADDING), WHITE if logo else PAPER, 38)
    if logo:
        ui.picture(logo, plate.fit(logo.aspect))
    ui.text(line, words.inset(20, 0), size, LEAF)
