"""What every page of a journal has: the open book, and the tabs that lead to the others."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from game.art.geometry import Box
from game.art.palette import PAPER, SAND
from game.art.picture import Picture
from game.engine.canvas import Canvas
from game.engine.controls import opening, switching
from game.engine.scene import Scene
from game.engine.widgets import Button, with_toolbar
from game.language.speech import Prompt
from game.play.routes import BookCare, Locked
from game.play.services import Services
from game.state.session import Seat
from game.storage.journal_values import Journal

_CLOTH = "#c43f1c"


class BookPage(Scene):
    tabs: ClassVar[dict[str, tuple[str | Picture, Callable[[Services, Seat], "BookPage"]]]] = {}

    def __init__(self, services: Services, seat: Seat) -> None:
        self.services, self.seat = services, seat

    @property
    def journal(self) -> Journal:
        return self.services.journals.of(self.seat)

    def prompt(self) -> Prompt:
        return Prompt((), self.seat.avatar) + self.said()

    @abstractmethod
    def said(self) -> Prompt: ...

    @abstractmethod
    def draw_page(self, ui: Canvas, page: Box) -> None: ...

    def draw(self, ui: Canvas) -> None:
        tabs = [
            Button(name, icon, switching(partial(page, self.services, self.seat)), chosen=page is type(self))
            for name, (icon, page) in self.tabs.items()
        ]
        printable = self.seat.avatar in self.services.journals.kept
        poster = Button("poster", "print", opening(Locked(BookCare(self.seat.avatar))) if printable else None)
        cover = with_toolbar(ui, [*tabs, poster])
        ui.panel(cover, _CLOTH, 40)
        page = cover.inset(16)
        ui.fill(page.moved(0, 5), SAND, 28)
        ui.fill(page, PAPER, 28)
        ui.fill(page.at_most(page.w, 5) if ui.tall else page.at_most(5, page.h), SAND)
        self.draw_page(ui, page.inset(18, 14))
