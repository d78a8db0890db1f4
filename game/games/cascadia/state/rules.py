"""A position in Cascadia Junior, and what a move does to it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self, TypeVar

from game.games.cascadia.state.land import Land, Shapes, habitat_tokens
from game.games.cascadia.state.moves import ConesShown, Covered, HabitatScored, Placed, Refilled
from game.games.cascadia.state.pieces import Tile, Token
from game.games.cascadia.state.view import CascadiaView
from game.state.contract import Event, IllegalMoveError, seats_with_most

T = TypeVar("T")


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


@dataclass(frozen=True)
class Cascadia:
    turns: int
    shapes: Shapes
    lands: tuple[Land, ...]
    market: tuple[Tile | None, ...]
    stack: tuple[Tile, ...]
    token_stacks: Mapping[str, tuple[int, ...]]
    tokens: tuple[tuple[Token, ...], ...]
    to_move: int | None = 0

    @property
    def winners(self) -> tuple[int, ...]:
        if self.to_move is not None:
            return ()
        return seats_with_most({seat: sum(token.cones for token in held) for seat, held in enumerate(self.tokens)})

    def view(self) -> CascadiaView:
        return self._view

    @cached_property
    def _view(self) -> CascadiaView:
        over = self.to_move is None
        return CascadiaView(
            turns=self.turns,
            shapes=self.shapes,
            lands=self.lands,
            market=self.market,
            stack_size=len(self.stack),
            sightings=tuple(tuple(token.kind for token in held) for held in self.tokens),
            cones=tuple(tuple(token.cones for token in held) for held in self.tokens) if over else None,
            to_move=self.to_move,
            winners=self.winners,
        )

    def legal_moves(self) -> tuple[str, ...]:
        return self._view.legal_moves

    def apply(self, move: str) -> tuple[Self, tuple[Event, ...]]:
        seat, view = self.to_move, self._view
        if seat is None:
            raise IllegalMoveError("the game is over")
        land = self.lands[seat]
        event: Event
        if move in view.covers:
            three = view.covers[move]
            animal = land.hexagons[three[0]].animal
            land, state = land.covering(three), self._drawing(seat, animal)
            event = Covered(seat, animal, three)
        elif move in view.placements:
            slot, spot = view.placements[move]
            tile = self.market[slot]
            assert tile is not None  # a slot is empty only while a three waits
            land, state = land.placing(spot, tile), replace(self, market=_with(self.market, slot, None))
            event = Placed(seat, slot, spot, tile)
        else:
            raise view.refusal()
        state = replace(state, lands=_with(self.lands, seat, land))
        if land.threes(self.shapes):
            return state, (event,)
        state, events = state._refilled(seat) if state.stack else state._scored()
        return state, (event, *events)

    def _drawing(self, seat: int, kind: str) -> Self:
        cones, *rest = self.token_stacks[kind]
        return replace(
            self,
            token_stacks={**self.token_stacks, kind: tuple(rest)},
            tokens=_with(self.tokens, seat, (*self.tokens[seat], Token(kind, cones))),
        )

    def _refilled(self, seat: int) -> tuple[Self, list[Event]]:
        """C5. The stack holds one tile fewer than there are turns, so it is empty just as the game ends."""
        slot, tile = self.market.index(None), self.stack[0]
        market, following = _with(self.market, slot, tile), (seat + 1) % len(self.lands)
        return replace(self, market=market, stack=self.stack[1:], to_move=following), [Refilled(slot, tile)]

    def _scored(self) -> tuple[Self, list[Event]]:
        """C6, C7."""
        state = replace(self, to_move=None)
        events: list[Event] = []
        for seat, land in enumerate(self.lands):
            for habitat, cells in land.habitat_groups():
                if earned := habitat_tokens(len(cells)):
                    events.append(HabitatScored(seat, habitat, cells, earned))
                for _ in range(earned):
                    state = state._drawing(seat, habitat)
        return state, [*events, ConesShown()]

    def report(self) -> dict[str, Any]:
        return {
            "seats": [
                {"sightings": sorted(token.kind for token in held), "cones": sum(token.cones for token in held)}
                for held in self.tokens
            ]
        }
