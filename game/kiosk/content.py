"""A museum's own logo and decks, read and looked over."""

from dataclasses import dataclass
from pathlib import Path

from game.decks.cards import Deck
from game.decks.check import picture_remarks
from game.decks.deck import examine
from game.decks.problems import DeckError, Problem
from game.decks.sheet_reading import SheetReading
from game.decks.sheets.columns import PICTURE
from game.kiosk.faults import Fault
from game.kiosk.logo import Logo
from game.storage.folders import Folders

BUILT_IN = "built-in"


@dataclass(frozen=True)
class Content:
    decks: tuple[Deck | None, ...] = (None,)  # None is the built-in one
    logo: Logo | None = None
    faults: tuple[Fault, ...] = ()


def read_content(folders: Folders, decks: tuple[str, ...], logo_name: str) -> Content:
    """Whatever cannot be used is left out, and named."""
    faults: list[Fault] = []
    logo = None
    try:
        logo = Logo.read(folders.data / logo_name) if logo_name else None
    except (DeckError, OSError) as error:
        faults.append(Fault("logo", logo_name, str(error)))
    own = {name: _read_deck(folders.decks / name, faults) for name in decks if name != BUILT_IN}
    usable = tuple(own.get(name) for name in decks if name == BUILT_IN or own[name])
    return Content(usable or (None,), logo, tuple(faults))


def _read_deck(folder: Path, faults: list[Fault]) -> Deck | None:
    """A bad picture costs only itself: its card shows a letter instead."""
    pictures: list[Problem] = []

    def forgive_pictures(table: SheetReading) -> None:
        cells = {table.about(card, PICTURE, "").cell for card in table.cards} - {""}
        pictures.extend(problem for problem in table.problems if problem.cell in cells)
        table.problems[:] = (problem for problem in table.problems if problem.cell not in cells)
        for card in table.cards:
            if card.picture and (fault := picture_remarks(card.picture)[0]):
                pictures.append(Problem(fault, content=card.picture.name))

    checked = examine(folder, forgive_pictures)
    if not checked.deck:
        faults.append(Fault("deck", folder.name, str(checked.problems[0])))
        return None
    faults += (Fault("picture", f"{folder.name}/{problem.content}", problem.message) for problem in pictures)
    unplayed = (warning for warning in checked.warnings if warning.files and not warning.cell)
    faults += (Fault("recording", folder.name, warning.message) for warning in unplayed)
    return checked.deck
