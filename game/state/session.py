"""A game in progress: who is playing, what has happened, and how to take it back."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Generic, TypeVar

from game.state.bots import LEVELS
from game.state.contract import Event, IllegalMoveError, Record, RecordError, Rules, State
from game.state.fields import checked, field, number, one_of, sized
from game.state.replay import steps

View = TypeVar("View")
Place = tuple[float, float]  # on a panorama, as fractions of it

AVATARS = ("owl", "otter", "frog", "raccoon", "squirrel", "turtle", "bobcat", "rabbit")


@dataclass(frozen=True)
class Seat:
    avatar: str
    name: str = ""
    level: str | None = None  # of a computer player
    guest: bool = False  # keeps no journal

    def written(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if key != "guest" or value}


class Session(Generic[View]):
    """Gives out views only, so that no scene or computer player can see a hidden piece."""

    def __init__(self, rules: Rules, record: Record, seats: Sequence[Seat] = (), *, script: Sequence[str] = ()) -> None:
        self._history: list[tuple[State[View], tuple[Event, ...]]] = list(steps(rules, record))
        self._record, self._secrets = record, rules.secrets
        self.moves: list[str] = list(record["moves"])
        self.game: str = record["game"]
        self.seats = tuple(seats) or seats_of(record)
        self.scenery = _scenery(record)  # for each seat, where its tokens stand
        self.stopped = _stopped(rules, record)  # finished early, by counting up
        self.script = tuple(script)  # the moves that a guided game asks for
        self.on_change: Callable[[Session[View]], None] = lambda _session: None

    @property
    def view(self) -> View:
        return self._history[-1][0].view()

    @property
    def events(self) -> tuple[Event, ...]:
        """Those of the last move."""
        return self._history[-1][1]

    @property
    def over(self) -> bool:
        return self.stopped or self._history[-1][0].to_move is None

    @property
    def scripted(self) -> str | None:
        return self.script[len(self.moves)] if len(self.moves) < len(self.script) else None

    def position(self, moves: int) -> tuple[View, tuple[Event, ...]]:
        """After so many moves, with the events that led to it."""
        state, events = self._history[moves]
        return state.view(), events

    def history(self) -> list[tuple[View, tuple[Event, ...]]]:
        """Every position from the deal on."""
        return [self.position(moves) for moves in range(len(self._history))]

    def about(self, key: str) -> Any:
        """Something that the record says of the game besides its deal, such as the faces of its cards."""
        return None if key in self._secrets else self._record.get(key)

    def play(self, move: str) -> tuple[Event, ...]:
        if self.stopped:
            raise IllegalMoveError("the game is over")
        self._history.append(self._history[-1][0].apply(move))
        self.moves.append(move)
        self.on_change(self)
        return self.events

    @property
    def can_undo(self) -> bool:
        return bool(self.moves) and not any(event.reveals for event in self.events)

    def undo(self) -> None:
        if self.can_undo:
            del self._history[-1], self.moves[-1]
            self.on_change(self)

    def stop(self) -> None:
        self.stopped = True
        self.on_change(self)

    def arrange(self, seat: int, places: Sequence[Place]) -> None:
        self.scenery[seat] = tuple(places)
        self.on_change(self)

    def record(self) -> dict[str, Any]:
        return {
            **self._record,
            "moves": list(self.moves),
            "seats": [seat.written() for seat in self.seats],
            "scenery": [[list(place) for place in places] for places in self.scenery],
            "stopped": self.stopped,
        }


def seats_of(record: Record) -> tuple[Seat, ...]:
    players = number(record, "players", 1, len(AVATARS))
    if "seats" not in record:
        return tuple(map(Seat, AVATARS[:players]))
    return tuple(
        Seat(
            one_of(checked(seat, dict, "each seat").get("avatar"), AVATARS, "an avatar"),
            field(seat, "name", str, "a seat's "),
            None if seat.get("level") is None else one_of(seat["level"], LEVELS, "a level"),
            seat.get("guest") is True,
        )
        for seat in sized(record["seats"], players, "seats")
    )


def _stopped(rules: Rules, record: Record) -> bool:
    stopped = checked(record.get("stopped", False), bool, "stopped")
    if stopped and not rules.may_stop:
        raise RecordError("this game cannot be stopped early")
    return stopped


def _scenery(record: Record) -> list[tuple[Place, ...]]:
    players = record["players"]
    seats = sized(record.get("scenery", [[]] * players), players, "scenery")
    return [tuple(map(_place, checked(places, list, "a seat's scenery"))) for places in seats]


def _place(value: object) -> Place:
    x, y = sized(value, 2, "a place in the scenery")
    if not all(type(part) in (int, float) and 0 <= part <= 1 for part in (x, y)):
        raise RecordError("a place in the scenery must be two numbers from 0 to 1")
    return x, y
