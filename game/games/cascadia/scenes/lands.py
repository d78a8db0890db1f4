"""A visit to another player's place."""

from functools import partial

from game.engine.canvas import Canvas
from game.engine.controls import BACK, Go, switching
from game.engine.widgets import button
from game.games.cascadia.box import PANORAMAS
from game.games.cascadia.scenes.layout import corner
from game.games.cascadia.scenes.place import PlaceScene
from game.games.cascadia.scenes.table.surroundings import draw_rivals
from game.games.cascadia.state.view import CascadiaView
from game.games.cascadia.words.lines import LandLine
from game.language.speech import Prompt
from game.play.services import Services
from game.state.session import Session


class LandsScene(PlaceScene):
    def __init__(self, services: Services, session: Session[CascadiaView], seat: int) -> None:
        super().__init__(services, session)
        self._seat, self.place = seat, PANORAMAS[seat]

    def prompt(self) -> Prompt:
        return LandLine.LAND_OF(self.session.seats[self._seat])

    def draw(self, ui: Canvas) -> None:
        layout, view, seat = self.layout(ui, self._seat), self.session.view, self._seat
        self.draw_place(ui, seat, view.sightings[seat], view.lands[seat], growing=False)
        draw_rivals(ui, layout, self.session.seats, view.lands, seat, self._visit)
        button(ui, "done", corner(ui), "check", BACK, primary=True)

    def _visit(self, seat: int) -> Go:
        return switching(partial(LandsScene, self.services, self.session, seat))
