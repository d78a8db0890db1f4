"""What every game in the grove has."""

from abc import abstractmethod
from collections.abc import Iterable

from game.art.geometry import Box
from game.art.palette import HAZE
from game.art.picture import Picture
from game.engine.canvas import Canvas
from game.games.redwood.grove.cast import Cast
from game.games.redwood.grove.layout import GroveLayout, lay_out, lay_out_table
from game.games.redwood.grove.pieces import FIGURE, draw_bough
from game.play.services import Services
from game.play.table_scene import Shows, TableScene, View, offer_skip
from game.state.session import Session


class GroveScene(TableScene[View, Shows]):
    backdrop = ("clearing", HAZE)
    place = "forest"
    lively = True

    def __init__(self, services: Services, session: Session[View]) -> None:
        self.cast = Cast(services, session)
        super().__init__(services, session)
        self._viewer = next((number for number, seat in enumerate(session.seats) if not seat.level), 0)
        self.face(self._viewer)

    @abstractmethod
    def draw_grove(self, ui: Canvas, layout: GroveLayout) -> None: ...

    @abstractmethod
    def wanted_soon(self, layout: GroveLayout) -> Iterable[tuple[Picture, Box]]:
        """In the deck's own order, which says nothing of the deal."""

    def face(self, seat: int) -> None:
        """At a table screen, what is to be chosen from comes to this seat."""
        self._viewer, self.far_side = seat, self.places[seat].far

    def draw(self, ui: Canvas) -> None:
        if ui.at_table:
            layout = lay_out_table(ui.screen, ui.body, self.places, self._viewer)
        else:
            layout = lay_out(ui.screen, ui.body, ui.tall, len(self.session.seats), low=ui.low)
        if ui.low:
            draw_bough(ui, layout)

        def order() -> None:
            ui.prefetch(self.wanted_soon(layout))
            ui.prefetch((self.cast.figure(card), FIGURE) for card in self.cast.cards)

        ui.remembered((self, "prefetched"), order)
        self.draw_grove(ui, layout)
        if self.timeline.beat:
            offer_skip(ui, self.timeline.skip_to_landmark)
