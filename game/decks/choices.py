"""What was chosen in the studio that a sheet has no place for. It lies beside the sheet, and may be missing."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

import msgspec

from game.decks.cards import Framing
from game.state.contract import RecordError
from game.state.fields import number
from game.storage.records import read_record

CHOICES = "studio.json"
FORMAT = 1


@dataclass(frozen=True)
class KeptPicture:
    size: int  # of its file in bytes, by which another picture of the same name is told from it
    framing: Framing


@dataclass(frozen=True)
class Choices:
    categories: dict[str, str] = field(default_factory=dict)  # each heading's icon, or ""
    left_out: tuple[str, ...] = ()  # headings
    cards: tuple[str, ...] = ()  # names that only look like a row of totals
    pictures: dict[str, KeptPicture] = field(default_factory=dict)  # by file name
    written: str = ""  # the digest of the sheet as the studio wrote it

    def encoded(self) -> bytes:
        return json.dumps({"format": FORMAT, **asdict(self)}, indent=1).encode()


def read_choices(folder: Path) -> Choices:
    """Raises a RecordError for a file that is there and cannot be used."""
    if not (folder / CHOICES).exists():
        return Choices()
    number(record := read_record(folder / CHOICES), "format", 1, FORMAT)
    try:
        return msgspec.convert(record, Choices)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RecordError(str(error)) from None
