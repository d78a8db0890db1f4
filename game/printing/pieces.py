"""Pieces at their size on paper."""

from dataclasses import dataclass

from game.art.card_frame import Finish
from game.art.geometry import Box, Point
from game.decks.cards import Deck
from game.decks.deck import built_in_deck
from game.decks.languages import deck_in
from game.printing.job import PrintJob
from game.printing.marks import OnPaper

POKER = (63.5, 88.9)


@dataclass(frozen=True)
class Batch:
    """Pieces of one size, which lie in a grid and share their cut lines."""

    size: Point
    fronts: tuple[OnPaper, ...]
    hint: str
    backs: tuple[OnPaper, ...] = ()
    bleed: str = ""  # the colour at the edge of the backs
    disc: float = 0  # the diameter, if each piece is a disc in its square

    def tag(self, cell: Box) -> Point:
        if self.disc:
            return cell.centre[0], cell.centre[1] + self.disc / 2 - 2.2
        return cell.x + cell.w - 3, cell.y + cell.h - 3


def deck_of(job: PrintJob) -> Deck:
    return deck_in(job.deck or built_in_deck(), job.language)


def finish_of(job: PrintJob) -> Finish:
    return "low-ink" if job.layout == "low-ink" else "paper"
