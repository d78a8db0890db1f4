"""One animal, large, with its name and something true about it."""

from math import pi, sin
from typing import NamedTuple

from game.art.geometry import Box
from game.art.palette import LEAF, SOFT_INK
from game.art.picture import Picture
from game.decks.art.standing import figure_for
from game.decks.cards import Card, Deck
from game.decks.problems import shortened
from game.decks.speaking import say_fact, say_name
from game.engine.canvas import Canvas
from game.engine.sparkles import draw_burst, draw_glow
from game.engine.timeline import bounce, span
from game.language.guide import guide
from game.language.lines import words
from game.language.speech import Prompt
from game.language.translation import _
from game.play.stand import STAND_ASPECT, draw_table

FIGURE_ASPECT = 1.25
_HOP_EVERY, _HOP_SECONDS = 2.6, 0.5
_LONGEST_FACT, _LONGEST_CREDIT = 260, 90


class Featured(NamedTuple):
    figure: Picture
    name: str
    fact: str
    credit: str
    said: Prompt

    @staticmethod
    def of(deck: Deck, card: Card, which: int = 0) -> "Featured":
        """`which` chooses among the facts of an animal that has several."""
        if deck.built_in:
            entry = guide()[card.id]
            fact = _(entry.facts[which % len(entry.facts)])
            return Featured(figure_for(card), card.name, fact, "", words(_(entry.introduction), fact))
        said = say_name(card) + say_fact(card) if card.fact else say_name(card)
        return Featured(figure_for(card), card.name, card.fact or card.scientific, credit_of(card), said)


def credit_of(card: Card) -> str:
    if not card.credit:
        return ""
    credit = shortened(card.credit, _LONGEST_CREDIT)
    return _("By {artist}").format(artist=credit) if card.framing.cut_out else credit


def draw_animal(ui: Canvas, room: Box, figure: Picture, seconds: float, leaving: float = 0) -> Box:
    """It springs up on a log table, and hops now and then. Returns its place."""
    place = draw_table(ui, room.fit(STAND_ASPECT), FIGURE_ASPECT)
    size = 1 if ui.still else bounce(span(seconds, 0, 0.6)) * (1 - leaving)
    hop = 0.06 * place.h * ui.life * sin(pi * span(seconds % _HOP_EVERY, _HOP_EVERY - _HOP_SECONDS, _HOP_EVERY))
    draw_glow(ui, place.scaled(1.5))
    if size > 0.05:
        box = place.scaled(size)
        ui.picture(figure, box.moved(0, place.bottom - box.bottom - hop), like=place)
    draw_burst(ui, place.centre, 0.7 * place.w, span(seconds, 0.2, 1.1))
    return place


def draw_fact(ui: Canvas, room: Box, shown: Featured) -> None:
    card = room if shown.fact else room.at_most(room.w, 190)
    ui.panel(card, radius=44)
    inside = card.inset(34, 18)
    if shown.credit:
        credit, inside = inside.cut_bottom(56)
        ui.text(shown.credit, credit, 24, SOFT_INK, bold=False)
    name, fact = inside.cut_top(min(0.32 * inside.h, 110) if shown.fact else inside.h)
    ui.text(shown.name, name, min(0.8 * name.h, 76), LEAF)
    ui.text(shortened(shown.fact, _LONGEST_FACT), fact, min(0.24 * fact.h, 52), bold=False)


def arrange(room: Box, *, animal_first: bool) -> tuple[Box, Box, Box, Box]:
    """Room for the sign, the animal, its fact, and a line or a button, which is at the foot if `animal_first`."""
    if room.w > 2.4 * room.h:  # one side of a table
        animal, rest = (
            room.cut_left(room.h * STAND_ASPECT, 30) if animal_first else room.cut_right(room.h * STAND_ASPECT, 30)
        )
        fact, rest = rest.columns(2, 30) if animal_first else rest.columns(2, 30)[::-1]
        foot, sign = rest.cut_bottom(min(0.42 * rest.h, 170), 14)
        return sign, animal, fact.at_most(fact.w, 380), foot
    foot, rest = room.cut_bottom(min(0.2 * room.h, 190), 16)
    if room.w < 0.9 * room.h:
        sign, rest = rest.cut_top(0.2 * rest.h, 20)
        fact, animal = rest.cut_bottom(0.32 * rest.h, 10)
        if not animal_first:  # they change places, so that nothing burns in
            foot, rest = room.cut_top(foot.h + 90, 16)
            foot, (fact, rest) = foot.inset(0, 45), rest.cut_top(fact.h - 90, 10)
            animal, sign = rest.cut_top(animal.h, 20)
        return sign, animal, fact.inset(20, 10), foot
    animal, rest = rest.cut_left(0.48 * room.w, 30) if animal_first else rest.cut_right(0.48 * room.w, 30)
    sign, fact = rest.cut_top(0.4 * rest.h, 24)
    return sign, animal, fact.at_most(fact.w - 30, 430), foot


def sides_of(ui: Canvas, room: Box) -> list[tuple[bool, Box]]:
    """A table has a half for each side, each given as the near one. Any other screen has the whole."""
    half = room.cut_bottom(room.h / 2 - 8)[0]
    return [(False, half), (True, half)] if ui.at_table else [(False, room)]
