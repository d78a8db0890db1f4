"""Who is playing, and which way."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil, inf
from pathlib import Path

from game.art.geometry import Box
from game.art.log_table import LogTable
from game.art.picture import Drawing
from game.decks.cards import BUILT_IN_LABEL, Deck
from game.decks.deck import examine
from game.decks.problems import Checked
from game.engine.canvas import Canvas
from game.engine.controls import TARGET, Go, opening, starting
from game.engine.scene import Scene
from game.engine.widgets import Button, button
from game.engine.wildlife import Touches
from game.engine.worker import Job
from game.language.lines import Line
from game.language.speech import Prompt
from game.language.translation import _
from game.play.card_fan import draw_fan
from game.play.game import Game, Option
from game.play.lessons import lesson
from game.play.plan import Plan
from game.play.routes import EditSeat, Play, ReadRules
from game.play.services import Services
from game.play.stand import COVER_ASPECT, cover_of, draw_toy
from game.play.waiting import CONTINUE_HEIGHT, WaitingGames
from game.scenes.setup.table import draw_empty_place, draw_option, draw_player, draw_tokens, seating
from game.state.session import AVATARS, Seat

_PLAY, _LEARN, _GAP = 210, 150, 20
_WIDEST_OPTION, _OPTIONS_HEIGHT, _OPTION_ASPECT = 200, 230, 0.86
_IN_A_COLUMN = 3  # options
_WIDEST_TABLE, _DEEPEST_TABLE, _WIDEST_COVER = 1400, 1000, 500


class SetupScene(Scene):
    lively = True

    def __init__(self, services: Services, game: Game, deck: Path | Deck | None) -> None:
        self._services, self._game = services, game
        seats = list(services.last_players()[: game.players[-1]])
        self._plan = Plan(game, seats, game.usual_options(short=False), deck=deck)
        self._read: dict[Path, Job[Checked]] = {}
        self._suited: Deck | None = None  # the deck that the options were last set for
        self._sat_down: dict[str, float] = {}  # when each animal that was added arrived
        while len(seats) < game.players[0]:
            self._add(level="easy")
        self._decks = services.deck_folders() if game.takes_deck else []
        self._new = bool(game.lesson) and game.name not in services.preferences.settings.learned
        self._touches = Touches(services.sound, services.clock)
        self._waiting = WaitingGames(services, game)
        self._said: Callable[[], Prompt] = self._ready

    @property
    def busy(self) -> bool:
        return not all(job.done() for job in self._read.values())

    def prompt(self) -> Prompt:
        return self._said()

    def step(self) -> None:
        if (deck := self._own_deck()) is not self._suited:
            self._suited = deck
            for option in self._game.options:
                if option.suits:
                    self._plan.options -= {option.name}
                    self._plan.options |= {option.name} if not deck or option.suits(deck) else set()

    def likely_next(self) -> Iterator[object]:
        yield self._editing(0)
        yield self._plan.rehearsal(self._services)

    def draw(self, ui: Canvas) -> None:
        choices = self._choices()
        if ui.tall:
            steps, room = ui.body.cut_bottom(_PLAY, _GAP)
            options, room = room.cut_bottom(_OPTIONS_HEIGHT, _GAP)
            room = room.cut_bottom(min(room.h, _DEEPEST_TABLE))[0]
            waiting = room.cut_bottom(CONTINUE_HEIGHT)[0]
        else:
            steps, room = ui.body.cut_right(_PLAY, _GAP)
            columns = max(ceil(len(choices) / _IN_A_COLUMN), 1)
            options, room = room.cut_left(columns * (_WIDEST_OPTION + _GAP), 2 * _GAP)
            room = room.at_most(_WIDEST_TABLE, _DEEPEST_TABLE)
            waiting = room.cut_bottom(CONTINUE_HEIGHT + _GAP)[0].cut_right(room.w * 0.36)[0]
        self._draw_table(ui, room)
        for choice, cell in zip(
            choices, options.grid(len(choices), _OPTION_ASPECT, _GAP, widest=_WIDEST_OPTION), strict=True
        ):
            draw_option(ui, cell, choice)
        self._draw_steps(ui, steps)
        self._waiting.draw(ui, waiting, primary=False)

    def _ready(self) -> Prompt:
        ready = Line.LEARN_OFFER() if self._new else Line.READY()
        return ready + Line.ALSO_WAITING() if self._waiting.count else ready

    def _draw_table(self, ui: Canvas, room: Box) -> None:
        seated = len(self._plan.seats)
        table, faces, middle = seating(room, min(seated + 1, self._game.players[-1]))
        ui.picture(LogTable(), table)
        cover = middle.at_most(_WIDEST_COVER, middle.h).fit(COVER_ASPECT).scaled(0.92)
        if deck := self._own_deck():
            draw_fan(ui, cover.scaled(1.15), deck, 0.8)
        else:
            draw_toy(ui, self._touches, cover, cover_of(self._game))
        for number, face in enumerate(faces):
            if number < seated:
                self._draw_seat(ui, face, number)
            else:
                draw_empty_place(ui, face, self._add)

    def _own_deck(self) -> Deck | None:
        """Once it has been read."""
        if not isinstance(deck := self._plan.deck, Path):
            return deck
        if deck not in self._read:
            self._read[deck] = self._services.long_jobs.submit(examine, deck)
        job = self._read[deck]
        return job.result().deck if job.done() and not job.exception() else None

    def _editing(self, number: int) -> EditSeat:
        plan, seat = self._plan, self._plan.seats[number]
        taken = tuple(other.avatar for other in plan.seats if other is not seat)
        remove = partial(self._remove, number) if len(plan.seats) > self._game.players[0] else None
        return EditSeat(seat, taken, partial(self._keep, number), remove)

    def _draw_seat(self, ui: Canvas, face: Box, number: int) -> None:
        plan, seat, edit = self._plan, self._plan.seats[number], opening(self._editing(number))
        seconds = ui.time - self._sat_down.get(seat.avatar, -inf)
        draw_player(ui, f"seat-{number}", face, seat, edit, seconds, number / len(plan.seats))
        chick, first = Drawing("props/chick"), number == plan.youngest
        robot, swap = Drawing(f"computers/{seat.level or 'easy'}"), partial(self._swap, number)
        tokens = [
            Button(f"youngest-{number}", chick, partial(self._youngest, number), _("Youngest"), chosen=first),
            Button(f"computer-{number}", robot, swap, _("Computer"), chosen=bool(seat.level)),
        ]
        draw_tokens(ui, face, tokens)

    def _choices(self) -> list[Button]:
        plan = self._plan
        choices = [
            Button(each.name, each.icon, partial(self._switch, each), _(each.label), chosen=each.name in plan.options)
            for each in self._game.options
        ]
        if self._decks[1:]:
            label = plan.deck.name if plan.deck else _(BUILT_IN_LABEL)
            choices.append(Button("deck", "cards", self._next_deck, label, repeats=True))
        return choices

    def _draw_steps(self, ui: Canvas, room: Box) -> None:
        """Play is in the corner, and each is in the same place for every game."""
        cut = Box.cut_right if ui.tall else Box.cut_bottom
        play, room = cut(room, _PLAY, _GAP)
        learn, room = cut(room, _LEARN, _GAP)
        button(ui, "rules", cut(room, TARGET)[0], "rules", opening(ReadRules(self._game.name)))
        if self._game.lesson:
            button(ui, "learn", learn, "learn", self._learn, primary=self._new)
        button(ui, "play", play, "play", self._play, primary=not self._new)

    def _add(self, level: str | None = None) -> None:
        seats = self._plan.seats
        avatar = next(avatar for avatar in AVATARS if avatar not in (seat.avatar for seat in seats))
        seats.append(self._services.journals.named(Seat(avatar, level=level)))
        self._sat_down[avatar] = self._services.clock()
        self._services.sound.effect("lift")

    def _keep(self, number: int, seat: Seat) -> None:
        self._plan.seats[number] = seat

    def _remove(self, number: int) -> None:
        plan = self._plan
        del plan.seats[number]
        if number <= plan.youngest:
            plan.youngest = 0 if number == plan.youngest else plan.youngest - 1
        self._said = self._ready

    def _swap(self, number: int) -> None:
        seat = self._plan.seats[number]
        self._plan.seats[number] = seat = self._services.journals.changed(seat, level=None if seat.level else "easy")
        self._said = partial(Line.COMPUTER_PLAYS if seat.level else Line.PERSON_PLAYS, seat)
        self._services.sound.effect("tap")

    def _youngest(self, number: int) -> None:
        self._plan.youngest = number
        self._said = partial(Line.YOUNGEST, self._plan.seats[number])

    def _switch(self, option: Option) -> None:
        options, switched = self._plan.options, self._game.switched_with(option.name)
        if option.said_off and option.name in options:
            self._plan.options, self._said = options - switched, option.said_off
        else:
            rivals = {each.name for each in self._game.options if not each.said_off}
            self._plan.options, self._said = (
                (options if option.said_off else options - rivals) | switched,
                option.said_on,
            )
        self._services.sound.effect("tap")

    def _next_deck(self) -> None:
        decks, deck = self._decks, self._plan.deck
        self._plan.deck = decks[
            (decks.index(deck) + 1) % len(decks) if not isinstance(deck, Deck) and deck in decks else 0
        ]

    def _leave(self) -> None:
        self._services.keep_players(tuple(self._plan.order))
        self._services.preferences.first_time(self._game.name)

    def _learn(self) -> Go:
        self._leave()
        return starting(Play(lesson(self._plan.game, self._plan.order[0])))

    def _play(self) -> Go | None:
        self._leave()
        return self._plan.begin(self._services, self._own_deck())
