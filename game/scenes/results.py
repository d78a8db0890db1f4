"""Who won, and what to do next."""

from dataclasses import replace
from functools import partial
from math import sin
from typing import Any

from game.art.geometry import Box
from game.art.palette import GO, PAPER
from game.art.picture import Drawing
from game.engine.avatars import draw_avatar
from game.engine.canvas import Canvas
from game.engine.confetti import draw_confetti
from game.engine.controls import Go, opening, switching
from game.engine.scene import Scene
from game.engine.sparkles import draw_burst, draw_glow
from game.engine.timeline import STEP, bounce, span
from game.engine.widgets import Button, tappable, with_toolbar
from game.language.lines import Line, name_of
from game.language.speech import Prompt
from game.play.plan import play_again
from game.play.rewards import reward
from game.play.routes import HOME, Book, Review, Setup, Who
from game.play.screens import screens_of
from game.play.services import Services
from game.play.stickers import BOOK, BOOK_ASPECT, draw_book, draw_sticker
from game.state.contract import seats_with_most
from game.state.session import Session

CELEBRATION = 3.0  # seconds
_CARD_ASPECT = 1.55
_STRIP = 0.22  # of a card's height, for the player and their total


class ResultsScene(Scene):
    back_icon = "home"
    lively = True

    def __init__(self, services: Services, session: Session[Any]) -> None:
        self._services, self._session = services, session
        self._screens = screens_of(services, session)
        self.backdrop = self._screens.backdrop
        totals = {seat: self._screens.total(seat) for seat in range(len(session.seats))}
        self._winners = seats_with_most(totals) if session.stopped else session.view.winners
        self._seconds = 0.0
        services.finish(session)
        self._stickers = reward(self._screens)
        services.sound.effect("fanfare")

    @property
    def busy(self) -> bool:
        return self._seconds < CELEBRATION

    def step(self) -> Go | None:
        self._seconds += STEP
        return None

    def back(self) -> Go:
        return HOME

    def prompt(self) -> Prompt:
        verdict = self._verdict()
        return replace(verdict + Line.NEW_STICKER(), heading=verdict.shown) if self._stickers else verdict

    def _verdict(self) -> Prompt:
        seats = self._session.seats
        if self._session.script:
            return Line.WINS(seats[0]) + Line.LEARNED()
        if self._screens.one_side:
            return self._screens.praise()
        if len(seats) == 1:
            return Prompt((), seats[0].avatar) + self._screens.praise()
        return (Line.SHARED_WIN() if self._winners[1:] else Line.WINS(seats[self._winners[0]])) + Line.WELL_PLAYED()

    def draw(self, ui: Canvas) -> None:
        self.draw_cards(ui, with_toolbar(ui, self._buttons()))
        self.draw_confetti(ui)

    def _buttons(self) -> list[Button]:
        session = self._session
        buttons = [Button("review", "rewind", opening(Review(session)))] if session.moves else []
        person = next((number for number, seat in enumerate(session.seats) if not seat.level), 0)
        if keepsake := self._screens.keepsake(person):
            buttons.append(Button("postcard", "picture", keepsake))
        if self._stickers:
            first, *others = self._stickers
            buttons.append(Button("journal", BOOK, opening(Who() if others else Book(session.seats[first]))))
        if session.script:
            buttons.append(Button("again", "play", switching(Setup(session.game)), primary=True))
        else:
            buttons.append(Button("again", "again", partial(play_again, self._services, session), primary=True))
        return buttons

    def draw_cards(self, ui: Canvas, room: Box) -> None:
        everyone = tuple(range(len(self._session.seats)))
        sides = [everyone] if self._screens.one_side else [(seat,) for seat in everyone]
        for side, card in zip(
            sides, room.inset(10).moved(0, 6).grid(len(sides), _CARD_ASPECT, 30, widest=1200), strict=True
        ):
            self._draw_card(ui, card, side)
            self._draw_stickers(ui, card, side)

    def draw_confetti(self, ui: Canvas) -> None:
        draw_confetti(ui, self._seconds / CELEBRATION)

    def _draw_card(self, ui: Canvas, card: Box, side: tuple[int, ...]) -> None:
        """Everyone's is as large as the winner's."""
        screens, seat, players = self._screens, side[0], [self._session.seats[each] for each in side]
        colour = GO if (won := seat in self._winners) else PAPER
        if won:
            draw_glow(ui, card.scaled(1.5))
        keepsake = self._services.offer.files and not self.busy and screens.keepsake(seat)
        if keepsake:  # not at once, since a child may still be tapping for cones
            card = tappable(ui, f"winnings-{seat}", card, keepsake, colour=colour)
        else:
            ui.panel(card, colour)
        strip, room = card.inset(14).cut_bottom(card.h * _STRIP, 2)
        screens.draw_winnings(ui, room, seat)
        number, rest = strip.cut_right(strip.h * 1.3)
        counter, rest = rest.cut_right(strip.h * 0.9)
        faces, name = rest.cut_left(min(strip.h * 1.6 * len(side), rest.w), 10)
        for order, (player, face) in enumerate(zip(players, faces.columns(len(side), 4), strict=True)):
            hop = 0.12 * face.w * ui.life * abs(sin(4 * ui.time + order)) if won else 0
            draw_avatar(ui, player, face.cut_bottom(face.w)[0].moved(0, -hop), crowned=won)
        if len(side) == 1:
            ui.text(name_of(players[0]), name, strip.h * 0.5, align="left")
        ui.picture(screens.counter, counter.fit().fit(screens.counter_aspect))
        ui.text(str(screens.total(seat)), number, strip.h * 0.78)

    def _draw_stickers(self, ui: Canvas, card: Box, side: tuple[int, ...]) -> None:
        """Each springs up on the card's corner, beside the book that it goes in."""
        size, grown = min(card.h * 0.34, 200), 1 if ui.still else bounce(span(self._seconds, 1, 1.5))
        for order, seat in enumerate(seat for seat in reversed(side) if seat in self._stickers):
            place = Box(card.right - size * (0.95 + 1.3 * order), card.y - size * 0.1, size, size)
            if grown > 0.05:
                ui.picture(Drawing("icons/disc", PAPER), place.scaled(grown), like=place)
                draw_sticker(ui, self._stickers[seat], place.scaled(0.8 * grown), like=place.scaled(0.8))
                draw_book(ui, place.part(-0.2, 0.5, 0.5 * BOOK_ASPECT, 0.5), self._session.seats[seat])
            draw_burst(ui, place.centre, size, span(self._seconds, 1.2, 2))
