"""Playing Champions."""

from collections.abc import Iterator
from functools import partial

from game.art.geometry import Box
from game.art.picture import Picture
from game.decks.art.standing import Portrait
from game.engine.canvas import Canvas
from game.engine.controls import Control, Go, switching
from game.engine.timeline import Beat
from game.engine.widgets import button, draw_buttons
from game.games.champions.scenes.beats import PickMoment, is_surprising, pick_beats, question_of
from game.games.champions.scenes.drawing import draw_moment, hand_boxes, portrait_box, stepped_back
from game.games.champions.state.moves import Compared, pick_move
from game.games.champions.state.view import ChampionsView
from game.games.champions.words.lines import ChampionLine, reason
from game.games.redwood.grove.layout import GroveLayout
from game.games.redwood.grove.scene import GroveScene
from game.games.redwood.words.lines import shown_as
from game.language.lines import Line, words
from game.language.speech import Prompt
from game.language.translation import _
from game.play.routes import Results
from game.play.services import Services
from game.state.session import Session

_TURNS_BETWEEN_FACTS = 3


class ChampionsScene(GroveScene[ChampionsView, PickMoment]):
    def __init__(self, services: Services, session: Session[ChampionsView]) -> None:
        super().__init__(services, session)
        self._asked = -1  # the turn whose question has been put
        self._next_fact = 0  # the first turn that may end with one

    def moved(self) -> None:
        super().moved()
        self._dealt = False  # the hand of the seat to move has come up
        self._chosen = ""  # in the hand, and not yet picked
        self._named = ""  # the animal that was last tapped
        view = self.session.view
        # A child who follows the hand in the first turn should not lose by it.
        self._shown_how = self._bots.advise(view).kind if view.turn == 0 and view.to_move is not None else ""

    @property
    def _waiting(self) -> bool:
        """For a person."""
        seat = self.seat_to_move()
        return self._dealt and not self.timeline.beat and seat is not None and not seat.level

    @property
    def busy(self) -> bool:
        return not self._waiting or self.hint_coming

    def step(self) -> Go | None:
        self.timeline.step(self.services.preferences.settings)
        hinting = self.hint_coming
        self.take_hint()
        if hinting and self.advice:
            self._chosen, self._named = self.advice.kind, ""
        view = self.session.view
        if self.timeline.beat or self._waiting:
            return None
        if view.to_move is None:
            return switching(Results(self.session))
        if self._asked != view.turn:
            self._asked = view.turn
            self.timeline.add(lambda: [Beat(PickMoment("ask", view), 2.2, "call", self._question(view), listens=True)])
        elif not self._dealt:
            self._dealt = True
            self.face(view.to_move)
            self.timeline.add(lambda: [Beat(PickMoment("deal", view), 0.45, "slide", self._asking())])
        elif move := self.computer_move():
            self._play(move)
        return None

    def _question(self, view: ChampionsView) -> Prompt:
        last = 0 < view.turn == view.turns - 1
        return (ChampionLine.LAST_QUESTION() if last else Prompt(())) + question_of(self.cast, view)

    def _play(self, move: str) -> None:
        session, before = self.session, self.session.view
        events = session.play(move)
        compared = events[-1]
        fact = (
            isinstance(compared, Compared)
            and before.turn >= self._next_fact
            and not (self.guided or self.services.is_brisk(session))
            and is_surprising(self.cast, compared)
        )
        if fact:
            self._next_fact = before.turn + _TURNS_BETWEEN_FACTS
        self.timeline.add(partial(pick_beats, self.cast, session.seats, before, events, with_fact=fact))
        self.moved()

    def _name(self, card: str) -> None:
        self._named = card
        self.services.sound.effect("lift")

    def _choose(self, card: str) -> None:
        self._chosen = card
        self._name(card)

    @property
    def _may_take_back(self) -> bool:
        """A person's pick of this turn."""
        return any(not self.session.seats[seat].level for seat in self.session.view.picks)

    def _undo(self) -> None:
        """The computers' picks that followed it go back too."""
        session = self.session
        while True:
            session.undo()
            if (seat := self.seat_to_move()) and not seat.level:
                break
        self.moved()
        self.services.sound.effect("undo")

    def prompt(self) -> Prompt:
        return beat.prompt if (beat := self.timeline.beat) else self._asking()

    def reminder(self) -> Prompt:
        return question_of(self.cast, self.session.view) if self._waiting else Prompt(())

    def _asking(self) -> Prompt:
        view, player = self.session.view, self.seat_to_move()
        if not player or not self._dealt:
            return Prompt(())
        if player.level:
            return Line.THINKING(player)
        about = Prompt((), player.avatar)
        if self._named:
            entry = self.cast.entry(self._named)
            name = (
                words(_(entry.introduction))
                if entry
                else shown_as(ChampionLine.THIS_IS(self.cast.cards[self._named].name), ChampionLine.THIS_IS_SPOKEN)
            )
            teach = self._named == self._chosen and self._ready and not self.practised(self.times_heard(view.turn))
            return about + name + (ChampionLine.SEND_IT() if teach else Prompt(()))
        if self.advice and not self.guided:
            return about + reason(self.advice)
        # Others have picked since it was put, or its sign is not one that a child knows.
        again = question_of(self.cast, view) if view.picks or not self.cast.deck.built_in else Prompt(())
        return self.lesson() + again + ChampionLine.PICK(player)

    @property
    def _ready(self) -> bool:
        """A lesson has only one right animal."""
        return bool(self._chosen) and not (self.guided and self.advice and self.advice.kind != self._chosen)

    def wanted_soon(self, layout: GroveLayout) -> Iterator[tuple[Picture, Box]]:
        return ((Portrait(card), portrait_box(hand_boxes(layout)[0])) for card in self.cast.deck.cards)

    def draw_grove(self, ui: Canvas, layout: GroveLayout) -> None:
        beat, view = self.timeline.beat, self.session.view
        still = PickMoment("hand", view, self._chosen) if self._dealt else PickMoment("table", view)
        draw_moment(
            ui, layout, self.cast, self.session.seats, *((beat.shows, self.timeline.progress) if beat else (still, 1))
        )
        if self._waiting:
            self._offer(ui, layout, view)

    def _offer(self, ui: Canvas, layout: GroveLayout, view: ChampionsView) -> None:
        hand, hints = list(view.choices.values()), self.hint_buttons()
        suggested = self.advice.kind if self.advice else self._shown_how or hand[0]
        for seat, card in view.picks.items():
            ui.scenery(f"picked-{seat}", layout.seen(seat, stepped_back(layout).perch(seat)), partial(self._name, card))
        ui.scenery("question", layout.sign, self._ask_again)
        for order, (card, box) in enumerate(zip(hand, hand_boxes(layout, len(hand)), strict=True)):
            ui.add(
                Control(
                    f"animal-{order}",
                    box,
                    partial(self._choose, card),
                    34,
                    primary=card == suggested and not self._ready,
                )
            )
        draw_buttons(ui, layout.buttons[: len(hints)], hints)
        if self._may_take_back and not self.guided:
            button(ui, "undo", layout.buttons[1], "undo", self._undo)
        if self._ready:
            button(ui, "pick", layout.go, "check", partial(self._play, pick_move(self._chosen)), primary=True)

    def _ask_again(self) -> None:
        self._asked = -1
        self._dealt = False
