"""What the games' tables have in common: computer turns, hints and animation."""

import logging
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from game.engine.canvas import Canvas
from game.engine.controls import Control, Go, opening
from game.engine.scene import Scene
from game.engine.sides import places_of
from game.engine.timeline import Timeline
from game.engine.widgets import Button
from game.engine.worker import Job
from game.language.lines import Line
from game.language.speech import Prompt
from game.play.routes import Menu
from game.play.services import Services
from game.state.bots import Advice
from game.state.contract import TableView
from game.state.session import Seat, Session

View = TypeVar("View", bound=TableView)
Shows = TypeVar("Shows")
T = TypeVar("T")

PRACTICE = 2

log = logging.getLogger(__name__)


def offer_skip(ui: Canvas, skip: Callable[[], None]) -> None:
    """Any animation can be tapped through."""
    ui.add(Control("skip", ui.body, skip, primary=True, hidden=True))


def overheard(prompt: Prompt, seats: Sequence[Seat], *, far: bool) -> Prompt:
    """What one player is asked to do, the other side of a table only hears of."""
    across = (seat for seat, place in zip(seats, places_of(seats), strict=True) if place.far != far)
    asked = next((seat for seat in across if seat.avatar == prompt.avatar), None)
    return Line.THINKING(asked) if asked and prompt.sentences else prompt


def outcome(job: Job[T], instead: Callable[[], T]) -> T:
    """If the worker process was lost, the game goes on with the work done here."""
    if error := job.exception():
        log.error("The worker failed: %s", error)
        return instead()
    return job.result()


class TableScene(Scene, Generic[View, Shows]):
    back_icon = "menu"
    both_sides = True

    def __init__(self, services: Services, session: Session[View]) -> None:
        self.services = services
        self.session: Session[View] = session
        self._game = services.game_of(session)
        self._bots = self._game.bots()
        self.places = places_of(session.seats)
        self.timeline: Timeline[Shows] = Timeline(services.sound)
        self.guided = bool(session.script)
        self.advice: Advice | None = None
        self._move: Job[str] | None = None
        self._hint: Job[Advice] | None = None
        self.moved()

    @property
    def unattended(self) -> bool:
        return all(seat.level for seat in self.session.seats)

    @property
    def hint_coming(self) -> bool:
        return self._hint is not None

    def back(self) -> Go:
        return opening(Menu(self.session))

    def prompt_for(self, prompt: Prompt, *, far: bool) -> Prompt:
        return prompt if self.timeline.beat else overheard(prompt, self.session.seats, far=far)

    def times_heard(self, own_turns: int) -> int:
        """How often a turn's steps have been told. Those who stand together at a kiosk have heard one another's."""
        return len(self.session.moves) if self.services.is_brisk(self.session) else own_turns

    def practised(self, times: int) -> bool:
        """Whether someone who has done a step so often needs only the short prompt for it."""
        return times >= PRACTICE and not self.guided

    def seat_to_move(self) -> Seat | None:
        seat = self.session.view.to_move
        return None if seat is None else self.session.seats[seat]

    def moved(self) -> None:
        """The position has changed. A computer starts to think while the last move is still being shown."""
        session, seat = self.session, self.seat_to_move()
        self.advice = self._hint = self._move = None
        if seat and session.scripted:
            self.advice = self._bots.explain(session.view, session.scripted)
        elif seat and seat.level and len(session.view.legal_moves) > 1:
            self._move = self.services.worker.submit(self._bots.choose, session.view, seat.level)

    def computer_move(self) -> str | None:
        """None while it is thinking."""
        view, seat = self.session.view, self.seat_to_move()
        if not self._move or not seat:
            return self.session.scripted or view.legal_moves[0]
        return outcome(self._move, lambda: self._bots.choose(view, seat.level or "easy")) if self._move.done() else None

    def hint_buttons(self) -> list[Button]:
        wanted = self.services.preferences.settings.hints and not self.guided
        return [Button("hint", "hint", self.ask, chosen=bool(self._hint or self.advice))] if wanted else []

    def take_hint(self) -> None:
        if self._hint and self._hint.done():
            self.advice, self._hint = outcome(self._hint, lambda: self._bots.advise(self.session.view)), None

    def lesson(self) -> Prompt:
        """What a guided game says as this turn begins. Where there are no lessons, a game opens with its aim."""
        moves = len(self.session.moves)
        aim = None if moves or self.services.offer.set_up else self._game.aim
        line = self._game.lesson.get(moves) if self.guided else aim
        return line() if line else Prompt(())

    def ask(self) -> None:
        self._hint = (
            None if self.advice else self._hint or self.services.worker.submit(self._bots.advise, self.session.view)
        )
        self.advice = None
