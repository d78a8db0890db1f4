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
from game.play.routes import Ask, DeckPage, Locked, Screen, Setup, Who
from game.play.services import Services
from game.play.stand import cover_of, draw_stand
from game.play.stickers import BOOK, BOOK_ASPECT
from game.play.waiting import CONTINUE_HEIGHT, WaitingGames
from game.scenes.home.valley import draw_valley

_TITLE_HEIGHT = 150
_GUIDE_WIDTH, _TRAIL_WIDTH, _BOOKS_HEIGHT = 290, 450, 220
_WIDEST_GAME, _GAP = 640, 12
_HORIZON = 0.2  # of a tall window's room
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

    def dropped(self, paths: tuple[Path, ...]) -> Go | None:
        return opening(Locked(DeckPage(paths)))

    def corner_buttons(self) -> list[Button]:
        return [Button("lock", "lock", opening(Locked(Screen.GROWN_UPS)))]

    def draw(self, ui: Canvas) -> None:
        draw_valley(ui, self._touches)
        title, room = ui.body.cut_top(_TITLE_HEIGHT)
        ui.picture(Title(), title.fit(TITLE_ASPECT))
        trails = [(game.name, game.trail) for game in self.games if game.trail]
        unfinished = any(waiting.count for waiting in self._waiting.values())
        cells, books = _places(ui, room, len(trails), len(self.games))
        for number, (game, cell) in enumerate(zip(self.games, cells[len(trails) :], strict=True)):
            row, stand = cell.cut_bottom(CONTINUE_HEIGHT, 16)
            first, phase = number == 0 and not unfinished, number / len(self.games)
            setup = opening(Setup(game.name))
            draw_stand(ui, game.name, stand, cover_of(game), game.title, setup, phase=phase, primary=first)
            self._waiting[game.name].draw(ui, row, primary=True)
        for (name, trail), cell in zip(trails, cells, strict=False):
            draw_stand(
                ui, "trail", cell, Drawing(trail.cover, fill=True), _(trail.title), opening(Who(name)), phase=0.9
            )
        self._draw_books(ui, books)

    def _draw_books(self, ui: Canvas, room: Box) -> None:
        books = [
            ("guide", Drawing("props/field-guide"), _("Field guide"), opening(Screen.GUIDE)),
            ("journal", BOOK, _("Journal"), opening(Who())),
        ]
        cells = room.rows(len(books))[::-1] if room.h > room.w else room.columns(len(books), 4)
        for number, ((name, book, label, action), cell) in enumerate(zip(books, cells, strict=True)):
            draw_stand(ui, name, cell, book, label, action, aspect=BOOK_ASPECT, phase=0.6 + number / 5)


def _places(ui: Canvas, room: Box, trails: int, games: int) -> tuple[list[Box], Box]:
    """On the grass: a cell for each trail and then each game, whose cell has a row at its foot; and the books' room."""
    if ui.tall and trails + games > _ROOMY:
        across = 2 if trails + games < 4 else 3
        rows = room.cut_top(room.h * _HORIZON)[1].rows(ceil((trails + games + 1) / across), _GAP)
        cells = [cell for row in rows for cell in row.columns(across, _GAP)]
        cells[:trails] = (cell.cut_bottom(CONTINUE_HEIGHT, 16)[1] for cell in cells[:trails])
        return cells[: trails + games], cells[-1]
    side, room = room.cut_left(_TRAIL_WIDTH if trails else _GUIDE_WIDTH, 10)
    books, above = side.cut_bottom(_BOOKS_HEIGHT, 6) if trails else (side.inset(0, 24), side)
    if ui.tall:
        return [*above.rows(trails), *room.rows(games, _GAP)], books
    room = room.cut_right(_GUIDE_WIDTH)[1] if games <= _ROOMY else room
    return [*above.rows(trails), *room.at_most(games * (_WIDEST_GAME + _GAP), room.h).columns(games, _GAP)], books
