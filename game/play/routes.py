"""The screens that any other can lead to, by name. The app turns each of these into a scene.

A game, the kiosk and the studio open their own screens directly, with a function that makes one.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.engine.controls import Action, starting
from game.language.speech import Prompt
from game.language.translation import N_
from game.state.session import Seat, Session

if TYPE_CHECKING:
    from game.decks.cards import Deck


class Screen(Enum):
    HOME = auto()
    GROWN_UPS = auto()
    SETTINGS = auto()
    GUIDE = auto()
    DECKS = auto()
    MUSEUM = auto()
    OOPS = auto()


HOME = starting(Screen.HOME)


@dataclass(frozen=True)
class Locked:
    route: object  # where the lock leads, once a grown-up has opened it


@dataclass(frozen=True)
class Setup:
    game: str
    deck: "Path | Deck | None" = None  # a folder in the library, or the finished cards of a draft


@dataclass(frozen=True)
class Unfinished:
    game: str


@dataclass(frozen=True)
class EditSeat:
    seat: Seat
    taken: tuple[str, ...]  # the other seats' avatars
    keep: Callable[[Seat], None]
    remove: Callable[[], None] | None


@dataclass(frozen=True)
class Play:
    session: Session[Any]


@dataclass(frozen=True)
class Menu:
    session: Session[Any]


@dataclass(frozen=True)
class Results:
    session: Session[Any]


@dataclass(frozen=True)
class Farewell:
    """The end of a visit."""

    met: tuple[str, ...]  # animals, by id


@dataclass(frozen=True)
class Review:
    session: Session[Any]


@dataclass(frozen=True)
class Ask:
    question: Callable[[], Prompt]
    icon: str
    yes: Action
    no: str = N_("Keep playing")


@dataclass(frozen=True)
class Who:
    """A child picks their face, on the way to a game's trail or else to their journal."""

    game: str | None = None


@dataclass(frozen=True)
class Book:
    seat: Seat


@dataclass(frozen=True)
class BookCare:
    """For grown-ups."""

    avatar: str | None = None


@dataclass(frozen=True)
class ReadRules:
    game: str


@dataclass(frozen=True)
class GuidePage:
    animal: str


@dataclass(frozen=True)
class DeckPage:
    sources: tuple[Path, ...]  # a deck in the library, or what was dropped to make one of


@dataclass(frozen=True)
class Print:
    deck: "Deck | None" = None
