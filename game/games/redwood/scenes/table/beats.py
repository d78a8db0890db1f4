"""A flip, as it is seen to happen."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from game.engine.timeline import Beat
from game.games.redwood.grove.cast import Cast
from game.games.redwood.grove.contest import Act, Contest, Entrant, rising
from game.games.redwood.scenes.table.spread import (
    ENDANGERED,
    FREE,
    Flight,
    Heap,
    Spread,
    drawing,
    flights_of,
    landed,
    lifted,
    showing,
    spread_of,
    winning_heap,
)
from game.games.redwood.state.moves import (
    LastInTie,
    NobodyWon,
    Rescued,
    Reshuffled,
    SetAside,
    Sheltered,
    Shown,
    Tied,
    WentOut,
    Won,
)
from game.games.redwood.state.view import RedwoodView
from game.games.redwood.words.lines import DuelLine, comparing
from game.language.speech import Prompt
from game.state.contract import Event
from game.state.session import Seat

GROWTHS = 7  # places where the habitat grows back
TOPICS = {Rescued: "rescue", Tied: "tie", Sheltered: "shelter"}  # told at length the first time


class FlipMoment(NamedTuple):
    kind: Literal[
        "table",
        "lead",
        "think",
        "call",
        "called",
        "flip",
        "step",
        "rare",
        "shelter",
        "heap",
        "rescue",
        "regrow",
        "gather",
        "leave",
    ]
    view: RedwoodView  # as the flip begins
    spread: Spread
    regrown: bool  # there has been a rescue
    category: int | None = None
    flights: Sequence[Flight] = ()
    contest: Contest | None = None
    act: Act = Act("wait")
    endangered: Sequence[Flight] = ()  # animals that are on their feet, and where they are going
    seats: Sequence[int] = ()  # whom it is about
    growth: int = 0  # that is growing back


def opening_beats(view: RedwoodView, regrown: bool, said: Prompt) -> Iterator[Beat[FlipMoment]]:
    """Everyone slides a card out, and the leader's grows its stumps."""
    flights = drawing(view)
    yield Beat(
        FlipMoment("table", view, lifted(spread_of(view), flights), regrown, flights=flights), 0.25, "lift", said
    )
    yield Beat(FlipMoment("lead", view, showing(view, {}), regrown), 0.75, "flip", said)


def contest_of(view: RedwoodView, events: Sequence[Event]) -> Contest:
    shown = events[0]
    assert isinstance(shown, Shown)
    resting = {event.seat for event in events if isinstance(event, Sheltered)}
    entrants = tuple(
        Entrant(seat, card, view.animals[card].values[shown.category])
        for seat, card in shown.cards
        if card in view.animals and seat not in resting
    )
    most = max((entrant.value for entrant in entrants), default=0)
    return Contest(shown.category, entrants, tuple(entrant.seat for entrant in entrants if entrant.value == most))


