"""Playing a puzzle: a quest for one, with a par, that a journal remembers."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from game.art.geometry import Box
from game.art.palette import PAPER
from game.engine.canvas import Canvas
from game.engine.controls import BACK, TARGET, Go, opening, switching
from game.engine.widgets import button
from game.games.cascadia.scenes.layout import LandLayout
from game.games.cascadia.state.moves import Placed
from game.games.cascadia.words.lines import LandLine
from game.games.quests.scenes.prize import PrizeScene
from game.games.quests.scenes.table import QuestScene
from game.games.quests.scenes.trail.landscape import draw_behind, sounds_of
from game.games.quests.state.record import RULES
from game.games.quests.state.rules import cones_for
from game.games.quests.state.view import QuestView
from game.games.quests.words.lines import QuestLine, goal_said
from game.language.speech import Prompt
from game.play.routes import Ask
from game.play.services import Services
from game.state.contract import RecordError
from game.state.puzzle import Puzzle
from game.state.session import Seat, Session
from game.storage.journal_values import Attempt

SHOWN = "shown"  # the tip of a stop at which the hand shows every step
_TURNING = "turn"  # which is shown in the same way
_STUCK = 2  # tries


class PuzzleScene(QuestScene):
    def __init__(self, services: Services, seat: Seat, puzzle: Puzzle) -> None:
        self._player, self._puzzle, self.par = seat, puzzle, puzzle.par
        self._solved_before = puzzle.id in services.journals.of(seat).cones
        self._teaching = puzzle.tip in (SHOWN, _TURNING) and not self._solved_before
        self._tries, self._sticker, self._gone_round = 1, "", False
        super().__init__(services, self._resumed(services.journals.of(seat).attempt))
        self.place = sounds_of(puzzle.region)
        self._on_the_map = services.offer.journals  # and not one of a walk's few
        self.back_icon = "map" if self._on_the_map else "home"

    def _resumed(self, attempt: Attempt | None) -> Session[QuestView]:
        record = self._puzzle.record
        session: Session[QuestView] = Session(RULES, record, [self._player])
        if attempt and attempt.puzzle == self._puzzle.id:
            with suppress(RecordError):
                session = Session(RULES, {**record, "moves": list(attempt.moves)}, [self._player])
        session.on_change = self._remember
        return session

    def _remember(self, session: Session[QuestView]) -> None:
        journals, puzzle, view = self.services.journals, self._puzzle, session.view
        if not view.winners:
            attempt = Attempt(puzzle.id, tuple(session.moves)) if session.moves and not session.over else None
            journals.change(self._player, attempt=attempt)
            return
        journal = journals.of(self._player)
        journals.change(
            self._player,
            attempt=None,
            cones={**journal.cones, puzzle.id: max(self.cones(view), journal.cones.get(puzzle.id, 0))},
            skipped=tuple(each for each in journal.skipped if each != puzzle.id),
        )
        if puzzle.animal:
            self._sticker = journals.stick(self._player, [puzzle.animal])
        elif not puzzle.region and not self._solved_before:
            self._sticker = journals.stick_any(self._player, (), Random(puzzle.id))

    def moved(self) -> None:
        super().moved()
        self.guided = self._teaching
        self.placing.teaches_turning = self._teaching and self._puzzle.tip == _TURNING
        if self._teaching and not self.session.over:
            bots = self.services.game_of(self.session).bots()
            self.advice = bots.advise(self.session.view)

    @property
    def automatic(self) -> bool:
        """After the last turn, a child can still go back."""
        return bool(self.session.view.winners) if self.session.over else super().automatic

    def step(self) -> Go | None:
        self._accept_any_win()
        return BACK if self._gone_round else super().step()

    def _accept_any_win(self) -> None:
        """The hand shows one way, but a child who finds another is right too."""
        placing, view = self.placing, self.session.view
        if self._teaching and self.advice and placing.earned and placing.move and not placing.as_advised:
            held = Counter(view.earned) + Counter(placing.earned.animals + placing.earned.habitats)
            if held >= Counter(view.goal):
                self.advice = replace(self.advice, move=placing.move)

    def back(self) -> Go:
        return BACK

    def ended(self) -> Go | None:
        if not self.session.view.winners:
            return None
        again = switching(partial(PuzzleScene, self.services, self._player, self._puzzle))
        cones = self.cones(self.session.view)
        return switching(partial(PrizeScene, self.services, self._player, self._puzzle, cones, self._sticker, again))

    def undo(self) -> None:
        advised = self._sent_back
        super().undo()
        if advised and not self.advice:
            self.ask()

    def taken_back(self, placed: Placed) -> None:
        """It goes back to the tray, since it was in the wrong place."""

    @property
    def _sent_back(self) -> bool:
        return self.advice is not None and self.advice.reason == "back"

    def prompt(self) -> Prompt:
        view = self.session.view
        if self.timeline.beat or not self.session.over or view.winners:
            return super().prompt()
        said = Prompt((), self._player.avatar) + (QuestLine.NO_TILES if view.land.spots else QuestLine.NO_ROOM)()
        return said + QuestLine.GO_ROUND() if self._tries >= _STUCK and self._can_go_round else said

    def asking(self, player: Seat) -> Prompt:
        said = super().asking(player)
        return said + QuestLine.TIP_TURN() if self._teaching and self.placing.next_step == "turn" else said

    def opening(self, player: Seat, *, brief: bool) -> Prompt:
        view = self.session.view
        short = {kind: count for kind, count in view.goal.items() if view.earned[kind] < count}
        said = Prompt((), player.avatar)
        if self._teaching:
            return said + goal_said(short) + LandLine.PICK_TILE(player)
        if self._puzzle.tip not in ("", SHOWN) and not self.session.moves:
            return said + QuestLine[f"TIP_{self._puzzle.tip.upper()}"]() + goal_said(short, 1)
        return said + goal_said(short)

    def cones(self, view: QuestView) -> int:
        turns = view.turns_played() + (not view.winners and None not in view.market)
        return 0 if view.to_move is None and not view.winners else cones_for(turns, self._puzzle.par)

    def living(self, view: QuestView, seat: int) -> tuple[str, ...]:
        return ()

    def home_for(self, layout: LandLayout, view: QuestView, seat: int, animal: str) -> Box:
        """One that the goal does not want runs away."""
        home = super().home_for(layout, view, seat, animal)
        return home if view.earned[animal] < view.goal.get(animal, 0) else home._replace(x=layout.screen.right)

    def draw_picture(self, ui: Canvas, seat: int, tokens: Mapping[int, Any], table_up: float = 0) -> None:
        draw_behind(ui, self._puzzle)

    def draw_waiting(self, ui: Canvas, layout: LandLayout) -> None:
        super().draw_waiting(ui, layout)
        if self.automatic:
            return
        if self._can_go_round:
            button(ui, "round", layout.buttons[-2], "skip", opening(Ask(QuestLine.GO_ROUND, "skip", self._go_round)))
        if self.session.over and not self._on_the_map:
            button(ui, "round", Box.around(layout.table.at(0.5, 0.84), TARGET).moved(170, 0), "skip", self._walk_on)
        if self.session.over:
            ui.fill(layout.tray.inset(8), f"{PAPER}b0", 36)  # the last tile is never played
            button(ui, "undo", layout.buttons[1], "undo", self.undo)
            button(
                ui, "again", Box.around(layout.table.at(0.5, 0.84), 1.5 * TARGET), "again", self._again, primary=True
            )
        elif self._sent_back:
            _point_only_at(ui, "undo")
        elif not self.advice and "hint" in ui.controls and "confirm" not in ui.controls:
            # A hand on the land would look like the answer.
            ui.point_at(layout.buttons[0].at(0.68, 0.68))

    @property
    def _can_go_round(self) -> bool:
        return self._on_the_map and bool(self._puzzle.region) and not self._solved_before

    def _go_round(self) -> Go:
        self._gone_round = True  # the question is still on top
        return self._walk_on()

    def _walk_on(self) -> Go:
        skipped = self.services.journals.of(self._player).skipped
        self.services.journals.change(self._player, skipped=tuple(dict.fromkeys((*skipped, self._puzzle.id))))
        return BACK

    def _again(self) -> None:
        self.session = self._resumed(None)
        self._tries += 1
        self.moved()
        self.services.sound.effect("undo")


def _point_only_at(ui: Canvas, name: str) -> None:
    ui.pointing = None
    for control in ui.controls.values():
        control.primary = control.name == name
