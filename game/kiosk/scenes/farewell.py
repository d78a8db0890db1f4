"""The end of a visit: something learned about an animal, and goodbye."""

from dataclasses import replace

from game.art.geometry import Box
from game.engine.canvas import Canvas
from game.engine.controls import TARGET, Go
from game.engine.scene import Scene
from game.engine.sides import named
from game.engine.timeline import STEP
from game.engine.widgets import button
from game.kiosk.showing import Featured, arrange, draw_animal, draw_fact, sides_of
from game.kiosk.sign import draw_sign
from game.kiosk.visit import KioskServices
from game.language.lines import Line
from game.language.speech import Prompt
from game.language.translation import _, current_language
from game.play.routes import HOME

_ARRIVING = 1.2  # seconds


class FarewellScene(Scene):
    backdrop = ("home", Scene.backdrop[1])
    back_icon = ""
    lively = True
    both_sides = True

    def __init__(self, services: KioskServices, met: tuple[str, ...]) -> None:
        """One of the animals that were `met`, if the deck has any of them."""
        self._services, self._seconds = services, 0.0
        services.finish()
        cards = [card for card in services.deck.cards if card.fact] or list(services.deck.cards)
        self._animal = services.rng.choice([card for card in cards if card.id in met] or cards).id
        self._which = services.rng.randrange(12)
        services.sound.effect("rescue")

    @property
    def _shown(self) -> Featured:
        deck = self._services.deck
        return Featured.of(
            deck, next((card for card in deck.cards if card.id == self._animal), deck.cards[0]), self._which
        )

    @property
    def busy(self) -> bool:
        return self._seconds < _ARRIVING

    def step(self) -> None:
        self._seconds += STEP

    def back(self) -> Go:
        return HOME

    def prompt(self) -> Prompt:
        said = Line.DID_YOU_KNOW() + self._shown.said + Line.GOODBYE()
        return replace(said, heading=Line.GOODBYE().shown)

    def draw(self, ui: Canvas) -> None:
        services, shown = self._services, self._shown
        for far, side in sides_of(ui, ui.body):
            with ui.turned(ui.screen, far):
                sign, animal, fact, foot = arrange(side, animal_first=True)
                draw_animal(ui, animal, shown.figure, self._seconds)
                draw_fact(ui, fact, shown)
                draw_sign(ui, sign, services.watch.content.logo, services.kiosk.line("closing", current_language()))
                again = Box.around(foot.centre, min(foot.w, 520), TARGET + 10)
                button(ui, named("again", far), again, "again", None if self.busy else HOME, _("Play again"))
