"""The trail: a child's animal walks from stop to stop."""

from functools import partial
from math import pi, sin
from typing import NamedTuple

from game.art.geometry import Box, Point, between, mix
from game.art.palette import GO, SKY
from game.engine.avatars import draw_avatar
from game.engine.canvas import Canvas
from game.engine.controls import TARGET, Control, Go, opening
from game.engine.scene import Scene
from game.engine.timeline import Glide, ease
from game.engine.widgets import button
from game.games.quests.art.map import stop_points
from game.games.quests.puzzles.course import trail
from game.games.quests.scenes.puzzle import PuzzleScene
from game.games.quests.scenes.trail.days import DaysScene, draw_day, today
from game.games.quests.scenes.trail.landscape import Vista, draw_map, sounds_of
from game.games.quests.scenes.trail.stops import FACE, TOUCH, draw_bubble, draw_stop
from game.games.quests.words.lines import QuestLine
from game.language.speech import Prompt
from game.play.routes import HOME, Book
from game.play.services import Services
from game.play.stickers import BOOK_ASPECT, draw_book
from game.state.session import Seat

_STRIDE, _LONGEST_WALK = 0.9, 1.5  # seconds
_HOPS, _HOP = 3, 46  # between two stops
_ASIDE = (-84, 50)  # where the walker stands if an animal has the stump
_SHELF = 190


class _Stroll(NamedTuple):
    start: int
    began: float
    seconds: float
    then_play: bool


