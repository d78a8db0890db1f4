"""The field guide to a museum's own deck."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.art.geometry import Box
from game.art.palette import INK, LEAF, SAND, SOFT_INK
from game.decks.art.categories import category_look
from game.decks.art.standing import PHOTO_ASPECT, Portrait
from game.decks.cards import Card
from game.decks.problems import shortened
from game.engine.canvas import Canvas
from game.engine.controls import opening
from game.engine.pages import Note, draw_note, leafed_sheet
from game.engine.scene import Scene
from game.engine.stumps import draw_medal
from game.kiosk.showing import Featured, credit_of
from game.kiosk.visit import KioskServices
from game.language.speech import Prompt
from game.language.translation import _
from game.scenes.guide import GuideScene, Listed

_LONGEST_FACT = 400


class DeckGuideScene(GuideScene):
    def __init__(self, services: KioskServices) -> None:
        super().__init__()
        self._services = services

    def animals(self) -> Sequence[Listed]:
        return [
            Listed(
                f"animal-{number}",
                card.name,
                Portrait(card),
                card.endangered,
                opening(partial(DeckAnimalScene, self._services, number)),
            )
            for number, card in enumerate(self._services.deck.cards)
        ]


class DeckAnimalScene(Scene):
    def __init__(self, services: KioskServices, number: int) -> None:
        self._services, self._number = services, number

    @property
    def _card(self) -> Card:
        cards = self._services.deck.cards
        return cards[self._number % len(cards)]

    def prompt(self) -> Prompt:
        return replace(Featured.of(self._services.deck, self._card).said, heading=self._card.name)

    def draw(self, ui: Canvas) -> None:
        card = self._card
        room = leafed_sheet(ui, self._leaf)
        picture, text = room.cut_top(room.h * 0.5, 20) if ui.tall else room.cut_left(room.w * 0.54, 34)
        picture = picture.at_most((picture.h - 60) * PHOTO_ASPECT, picture.w / PHOTO_ASPECT + 60)
        credit, picture = picture.cut_bottom(56, 4)
        ui.picture(Portrait(card), picture)
        ui.text(credit_of(card), credit, 26, SOFT_INK, bold=False)
        name, text = text.cut_top(54, 6)
        ui.text(card.scientific, name, 38, SOFT_INK, align="left", bold=False, italic=True)
        if card.endangered:
            note, text = text.cut_bottom(90, 14)
            draw_note(ui, note, Note(_("This animal is endangered.")))
        figures, fact = text.cut_bottom(0.46 * text.h, 14) if card.fact else (text, text)
        ui.text(shortened(card.fact, _LONGEST_FACT), fact, 48, align="left", bold=False)
        self._draw_figures(ui, figures)

    def _draw_figures(self, ui: Canvas, room: Box) -> None:
        deck = self._services.deck
        for category, cell in enumerate(room.grid(len(deck.categories), 3.4, 10, widest=420)):
            ui.fill(cell, SAND, 24)
            medal, words = cell.inset(10).cut_left(min(cell.h - 20, 76), 14)
            draw_medal(ui, medal.fit().scaled(0.9), category_look(deck.categories, category, deck.icons))
            label, value = words.rows(2)
            ui.text(deck.categories[category], label, 28, INK, align="left", bold=False)
            ui.text(self._card.shown(category), value, 38, LEAF, align="left")

    def _leaf(self, by: int) -> None:
        self._number += by
