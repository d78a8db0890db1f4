"""The field guide's animals, a page of pictures at a time."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.art.covers import Cover
from game.art.geometry import Box
from game.art.palette import ALERT, WHITE
from game.art.picture import Drawing, Picture
from game.engine.canvas import Canvas
from game.engine.controls import Go, opening
from game.engine.scene import Scene
from game.engine.widgets import Button, tappable, with_toolbar
from game.language.guide import guide
from game.language.lines import Line
from game.language.speech import Prompt
from game.language.translation import _
from game.play.routes import GuidePage
from game.play.stand import STAND_ASPECT, draw_table
from game.play.stickers import BOOK_ASPECT

ON_A_PAGE, _IN_LOW_REACH = 15, 12


class Listed(NamedTuple):
    control: str
    name: str
    picture: Picture
    endangered: bool
    page: Go


class GuideScene(Scene):
    def __init__(self) -> None:
        self._first = 0

    def prompt(self) -> Prompt:
        return Line.PICK_ANIMAL()

    def animals(self) -> Sequence[Listed]:
        return [
            Listed(animal, _(entry.name), Cover(f"animals/{animal}"), entry.endangered, opening(GuidePage(animal)))
            for animal, entry in guide().items()
        ]

    def draw(self, ui: Canvas) -> None:
        animals, first, count = self.animals(), self._first, _IN_LOW_REACH if ui.low else ON_A_PAGE
        buttons = [
            Button("previous", "back", partial(self._leaf, -count) if first else None, repeats=True),
            Button("next", "next", partial(self._leaf, count) if animals[first + count :] else None, repeats=True),
        ]
        room = with_toolbar(ui, buttons) if animals[count:] else ui.body
        if ui.low:
            stand = room.cut_bottom(ui.within_reach(room).h, 20)[1].fit(STAND_ASPECT)
            ui.picture(Drawing("props/field-guide"), draw_table(ui, stand, BOOK_ASPECT))
        cells = ui.within_reach(room).grid(min(count, len(animals)), 1.1, 22)
        for order, (animal, cell) in enumerate(zip(animals[first:], cells, strict=False)):
            face = tappable(ui, animal.control, cell, animal.page, radius=20, primary=not order)
            name, picture = face.inset(8).cut_bottom(max(face.h * 0.24, 60))
            ui.picture(animal.picture, picture)
            ui.text(animal.name, name.moved(0, 3), 30)
            if animal.endangered:
                badge = Box(picture.x + 6, picture.y + 6, 48, 48)
                ui.fill(badge, ALERT, 24)
                ui.icon("warning", badge.scaled(0.64), WHITE)

    def _leaf(self, by: int) -> None:
        self._first = max(self._first + by, 0)
