"""A solved puzzle's cones, and the animal who was waiting there."""

from collections.abc import Iterator
from math import sin

from game.art.geometry import Box
from game.art.palette import PAPER, SKY
from game.art.picture import Drawing
from game.engine.canvas import Canvas
from game.engine.confetti import draw_confetti
from game.engine.controls import BACK, Control, Go, opening
from game.engine.scene import Scene
from game.engine.sparkles import draw_burst, draw_glow
from game.engine.timeline import Beat, Timeline, bounce, span
from game.engine.widgets import button, caption
from game.games.cascadia.scenes.layout import corner
from game.games.quests.scenes.trail.landscape import draw_behind, sounds_of
from game.games.quests.words.lines import CONES, QuestLine
from game.language.guide import guide
from game.language.lines import Line, words
from game.language.speech import Prompt
from game.language.translation import _
from game.play.cones import CONE, draw_cones
from game.play.routes import GuidePage
from game.play.services import Services
from game.play.stand import STAND_ASPECT, draw_table
from game.play.stickers import draw_sticker
from game.play.table_scene import offer_skip
from game.state.puzzle import Puzzle
from game.state.session import Seat
from game.storage.journal_values import MOST_CONES

_STICKER = MOST_CONES + 1  # the beat after the cones'


class PrizeScene(Scene):
    backdrop = ("", SKY)
    lively = True

    def __init__(self, services: Services, seat: Seat, puzzle: Puzzle, cones: int, sticker: str, again: Go) -> None:
        """`sticker` is the animal's, if it is new."""
        self._services, self._seat, self._puzzle, self._cones, self._again = services, seat, puzzle, cones, again
        self._animal, self._new = sticker or puzzle.animal, bool(sticker) and services.journals.keeps(seat)
        self.back_icon = "map" if services.offer.journals else ""
        self.place = sounds_of(puzzle.region)
        self._timeline: Timeline[int] = Timeline(services.sound)
        self._timeline.add(self._beats)

    def _beats(self) -> Iterator[Beat[int]]:
        for cone in range(1, self._cones + 1):
            yield Beat(cone, 0.55, "cone", self._praise(), listens=cone == self._cones, count=2 * cone + 4)
        yield Beat(_STICKER, 1.8, "fanfare", self._meeting())

    def _praise(self) -> Prompt:
        return Prompt((), self._seat.avatar) + QuestLine.SOLVED() + CONES[self._cones - 1]()

    def _meeting(self) -> Prompt:
        if not self._animal:
            return self._praise()
        said = Prompt((), self._seat.avatar) + words(_(guide()[self._animal].introduction))
        return said + Line.NEW_STICKER() if self._new else said

    @property
    def busy(self) -> bool:
        return self._timeline.beat is not None

    def step(self) -> None:
        self._timeline.step(self._services.preferences.settings)

    def prompt(self) -> Prompt:
        return beat.prompt if (beat := self._timeline.beat) else self._meeting()

    def draw(self, ui: Canvas) -> None:
        beat = self._timeline.beat
        stage, t = (beat.shows, self._timeline.progress) if beat else (_STICKER, 1)
        draw_behind(ui, self._puzzle)
        row, stand = ui.body.at_most(820, 900).cut_bottom(170, 6)
        self._draw_animal(ui, stand.fit(STAND_ASPECT), t if stage == _STICKER else 0)
        self._draw_cones(ui, row.at_most(520, row.h), stage, t)
        if beat:
            draw_confetti(ui, t if stage == _STICKER else 0)
            offer_skip(ui, self._timeline.skip)
            return
        button(ui, "done", corner(ui), "next", BACK, primary=True)
        if self._cones < MOST_CONES:
            button(ui, "again", corner(ui, 1), "again", self._again)

    def _draw_animal(self, ui: Canvas, stand: Box, t: float) -> None:
        """A shadow, until it springs up in colour."""
        place = draw_table(ui, stand, 1.1).scaled(0.92)
        if t:
            draw_glow(ui, place.scaled(1.7))
        box = place.scaled(0.6 + 0.4 * bounce(span(t, 0, 0.3))) if t else place.scaled(0.9)
        box = box.moved(0, -16 * ui.life * abs(sin(3 * ui.time)) * (t == 1))
        if not self._animal:
            ui.picture(Drawing("props/pennant"), box.fit().moved(box.h * 0.16, 0), like=place.fit())
        else:
            draw_sticker(ui, self._animal, box, met=t > 0, like=place)
        draw_burst(ui, place.centre, place.w * 0.7, span(t, 0, 0.6))
        if self._animal and t:
            caption(ui, _(guide()[self._animal].name), stand.cut_bottom(100)[0], 48)
        if self._animal and not self.busy and self._services.offer.journals:
            ui.add(Control("sticker", place, opening(GuidePage(self._animal)), 60))

    def _draw_cones(self, ui: Canvas, row: Box, stage: int, t: float) -> None:
        ui.panel(row, PAPER, row.h / 2)
        inside = row.inset(40, 12)
        draw_cones(ui, inside, min(stage - 1, self._cones))
        if stage <= self._cones:
            box = inside.grid(MOST_CONES, gap=0)[stage - 1]
            ui.picture(CONE, box.scaled(0.3 + 0.7 * bounce(span(t, 0, 0.6))), like=box)
            draw_burst(ui, box.centre, box.w, t)
