"""A few of the trail's first puzzles, one after another."""

from functools import partial

from game.engine.canvas import Canvas
from game.engine.controls import Go, opening, starting
from game.engine.scene import Scene
from game.games.quests.puzzles.course import trail
from game.games.quests.scenes.puzzle import PuzzleScene
from game.games.quests.scenes.trail.landscape import draw_behind
from game.language.speech import Prompt
from game.play.routes import HOME, Farewell
from game.play.services import Services
from game.state.session import Seat

_STRETCHES = (slice(0, 2), slice(2, 6), slice(6, 11))  # one from each. The hand shows every step of the first.


class WalkScene(Scene):
    """It lies under each puzzle, and opens the next as soon as it is come back to."""

    busy = True

    def __init__(self, services: Services, seat: Seat) -> None:
        self._services, self._seat = services, seat
        self._puzzles = [services.rng.choice(trail()[stretch]) for stretch in _STRETCHES]
        self._opened = 0

    def prompt(self) -> Prompt:
        return Prompt(())

    def step(self) -> Go:
        journal, opened = self._services.journals.of(self._seat), self._puzzles[: self._opened]
        if any(puzzle.id not in (*journal.cones, *journal.skipped) for puzzle in opened):
            return HOME
        if opened == self._puzzles:
            return starting(Farewell(journal.stickers))
        self._opened += 1
        return opening(partial(PuzzleScene, self._services, self._seat, self._puzzles[len(opened)]))

    def draw(self, ui: Canvas) -> None:
        draw_behind(ui, self._puzzles[max(self._opened - 1, 0)])
