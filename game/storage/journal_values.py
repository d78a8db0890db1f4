"""What a journal holds. Names that this version does not know are kept, and not shown."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

FORMAT = 1
MOST_CONES = 3
MOST_PIECES = 40  # in one picture
MOST_PICTURES = 200
LONGEST_NAME = 14

_Name = Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,60}\Z")]
_Fraction = Annotated[float, Meta(ge=0, le=1)]
Piece = tuple[_Name, _Fraction, _Fraction, _Fraction]  # a token or an animal, its centre, and its share of the height


@dataclass(frozen=True)
class Arrangement:
    panorama: _Name = "valley"
    pieces: Annotated[tuple[Piece, ...], Meta(max_length=MOST_PIECES)] = ()  # from the back


@dataclass(frozen=True)
class Attempt:
    puzzle: _Name
    moves: tuple[str, ...]


@dataclass(frozen=True)
class Journal:
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    stickers: tuple[_Name, ...] = ()  # in the order met
    cones: dict[_Name, Annotated[int, Meta(ge=1, le=MOST_CONES)]] = field(default_factory=dict)  # the best, by puzzle
    skipped: tuple[_Name, ...] = ()
    attempt: Attempt | None = None  # the puzzle that was left half done
    scene: Arrangement = Arrangement()
    pictures: Annotated[tuple[Arrangement, ...], Meta(max_length=MOST_PICTURES)] = ()  # the latest last
