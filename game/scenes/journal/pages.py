"""A journal's stickers, cones and pictures."""

from functools import partial
from itertools import groupby
from math import pi, sin

from game.art.collage import COLLAGE_ASPECT, Collage
from game.art.covers import Cover
from game.art.geometry import Box
from game.art.palette import GO_PALE, PAPER, SAND, WHITE
from game.art.picture import Drawing
from game.art.sticker import Sticker
from game.engine.canvas import Canvas
from game.engine.controls import Control, Go, opening
from game.engine.pages import Pager
from game.engine.wildlife import ANSWER_SECONDS, Touches
from game.language.guide import guide
from game.language.lines import Line
from game.language.speech import Prompt
from game.play.cones import CONE, draw_cones
from game.play.routes import GuidePage
from game.play.services import Services
from game.play.stickers import draw_sticker
from game.scenes.journal.book import BookPage
from game.scenes.journal.own_scene import OwnScene
from game.state.session import Seat

_PICTURES_ON_A_PAGE = 4


class StickersScene(BookPage):
    lively = True

    def __init__(self, services: Services, seat: Seat) -> None:
        super().__init__(services, seat)
        self._touches, self._shadow = Touches(services.sound, services.clock), False

    def said(self) -> Prompt:
        return (Line.NOT_MET if self._shadow else Line.TAP_STICKER if self.journal.stickers else Line.NO_STICKERS)()

    def draw_page(self, ui: Canvas, page: Box) -> None:
        stickers = self.journal.stickers
        for animal, cell in zip(guide(), page.grid(len(guide()), gap=4), strict=True):
            if animal in stickers:
                newest = animal == stickers[-1]
                ui.fill(cell.inset(3), GO_PALE if newest else SAND, 26)
                draw_sticker(ui, animal, cell.inset(4).moved(0, 6 * (animal in ui.pressed)))
                ui.add(Control(animal, cell, partial(self._meet, animal), 26, primary=newest))
            else:
                seconds = self._touches.answering(animal) or 0
                wobble = 0 if ui.still else 8 * sin(6 * pi * seconds) * (1 - seconds / ANSWER_SECONDS)
                draw_sticker(ui, animal, cell.inset(14).moved(wobble, 0), met=False)
                ui.scenery(animal, cell, partial(self._not_met, animal))

    def _meet(self, animal: str) -> Go:
        self._shadow = False
        return opening(GuidePage(animal))

    def _not_met(self, animal: str) -> None:
        self._shadow = True
        self._touches.touch(animal, "tap")


class ConesScene(BookPage):
    def said(self) -> Prompt:
        return Line.YOUR_CONES()

    def draw_page(self, ui: Canvas, page: Box) -> None:
        ui.remembered((self, page), partial(self._draw_regions, ui, page))

    def _draw_regions(self, ui: Canvas, page: Box) -> None:
        """A card for each part of the trail, and one for the days."""
        cones = self.journal.cones
        puzzles = [puzzle for game in self.services.games.values() if game.trail for puzzle in game.trail.puzzles()]
        regions = [(region, list(stops)) for region, stops in groupby(puzzles, lambda puzzle: puzzle.region)]
        *cards, last = page.grid(len(regions) + 1, 1.3 if ui.tall else 0.98, 14)
        for (region, stops), card in zip(regions, cards, strict=True):
            ui.fill(card, WHITE, 24)
            view, rest = card.inset(10).cut_top(card.h * 0.42, 8)
            ui.picture(Cover(f"trail/{region}"), view)
            for stop, cell in zip(stops, rest.grid(len(stops), 2.2, 6), strict=True):
                ui.fill(cell, GO_PALE if stop.id in cones else PAPER, cell.h / 2)
                draw_cones(ui, cell.inset(6, 2), cones.get(stop.id, 0))
        ui.fill(last, WHITE, 24)
        total, leaf = last.inset(16).cut_bottom(last.h * 0.3)
        ui.picture(Drawing("props/day"), leaf.fit())
        cone, number = total.at_most(total.h * 2.6, total.h).cut_left(total.h)
        ui.picture(CONE, cone)
        ui.text(str(sum(cones.values()) - sum(cones.get(puzzle.id, 0) for puzzle in puzzles)), number, number.h * 0.6)


class PicturesScene(BookPage):
    def __init__(self, services: Services, seat: Seat) -> None:
        super().__init__(services, seat)
        self._pager = Pager()

    def said(self) -> Prompt:
        return Line.YOUR_PICTURES() if self.journal.pictures else Line.NO_PICTURES()

    def draw_page(self, ui: Canvas, page: Box) -> None:
        """The latest first. Empty frames show where the next will go."""
        shown, room = self._pager.leaf(ui, page, self.journal.pictures[::-1], _PICTURES_ON_A_PAGE)
        for number, frame in enumerate(room.inset(12).grid(_PICTURES_ON_A_PAGE, COLLAGE_ASPECT, 44)):
            if number < len(shown):
                ui.panel(frame.inset(-10), WHITE, 24)
                ui.picture(Collage(shown[number]), frame)
            else:
                ui.ring(frame, SAND, 6, 24)
                ui.icon("picture", frame.scaled(0.4), SAND)


BookPage.tabs = {
    "stickers": (Sticker("river-otter"), StickersScene),
    "scene": (Drawing("options/own-scene"), OwnScene),
    "cones": (CONE, ConesScene),
    "pictures": (Drawing("options/pictures"), PicturesScene),
}
