"""What everyone at a Cascadia Junior table can see."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from game.games.cascadia.state.grid import Spot, Three
from game.games.cascadia.state.land import Land, Shapes
from game.games.cascadia.state.moves import cover_move, place_move
from game.games.cascadia.state.pieces import KINDS, Tile
from game.state.contract import IllegalMoveError


@dataclass(frozen=True)
class CascadiaView:
    turns: int  # each
    shapes: Shapes
    lands: tuple[Land, ...]
    market: tuple[Tile | None, ...]
    stack_size: int
    sightings: tuple[tuple[str, ...], ...]  # each seat's kinds of token, in the order earned
    cones: tuple[tuple[int, ...], ...] | None  # behind those tokens, once the game is over
    to_move: int | None
    winners: tuple[int, ...]

    @property
    def sought(self) -> Collection[str]:
        """The kinds of token that are worth having."""
        return KINDS

    def turns_played(self, seat: int) -> int:
        return len(self.lands[seat].tiles) - 1

    @cached_property
    def covers(self) -> Mapping[str, Three]:
        """The legal cover moves. While there is one, no tile may be placed."""
        if self.to_move is None:
            return {}
        return {cover_move(three): three for three in self.lands[self.to_move].threes(self.shapes)}

    @cached_property
    def placements(self) -> Mapping[str, tuple[int, Spot]]:
        """The legal place moves, each with its market slot and spot."""
        if self.to_move is None or self.covers:
            return {}
        spots = self.lands[self.to_move].spots
        return {place_move(slot, spot): (slot, spot) for slot in range(len(self.market)) for spot in spots}

    @property
    def legal_moves(self) -> tuple[str, ...]:
        return tuple(self.covers or self.placements)

    def refusal(self) -> IllegalMoveError:
        """For a move that is not one of those."""
        if self.covers:
            return IllegalMoveError(f"seat {self.to_move} must cover a three, as in '{next(iter(self.covers))}'")
        return IllegalMoveError(f"seat {self.to_move} must place a market tile on two empty cells beside their land")
