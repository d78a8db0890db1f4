"""A position in a quest, and what a move does to it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from game.games.cascadia.state.land import Land, Shapes
from game.games.cascadia.state.moves import Covered, Placed, Refilled
from game.games.cascadia.state.pieces import Tile
from game.games.quests.state.view import QuestView
from game.state.contract import Event, IllegalMoveError

SPARE_TURNS = 2  # Q5: beyond par


@dataclass(frozen=True)
class SlidIn(Refilled):
    """Q5: a puzzle's tiles are all shown already, so its moves can be taken back."""

    reveals: ClassVar[bool] = False


def cones_for(turns: int, par: int) -> int:
    """Q5."""
    return max(SPARE_TURNS + 1 - max(turns - par, 0), 0)


@dataclass(frozen=True)
class Quest:
    players: int
    shapes: Shapes
    goal: Mapping[str, int]
    puzzle: bool
    land: Land
    market: tuple[Tile | None, ...]
    stack: tuple[Tile, ...]
    animals: tuple[str, ...] = ()  # the tokens taken, in order
    to_move: int | None = 0
    winners: tuple[int, ...] = ()

    def view(self) -> QuestView:
        return self._view

    @cached_property
    def _view(self) -> QuestView:
        return QuestView(
            turns=len(self.land.tiles) + sum(tile is not None for tile in self.market) + len(self.stack) - 1,
            shapes=self.shapes,
            lands=(self.land,) * self.players,
            market=self.market,
            stack_size=len(self.stack),
            sightings=(self.animals,) * self.players,
            cones=None,
            to_move=self.to_move,
            winners=self.winners,
            goal=self.goal,
            stack=self.stack if self.puzzle else None,
        )

    def legal_moves(self) -> tuple[str, ...]:
        return self._view.legal_moves

    def apply(self, move: str) -> tuple[Self, tuple[Event, ...]]:
        seat, view = self.to_move, self._view
        if seat is None:
            raise IllegalMoveError("the game is over")
        event: Event
        if three := view.covers.get(move):
            event = Covered(seat, animal := self.land.hexagons[three[0]].animal, three)
            state = replace(self, land=self.land.covering(three), animals=(*self.animals, animal))
        elif move in view.placements:
            slot, spot = view.placements[move]
            tile = self.market[slot]
            assert tile is not None  # a slot is empty only while a three waits
            event = Placed(seat, slot, spot, tile)
            state = replace(self, land=self.land.placing(spot, tile), market=self._market_with(slot, None))
        else:
            raise view.refusal()
        if state._view.covers:
            return state, (event,)
        state, events = state._turn_ended(seat)
        return state, (event, *events)

    def _turn_ended(self, seat: int) -> tuple[Self, list[Event]]:
        """Q4."""
        if self._view.met:
            return replace(self, to_move=None, winners=tuple(range(self.players))), []
        if not self.stack or not self.land.spots:
            return replace(self, to_move=None), []
        slot, tile = self.market.index(None), self.stack[0]
        state = replace(self, market=self._market_with(slot, tile), stack=self.stack[1:])
        return replace(state, to_move=(seat + 1) % self.players), [(SlidIn if self.puzzle else Refilled)(slot, tile)]

    def _market_with(self, slot: int, tile: Tile | None) -> tuple[Tile | None, ...]:
        return tuple(tile if each == slot else there for each, there in enumerate(self.market))

    def report(self) -> dict[str, Any]:
        return {"earned": sorted(self._view.earned.elements())}
