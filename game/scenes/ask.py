"""A question before something that cannot be taken back. The yellow button is the safe answer."""

from game.art.palette import INK
from game.engine.canvas import Canvas
from game.engine.controls import BACK
from game.engine.scene import Scene
from game.engine.widgets import Button, draw_buttons
from game.language.speech import Prompt
from game.language.translation import _
from game.play.routes import Ask


class AskScene(Scene):
    def __init__(self, ask: Ask) -> None:
        self._ask = ask

    def prompt(self) -> Prompt:
        return self._ask.question()

    def draw(self, ui: Canvas) -> None:
        picture, answers = ui.body.at_most(900, 680).rows(2, 40)
        ui.icon(self._ask.icon, picture.scaled(0.8), INK)
        buttons = [
            Button("no", "play" if self._ask.no == Ask.no else "back", BACK, _(self._ask.no), primary=True),
            Button("yes", self._ask.icon, self._ask.yes, _("Yes")),
        ]
        draw_buttons(ui, answers.columns(2, 60), buttons)
