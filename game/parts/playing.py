"""What the two games' play scenes have in common: computer turns, hints and animation."""

import logging
from collections.abc import Callable
from typing import Generic, TypeVar

from game.bots.advice import Advice, advise, explain
from game.bots.players import choose
from game.content.lessons import LESSON_LINES
from game.content.lines import Line
from game.content.speech import Prompt
from game.parts.routes import Menu, opening
from game.parts.table import Table
from game.session import Seat, Session
from game.state.cascadia.view import CascadiaView
from game.state.redwood.view import RedwoodView
from game.ui.canvas import Canvas
from game.ui.controls import Control, Go
from game.ui.scene import Scene
from game.ui.timeline import Timeline
from game.ui.widgets import Tool
from game.worker import Job

View = TypeVar("View", CascadiaView, RedwoodView)
Shows = TypeVar("Shows")
T = TypeVar("T")

log = logging.getLogger(__name__)

_REASONS = {
    "three": Line.HINT_THREE,
    "habitat": Line.HINT_HABITAT,
    "pair": Line.HINT_PAIR,
    "grow": Line.HINT_GROW,
    "room": Line.HINT_ROOM,
    "cover": Line.HINT_COVER,
    "call": Line.HINT_CALL,
    "guess": Line.HINT_GUESS,
}


def reason(advice: Advice, kind: str = "") -> Prompt:
    return _REASONS[advice.reason](kind or advice.kind)


def offer_skip(ui: Canvas, skip: Callable[[], None]) -> None:
    """Any animation can be tapped through."""
    ui.add(Control("skip", ui.body, skip, primary=True, hidden=True))


def outcome(job: Job[T], instead: Callable[[], T]) -> T:
    """If the worker process was lost, the game goes on with the work done here."""
    if error := job.exception():
        log.error("The worker failed: %s", error)
        return instead()
    return job.result()


class Playing(Scene, Generic[View, Shows]):
    back_icon = "menu"
    talkative = True

    def __init__(self, table: Table, session: Session[View]) -> None:
        self.table = table
        self.session: Session[View] = session
        self.timeline: Timeline[Shows] = Timeline(table.sound)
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

    def seat_to_move(self) -> Seat | None:
        seat = self.session.view.to_move
        return None if seat is None else self.session.seats[seat]

    def moved(self) -> None:
        """The position has changed. A computer starts to think while the last move is still being shown."""
        session, seat = self.session, self.seat_to_move()
        self.advice = self._hint = self._move = None
        if seat and session.scripted:
            self.advice = explain(session.view, session.scripted)
        elif seat and seat.level and len(session.view.legal_moves) > 1:
            self._move = self.table.worker.submit(choose, session.view, seat.level)

    def computer_move(self) -> str | None:
        """None while it is thinking."""
        view, seat = self.session.view, self.seat_to_move()
        if not self._move or not seat:
            return self.session.scripted or view.legal_moves[0]
        return outcome(self._move, lambda: choose(view, seat.level or "easy")) if self._move.done() else None

    def hint_tools(self) -> list[Tool]:
        wanted = self.table.preferences.settings.hints and not self.guided
        return [Tool("hint", "hint", self._ask, chosen=bool(self._hint or self.advice))] if wanted else []

    def take_hint(self) -> None:
        if self._hint and self._hint.done():
            self.advice, self._hint = outcome(self._hint, lambda: advise(self.session.view)), None

    def lesson(self) -> Prompt:
        """What a guided game says as this turn begins."""
        line = LESSON_LINES[self.session.game].get(len(self.session.moves)) if self.guided else None
        return line() if line else Prompt(())

    def _ask(self) -> None:
        self._hint = None if self.advice else self._hint or self.table.worker.submit(advise, self.session.view)
        self.advice = None
