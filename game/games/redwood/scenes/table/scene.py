"""Playing Redwood Kingdom. The move is made as the cards are flipped, so until then the call can be taken back."""

from collections import Counter
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial

from game.art.geometry import Box
from game.art.picture import Picture
from game.engine.canvas import Canvas
from game.engine.controls import TARGET, Control, Go, opening, switching
from game.engine.sides import places_of
from game.engine.timeline import Beat
from game.engine.widgets import button, draw_buttons
from game.games.redwood.grove.layout import GroveLayout
from game.games.redwood.grove.scene import GroveScene
from game.games.redwood.scenes.table.beats import TOPICS, FlipMoment, Telling, opening_beats
from game.games.redwood.scenes.table.drawing import draw_moment, guess_box
from game.games.redwood.scenes.table.heaps import face_of
from game.games.redwood.scenes.table.spread import showing, spread_of
from game.games.redwood.state.moves import Rescued, call_move
from game.games.redwood.state.pieces import SPECIAL_CARDS
from game.games.redwood.state.view import RedwoodView
from game.games.redwood.words.lines import DuelLine, reason
from game.language.lines import Line
from game.language.speech import Prompt
from game.play.routes import GuidePage, Results
from game.play.services import Services
from game.state.session import Session

_OWN_FLIP = 160


class Phase(Enum):
    """What comes next, once the beats are over."""

    DRAW = auto()
    CALL = auto()
    FLIP = auto()


