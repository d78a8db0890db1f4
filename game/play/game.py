"""The one value that a game gives the rest of the program."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from game.language.lines import Line, Lines
from game.language.rulebook import Rulebook
from game.language.translation import N_, _
from game.play.lengths import SHORT
from game.play.trail import Trail
from game.state.bots import Bots
from game.state.contract import Rules

if TYPE_CHECKING:
    from game.decks.balance import Simulate
    from game.decks.cards import Deck
    from game.play.screens import Screens
    from game.printing.job import Kit


class Option(NamedTuple):
    """A switch on the set-up screen."""

    name: str
    icon: str
    label: str
    said_on: Lines
    said_off: Lines | None = None  # of those that have none, exactly one is on
    usual: bool = False
    goes_with: str = ""  # another option, which switches this one on and off with it
    suits: Callable[[Deck], bool] | None = None  # if given, it starts on for just those decks


SHORT_GAME = Option(SHORT, "short", N_("Short game"), Line.SHORT_GAME, Line.LONG_GAME)


class Dealer(NamedTuple):
    deal: Callable[[int, Collection[str], Deck | None, Random], dict[str, Any]]  # for so many players and these options
    options_of: Callable[[Any], set[str]]  # those that a view was dealt with
    simulate: Simulate | None = None  # for the balance report on a teacher's deck


@dataclass(frozen=True)
class Game:
    """The larger parts are given by functions that import them, so that a command loads only what it uses."""

    name: str  # in records, file names, settings and commands
    rulebook: Rulebook
    players: range
    options: tuple[Option, ...]
    lines: type[Lines]
    rules: Callable[[], Rules]
    dealer: Callable[[], Dealer]
    bots: Callable[[], Bots]
    screens: Callable[[], type[Screens[Any]]]
    kit: Callable[[], Kit] | None = None
    trail: Trail | None = None
    takes_deck: bool = False  # is played with the built-in deck or a teacher's
    borrows_cards: bool = False  # from another game, which is the one that a deck is made for
    lesson: Mapping[int, Lines] = field(default_factory=dict, hash=False)  # what is said after so many of its moves
    aim: Lines | None = None  # in one sentence

    def usual_options(self, *, short: bool) -> set[str]:
        usual = {option.name for option in self.options if option.usual}
        return usual | self.switched_with(SHORT) if short else usual

    def switched_with(self, name: str) -> set[str]:
        return {name, *(option.name for option in self.options if option.goes_with == name)}

    @property
    def title(self) -> str:
        return _(self.rulebook.title)


def deck_game(games: Iterable[Game]) -> Game:
    """The one that a teacher's deck is checked, printed and first played with."""
    return next(game for game in games if game.takes_deck and not game.borrows_cards)
