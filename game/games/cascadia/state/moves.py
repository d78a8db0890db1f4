"""Moves as a record spells them, and the events that they cause."""

from dataclasses import dataclass
from typing import ClassVar

from game.games.cascadia.state.grid import Cell, Spot, Three
from game.games.cascadia.state.pieces import Tile
from game.state.contract import Event


def cell_text(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def place_move(slot: int, spot: Spot) -> str:
    (q, r), (s, t) = spot
    return f"place {slot} {q},{r} {s},{t}"


def cover_move(three: Three) -> str:
    return "cover " + " ".join(map(cell_text, three))


@dataclass(frozen=True)
class Placed(Event):
    seat: int
    slot: int
    spot: Spot
    tile: Tile


@dataclass(frozen=True)
class Covered(Event):
    seat: int
    animal: str
    three: Three


@dataclass(frozen=True)
class Refilled(Event):
    reveals: ClassVar[bool] = True
    slot: int
    tile: Tile


@dataclass(frozen=True)
class HabitatScored(Event):
    seat: int
    habitat: str
    cells: tuple[Cell, ...]
    tokens: int


@dataclass(frozen=True)
class ConesShown(Event):
    reveals: ClassVar[bool] = True
