"""Playing a quest: everyone lays tiles on one land, towards one goal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import sin

from game.art.geometry import Box
from game.art.palette import GO, PAPER
from game.engine.avatars import draw_avatar
from game.engine.canvas import Canvas
from game.engine.confetti import draw_confetti
from game.engine.controls import Go, switching
from game.engine.sides import opposite
from game.engine.sparkles import draw_burst
from game.engine.timeline import Beat, arc, ease, span
from game.games.cascadia.art.camera import Camera
from game.games.cascadia.art.land import overlay
from game.games.cascadia.art.panorama import draw_token
from game.games.cascadia.art.plates import LIT
from game.games.cascadia.scenes.layout import LandLayout
from game.games.cascadia.scenes.table.beats import TurnMoment, beats
from game.games.cascadia.scenes.table.laying import LayingScene
from game.games.cascadia.scenes.table.surroundings import draw_tray
from game.games.cascadia.state.moves import Covered, HabitatScored, Placed, Refilled
from game.games.cascadia.state.pieces import HABITATS
from game.games.cascadia.words.lines import LandLine
from game.games.quests.scenes.goal_card import GoalCard, draw_goal, goal_card
from game.games.quests.scenes.layout import lay_out_quest
from game.games.quests.scenes.queue import draw_queue, queue_places
from game.games.quests.state.view import QuestView
from game.games.quests.words.lines import QuestLine, goal_said, reason, wanting
from game.language.lines import Line
from game.language.speech import Prompt
from game.play.routes import Results
from game.play.services import Services
from game.play.table_scene import offer_skip
from game.state.bots import Advice
from game.state.contract import Event
from game.state.session import Seat, Session

PANORAMA = "valley"
_ENDING = 1.6  # seconds


class QuestScene(LayingScene[QuestView]):
    habitats_wait = False
    par: int | None = None

    def __init__(self, services: Services, session: Session[QuestView]) -> None:
        super().__init__(services, session)
        self.be_at(self.seat)

    def moved(self) -> None:
        super().moved()
        self.placing.aim.swapping = True  # which half lies where is most of a quest

    @property
    def forced(self) -> bool:
        """Nor is a choice asked for that cannot matter: among animals of which no more will be wanted."""
        view = self.session.view
        animals = {view.land.hexagons[three[0]].animal for three in view.covers.values()}
        return super().forced or (
            bool(animals) and all(view.earned[each] + 1 >= view.goal.get(each, 0) for each in animals)
        )

    def panorama(self, seat: int) -> str:
        return PANORAMA

    def homes(self, layout: LandLayout, seat: int, kinds: tuple[str, ...], table_up: float = 0) -> list[Box]:
        """At a table screen the goal has the meadow, so the others keep to the land's far corners."""
        if layout.meadow:
            layout = replace(layout, meadow=Box.around(layout.table.at(0.5, 0.07), layout.table.w * 1.1, 150))
        return super().homes(layout, seat, kinds, table_up)

    def layout(self, ui: Canvas, seat: int) -> LandLayout:
        """The land is everyone's, so at a table screen it lies still, and the tray and the goal go to each player."""
        return lay_out_quest(ui, self.places[seat].seen_from(self.far_side))

    def step(self) -> Go | None:
        if self.animate():
            return None
        if self.session.over:
            return self.ended()
        if self.automatic and (move := self.computer_move()):
            self.play(move)
        return None

    def ended(self) -> Go | None:
        return switching(Results(self.session))

    def beats(
        self, before: QuestView, after: QuestView, events: Sequence[Event], player: Seat
    ) -> Iterator[Beat[TurnMoment]]:
        """Habitats count at once, so they are shown before the market is refilled."""

        def praise(animal: str) -> Prompt:
            wanted = before.earned[animal] < before.goal.get(animal, 0)
            return Prompt((), player.avatar) + (QuestLine.FOUND(animal) if wanted else Prompt(()))

        shown, seat = list(beats(before, after, events, player, praise, brisk=self.brisk)), before.to_move or 0
        refill = [shown.pop()] if isinstance(events[-1], Refilled) else []
        now = refill[0].shows.view if refill else after
        if isinstance(placed := events[0], Placed):
            shown += self._habitat_beats(before, after, TurnMoment("earn", now, seat), placed)
        yield from shown
        yield from (replace(beat, prompt=shown[-1].prompt) for beat in refill)
        if after.to_move is None:
            said = Prompt((), player.avatar)
            yield Beat(
                TurnMoment("end", after, seat), _ENDING if after.winners else 0.4, "win" * bool(after.winners), said
            )

    def _habitat_beats(
        self, before: QuestView, after: QuestView, moment: TurnMoment, placed: Placed
    ) -> Iterator[Beat[TurnMoment]]:
        about = Prompt((), self.session.seats[moment.seat].avatar)
        for habitat in (kind for kind in after.goal if kind in HABITATS):
            if more := min(after.earned[habitat], after.goal[habitat]) - min(
                before.earned[habitat], after.goal[habitat]
            ):
                groups = (group for kind, group in after.land.habitat_groups() if kind == habitat)
                cells = tuple(cell for group in groups if not set(placed.spot).isdisjoint(group) for cell in group)
                said = about + (QuestLine.HABITAT_NOW(habitat) if more > 0 else QuestLine.JOINED())
                event = HabitatScored(moment.seat, habitat, cells, more)
                yield Beat(moment._replace(event=event), 1.4, "token" if more > 0 else "undo", said, listens=True)

    def prompt(self) -> Prompt:
        if beat := self.timeline.beat:
            return beat.prompt
        player = self.session.seats[self.seat]
        if not self.automatic:
            return self.asking(player)
        return Line.THINKING(player) if player.level and not self.session.over else Prompt((), player.avatar)

    def opening(self, player: Seat, *, brief: bool) -> Prompt:
        if self.session.moves:
            return super().opening(player, brief=brief)
        view = self.session.view
        return (
            Prompt((), player.avatar) + goal_said(view.goal) + (LandLine.SIDE_B if view.shapes else LandLine.SIDE_A)()
        )

    def reason(self, advice: Advice) -> Prompt:
        return reason(advice)

    def habitat_earned(self, habitat: str) -> Prompt:
        return QuestLine.HABITAT_NOW(habitat)

    def living(self, view: QuestView, seat: int) -> tuple[str, ...]:
        """Those that the goal had no place for."""
        wanted, living = Counter(view.goal), []
        for animal in view.sightings[seat]:
            wanted[animal] -= 1
            living += [animal] * (wanted[animal] < 0)
        return tuple(living)

    def home_for(self, layout: LandLayout, view: QuestView, seat: int, animal: str) -> Box:
        card = self._card(layout)
        if not (cell := card.cell_for(view, animal)):
            return super().home_for(layout, view, seat, animal)
        return opposite(card.card, cell.cut_right(cell.w / 3)[0].fit(), layout.across)

    def refill_start(self, layout: LandLayout) -> tuple[tuple[float, float], float] | None:
        stack = self.session.position(0)[0].stack
        return queue_places(layout, len(stack))[0] if stack else None

    def _card(self, layout: LandLayout) -> GoalCard:
        return goal_card(layout.others[0], self.session.view, cones=self.par is not None)

    def cones(self, view: QuestView) -> int:
        """That can still be won."""
        return 0

    def draw(self, ui: Canvas) -> None:
        beat, t = self.timeline.beat, self.timeline.progress
        seat = beat.shows.seat if beat else self.seat
        layout = self.layout(ui, seat)
        self.prefetch(ui)
        self.draw_stations(ui, seat, lambda _seat, _room: None)
        if not beat:
            self.draw_waiting(ui, layout)
            return
        self.draw_moment(ui, layout, beat.shows, t)
        if isinstance(beat.shows.event, HabitatScored):
            self._draw_habitat(ui, layout, beat.shows.event, t)
        elif beat.shows.kind == "end" and beat.shows.view.winners:
            draw_burst(ui, self._card(layout).card.centre, 260, t)
            draw_confetti(ui, t)
        offer_skip(ui, self.timeline.skip)

    def draw_waiting(self, ui: Canvas, layout: LandLayout) -> None:
        if self.automatic or self.session.over:
            self.draw_moment(ui, layout, TurnMoment("end", self.session.view, self.seat), 1)
        else:
            self.draw_choosing(ui, layout)

    def _draw_habitat(self, ui: Canvas, layout: LandLayout, event: HabitatScored, t: float) -> None:
        """The group lights up, and its token flies to the card."""
        camera = Camera.fitting(self.session.view.land, layout.table, growing=True)
        overlay(ui, LIT, event.cells, camera)
        home = next(cell for picture, cell in self._card(layout).cells if picture.kind == event.habitat).centre
        if event.tokens > 0 and t < 0.8:
            point = arc(camera.point(event.cells[len(event.cells) // 2]), home, ease(span(t, 0.25, 0.8)), 160)
            draw_token(ui, event.habitat, Box.around(point, 240 * span(t, -0.1, 0.15)), like=240)
        if event.tokens > 0:
            draw_burst(ui, home, 150, span(t, 0.75, 1))

    def draw_surroundings(self, ui: Canvas, layout: LandLayout, view: QuestView, moment: TurnMoment | None) -> None:
        seat, event, card = moment.seat if moment else self.seat, moment.event if moment else None, self._card(layout)
        draw_tray(ui, layout, view, seat)
        coming = card.cell_for(view, event.animal) if isinstance(event, Covered) else None
        with ui.turned(card.card, layout.across):
            draw_goal(ui, card, view, self.cones(view), coming)
            for number, (picture, cell) in enumerate(() if moment else card.cells):
                say = partial(self.services.sound.speak, wanting(picture.kind, view.goal[picture.kind]).spoken)
                ui.scenery(f"goal-{number}", cell, say)
        if view.stack is None:
            self._draw_players(ui, layout.others[1], seat)
        else:
            leaving = self.timeline.progress if isinstance(event, Refilled) else None
            draw_queue(ui, layout, view.stack, len(self.session.position(0)[0].stack or ()), leaving)
        if not moment:
            self.draw_help(ui, layout)

    def _draw_players(self, ui: Canvas, room: Box, turn: int) -> None:
        seats = self.session.seats
        for number, box in enumerate(room.grid(len(seats), gap=8, widest=150) if seats[1:] and not ui.at_table else ()):
            face = box.moved(0, -8 * ui.life * abs(sin(3 * ui.time))) if number == turn else box.scaled(0.72)
            ui.fill(face, GO if number == turn else PAPER, face.w / 2)
            draw_avatar(ui, seats[number], face.inset(7))
