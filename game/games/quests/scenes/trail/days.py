"""The day's puzzle, and those of the days before."""

from datetime import date, timedelta
from functools import partial
from math import sin

from game.art.geometry import Box
from game.art.palette import GO, PAPER
from game.art.picture import Drawing
from game.engine.canvas import Canvas
from game.engine.controls import Action, Control, Go, opening
from game.engine.scene import Scene
from game.engine.sparkles import draw_glow
from game.engine.widgets import Button, with_toolbar
from game.engine.worker import Job
from game.games.quests.puzzles.day import day_id, puzzle_of
from game.games.quests.scenes.puzzle import PuzzleScene
from game.games.quests.words.lines import QuestLine
from game.language.speech import Prompt
from game.language.translation import N_, _
from game.play.cones import draw_cones
from game.play.services import Services
from game.play.table_scene import outcome
from game.state.puzzle import Puzzle
from game.state.session import Seat

EARLIER = 12  # days on a page, beside its last
_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July")),
    *(N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)


def today() -> date:
    return date.today()


def draw_day(ui: Canvas, name: str, box: Box, day: date, action: Action, *, primary: bool = False) -> None:
    """A leaf of a calendar."""
    leaf = box.fit().moved(0, 6 * (name in ui.pressed))
    ui.picture(Drawing("props/day"), leaf)
    ui.text(str(day.day), leaf.part(0.2, 0.4, 0.6, 0.37), leaf.h * 0.28)
    ui.text(_(_MONTHS[day.month - 1]), leaf.part(0.13, 0.73, 0.74, 0.19), leaf.h * 0.11)
    ui.add(Control(name, box, action, primary=primary))


class DaysScene(Scene):
    back_icon = "map"
    lively = True

    def __init__(self, services: Services, seat: Seat) -> None:
        self._services, self._seat, self._page = services, seat, 0
        self._making: tuple[date, Job[Puzzle]] | None = None

    @property
    def busy(self) -> bool:
        return self._making is not None

    def prompt(self) -> Prompt:
        return Prompt((), self._seat.avatar) + QuestLine.PICK_DAY()

    def step(self) -> Go | None:
        if not self._making or not self._making[1].done():
            return None
        (day, job), self._making = self._making, None
        return opening(partial(PuzzleScene, self._services, self._seat, outcome(job, partial(puzzle_of, day))))

    def draw(self, ui: Canvas) -> None:
        """Today stays in its place, large, whichever days are beside it."""
        buttons = [
            Button("previous", "back", partial(self._leaf, 1), repeats=True),
            Button("next", "next", partial(self._leaf, -1) if self._page else None, repeats=True),
        ]
        room, now = with_toolbar(ui, buttons), today()
        large, rest = room.cut_top(room.h * 0.36, 20) if ui.tall else room.cut_right(room.w * 0.34, 30)
        large = large.at_most(520, 620)
        draw_glow(ui, large.scaled(1.5))
        self._draw_day(ui, "today", large.moved(0, 8 * ui.life * sin(3 * ui.time)), now, primary=True)
        for number, cell in enumerate(rest.grid(EARLIER, 0.82, 12)):
            day = now - timedelta(EARLIER * (self._page + 1) - number)
            self._draw_day(ui, day_id(day), cell, day)

    def _draw_day(self, ui: Canvas, name: str, room: Box, day: date, *, primary: bool = False) -> None:
        """A day that was missed looks like any other that is still to play."""
        foot, leaf = room.fit(0.82).cut_bottom(room.fit(0.82).h * 0.18)
        draw_day(ui, name, leaf, day, partial(self._open, day), primary=primary)
        pill = foot.fit(3)
        if cones := self._services.journals.of(self._seat).cones.get(day_id(day)):
            ui.fill(pill, PAPER, pill.h / 2)
            draw_cones(ui, pill.inset(pill.h / 5, 2), cones)
        elif primary:
            ui.panel(pill, GO, pill.h / 2)
            ui.icon("play", pill.scaled(0.62))
            ui.scenery("play", pill, partial(self._open, day))

    def _leaf(self, by: int) -> None:
        self._page += by

    def _open(self, day: date) -> None:
        self._making = day, self._services.worker.submit(puzzle_of, day)
        self._services.sound.effect("tap")