class RedwoodScene(GroveScene[RedwoodView, FlipMoment]):
    def __init__(self, services: Services, session: Session[RedwoodView]) -> None:
        super().__init__(services, session)
        self.phase = Phase.DRAW
        self._called = 0  # the category, in the phase FLIP
        self._calls: Counter[int] = Counter()  # by seat
        self._flips = 0
        self._flipping: set[int] = set()  # at a table screen, the seats that have still to flip their own card
        self._regrown = any(isinstance(event, Rescued) for _view, events in session.history() for event in events)

    def moved(self) -> None:
        super().moved()
        self._view = self.session.view
        self._aside: Callable[[], Prompt] | None = None  # the answer to a tap that made no move
        self._misses = 0  # taps on a stump that may not be called

    @property
    def _leader(self) -> int:
        return self._view.to_move or 0

    @property
    def _waiting(self) -> bool:
        """For a person."""
        if self.timeline.beat or self.session.over:
            return False
        return (
            not self.unattended
            if self.phase is Phase.FLIP
            else self.phase is Phase.CALL and not self.session.seats[self._leader].level
        )

    @property
    def busy(self) -> bool:
        return not self._waiting or self.hint_coming

    def step(self) -> Go | None:
        self.timeline.step(self.services.preferences.settings)
        self.take_hint()
        if self.session.stopped or (self.session.over and not self.timeline.beat):
            return switching(Results(self.session))
        if self.timeline.beat or self._waiting:
            return None
        if self.phase is Phase.DRAW:
            self.phase = Phase.CALL
            self.face(self._leader)
            self.timeline.add(lambda: opening_beats(self._view, self._regrown, self._asking()))
        elif self.phase is Phase.FLIP:
            self._flip()
        elif move := self.computer_move():
            lead, said = self._still._replace(kind="think"), partial(self._asking, Phase.CALL)
            self.timeline.add(lambda: [Beat(lead, 0.4, "", said(), listens=True)])
            self._call(self._view.calls[move])
        return None

    def _tap_stump(self, category: int) -> None:
        view = self._view
        if category in self._callable:
            self._call(category)
            return
        self._misses += 1
        self._aside = DuelLine.JUST_TIED if category == view.barred else DuelLine.LOWER
        self.services.sound.effect("tap")

    @property
    def _callable(self) -> list[int]:
        calls = self._view.calls
        return [calls[self.advice.move]] if self.guided and self.advice else list(calls.values())

    def _call(self, category: int) -> None:
        self.phase, self._called, self._aside = Phase.FLIP, category, None
        self._calls[self._leader] += 1
        people = {seat for seat in self._view.taking_part if not self.session.seats[seat].level}
        self._flipping = people - {self._leader} or people
        moment = self._still._replace(kind="call")
        self.timeline.add(lambda: [Beat(moment, 0.6, "call", self._asking())])

    def _take_back(self) -> None:
        self.phase, self._aside = Phase.CALL, None
        self.services.sound.effect("undo")

    def _flip(self) -> None:
        session, before, preferences = self.session, self._still, self.services.preferences
        events = session.play(call_move(self._view.categories[self._called]))
        topics = {TOPICS[type(event)] for event in events if type(event) in TOPICS and not self.unattended}
        new = {topic for topic in sorted(topics) if preferences.first_time(topic)}
        self.timeline.add(Telling(self.cast, session.seats, before, events, over=session.over, new=new).beats)
        self._regrown |= any(isinstance(event, Rescued) for event in events)
        self.phase, self._flips = Phase.DRAW, self._flips + 1
        self.moved()

    @property
    def _still(self) -> FlipMoment:
        """The table between beats."""
        view = self._view
        if self.phase is Phase.DRAW:
            return FlipMoment("table", view, spread_of(view), self._regrown)
        if self.phase is Phase.CALL:
            return FlipMoment("lead", view, showing(view, {}), self._regrown)
        turned = {self._leader: view.leader_card} if view.leader_card else {}
        return FlipMoment("called", view, showing(view, turned), self._regrown, self._called, seats=self._out[:1])

    @property
    def _out(self) -> list[int]:
        """The people with no cards, who take turns to flip the others'."""
        out = [
            number
            for number, seat in enumerate(self.session.seats)
            if not seat.level and not self._view.cards_held(number)
        ]
        return out[self._flips % len(out) :] if out else []

    def prompt(self) -> Prompt:
        return beat.prompt if (beat := self.timeline.beat) else self._aside() if self._aside else self._asking()

    def prompt_for(self, prompt: Prompt, *, far: bool) -> Prompt:
        """Only a side that has a card to flip is asked to."""
        seats = self.session.seats
        if self.phase is Phase.FLIP and self._flipping and not self.timeline.beat and not self._aside:
            sides = {places_of(seats)[seat].far for seat in self._flipping}
            return prompt if far in sides else Line.THINKING(seats[min(self._flipping)])
        return super().prompt_for(prompt, far=far)

    def _asking(self, phase: Phase | None = None) -> Prompt:
        view, leader, phase = self._view, self.session.seats[self._leader], phase or self.phase
        about = Prompt((), leader.avatar)
        if phase is Phase.DRAW or (phase is Phase.FLIP and self.unattended):
            return Prompt(())
        if phase is Phase.FLIP:
            if self._out:
                return DuelLine.FLIP_FOR_US(self.session.seats[self._out[0]])
            return DuelLine.FLIP() if self.practised(self._flips) else DuelLine.FLIP_ALL()
        if leader.level:
            return self.lesson() + Line.THINKING(leader)
        if self.advice and not self.guided:
            return about + reason(self.advice, self.cast.deck.categories[view.calls[self.advice.move]])
        if view.barred is not None:
            return DuelLine.PICK_NEW_CATEGORY(leader)
        brief = self.practised(self._calls[self._leader])
        animal = view.animals.get(view.leader_card or "")
        if view.options.specials and animal and animal.endangered:
            return DuelLine.WILL_REST() + (
                DuelLine.PICK_CATEGORY if view.options.free_choice else DuelLine.FIND_TALLEST
            )(leader)
        if view.options.free_choice or not animal:
            return about + DuelLine.WHICH() if brief else DuelLine.PICK_CATEGORY(leader)
        return about + DuelLine.TALLEST() if brief else self.lesson() + DuelLine.FIND_TALLEST(leader)

    def wanted_soon(self, layout: GroveLayout) -> Iterator[tuple[Picture, Box]]:
        return ((face_of(self.cast, card), layout.card) for card in (*self.cast.cards, *SPECIAL_CARDS))

    def draw_grove(self, ui: Canvas, layout: GroveLayout) -> None:
        beat, seats = self.timeline.beat, self.session.seats
        if beat:
            draw_moment(ui, layout, self.cast, seats, beat.shows, self.timeline.progress)
            return
        hinted = [self._view.calls[self.advice.move]] if self.advice and not self.guided else []
        draw_moment(
            ui, layout, self.cast, seats, self._still, 1, hinted or (self._callable if self._misses > 1 else ())
        )
        if self._waiting:
            self._offer_scenery(ui, layout)
            (self._offer_calls if self.phase is Phase.CALL else self._offer_flip)(ui, layout)

    def _offer_calls(self, ui: Canvas, layout: GroveLayout) -> None:
        view, hints = self._view, self.hint_buttons()
        suggested = view.calls[self.advice.move] if self.advice else self._callable[0]
        for category, (column, stump) in enumerate(layout.call_stumps(len(view.categories))):
            tap = partial(self._tap_stump, category)
            ui.add(Control(f"call-{category}", column, tap, 40, primary=category == suggested))
            if category == suggested:
                ui.point_at(stump.top(1))
        if view.leader_card and self.cast.entry(view.leader_card) and ui.within_reach(layout.card).h >= TARGET:
            ui.add(Control("animal", layout.card, opening(GuidePage(view.leader_card)), 26))
        draw_buttons(ui, layout.buttons[: len(hints)], hints)

    def _offer_flip(self, ui: Canvas, layout: GroveLayout) -> None:
        if not self.session.seats[self._leader].level and len(self._callable) > 1:
            button(ui, "undo", layout.buttons[0], "undo", self._take_back)
        if ui.at_table and self._flipping:
            for seat in sorted(self._flipping):
                flip = partial(self._flip_own, seat)
                with layout.facing(ui, seat):
                    ui.scenery(f"card-{seat}", layout.seats[seat], flip)
                    button(
                        ui,
                        f"flip-{seat}",
                        Box.around(guess_box(layout, seat).centre, _OWN_FLIP),
                        "cards",
                        flip,
                        primary=True,
                    )
            return
        ui.scenery("stumps", layout.arena, self._flip)
        for seat in self._view.taking_part:
            ui.scenery(f"card-{seat}", layout.seen(seat, layout.seats[seat]), self._flip)
        button(ui, "flip", layout.go, "cards", self._flip, primary=True)

    def _flip_own(self, seat: int) -> None:
        """The cards turn together, once everyone is ready."""
        self._flipping.remove(seat)
        if self._flipping:
            self.services.sound.effect("lift")
        else:
            self._flip()

    def _offer_scenery(self, ui: Canvas, layout: GroveLayout) -> None:
        """The prize and the hollow tree say what they are."""
        view = self._view
        if view.centre:
            ui.scenery(
                "prize",
                layout.prize,
                partial(self._tell, DuelLine.TO_CENTRE if view.barred is None else DuelLine.TIE_PRIZE),
            )
        if view.options.specials:
            line = (
                DuelLine.SET_ASIDE
                if view.endangered_card_aside
                else DuelLine.SHELTERED
                if view.endangered_pile
                else DuelLine.EMPTY_TREE
            )
            ui.scenery("hollow", layout.hollow, partial(self._tell, line))

    def _tell(self, line: DuelLine) -> None:
        self._aside = None if self._aside is line else line
        self.services.sound.effect("lift")
