"""A game in words, for `replay`."""

from collections.abc import Iterable

from game.games.cascadia.state.grid import Cell
from game.games.cascadia.state.moves import Covered, HabitatScored, Placed, cell_text
from game.games.cascadia.state.rules import Cascadia
from game.state.contract import Event, Record


def tell_event(event: Event, record: Record) -> str | None:
    match event:
        case Placed(seat, _, spot, (first, second)):
            return f"Seat {seat} places {first} and {second} on {_cells(spot)}."
        case Covered(seat, animal, three):
            return f"Seat {seat} covers {_cells(three)} and takes the {animal} token."
        case HabitatScored(seat, habitat, cells, tokens):
            earned = "a token" if tokens == 1 else "two tokens"
            return f"Seat {seat}'s group of {len(cells)} {habitat} hexagons earns {earned}."
    return None


def standing(state: Cascadia, seat: int) -> str:
    held = state.tokens[seat]
    return f"tokens {len(held)}, cones {sum(token.cones for token in held)}"


def _cells(cells: Iterable[Cell]) -> str:
    return " ".join(map(cell_text, cells))
