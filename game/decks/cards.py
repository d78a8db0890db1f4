"""A deck of animal cards, the built-in one or a teacher's."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.language.translation import N_

RESERVED_IDS = ("endangered-card", "cpr-card")  # a record keeps these for the cards that a game adds
BUILT_IN_LABEL = N_("Redwood animals")  # among a teacher's own decks


TOP_SCORE = 10
MAIN = "main"  # in place of a language: the words that stand wherever there is no translation


class Figure(NamedTuple):
    """In a deck with measurements, whose values are only ranks."""

    text: str  # as it was typed
    height: float  # its rank, from 1 to TOP_SCORE
    is_score: bool = False


@dataclass(frozen=True)
class Framing:
    """How a picture sits in its card's window. At the defaults the whole of it shows."""

    cut_out: bool = False
    habitat: str = ""  # behind a cut-out
    zoom: Annotated[float, Meta(ge=0.25, le=6)] = 1.0
    x: Annotated[float, Meta(ge=-3, le=3)] = 0.0  # in windows
    y: Annotated[float, Meta(ge=-3, le=3)] = 0.0
    turn: Annotated[int, Meta(ge=0, lt=360)] = 0  # degrees clockwise


class Wording(NamedTuple):
    """What a card has of its own in one language."""

    language: str
    name: str = ""
    fact: str = ""
    name_recording: Path | None = None
    fact_recording: Path | None = None


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    values: tuple[int, ...]
    endangered: bool = False
    picture: Path | None = None
    scientific: str = ""
    fact: str = ""
    credit: str = ""
    figures: tuple[Figure, ...] = ()
    framing: Framing = Framing()
    wordings: tuple[Wording, ...] = ()  # none, or MAIN and others
    language: str = MAIN  # of `name` and `fact`, for a card that has wordings

    def wording(self, language: str) -> Wording:
        return next((each for each in self.wordings if each.language == language), Wording(language))

    @property
    def files(self) -> list[Path]:
        """Its picture and its recordings."""
        recordings = (file for each in self.wordings for file in (each.name_recording, each.fact_recording))
        return [file for file in (self.picture, *recordings) if file]

    @property
    def measured(self) -> bool:
        return not all(figure.is_score for figure in self.figures)

    def shown(self, category: int) -> str:
        return self.figures[category].text if self.figures else str(self.values[category])

    def height(self, category: int) -> float:
        """Of its stump. A record's numbers need not be scores."""
        return self.figures[category].height if self.figures else max(0, min(self.values[category], TOP_SCORE))


@dataclass(frozen=True)
class Deck:
    """The animals only: the Endangered and CPR cards are the same for every deck."""

    name: str
    categories: tuple[str, ...]
    cards: tuple[Card, ...]
    built_in: bool = False
    icons: tuple[str, ...] = ()  # that were chosen for the categories
    category_wordings: tuple[tuple[str, tuple[str, ...]], ...] = ()  # by language: none, or MAIN and others
