"""After some seconds of hesitation the next step pulses, and a hand points at it."""

from math import cos, tau

from game.art.geometry import Box, Point
from game.art.palette import GO, LEAF
from game.art.picture import Drawing
from game.engine.canvas import Canvas

HESITATION = 6.0  # seconds
PULSE_FOR = 6.0  # then it holds still, so that a window left alone uses no power
_HAND = 130
_FINGERTIP = (0.15, 0.1)


def draw_nudge(ui: Canvas, seconds: float) -> None:
    """`seconds` counts from when it first showed."""
    swell = 0 if ui.still or seconds > PULSE_FOR else (1 - cos(seconds * tau)) / 2
    if ui.pointing:
        _draw_hand(ui, ui.pointing, swell, far=ui.pointing_far)
        return
    primaries = [control for control in ui.controls.values() if control.primary]
    for primary in primaries if ui.at_table else primaries[:1]:
        reach, far = 8 + 2 * round(swell * 5), primary.facing.sign < 0
        # Yellow alone is lost against sunlit grass.
        ui.ring(primary.box.inset(-reach - 3), LEAF, 13, primary.radius + reach + 3)
        ui.ring(primary.box.inset(-reach), GO, 7, primary.radius + reach)
        in_a_corner = not ui.screen.holds(primary.box.moved(_HAND / 2, _HAND / 2).at(1, 1))
        along = 0.32 if far or in_a_corner else 0.68
        _draw_hand(ui, primary.box.at(along, along), swell, far=far)


def _draw_hand(ui: Canvas, tip: Point, swell: float, *, far: bool) -> None:
    (x, y), away = tip, 16 * swell
    hand = Box(x - _HAND * _FINGERTIP[0] + away, y - _HAND * _FINGERTIP[1] + away, _HAND, _HAND)
    with ui.turned(Box.around(tip, 0), far):
        ui.picture(Drawing("props/hand"), hand)