class TrailScene(Scene):
    backdrop = ("", SKY)
    back_icon = "home"
    lively = True

    def __init__(self, services: Services, seat: Seat) -> None:
        self._services, self._seat, self._puzzles = services, seat, trail()
        self._next = self._next_stop()
        self._at = len(self._puzzles) - 1 if self._next is None else self._next
        self._walk: _Stroll | None = None
        self._looking, self._view = stop_points()[self._at][0], Glide()
        self._vista = Vista(0, 1, 1, 0)  # as last drawn
        self._grip: float | None = None  # the place on the map that a finger holds
        self._too_far = False
        self.place = sounds_of(self._puzzles[self._at].region)

    def _next_stop(self) -> int | None:
        """The first that is neither solved nor gone round; failing that, the first that was gone round."""
        journal = self._services.journals.of(self._seat)
        unsolved = [number for number, puzzle in enumerate(self._puzzles) if puzzle.id not in journal.cones]
        return min(unsolved, key=lambda number: self._puzzles[number].id in journal.skipped, default=None)

    def _cones(self, number: int) -> int | None:
        """None at a stop that is not open yet."""
        journal, name = self._services.journals.of(self._seat), self._puzzles[number].id
        return journal.cones.get(name, 0 if name in journal.skipped or number == self._next else None)

    @property
    def busy(self) -> bool:
        return self._walk is not None or self._view.moving or self._next != self._next_stop()

    def back(self) -> Go:
        return HOME

    def prompt(self) -> Prompt:
        said = Prompt((), self._seat.avatar)
        if self._walk:
            return said
        if self._too_far:
            return said + QuestLine.NOT_YET()
        if self._next is None:
            return said + QuestLine.TRAIL_DONE()
        region = self._puzzles[self._next].region
        if self._at == self._next and (not self._next or self._puzzles[self._next - 1].region != region):
            said += QuestLine[region.upper()]()
        return said + QuestLine.NEXT_STOP()

    def step(self) -> Go | None:
        self._view.step()
        if (following := self._next_stop()) != self._next:
            self._next = following
            if following is not None:
                self._walk_to(following, then_play=False)
        if self._walk and self._services.clock() >= self._walk.began + self._walk.seconds:
            walk, self._walk = self._walk, None
            self._services.sound.effect("place")
            return self._play() if walk.then_play else None
        return None

    def _walk_to(self, number: int, *, then_play: bool) -> None:
        seconds = min(_STRIDE * abs(number - self._at), _LONGEST_WALK)
        self._walk, self._at = _Stroll(self._at, self._services.clock(), seconds, then_play), number
        self._looking, self._too_far = stop_points()[number][0], False
        self.place = sounds_of(self._puzzles[number].region)
        self._services.sound.effect("bound")

    def _play(self) -> Go:
        self._too_far = False
        return opening(partial(PuzzleScene, self._services, self._seat, self._puzzles[self._at]))

    def _choose(self, number: int) -> Go | None:
        if self._cones(number) is None:
            self._too_far = True
            self._services.sound.effect("nope")
        elif number == self._at:
            self._walk = None
            return self._play()
        else:
            self._walk_to(number, then_play=True)
        return None

    def draw(self, ui: Canvas) -> None:
        self._looking = Vista.around(ui, self._looking).middle
        [middle] = self._view.towards((self._looking,), at_once=ui.still or self._grip is not None)
        self._vista = vista = Vista.around(ui, middle)
        draw_map(ui, vista)
        ui.add(Control("map", ui.screen, scenery=True, drag=self._drag, drop=self._let_go))
        furniture = self._furniture(ui)
        for number, at in enumerate(stop_points()):
            touch = vista.box(at, TOUCH)
            if touch.inset(-touch.w / 2).overlaps(ui.screen):
                draw_stop(ui, vista, at, self._puzzles[number], self._cones(number), next_up=number == self._next)
                self._offer(ui, number, touch, furniture)
        self._draw_walker(ui, vista)
        self._draw_furniture(ui, vista, *furniture)

    def _offer(self, ui: Canvas, number: int, touch: Box, furniture: list[Box]) -> None:
        """Keys pass by a stop that is shut, or partly out of view."""
        whole = (
            ui.screen.holds(touch.at(0, 0))
            and ui.screen.holds(touch.at(1, 1))
            and not any(map(touch.overlaps, furniture))
        )
        control = Control(
            f"stop-{number}", touch, partial(self._choose, number), 60, drag=self._drag, drop=self._let_go
        )
        control.scenery = not whole or self._cones(number) is None
        control.primary = whole and number == self._next
        ui.add(control)

    def _draw_walker(self, ui: Canvas, vista: Vista) -> None:
        x, y = self._standing(self._at)
        if self._walk and not ui.still:
            start, began, seconds, _then_play = self._walk
            along = mix(start, self._at, ease((self._services.clock() - began) / max(seconds, 0.01)))
            last, part = int(along), along % 1
            x, y = between(self._standing(last), self._standing(min(last + 1, len(self._puzzles) - 1)), part)
            y -= _HOP * abs(sin(pi * _HOPS * part))
        else:
            y -= 10 * ui.life * abs(sin(3 * ui.time))
            if self._at == self._next:
                draw_bubble(ui, vista, stop_points()[self._at], self._at)
        face = vista.box((x, y), FACE)
        ui.fill(face, GO, face.w / 2)
        draw_avatar(ui, self._seat, face.scaled(0.9))

    def _standing(self, number: int) -> Point:
        x, y = stop_points()[number]
        return (x + _ASIDE[0], y + _ASIDE[1]) if self._puzzles[number].animal or self._cones(number) else (x, y)

    def _furniture(self, ui: Canvas) -> list[Box]:
        """The arrows, the day's puzzle and the journal."""
        shelf, below = ui.body.cut_top(_SHELF, 24)
        book, shelf = shelf.cut_right(_SHELF * BOOK_ASPECT, 16)
        row = below.cut_top(TARGET)[0]
        return [row.cut_left(TARGET)[0], row.cut_right(TARGET)[0], shelf.cut_right(_SHELF)[0], book]

    def _draw_furniture(self, ui: Canvas, vista: Vista, left: Box, right: Box, day: Box, book: Box) -> None:
        services, seat = self._services, self._seat
        lost = self._next is not None and not any(control.primary for control in ui.controls.values())
        for name, icon, box, way in (("previous", "back", left, -1), ("next", "next", right, 1)):
            if abs(Vista.around(ui, self._looking + way * 100).middle - self._looking) > 1:
                towards = lost and not self.busy and way * (stop_points()[self._next or 0][0] - vista.middle) > 0
                button(ui, name, box, icon, partial(self._look, way), primary=towards, repeats=True)
        draw_day(ui, "days", day, today(), opening(partial(DaysScene, services, seat)))
        if services.journals.keeps(seat):
            draw_book(ui, book.moved(0, 6 * ("journal" in ui.pressed)), seat, len(services.journals.of(seat).stickers))
            ui.add(Control("journal", book, opening(Book(seat))))

    def _look(self, way: int) -> None:
        self._looking += way * self._vista.width * 0.55
        self._too_far = False
        self._services.sound.effect("slide")

    def _drag(self, point: Point) -> None:
        across = point[0] / self._vista.scale
        if self._grip is None:
            self._grip = self._vista.left + across
        self._looking = self._grip - across + self._vista.width / 2

    def _let_go(self) -> None:
        self._grip = None
