"""Continue: the way back to a game's unfinished plays, on home and on set-up."""

from game.art.geometry import Box
from game.art.palette import GO, LEAF, PAPER, WHITE
from game.engine.avatars import draw_avatar
from game.engine.canvas import Canvas
from game.engine.controls import Go, opening, starting
from game.engine.widgets import tappable
from game.language.translation import _
from game.play.game import Game
from game.play.routes import HOME, Play, Unfinished
from game.play.services import Services

CONTINUE_HEIGHT = 150
_ARROW, _LABEL, _FACE, _MARGIN = 84, 42, 96, 20
_NARROWEST = 350


class WaitingGames:
    def __init__(self, services: Services, game: Game) -> None:
        self._saved, self._game = services.saved, game
        unfinished = services.saved.players(game)
        self.count = len(unfinished)
        self._players = list({seat.avatar: seat for seats in unfinished for seat in seats}.values())

    def draw(self, ui: Canvas, room: Box, *, primary: bool) -> None:
        """With the face of everyone whose game is waiting."""
        if not self.count:
            return
        players = self._players
        box = room.at_most(max(_ARROW + len(players) * _FACE + 3 * _MARGIN, _NARROWEST), CONTINUE_HEIGHT)
        name, colour = f"continue-{self._game.name}", GO if primary else PAPER
        face = tappable(ui, name, box, self._resume, colour=colour, radius=48, primary=primary)
        left, rest = face.inset(_MARGIN, 6).cut_left(min(_ARROW, face.w / 6), 8)
        arrow = left.fit()
        ui.fill(arrow, LEAF, arrow.w / 2)
        ui.icon("play", arrow.scaled(0.56), WHITE)
        label, faces = rest.cut_top(_LABEL)
        ui.text(_("Continue"), label if players else rest, 34)
        for seat, place in zip(players, faces.grid(len(players), gap=6), strict=True):
            draw_avatar(ui, seat, place)

    def _resume(self) -> Go:
        if self.count > 1:
            return opening(Unfinished(self._game.name))
        session = self._saved.latest(self._game)
        return starting(Play(session)) if session else HOME
