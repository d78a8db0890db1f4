"""Who won, on the way to goodbye."""

from typing import Any

from game.engine.canvas import Canvas
from game.engine.controls import Go, starting
from game.engine.sides import named, places_of, station_of
from game.engine.widgets import Button, button, with_toolbar
from game.kiosk.showing import sides_of
from game.play.routes import Farewell
from game.play.services import Services
from game.scenes.results import ResultsScene
from game.state.session import Session

RESULTS_SECONDS = 8.0


class KioskResultsScene(ResultsScene):
    both_sides = True

    def __init__(self, services: Services, session: Session[Any]) -> None:
        super().__init__(services, session)
        met = (animal for seat in range(len(session.seats)) for animal in self._screens.animals_met(seat))
        self._onward = starting(Farewell(tuple(met)))

    def step(self) -> Go | None:
        super().step()
        return self._onward if self._seconds > RESULTS_SECONDS else None

    def draw(self, ui: Canvas) -> None:
        onward = None if self.busy else self._onward  # a child may still be tapping for cones
        if not ui.at_table:
            self.draw_cards(ui, with_toolbar(ui, [Button("onward", "next", onward, primary=True)]))
        else:
            self._draw_sides(ui, onward)
        self.draw_confetti(ui)

    def _draw_sides(self, ui: Canvas, onward: Go | None) -> None:
        """If everyone stands on one side, it has the whole table."""
        places = {place.far: place for place in reversed(places_of(self._session.seats))}
        for far, half in sides_of(ui, ui.body):
            if far in places:
                with ui.turned(ui.screen, far):
                    self.draw_cards(ui, half if len(places) > 1 else ui.body)
                    button(ui, named("onward", far), station_of(ui.screen, places[far]), "next", onward, primary=True)
