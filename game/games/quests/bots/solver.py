"""The shortest way to win a puzzle, by trying every move that is not provably too slow."""

from functools import cache
from math import inf
from typing import NamedTuple

from game.games.cascadia.state.grid import Cell, Spot, Three, neighbours
from game.games.cascadia.state.moves import cover_move, place_move
from game.games.cascadia.state.pieces import Tile
from game.games.quests.bots.needs import Holdings, Needs
from game.games.quests.state.view import QuestView


class Step(NamedTuple):
    """A turn, or what is left of one."""

    placing: str  # a move; empty if the tile is already laid
    threes: tuple[Three, ...]  # of the goal's animals


class _Node(NamedTuple):
    taken: frozenset[Cell]
    holdings: Holdings
    market: tuple[Tile, ...]
    drawn: int  # from the stack


class _TiredError(Exception):
    pass


def solve(view: QuestView, most: int, effort: float = inf) -> tuple[Step, ...] | None:
    """None if nothing wins within `most` more tiles, or if `effort` placements were tried first."""
    search = _Search(view, effort)
    try:
        return next((way for turns in range(most + 1) if (way := search.within(turns))), None)
    except _TiredError:
        return None


def next_move(view: QuestView, step: Step) -> str:
    if not view.covers:
        return step.placing
    return next((move for move in map(cover_move, step.threes) if move in view.covers), view.legal_moves[0])


class _Search:
    def __init__(self, view: QuestView, effort: float) -> None:
        assert view.stack is not None
        self._view, self._stack, self._effort = view, view.stack, effort
        self._needs = Needs(view)
        self._failed: set[tuple[_Node, int]] = set()
        self._supplies, self._outlying = cache(self._supplies_of), cache(self._outlying_of)

    def within(self, turns: int) -> tuple[Step, ...] | None:
        view, needs = self._view, self._needs
        market = tuple(tile for tile in view.market if tile)
        if not view.covers:
            return self._from(_Node(view.land.taken, needs.now, market, 0), turns)
        for holdings, threes in needs.adding(needs.now, [()] * len(needs.now)):
            if not any(needs.lacking(holdings, view.land.taken)):
                return (Step("", threes),)
            if self._stack:
                refilled = tuple(tile or self._stack[0] for tile in view.market)
                if rest := self._from(_Node(view.land.taken, holdings, refilled, 1), turns):
                    return Step("", threes), *rest
        return None

    def _from(self, node: _Node, turns: int) -> tuple[Step, ...] | None:
        needs, turns = self._needs, min(turns, len(self._stack) - node.drawn + 1)
        if not turns or (node, turns) in self._failed:
            return None
        lacking = needs.lacking(node.holdings, node.taken)
        slots = [slot for slot in (0, 1) if self._enough(lacking, node, slot, turns)]
        spots = self._spots(node, lacking, turns) if slots else []
        for slot in slots:
            tile, halves = node.market[slot], needs.halves(node.market[slot])
            same_both_ways = halves == needs.halves(tile[::-1])
            for spot in spots:
                if same_both_ways and spot[0] > spot[1]:
                    continue
                if (effort := self._effort - 1) < 0:
                    raise _TiredError
                self._effort = effort
                for holdings, threes in needs.laying(node.holdings, tile, spot):
                    if all(holding.tokens >= need.count for need, holding in zip(needs.each, holdings, strict=True)):
                        return (Step(place_move(slot, spot), threes),)
                    if turns > 1:
                        drawn = self._stack[node.drawn]
                        market = (node.market[0], drawn) if slot else (drawn, node.market[1])
                        if rest := self._from(
                            _Node(node.taken.union(spot), holdings, market, node.drawn + 1), turns - 1
                        ):
                            return Step(place_move(slot, spot), threes), *rest
        self._failed.add((node, turns))
        return None

    def _enough(self, lacking: tuple[int, ...], node: _Node, slot: int, turns: int) -> bool:
        supplies = self._supplies(node.market[slot], (node.market[1 - slot], *self._stack[node.drawn :][: turns - 1]))
        return any(all(map(int.__ge__, supply, lacking)) for supply in supplies)

    def _supplies_of(self, first: Tile, later: tuple[Tile, ...]) -> set[tuple[int, ...]]:
        """How many hexagons of each kind can be laid: one of the later tiles is always left in the market."""
        return {
            tuple(
                sum(need.kind in hexagon for tile in (first, *later[:left], *later[left + 1 :]) for hexagon in tile)
                for need in self._needs.each
            )
            for left in range(len(later))
        }

    def _spots(self, node: _Node, lacking: tuple[int, ...], turns: int) -> list[Spot]:
        """The last tile must touch whatever is still short."""
        if turns == 1:
            short = next(index for index, count in enumerate(lacking) if count)
            beside = self._needs.each[short].beside(node.holdings[short])
        else:
            laid = node.taken - self._view.land.taken
            beside = self._view.land.shore.union(*map(neighbours, laid))
        pairs = {(cell, near) for cell in beside - node.taken for near in neighbours(cell) if near not in node.taken}
        return sorted(pairs | {(second, first) for first, second in pairs}, key=self._outlying)

    def _outlying_of(self, spot: Spot) -> tuple[int, Spot]:
        """Snug places are tried first, so that a hint does not hang off the table."""
        steps = ((q - s, r - t) for q, r in spot for s, t in self._view.land.hexagons)
        return sum(dq * dq + dq * dr + dr * dr for dq, dr in steps), spot
