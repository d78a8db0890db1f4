"""The first screen: a valley, with each game standing in it on a table."""

from functools import cached_property
from math import ceil
from pathlib import Path

from game.art.geometry import Box
from game.art.palette import SKY
from game.art.picture import Drawing
from game.art.title import TITLE_ASPECT, Title
from game.engine.canvas import Canvas
from game.engine.controls import QUIT, Go, opening
from game.engine.scene import Scene
from game.engine.widgets import Button
from game.engine.wildlife import Touches
from game.language.lines import Line
from game.language.speech import Prompt
from game.language.translation import _
from game.play.game import Game
from game.play.routes import Ask, DeckPage, Locked, Screen, Setup, Who
from game.play.services import Services
from game.play.stand import cover_of, draw_stand
from game.play.stickers import BOOK, BOOK_ASPECT
from game.play.waiting import CONTINUE_HEIGHT, WaitingGames
from game.scenes.home.valley import draw_valley

_TITLE_HEIGHT = 150
_GUIDE_WIDTH, _TRAIL_WIDTH, _BOOKS_HEIGHT = 290, 450, 220
_WIDEST_GAME, _GAP = 640, 12
_ROOMY = 2  # games that fit with the valley showing on both sides


class HomeScene(Scene):
    backdrop = ("", SKY)  # the valley chooses one to suit the window
    back_icon = "quit"
    lively = True

    def __init__(self, services: Services) -> None:
        self.services, self.games = services, services.offer.games
        self._touches = Touches(services.sound, services.clock)

    @cached_property
    def _waiting(self) -> dict[str, WaitingGames]:
        return {game.name: WaitingGames(self.services, game) for game in self.games}

    def prompt(self) -> Prompt:
        return Line.PICK_GAME()

    def back(self) -> Go | None:
        return opening(Ask(Line.SURE_QUIT, "quit", QUIT))

    def dropped(self, path: Path) -> Go | None:
        return opening(Locked(DeckPage(path)))

    def corner_buttons(self) -> list[Button]:
        return [Button("lock", "lock", opening(Locked(Screen.GROWN_UPS)))]

    def draw(self, ui: Canvas) -> None:
        draw_valley(ui, self._touches)
        if ui.viewport.layout == "low-reach":
            title, room = ui.screen.part(0, 0, 1, 0.25).inset(60).at_most(ui.screen.w, 220), ui.body
        else:
            title, room = ui.body.cut_top(_TITLE_HEIGHT)
        self.draw_title(ui, title)
        trails = [(game.name, game.trail) for game in self.games if game.trail and self.services.offer.journals]
        side, room = room.cut_left(_TRAIL_WIDTH if trails and not ui.tall else _GUIDE_WIDTH, 10)
        if ui.tall:
            cells = _cells(ui, room, len(trails) + len(self.games))
            cells[: len(trails)] = (cell.cut_bottom(CONTINUE_HEIGHT, 16)[1] for cell in cells[: len(trails)])
        else:
            side, above = side.cut_bottom(_BOOKS_HEIGHT, 6) if trails else (side, side)
            cells = [*above.rows(len(trails)), *_cells(ui, room, len(self.games))]
        for number, (game, cell) in enumerate(zip(self.games, cells[len(trails) :], strict=True)):
            row, stand = cell.cut_bottom(CONTINUE_HEIGHT, 16)
            first, phase = number == 0 and not self.has_rows, number / len(self.games)
            setup = opening(Setup(game.name))
            draw_stand(ui, game.name, stand, cover_of(game), game.title, setup, phase=phase, primary=first)
            self.draw_row(ui, row, game)
        for (name, trail), cell in zip(trails, cells, strict=False):
            draw_stand(
                ui, "trail", cell, Drawing(trail.cover, fill=True), _(trail.title), opening(Who(name)), phase=0.9
            )
        self._draw_books(ui, side)

    def _draw_books(self, ui: Canvas, room: Box) -> None:
        books = [("guide", Drawing("props/field-guide"), _("Field guide"), opening(Screen.GUIDE))]
        if self.services.offer.journals:
            books.append(("journal", BOOK, _("Journal"), opening(Who())))
        if room.h > room.w:
            cells = room.inset(0, 24).cut_bottom(len(books) * room.w)[0].rows(len(books))[::-1]
        else:
            cells = room.columns(len(books), 4)
        for number, ((name, book, label, action), cell) in enumerate(zip(books, cells, strict=True)):
            draw_stand(ui, name, cell, book, label, action, aspect=BOOK_ASPECT, phase=0.6 + number / 5)

    def draw_title(self, ui: Canvas, room: Box) -> None:
        ui.picture(Title(), room.fit(TITLE_ASPECT))

    @property
    def has_rows(self) -> bool:
        return any(waiting.count for waiting in self._waiting.values())

    def draw_row(self, ui: Canvas, row: Box, game: Game) -> None:
        self._waiting[game.name].draw(ui, row, primary=True)


def _cells(ui: Canvas, room: Box, count: int) -> list[Box]:
    """Side by side on the grass; in a tall window, one behind another."""
    if not ui.tall:
        room = room.cut_right(_GUIDE_WIDTH)[1] if count <= _ROOMY else room
        return room.at_most(count * (_WIDEST_GAME + _GAP), room.h).columns(count, _GAP)
    across = 1 if count <= _ROOMY else 2
    rows = room.rows(ceil(count / across), _GAP)
    return [cell for row in rows for cell in row.columns(across, _GAP)][:count]
