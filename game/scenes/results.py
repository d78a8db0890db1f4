"""Who won, and what to do next."""

from functools import partial
from typing import Any

from game.content.lines import Line
from game.content.speech import Prompt
from game.parts.confetti import draw_confetti
from game.parts.plan import play_again
from game.parts.routes import HOME, Panorama, Review, Setup, opening, switching
from game.parts.scores import draw_cards, draw_row, draw_tokens, score_rows
from game.parts.table import Table
from game.session import Session
from game.state.cascadia.view import CascadiaView
from game.ui.canvas import Canvas
from game.ui.controls import Go
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.timeline import STEP
from game.ui.widgets import Tool, with_toolbar

CELEBRATION = 3.0  # seconds


class ResultsScene(Scene):
    back_icon = "home"

    def __init__(self, table: Table, session: Session[Any]) -> None:
        self._table, self._session = table, session
        self._winners: tuple[int, ...] = session.view.winners or session.view.most_cards
        self._seconds = 0.0
        table.finish(session)
        table.sound.effect("fanfare")

    @property
    def busy(self) -> bool:
        return self._seconds < CELEBRATION

    def step(self) -> None:
        self._seconds += STEP

    def back(self) -> Go:
        return HOME

    def prompt(self) -> Prompt:
        seats = self._session.seats
        if self._session.script:
            return Line.WINS(seats[0]) + Line.LEARNED()
        if len(seats) == 1:
            return Prompt((), seats[0].avatar) + Line.WELL_DONE()
        return (Line.SHARED_WIN() if self._winners[1:] else Line.WINS(seats[self._winners[0]])) + Line.WELL_PLAYED()

    def draw(self, ui: Canvas) -> None:
        session = self._session
        tools = [Tool("review", "rewind", opening(Review(session)))] if session.moves else []
        if isinstance(session.view, CascadiaView):
            first = next((number for number, seat in enumerate(session.seats) if not seat.level), 0)
            tools.append(Tool("postcard", "picture", opening(Panorama(session, first))))
        if session.script:
            tools.append(Tool("again", "play", switching(Setup(session.game)), primary=True))
        else:
            tools.append(Tool("again", "again", partial(play_again, self._table, session), primary=True))
        room = with_toolbar(ui, tools)
        ui.remembered((self, room), partial(self._draw_scores, ui, room))
        draw_confetti(ui, self._seconds / CELEBRATION)

    def _draw_scores(self, ui: Canvas, table: Box) -> None:
        session, view = self._session, self._session.view
        rows, tiles = score_rows(table, len(session.seats)), isinstance(view, CascadiaView)
        totals = [sum(view.cones[seat]) if tiles else view.cards_held(seat) for seat in range(len(rows))]
        for seat, row in enumerate(rows):
            won = seat in self._winners
            room = draw_row(ui, row, session.seats[seat], totals[seat], lit=won, crowned=won, cards=not tiles)
            if tiles:
                draw_tokens(ui, room, view.sightings[seat], view.cones[seat], totals[seat])
            else:
                draw_cards(ui, room, totals[seat], max(totals))
