"""What a kiosk shows while nobody is playing: its animals, one after another, in a living landscape."""

from math import cos, sin, tau

from game.art.geometry import Box
from game.art.palette import GO, SKY, WHITE
from game.art.picture import Drawing
from game.decks.art.standing import figure_for
from game.engine.canvas import Canvas
from game.engine.scene import Scene
from game.engine.timeline import STEP, ease, span
from game.engine.wildlife import Touches, draw_living
from game.kiosk.showing import Featured, arrange, draw_animal, draw_fact, sides_of
from game.kiosk.sign import draw_sign
from game.kiosk.visit import KioskServices
from game.language.lines import Line
from game.language.speech import Prompt
from game.language.translation import current_language

ANIMAL_SECONDS = 12.0
_IN_EACH_PLACE = 2  # animals, so that each language is seen there
_PLACES = ("valley", "alpine", "autumn", "coast")
_FADE, _LEAVING, _TAP_EVERY = 0.9, 0.35, 1.6  # seconds
_STRIDE = 1009  # a prime, so that it steps through every card of any deck without going in the deck's order
_CLOUDS = ((0.1, 0.07, 260), (0.55, 0.17, 190), (0.95, 0.1, 220))
# Where each roams, as fractions of the screen from the large animal's side, and its size.
_WILD = (
    ("hawk", (0.1, 0.17), 190),
    ("elk", (0.05, 0.83), 190),
    ("fox", (0.43, 0.82), 160),
    ("salmon", (0.2, 0.97), 170),
)


class AttractScene(Scene):
    """Nothing stays in one place for long, so nothing burns in."""

    backdrop = ("", SKY)
    both_sides = True
    busy = True

    def __init__(self, services: KioskServices) -> None:
        self._services, self._touches = services, Touches(services.sound, services.clock)
        self._turn = self._first = _IN_EACH_PLACE * services.rng.randrange(1000)
        self._seconds = 0.0

    def prompt(self) -> Prompt:
        return Prompt(())

    def step(self) -> None:
        self._seconds += STEP
        if self._seconds >= ANIMAL_SECONDS:
            self._turn, self._seconds = self._turn + 1, 0.0
            self._services.preferences.next_language()

    def draw(self, ui: Canvas) -> None:
        services, visit = self._services, self._turn // _IN_EACH_PLACE
        if not ui.at_table:
            self._draw_place(ui, visit)
        room = ui.screen.inset(50, 40).moved(20 * sin(visit), 14 * cos(visit))
        for far, side in sides_of(ui, room):
            with ui.turned(ui.screen, far):
                sign, animal, fact, foot = arrange(side, animal_first=visit % 2 == 0)
                if not services.watch.reading:
                    draw_sign(ui, sign, services.watch.content.logo, services.kiosk.line("welcome", current_language()))
                    self._draw_animal(ui, animal, fact)
                _draw_invitation(ui, foot)

    def _draw_animal(self, ui: Canvas, room: Box, fact: Box) -> None:
        deck = self._services.deck
        now, coming = (deck.cards[(self._turn + ahead) * _STRIDE % len(deck.cards)] for ahead in (0, 1))
        shown = Featured.of(deck, now, self._turn // len(deck.cards))
        leaving = ease(span(self._seconds, ANIMAL_SECONDS - _LEAVING, ANIMAL_SECONDS))
        place = draw_animal(ui, room, shown.figure, self._seconds, leaving)
        ui.remembered((shown, fact), lambda: draw_fact(ui, fact, shown))
        ui.remembered((coming, place), lambda: ui.prefetch([(figure_for(coming), place)]))

    def _draw_place(self, ui: Canvas, visit: int) -> None:
        tall = "-tall" * ui.tall
        last, here, coming = (
            Drawing(f"panoramas/{_PLACES[(visit + ahead) % len(_PLACES)]}{tall}", fill=True) for ahead in (-1, 0, 1)
        )
        arriving = self._turn % _IN_EACH_PLACE == 0 and self._turn != self._first and not ui.still
        if (shown := span(self._seconds, 0, _FADE) if arriving else 1) < 1:
            ui.picture(last, ui.screen)
        ui.picture(here, ui.screen, opacity=shown)
        ui.remembered(coming, lambda: ui.prefetch([(coming, ui.screen)]))
        for x, y, width in _CLOUDS:
            along = (x + (0 if ui.still else ui.time / 140)) % 1.3 - 0.15
            ui.picture(Drawing("props/cloud"), Box.around(ui.screen.at(along, y), width, width / 2.6))
        if self._services.watch.reading or self._services.own_deck:
            return
        for number, (animal, (x, y), size) in enumerate(_WILD):
            home = ui.screen.at(1 - x if visit % 2 else x, y)
            draw_living(ui, self._touches, animal, animal, home, size, number / len(_WILD), left=bool(visit % 2))


def _draw_invitation(ui: Canvas, room: Box) -> None:
    """A hand that keeps tapping, and rings that spread from its finger."""
    drift, t = (0, 0.5) if ui.still else (sin(ui.time / 7), ui.time / _TAP_EVERY % 1)
    pill = room.at_most(5.1 * room.h, room.h).scaled(0.9)
    pill = pill.moved(drift * (room.w - pill.w) / 2, 0)
    ui.panel(pill.inset(-8), WHITE, pill.h / 2 + 8)
    ui.fill(pill, GO, pill.h / 2)
    spot, words = pill.cut_left(1.2 * pill.h)
    ui.text(Line.TOUCH_TO_PLAY().shown, words.cut_right(0.3 * pill.h)[1], 0.5 * pill.h)
    x, y = spot.at(0.46, 0.36)
    ring = Box.around((x, y), pill.h * 1.5)
    if t < 0.7:
        ui.picture(Drawing("icons/disc", WHITE), ring.scaled(0.1 + t), like=ring, opacity=0.9 * (1 - t / 0.7))
    lift, size = 0.12 * pill.h * (1 - cos(tau * t)), 1.05 * pill.h
    ui.picture(Drawing("props/hand"), Box(x - 0.15 * size + lift, y - 0.1 * size + lift, size, size))
