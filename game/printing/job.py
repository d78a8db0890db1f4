"""What to print, and the choices that there are."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from game.decks.cards import Deck
from game.errors import PlainError
from game.language.rulebook import Rulebook
from game.language.translation import N_, _, in_language

if TYPE_CHECKING:  # every command reads the choices here, and few of them draw
    from game.art.card_frame import Finish
    from game.art.picture import Picture
    from game.printing.marks import Page

PAPERS = {"letter": (279.4, 215.9), "a4": (297.0, 210.0)}  # millimetres; every page lies on its side
MOST_COPIES = 40
MOST_OFFSET = 5.0


@dataclass(frozen=True)
class PrintLayout:
    id: str
    label: str
    note: str
    duplex: bool = False  # takes an offset
    images: bool = False  # PNG files instead of a PDF, so paper and copies do not apply
    straight: bool = False  # every cut runs right across a sheet or a strip


_BOTH_SIDES = N_("Print pages 1 and 2 first, to check that the backs line up.")
LAYOUTS = {
    layout.id: layout
    for layout in (
        PrintLayout("fronts", N_("Fronts only"), N_("Works with any printer.")),
        PrintLayout("duplex-long", N_("Two-sided, long edge"), _BOTH_SIDES, duplex=True),
        PrintLayout("duplex-short", N_("Two-sided, short edge"), _BOTH_SIDES, duplex=True),
        PrintLayout("fold", N_("Fold-over"), N_("Fold and glue for sturdy pieces with backs.")),
        PrintLayout("low-ink", N_("Low ink"), N_("One-sided, with pale or white backgrounds.")),
        PrintLayout(
            "straight-cuts",
            N_("Straight cuts"),
            N_("Quick to cut with a paper trimmer. The tiles have trimmed corners."),
            straight=True,
        ),
        PrintLayout(
            "print-shop", N_("Print shop"), N_("One picture for each card, with a margin to trim."), images=True
        ),
        PrintLayout("tabletop", N_("Tabletop Simulator"), N_("A deck sheet and a back, as pictures."), images=True),
    )
}


@dataclass(frozen=True)
class Kit:
    """A game on paper. Its functions stay out of the repr, which keys the cache of page previews."""

    rulebook: Rulebook
    contents: "Callable[[PrintJob], str]" = field(repr=False)  # a sentence for the rules sheet
    pages: "Callable[[PrintJob], Iterable[Page]]" = field(repr=False)  # of one set's pieces
    # For a game that is only cards, which can also be exported as images: each with its name.
    cards: "Callable[[PrintJob, Finish], list[tuple[str, Picture]]] | None" = field(default=None, repr=False)
    diagram: "Callable[[str, bool], Picture] | None" = field(default=None, repr=False)  # by name, and low in ink
    for_deck: Callable[[Rulebook, Deck], Rulebook] | None = field(default=None, repr=False)  # that is not our own
    straight_cuts: bool = False  # whether its pieces have a form for that layout


@dataclass(frozen=True)
class PrintJob:
    kit: Kit
    paper: str = "letter"
    layout: str = "fronts"
    copies: int = 1
    offset: tuple[float, float] = (0, 0)  # millimetres to move the backs right and down
    deck: Deck | None = None  # None for the built-in one
    language: str = "en"


def layouts_for(kit: Kit) -> tuple[PrintLayout, ...]:
    return tuple(
        layout
        for layout in LAYOUTS.values()
        if (kit.cards or not layout.images) and (kit.straight_cuts or not layout.straight)
    )


def check(job: PrintJob) -> None:
    if LAYOUTS.get(job.layout) not in layouts_for(job.kit):
        choices = ", ".join(layout.id for layout in layouts_for(job.kit))
        raise PlainError(_("This game has only these layouts: {layouts}.").format(layouts=choices))
    if not 1 <= job.copies <= MOST_COPIES:
        raise PlainError(_("The number of copies must be from 1 to {most}.").format(most=MOST_COPIES))
    if not all(abs(distance) <= MOST_OFFSET for distance in job.offset):
        raise PlainError(_("The backs can move at most {most} mm each way.").format(most=round(MOST_OFFSET)))


def title(job: PrintJob) -> str:
    with in_language(job.language):
        return job.deck.name if job.deck else _(job.kit.rulebook.title)


def slug(name: str) -> str:
    """Letters, digits and hyphens, which are safe in a file name on every system."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return "-".join(re.findall(r"[a-z0-9]+", re.sub("['’ʻ]", "", plain)))[:48].strip("-")


def suggested_name(job: PrintJob) -> str:
    ending = ".zip" if LAYOUTS[job.layout].images else f"-{job.paper}.pdf"
    return f"{slug(title(job)) or slug(job.kit.rulebook.title)}-{job.layout}{ending}"
