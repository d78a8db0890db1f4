"""A whole game that the program has never heard of: take one pebble or two, and whoever takes the last wins."""

from dataclasses import astuple, dataclass
from functools import partial

from game.art.picture import Drawing
from game.engine.controls import switching
from game.engine.widgets import Button, with_toolbar
from game.language.lines import Lines, words
from game.language.rulebook import Rulebook, Section
from game.play.game import SHORT_GAME, Dealer, Game
from game.play.lengths import SHORT
from game.play.routes import Results
from game.play.screens import Screens
from game.play.table_scene import TableScene
from game.printing.job import Kit
from game.printing.marks import Page
from game.state.bots import Advice, Bots
from game.state.contract import Event, IllegalMoveError, Rules
from game.state.fields import number


@dataclass(frozen=True)
class Took(Event):
    seat: int
    count: int


@dataclass(frozen=True)
class PebblesView:
    heap: int
    left: int
    held: tuple
    to_move: int | None = 0
    winners: tuple = ()

    @property
    def legal_moves(self):
        return tuple(f"take {count}" for count in (1, 2) if count <= self.left)


@dataclass(frozen=True)
class Pebbles(PebblesView):
    def legal_moves(self):
        return self.view().legal_moves

    def view(self):
        return PebblesView(*astuple(self))

    def apply(self, move):
        if move not in self.legal_moves():
            raise IllegalMoveError("take 1 or 2 of the pebbles that are left")
        seat, count = self.to_move, int(move[-1])
        held = tuple(had + count if each == seat else had for each, had in enumerate(self.held))
        after = ((seat + 1) % len(held), ()) if self.left > count else (None, (seat,))
        return Pebbles(self.heap, self.left - count, held, *after), (Took(seat, count),)

    def report(self):
        return {"left": self.left}


def _start(record):
    heap = number(record, "heap", 1, 20)
    return Pebbles(heap, heap, (0,) * number(record, "players", 2, 3))


def _deal(players, options, _deck, _rng):
    return {"format": 1, "game": "pebbles", "players": players, "heap": 5 if SHORT in options else 10, "moves": []}


def _move(view, _level):
    return f"take {view.left % 3 or 1}"


def _explain(_view, move):
    return Advice(move, "count")


def _instead(view, played):
    return _move(view, "expert"), float(_move(view, "expert") != played)


class PebbleLine(Lines):
    TAKE = "{player}, take some pebbles."


def _draw_heap(ui, room, count):
    for box in room.grid(count, widest=100):
        ui.picture(Drawing("props/cone"), box)


class PebblesScene(TableScene):
    @property
    def busy(self):
        return not self.seat_to_move() or bool(self.seat_to_move().level)

    def step(self):
        if self.session.over:
            return switching(Results(self.session))
        return self._take(move) if self.busy and (move := self.computer_move()) else None

    def prompt(self):
        return PebbleLine.TAKE(self.seat_to_move() or self.session.seats[0])

    def draw(self, ui):
        moves = () if self.busy else self.session.view.legal_moves
        takes = [Button(move, "", partial(self._take, move), move[-1], primary=True) for move in moves]
        _draw_heap(ui, with_toolbar(ui, takes), self.session.view.left)

    def _take(self, move):
        self.session.play(move)
        self.moved()


class PebblesScreens(Screens):
    def table(self):
        return PebblesScene(self.services, self.session)

    def total(self, seat):
        return self.session.view.held[seat]

    def draw_winnings(self, ui, room, seat):
        _draw_heap(ui, room, self.total(seat))

    def draw_glimpse(self, ui, room):
        _draw_heap(ui, room, self.session.view.left)

    def draw_move(self, ui, room, index, instead):
        _draw_heap(ui, room, self.session.position(index + 1)[0].left)

    def reason(self, view, advice):
        return words("Leave a multiple of three.")


_BOOK = Rulebook("Pebbles", "animals/river-otter", "Ours.", (Section("Take", "One or two.", ("props/cone",)),))

PEBBLES = Game(
    name="pebbles",
    rulebook=_BOOK,
    players=range(2, 4),
    options=(SHORT_GAME,),
    lines=PebbleLine,
    rules=lambda: Rules(
        _start,
        secrets=(),
        tell=lambda took, _record: f"Seat {took.seat} takes {took.count}.",
        standing=lambda state, seat: f"pebbles {state.held[seat]}",
    ),
    dealer=lambda: Dealer(_deal, lambda view: {SHORT} if view.heap < 10 else set()),
    bots=lambda: Bots(_move, _explain, _instead),
    screens=lambda: PebblesScreens,
    kit=lambda: Kit(_BOOK, lambda _job: "Find ten pebbles.", lambda _job: [Page(hint="Heap them here.")]),
)
