"""The menu during a game."""

from typing import Any

from game.art.geometry import Box
from game.engine.canvas import Canvas
from game.engine.controls import BACK, QUIT, TARGET, Go, opening, starting
from game.engine.scene import Scene
from game.engine.widgets import Button, button, draw_buttons
from game.engine.wildlife import Touches
from game.language.lines import Line
from game.language.speech import Prompt
from game.language.translation import _
from game.play.routes import HOME, Ask, Locked, ReadRules, Results, Screen, Setup
from game.play.services import Services
from game.play.stand import STAND_ASPECT, cover_of, draw_table, draw_toy
from game.state.session import Session

_RESUME_HEIGHT, _GAP = 170, 28


class MenuScene(Scene):
    lively = True

    def __init__(self, services: Services, session: Session[Any]) -> None:
        self._services, self._session = services, session
        self._touches = Touches(services.sound, services.clock)

    def prompt(self) -> Prompt:
        return Line.PAUSED()

    def draw(self, ui: Canvas) -> None:
        """What only some games offer has a place of its own, so that nothing else moves."""
        game = self._services.game_of(self._session)
        if ui.low:
            self._draw_low(ui)
            return
        room = ui.body.inset(20).at_most(1800, 1500)
        left, right = room.cut_top(room.h * 0.46, _GAP) if ui.tall else room.cut_left(room.w * 0.38, 2 * _GAP)
        resume, stand = left.at_most(640, 700).cut_bottom(_RESUME_HEIGHT, 10)
        draw_toy(ui, self._touches, draw_table(ui, stand.fit(STAND_ASPECT)), cover_of(game))
        button(ui, "resume", resume.at_most(560, resume.h), "play", BACK, _("Keep playing"), primary=True)
        extra, grid = right.at_most(right.w, 740).cut_bottom(TARGET, _GAP)
        buttons = self._buttons()
        draw_buttons(ui, grid.grid(len(buttons), 1.2, _GAP, widest=320), buttons)
        self._offer_count(ui, extra)

    def _draw_low(self, ui: Canvas) -> None:
        grid, above = ui.reach.cut_bottom(min(ui.reach.h - _RESUME_HEIGHT - _GAP, 520), _GAP)
        row = above.cut_bottom(_RESUME_HEIGHT)[0].at_most(1200, _RESUME_HEIGHT)
        stand = ui.body.cut_top(row.y - ui.body.y - _GAP)[0].fit(STAND_ASPECT)
        draw_toy(ui, self._touches, draw_table(ui, stand), cover_of(self._services.game_of(self._session)))
        resume, extra = row.columns(2, _GAP) if self._may_count else (row.at_most(560, row.h), row)
        button(ui, "resume", resume, "play", BACK, _("Keep playing"), primary=True)
        buttons = self._buttons()
        draw_buttons(ui, grid.grid(len(buttons), 1.2, _GAP, widest=320), buttons)
        self._offer_count(ui, extra)

    @property
    def _may_count(self) -> bool:
        session = self._session
        return self._services.game_of(session).rules().may_stop and not session.over and not session.script

    def _offer_count(self, ui: Canvas, room: Box) -> None:
        if self._may_count:
            count = opening(Ask(Line.SURE_COUNT, "flag", self._count))
            button(ui, "count", room.at_most(660, room.h), "flag", count, _("Count the cards"))

    def _buttons(self) -> list[Button]:
        session, offer = self._session, self._services.offer
        setup = starting(Setup(session.game))
        buttons = [
            Button("rules", "rules", opening(ReadRules(session.game)), _("Rules")),
            Button("guide", "guide", opening(Screen.GUIDE), _("Field guide")),
            Button("settings", "settings", opening(Locked(Screen.SETTINGS)), _("Settings")),
        ]
        if session.script:
            buttons.append(Button("new", "skip", setup, _("Skip the lesson")))
        elif offer.set_up:
            buttons.append(Button("new", "again", opening(Ask(Line.SURE_NEW, "again", setup)), _("New game")))
        leave = HOME if offer.saves else opening(Ask(Line.SURE_LEAVE, "home", HOME))
        buttons.append(Button("home", "home", leave, _("Home")))
        if offer.computer:
            buttons.append(Button("quit", "quit", opening(Ask(Line.SURE_QUIT, "quit", QUIT)), _("Quit")))
        return buttons

    def _count(self) -> Go:
        self._session.stop()
        return starting(Results(self._session))