class Telling:
    """One flip's beats. Each part leaves `now` as the table stands after it."""

    def __init__(
        self,
        cast: Cast,
        seats: Sequence[Seat],
        before: FlipMoment,
        events: Sequence[Event],
        *,
        over: bool,
        new: Collection[str],
    ) -> None:
        self._cast, self._seats, self._before, self._events, self._over, self._new = (
            cast,
            seats,
            before,
            events,
            over,
            new,
        )
        self._now, self._said = before, Prompt(())

    def beats(self) -> Iterator[Beat[FlipMoment]]:
        view, shown = self._before.view, self._events[0]
        assert isinstance(shown, Shown)
        self._now = self._before._replace(kind="table", spread=showing(view, dict(shown.cards)), seats=())
        self._said = comparing(self._cast.category(shown.category), built_in=self._cast.deck.built_in)
        yield Beat(self._now._replace(kind="flip"), 0.35, "flip", self._said)
        rescue = self._events[1]
        yield from self._rescue(rescue, shown) if isinstance(rescue, Rescued) else self._contest()
        for event in self._events:
            match event:
                case LastInTie(seat):
                    yield self._flying(event, 1.2, DuelLine.LAST_IN_TIE(self._seats[seat]), seats=(seat,))
                case Reshuffled(seat):
                    yield self._flying(event, 1.0, DuelLine.RESHUFFLE(self._seats[seat]), seats=(seat,))
                case WentOut(seat) if not self._over:
                    said = DuelLine.OUT(self._seats[seat])
                    yield Beat(self._now._replace(seats=(seat,)), 1.6, "", said, listens=True, landmark=True)

    def _flying(self, event: Event, seconds: float, said: Prompt, **shows: Any) -> Beat[FlipMoment]:
        flights = flights_of(event, self._now.spread, self._now.view.options.advanced)
        spread = lifted(self._now.spread, flights)
        moment = self._now._replace(spread=spread, flights=flights, **shows)
        self._now = self._now._replace(spread=landed(spread, flights))
        return Beat(moment, seconds, "slide", said, listens=True)

    def _contest(self) -> Iterator[Beat[FlipMoment]]:
        contest, question = contest_of(self._now.view, self._events), self._said
        resting = [
            Flight(each.card, Heap("slot", each.seat), ENDANGERED)
            for each in self._events
            if isinstance(each, Sheltered)
        ]
        self._now = self._now._replace(contest=contest)
        yield Beat(self._now._replace(kind="step", endangered=resting), 0.65, "bound", question, listens=True)
        if resting:
            said = DuelLine.SHELTERED() if "shelter" in self._new else DuelLine.TO_THE_TREE()
            spread = lifted(self._now.spread, resting)
            moment = self._now._replace(kind="shelter", spread=spread, endangered=resting)
            if "shelter" in self._new:
                yield Beat(moment._replace(kind="rare"), 2.2, "", said, landmark=True)
            yield Beat(moment, 1.5, "aside", said, listens=True)
            self._now = self._now._replace(spread=landed(spread, resting))
        for event in self._events:
            if isinstance(event, SetAside):
                yield replace(self._flying(event, 1.4, DuelLine.SET_ASIDE()), sound="aside", landmark=True)
        for act, seconds in rising(self._cast, contest):
            yield Beat(self._now._replace(act=act), seconds, "", question, count=act.ring)
        yield from self._verdict(contest)
        self._now = self._now._replace(contest=None)

    def _verdict(self, contest: Contest) -> Iterator[Beat[FlipMoment]]:
        standing = self._now._replace(act=Act("stand"), seats=contest.best)
        for event in self._events:
            match event:
                case Won(seat):
                    card = next(entrant.card for entrant in contest.entrants if entrant.seat == seat)
                    said = self._cast.answer(card) + DuelLine.TAKES_CARDS(self._seats[seat])
                    yield Beat(standing, 1.6, "win", said, landmark=True)
                    yield self._flying(event, 0.8, said, act=Act("sink"), seats=(seat,))
                case Tied():
                    said = (
                        DuelLine.TIE_EXPLAINED() + DuelLine.TIE_PRIZE()
                        if "tie" in self._new
                        else DuelLine.TIE() + DuelLine.TO_CENTRE()
                    )
                    heaping = self._flying(event, 2.0, said, kind="heap", act=Act("stand"), seats=contest.best)
                    yield replace(heaping, sound="tie", landmark=True)
                    yield Beat(self._now._replace(kind="heap", act=Act("sink")), 0.7, "slide", said)
                case NobodyWon():
                    yield replace(self._flying(event, 1.2, DuelLine.NOBODY()), landmark=True)

    def _rescue(self, event: Rescued, shown: Shown) -> Iterator[Beat[FlipMoment]]:
        view, player = self._now.view, self._seats[event.seat]
        self._now = self._now._replace(category=None, seats=(event.seat,))
        said = DuelLine.RESCUE(player) + (DuelLine.RESCUE_EXPLAINED() if "rescue" in self._new else Prompt(()))
        yield Beat(self._now._replace(kind="rescue"), 1.8, "rescue", said, listens=True, landmark=True)
        said = Prompt((), player.avatar) + DuelLine.RESCUE_PRIZE()
        for growth in range(GROWTHS):
            moment = self._now._replace(kind="regrow", growth=growth)
            yield Beat(moment, 0.3, "", said, listens=growth + 1 == GROWTHS, count=2 * growth + 1)
        goal = FREE if view.options.release else Heap(winning_heap(view.options.advanced), event.seat)
        animals = [Flight(card, ENDANGERED, goal) for card in view.endangered_pile]
        animals += [
            Flight(card, Heap("slot", seat), goal)
            for seat, card in shown.cards
            if card in view.animals and view.animals[card].endangered
        ]
        self._now = self._now._replace(spread=lifted(self._now.spread, animals), regrown=True, growth=GROWTHS)
        if animals:
            said = Prompt((), player.avatar) + DuelLine.COME_OUT()
            yield Beat(self._now._replace(kind="gather", endangered=animals), 3.0, "fanfare", said, landmark=True)
            said = Prompt((), player.avatar) + DuelLine.FREE() if goal == FREE else DuelLine.TAKES_CARDS(player)
            yield Beat(self._now._replace(kind="leave", endangered=animals), 1.4, "bound", said, listens=goal == FREE)
            self._now = self._now._replace(spread=landed(self._now.spread, animals))
        yield self._flying(event, 1.0, DuelLine.TAKES_CARDS(player))
