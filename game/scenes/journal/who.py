"""A child finds their own face."""

from functools import partial

from game.art.geometry import Box
from game.art.palette import PAPER
from game.art.picture import Drawing
from game.engine.canvas import Canvas
from game.engine.controls import Action, Control, Go, switching
from game.engine.scene import Scene
from game.engine.widgets import caption
from game.language.lines import Line, name_of
from game.language.speech import Prompt
from game.language.translation import _
from game.play.routes import Book
from game.play.services import Services
from game.play.stickers import BOOK, BOOK_ASPECT
from game.play.trail import Trail
from game.state.session import AVATARS, Seat


class WhoScene(Scene):
    def __init__(self, services: Services, trail: Trail | None) -> None:
        self._services, self._trail = services, trail
        last = {seat.avatar: seat for seat in services.last_players() if services.journals.keeps(seat)}
        self._seats = [last.get(avatar) or services.journals.named(Seat(avatar)) for avatar in AVATARS]
        kept = list(services.journals.kept)
        self._likely = next((avatar for avatar in last if avatar in kept), [*kept, *last, *AVATARS][0])

    def prompt(self) -> Prompt:
        return Line.WHO_PLAYS()

    def draw(self, ui: Canvas) -> None:
        """Each face keeps its place. Nothing here says how far anyone has come."""
        cells = ui.body.inset(20).grid(len(AVATARS) + bool(self._trail), 0.88, 28, widest=350)
        for seat, cell in zip(self._seats, cells, strict=False):
            face = _draw_face(ui, seat.avatar, cell, f"avatars/{seat.avatar}", name_of(seat), partial(self._pick, seat))
            ui.controls[seat.avatar].primary = seat.avatar == self._likely
            if seat.avatar in self._services.journals.kept:
                ui.picture(BOOK, face.part(0.7, 0.5, 0.4 * BOOK_ASPECT, 0.4))
        if self._trail:
            _draw_face(
                ui, "guest", cells[-1], "props/guest", _("Guest"), lambda: self._pick(self._services.journals.guest())
            )

    def _pick(self, seat: Seat) -> Go:
        self._services.sound.effect("lift")
        return switching(partial(self._trail.map, self._services, seat) if self._trail else Book(seat))


def _draw_face(ui: Canvas, name: str, cell: Box, drawing: str, label: str, action: Action) -> Box:
    face = cell.cut_top(cell.w)[0].moved(0, 8 * (name in ui.pressed))
    ui.panel(face, PAPER, face.w / 2)
    ui.picture(Drawing(drawing), face.inset(10))
    caption(ui, label, cell.cut_bottom(80)[0], 40)
    ui.add(Control(name, cell, action, 60))
    return face
