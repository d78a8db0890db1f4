"""Playing Cascadia Junior."""

from functools import partial

from game.engine.canvas import Canvas
from game.engine.controls import Go, opening, switching
from game.engine.timeline import Beat
from game.engine.widgets import button
from game.games.cascadia.scenes.finale.scene import FinaleScene
from game.games.cascadia.scenes.lands import LandsScene
from game.games.cascadia.scenes.layout import LandLayout
from game.games.cascadia.scenes.panorama import PanoramaScene
from game.games.cascadia.scenes.table.beats import TurnMoment
from game.games.cascadia.scenes.table.laying import LayingScene
from game.games.cascadia.scenes.table.surroundings import draw_rivals, draw_tray
from game.games.cascadia.scenes.wildlife import WildlifeScene
from game.games.cascadia.state.pieces import ANIMALS
from game.games.cascadia.state.view import CascadiaView
from game.language.lines import Line
from game.language.speech import Prompt
from game.play.services import Services
from game.play.table_scene import offer_skip
from game.state.session import Session

_SINKING, _PASSING, _BRISK_PASSING = 0.5, 1.25, 0.85  # seconds
_HEAVY = ("drop", "land", "sink", "rise", "pass")  # moments in which much of the screen moves


class CascadiaScene(LayingScene[CascadiaView]):
    def __init__(self, services: Services, session: Session[CascadiaView]) -> None:
        super().__init__(services, session)
        self._here = self.seat  # whose place is shown
        self._sunk = False  # the table has made way for the picture
        self._explain = bool(session.view.shapes) and not self.unattended and services.preferences.first_time("side-b")
        self.be_at(self._here)

    @property
    def automatic(self) -> bool:
        """A change of view needs nobody either."""
        return super().automatic or self._sunk or self._here != self.seat or self._homeless

    @property
    def _homeless(self) -> bool:
        """Whether the person whose place this is has won an animal, and not yet put it in their picture."""
        session, here = self.session, self._here
        if self.brisk:
            return False
        won = len(self.living(session.view, here))
        return won > len(session.scenery[here]) and not session.seats[here].level and not session.view.covers

    def step(self) -> Go | None:
        if self.animate():
            return None
        session = self.session
        if self._explain:
            self._explain = False
            return opening(partial(WildlifeScene, session.view.shapes))
        if self._homeless and self._sunk:
            return opening(partial(PanoramaScene, self.services, session, self._here, animals_only=True))
        if self._homeless or self._sunk:
            self._sunk = not self._sunk
            self._show(TurnMoment("sink" if self._sunk else "rise", session.view, self._here), _SINKING, "slide")
        elif session.over:
            return switching(partial(FinaleScene, self.services, session))
        elif self._here != self.seat:
            passing = TurnMoment("pass", session.view, self.seat, leaving=self._here)
            if self.brisk:  # they are called while the view is still on its way
                calling = partial(self.asking, session.seats[self.seat])
                self.timeline.add(lambda: [Beat(passing, _BRISK_PASSING, "whoosh", calling())])
            else:
                self._show(passing, _PASSING, "whoosh")
            self._here = self.seat
            self.be_at(self._here)
        elif self.automatic and (move := self.computer_move()):
            self.play(move)
        return None

    def _show(self, moment: TurnMoment, seconds: float, sound: str) -> None:
        self.timeline.add(lambda: [Beat(moment, seconds, sound, self._between_moves())])

    def prompt(self) -> Prompt:
        return beat.prompt if (beat := self.timeline.beat) else self._between_moves()

    def _between_moves(self) -> Prompt:
        player = self.session.seats[self._here]
        if not self.automatic:
            return self.asking(player)
        thinking = player.level and not self.session.over and self._here == self.seat
        return Line.THINKING(player) if thinking else Prompt((), player.avatar)

    def living(self, view: CascadiaView, seat: int) -> tuple[str, ...]:
        """Habitat tokens wait for the finale."""
        return tuple(kind for kind in view.sightings[seat] if kind in ANIMALS)

    def draw(self, ui: Canvas) -> None:
        layout, beat, t = self.layout(ui, self._here), self.timeline.beat, self.timeline.progress
        self.prefetch(ui)
        if beat and beat.shows.kind == "pass":
            _kind, view, seat, _event, leaving = beat.shows
            self.draw_passing(ui, partial(self._draw_risen, ui, view), leaving, seat, t)
        elif beat:
            self.draw_moment(ui, layout, beat.shows, t)
        elif self.automatic:
            self.draw_moment(ui, layout, TurnMoment("sink" if self._sunk else "rise", self.session.view, self._here), 1)
        else:
            self.draw_choosing(ui, layout)
        if (seats := len(self.session.seats)) > 1:
            arriving = beat and beat.shows.kind == "pass"
            following = self._here if arriving else (self._here + 1) % seats
            key = (self, following, len(self.session.moves))
            calm = not beat or beat.shows.kind not in _HEAVY
            ui.get_ready("next place", key, partial(self._draw_risen, ui, self.session.view, following), now=calm)
        self.draw_stations(ui, self._here)
        if beat:
            offer_skip(ui, self.timeline.skip)

    def _draw_risen(self, ui: Canvas, view: CascadiaView, seat: int) -> None:
        self.draw_moment(ui, self.layout(ui, seat), TurnMoment("rise", view, seat), 1)

    def draw_surroundings(self, ui: Canvas, layout: LandLayout, view: CascadiaView, moment: TurnMoment | None) -> None:
        services, session, seat = self.services, self.session, moment.seat if moment else self.seat
        draw_tray(ui, layout, view, seat)
        visit = None if moment or ui.low else lambda rival: opening(partial(LandsScene, services, session, rival))
        draw_rivals(ui, layout, session.seats, view.lands, seat, visit)
        if not moment:
            self.draw_help(ui, layout)
        if not moment and layout.buttons[2:]:
            *_help, cards, picture = layout.buttons
            button(ui, "wildlife", cards, "cards", opening(partial(WildlifeScene, view.shapes)))
            button(ui, "panorama", picture, "picture", opening(partial(PanoramaScene, services, session, seat)))
