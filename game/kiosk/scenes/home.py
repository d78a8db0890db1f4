"""A kiosk's first screen: the museum's welcome, and a game in one more tap."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import pi, sin
from typing import NamedTuple

from game.art.geometry import Box
from game.art.palette import SKY
from game.art.picture import Drawing, Picture
from game.decks.art.standing import figure_for
from game.decks.cards import BUILT_IN_LABEL
from game.decks.problems import shortened
from game.engine.canvas import Canvas
from game.engine.controls import Go, opening
from game.engine.scene import Scene
from game.engine.sides import Place, named
from game.engine.widgets import Button, draw_buttons
from game.engine.wildlife import Touches
from game.kiosk.covers import OwnCards, OwnChampions
from game.kiosk.scenes.players import Players
from game.kiosk.showing import FIGURE_ASPECT, sides_of
from game.kiosk.sign import draw_sign
from game.kiosk.visit import KioskServices
from game.language.lines import Line
from game.language.speech import Prompt
from game.language.translation import _, current_language
from game.play.game import Game
from game.play.routes import Screen
from game.play.stand import STAND_ASPECT, cover_of, draw_stand
from game.play.trail import PUZZLES, Trail
from game.scenes.home.valley import draw_valley

_ROW, _EXTRA, _GAP = 140, 190, 14
_PLAYERS = 810
_WIDEST_STAND = 560
_RESIDENT = 170
# Where the museum's animals stand, as fractions of the room that the games take.
_BEHIND, _BESIDE = (
    ((0.2, 0.16), (0.4, 0.1), (0.6, 0.1), (0.82, 0.12)),
    ((0.15, 0.92), (0.85, 0.92)),
)


class Choice(NamedTuple):
    name: str
    cover: Picture
    title: str
    start: Callable[[tuple[str, ...]], Go | None]  # for these players


class KioskHomeScene(Scene):
    backdrop = ("", SKY)
    back_icon = ""
    lively = True
    both_sides = True

    def __init__(self, services: KioskServices) -> None:
        self._services, self._players = services, Players(services)
        self._touches = Touches(services.sound, services.clock)

    def prompt(self) -> Prompt:
        if not self._players.may_choose:
            return Line.PICK_GAME()
        if self._services.kiosk.layout == "table":
            return Line.JOIN_IN()
        return replace(Line.PICK_GAME() + Line.BRING_FRIENDS(), heading=Line.PICK_GAME().shown)

    def back(self) -> None:
        """There is no way out."""

    def likely_next(self) -> Iterator[object]:
        services = self._services
        return (services.plan(game, self._players.at_a_wall()).rehearsal(services) for game in services.offer.games)

    def corner_buttons(self) -> list[Button]:
        return [Button("settings", "settings", opening(Screen.SETTINGS))]

    def draw(self, ui: Canvas) -> None:
        (self._draw_table if ui.at_table else self._draw_wall)(ui)

    def _draw_wall(self, ui: Canvas) -> None:
        choices, extras = self._choices(), self._extras()
        draw_valley(ui, self._touches, wild=not self._services.own_deck, crowded=True)
        row, room = ui.body.cut_bottom(_ROW, _GAP)
        if self._players.may_choose and (ui.tall and extras[1:]):
            players, room = room.cut_bottom(_ROW, _GAP)
        else:
            players, row = row.cut_right(_PLAYERS if ui.tall else row.w / 2 + _PLAYERS / 2 - 60 * len(extras), _GAP)
            players = players.cut_left(_PLAYERS)[0]
        if self._players.may_choose:
            self._players.draw_row(ui, players)
        draw_buttons(ui, row.cut_left(len(extras) * (_EXTRA + _GAP) - _GAP)[0].columns(len(extras), _GAP), extras)
        grass = ui.within_reach(room.cut_bottom(room.h * (0.8 if ui.tall else 0.6))[0])
        cells = grass.grid(len(choices), STAND_ASPECT, 6, widest=_WIDEST_STAND)
        cells = [cell.moved(0, grass.bottom - cells[-1].bottom) for cell in cells]
        sky = ui.screen.inset(40)._replace(y=room.y, h=cells[0].y - room.y)
        self._draw_residents(ui, grass.cut_bottom(grass.bottom - sky.bottom)[0])
        self._draw_sign(ui, sky.cut_top(min(0.8 * sky.h, 300))[0].at_most(1240, 300))
        for number, (choice, cell) in enumerate(zip(choices, cells, strict=True)):
            start = partial(self._start, choice, None)
            draw_stand(
                ui,
                choice.name,
                cell,
                choice.cover,
                choice.title,
                start,
                phase=number / len(choices),
                primary=not number,
            )

    def _draw_table(self, ui: Canvas) -> None:
        choices, extras = self._choices(), self._extras()
        if self._players.may_choose:
            self._players.draw_places(ui)
        for far, half in sides_of(ui, ui.body):
            with ui.turned(ui.screen, far):
                if ui.tall:
                    top, games = half.cut_top(160, _GAP)
                    buttons, sign = top.cut_right(len(extras) * 150, _GAP)
                else:  # the two signs stand side by side across the middle
                    middle = ui.body.at_most(ui.body.w - 40, 150).columns(2, 60)[0]
                    buttons, sign = middle.cut_left(len(extras) * 170, _GAP)
                    games = half.cut_top(middle.bottom - half.y, 4)[1]
                self._draw_sign(ui, sign)
                own = [each._replace(name=named(each.name, far)) for each in extras]
                draw_buttons(ui, buttons.inset(0, 10).columns(len(extras), _GAP), own)
                for number, (choice, cell) in enumerate(zip(choices, games.grid(len(choices), 1.3, 6), strict=True)):
                    start = partial(self._start, choice, Place(far, cell.centre[0] > ui.screen.w / 2 + 1))
                    name, phase = named(choice.name, far), number / len(choices)
                    draw_stand(ui, name, cell, choice.cover, choice.title, start, phase=phase, primary=not number)

    def _draw_sign(self, ui: Canvas, room: Box) -> None:
        services = self._services
        draw_sign(ui, room, services.watch.content.logo, services.kiosk.line("welcome", current_language()))

    def _draw_residents(self, ui: Canvas, room: Box) -> None:
        """The museum's animals, in the place of ours."""
        cards = own.cards[::-1] if (own := self._services.own_deck) else ()
        for number, (card, spot) in enumerate(zip(cards, _BESIDE if room.h > room.w else _BEHIND, strict=False)):
            height = _RESIDENT / FIGURE_ASPECT
            box = Box.around(room.at(*spot), _RESIDENT, height).moved(0, -height / 2)
            name = f"resident-{number}"
            seconds = self._touches.answering(name)
            hop = abs(sin(2 * pi * seconds)) if seconds else 0.3 * ui.life * max(sin(2 * ui.time + 2 * number), 0) ** 8
            ui.picture(figure_for(card), box.moved(0, -30 * hop))
            ui.scenery(name, box, partial(self._touches.touch, name, "lift"))

    def _choices(self) -> list[Choice]:
        services = self._services
        choices = [
            Choice(game.name, self._cover(game), game.title, partial(services.start, game))
            for game in services.offer.games
        ]
        if trail := services.trail:
            choices.append(Choice(PUZZLES, Drawing(trail.cover, fill=True), _("Puzzles"), partial(self._walk, trail)))
        return choices

    def _cover(self, game: Game) -> Picture:
        if not (game.takes_deck and self._services.own_deck):
            return cover_of(game)
        deck = self._services.deck
        if game.borrows_cards:
            return OwnChampions(deck.cards[3:6] or deck.cards)
        return OwnCards(deck.cards[:3], deck.categories, deck.icons, current_language())

    def _extras(self) -> list[Button]:
        services = self._services
        extras = [Button("guide", Drawing("props/field-guide"), opening(Screen.GUIDE), _("Field guide"))]
        if services.kiosk.lengths[1:]:
            label = _("Short game") if services.short else _("Long game")
            extras.append(Button("length", "short" if services.short else "clock", self._next_length, label))
        if services.watch.content.decks[1:]:
            label = shortened(services.own_deck.name, 24) if services.own_deck else _(BUILT_IN_LABEL)
            extras.append(Button("deck", "cards", self._next_deck, label, repeats=True))
        return extras

    def _start(self, choice: Choice, asking: Place | None) -> Go | None:
        if asking and not self._players.may_choose:
            self._services.players = ()
        return choice.start(self._players.at_a_table(asking) if asking else self._players.at_a_wall())

    def _walk(self, trail: Trail, players: tuple[str, ...]) -> Go:
        return self._services.start_puzzles(trail, players[0])

    def _next_length(self) -> None:
        self._services.length += 1
        self._services.sound.speak((Line.SHORT_GAME if self._services.short else Line.LONG_GAME)().spoken)

    def _next_deck(self) -> None:
        self._services.deck_number += 1
        self._services.sound.effect("flip")
