"""The last call before a kiosk resets."""

from collections.abc import Callable
from math import ceil

from game.art.palette import INK, PAPER
from game.engine.canvas import Canvas
from game.engine.controls import BACK, Control
from game.engine.scene import Scene
from game.engine.sides import named
from game.engine.widgets import button
from game.kiosk.showing import sides_of
from game.language.lines import Line
from game.language.speech import Prompt
from game.language.translation import _


class CountdownScene(Scene):
    busy = True
    back_icon = ""
    both_sides = True

    def __init__(self, seconds_left: Callable[[], float]) -> None:
        self._seconds_left = seconds_left

    def prompt(self) -> Prompt:
        return Line.STILL_THERE()

    def draw(self, ui: Canvas) -> None:
        ui.add(Control("anywhere", ui.body, BACK, hidden=True))
        for far, side in sides_of(ui, ui.body):
            with ui.turned(ui.screen, far):
                room = side.at_most(1000, 690)
                number, keep = room.columns(2, 20) if room.h < 500 else room.rows(2, 20)
                ui.fill(disc := number.fit(), PAPER, disc.w / 2)
                ui.text(str(ceil(self._seconds_left())), disc, 0.6 * disc.h, INK)
                keep = ui.within_reach(keep).at_most(640, 300)
                button(ui, named("keep-playing", far), keep, "play", BACK, _("Keep playing"), primary=True)
