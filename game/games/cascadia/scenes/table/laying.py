"""Laying tiles on a land, whatever they are laid for."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar, cast

from game.art.geometry import Box, Point
from game.engine.canvas import Canvas
from game.engine.controls import TARGET
from game.engine.timeline import Beat, ease
from game.engine.widgets import button, draw_buttons
from game.games.cascadia.art.camera import Camera
from game.games.cascadia.art.land import draw_land, draw_table
from game.games.cascadia.scenes.layout import LandLayout
from game.games.cascadia.scenes.place import PlaceScene
from game.games.cascadia.scenes.table.beats import TurnMoment, beats, draw_laying, draw_refill, draw_three
from game.games.cascadia.scenes.table.drawing import draw_placing
from game.games.cascadia.scenes.table.placing import Placing
from game.games.cascadia.scenes.table.preview import draw_prizes, steps_beside
from game.games.cascadia.scenes.table.surroundings import draw_market
from game.games.cascadia.state.moves import Covered, Placed, Refilled
from game.games.cascadia.state.view import CascadiaView
from game.games.cascadia.words.lines import LandLine, reason
from game.language.lines import Line
from game.language.speech import Prompt
from game.play.services import Services
from game.play.table_scene import TableScene
from game.state.bots import Advice
from game.state.contract import Event
from game.state.session import Seat, Session

LandView = TypeVar("LandView", bound=CascadiaView)


class LayingScene(TableScene[LandView, TurnMoment], PlaceScene):
    habitats_wait = True  # their tokens come only at the finish
    _steered = False  # with arrows, as last drawn

    def __init__(self, services: Services, session: Session[LandView]) -> None:
        PlaceScene.__init__(self, services, session)
        TableScene.__init__(self, services, session)
        self.brisk = services.is_brisk(session)

    def moved(self) -> None:
        super().moved()
        view = self.session.view
        self.seat = len(view.lands) - 1 if view.to_move is None else view.to_move
        self.placing = Placing(view, self.services.sound, self.touches, lambda: self.advice, guided=self.guided)

    @property
    def automatic(self) -> bool:
        """Whether the next step needs nobody: a computer's turn, or a lone three."""
        seat = self.seat_to_move()
        return not seat or bool(seat.level) or self.forced

    @property
    def forced(self) -> bool:
        """Whether a three waits, and there is nothing to choose."""
        return len(self.session.view.covers) == 1

    @property
    def busy(self) -> bool:
        return bool(self.timeline.beat) or self.automatic or self.hint_coming or self.placing.moving

    def animate(self) -> bool:
        """One step. True while a move is still being shown."""
        self.timeline.step(self.services.preferences.settings)
        self.placing.step()
        advice = self.advice
        self.take_hint()
        if self.advice is not advice and not self.guided:
            self.placing.make_way_for_advice()
        return bool(self.timeline.beat)

    def play(self, move: str) -> None:
        session = self.session
        before, player = session.view, session.seats[self.seat]
        events = session.play(move)
        self.timeline.add(partial(self.beats, before, session.view, events, player))
        self.moved()
        if self.forced:
            self.play(session.view.legal_moves[0])

    def beats(
        self, before: LandView, after: LandView, events: Sequence[Event], player: Seat
    ) -> Iterator[Beat[TurnMoment]]:
        return beats(before, after, events, player, lambda _animal: LandLine.TOKEN(player), brisk=self.brisk)

    def undo(self) -> None:
        """Puts the picked tile back, or takes the last choice back as far as the tile in the hand."""
        session, undone = self.session, None
        while self.placing.aim.slot is None and session.can_undo and (not undone or self.forced):
            undone = session.events[0]
            session.undo()
        self.moved()
        self.services.sound.effect("undo")
        if isinstance(undone, Placed):
            self.taken_back(undone)

    def taken_back(self, placed: Placed) -> None:
        self.placing.hold(placed.slot, placed.spot)

    def asking(self, player: Seat) -> Prompt:
        """Of a person who has a move to make."""
        placing = self.placing
        heard = self.times_heard(self.session.view.turns_played(self.seat))
        about, brief = Prompt((), player.avatar), self.practised(heard)
        if self.advice and not (self.guided and placing.advice) and not placing.as_advised:
            return about + self.reason(self.advice)
        if placing.three:
            return LandLine.PICK_THREE(player)
        if placing.aim.slot is None:
            return self.opening(player, brief=brief)
        if not placing.earned and self._steered and not brief:
            return about + LandLine.USE_ARROWS()
        if self.guided and (step := placing.next_step) != "confirm":
            return about + (LandLine.TURN_IT if step == "turn" and placing.earned else LandLine.FOLLOW_THE_HAND)()
        if not placing.earned or placing.finger:
            return about + (LandLine.WHERE if brief else LandLine.PLACE_TILE)()
        if placing.earned.animals:
            about += LandLine.THREE(placing.earned.animals[0])
        elif placing.earned.habitats and not (self.brisk and brief):
            about += self.habitat_earned(placing.earned.habitats[0])
        return about + (LandLine.TAP_YELLOW if self.guided else LandLine.KEEP_IT if brief else LandLine.TAP_TO_KEEP)()

    def opening(self, player: Seat, *, brief: bool) -> Prompt:
        """As a turn begins."""
        return self.lesson() + (Line.YOUR_TURN if brief else LandLine.PICK_TILE)(player)

    def reason(self, advice: Advice) -> Prompt:
        return reason(advice)

    def habitat_earned(self, habitat: str) -> Prompt:
        return LandLine.HABITAT_TOKEN(habitat)

    @abstractmethod
    def living(self, view: LandView, seat: int) -> tuple[str, ...]:
        """The animals in a seat's picture."""

    @abstractmethod
    def draw_surroundings(self, ui: Canvas, layout: LandLayout, view: LandView, moment: TurnMoment | None) -> None:
        """With no moment, someone is choosing a move."""

    def home_for(self, layout: LandLayout, view: LandView, seat: int, animal: str) -> Box:
        """Where a newly won animal bounds to."""
        return self.homes(layout, seat, (*self.living(view, seat), animal), 1)[-1]

    def refill_start(self, layout: LandLayout) -> tuple[Point, float] | None:
        return None

    def draw_help(self, ui: Canvas, layout: LandLayout) -> None:
        hint, undo, *_others = layout.buttons
        with ui.turned(hint, layout.across):
            draw_buttons(ui, [hint][: len(hints := self.hint_buttons())], hints)
        if self.placing.aim.slot is not None or self.session.can_undo:
            with ui.turned(undo, layout.across):
                button(ui, "undo", undo, "undo", self.undo)

    def draw_choosing(self, ui: Canvas, layout: LandLayout) -> None:
        view, seat, placing = self.session.view, self.seat, self.placing
        self.draw_picture(ui, seat, self.residents(layout, seat, self.living(view, seat), 1), 1)
        draw_table(ui, layout.table)
        placing.look_at(layout.table, at_once=ui.still)
        placing.offer(ui, layout)
        self._steered = bool(layout.steering)
        self.draw_surroundings(ui, layout, view, None)
        draw_placing(ui, layout, view, placing, partial(self.answering, ui))
        if layout.steering and placing.aim.slot is not None:
            for name, icon, box, by in zip(
                ("before", "onward"), ("back", "next"), layout.steering, (-1, 1), strict=False
            ):
                button(ui, name, box, icon, partial(placing.walk, by), repeats=True)
        pivot = placing.three[1] if placing.three else placing.aim.pivot
        if pivot and not placing.finger:
            unslid = Camera.fitting(placing.aim.land, layout.table, growing=True)  # they must not move under a finger
            steps = steps_beside(placing.aim.land, pivot, unslid, layout)
            with ui.turned(steps, layout.across):
                self._draw_steps(ui, *layout.steering[2:] or steps.cut_left(TARGET, 14))
        placing.point_the_way(ui, across=layout.across)

    def _draw_steps(self, ui: Canvas, turn: Box, confirm: Box) -> None:
        placing = self.placing
        move = placing.move if placing.as_advised or not self.guided else None
        button(ui, "turn", turn, "turn", placing.turn, repeats=True)
        if move:
            button(ui, "confirm", confirm, "check", partial(self.play, move), primary=True)
        if move and placing.earned:
            draw_prizes(ui, placing.earned, confirm, habitats_wait=self.habitats_wait)

    def draw_moment(self, ui: Canvas, layout: LandLayout, moment: TurnMoment, t: float) -> None:
        kind, seat, event, view = moment.kind, moment.seat, moment.event, cast(LandView, moment.view)
        up = 1 - ease(t) if kind == "sink" else ease(t) if kind == "rise" else 1
        self.draw_picture(ui, seat, self.residents(layout, seat, self.living(view, seat), up), up)
        with ui.shifted(0, round((1 - up) * layout.sunk)):
            draw_table(ui, layout.table)
            self.draw_surroundings(ui, layout, view, moment)
            if isinstance(event, Placed):
                draw_laying(ui, layout, moment, event, t)
            elif isinstance(event, Covered):
                draw_three(ui, layout, moment, event, self.home_for(layout, view, seat, event.animal), t)
            else:
                draw_land(ui, view.lands[seat], Camera.fitting(view.lands[seat], layout.table, growing=True))
                draw_market(ui, layout, view)
                if isinstance(event, Refilled):
                    draw_refill(ui, layout, event, t, self.refill_start(layout))
