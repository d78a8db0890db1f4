"""A helper who cannot see the stack: it earns what it can, and leaves the most ways to earn the rest."""

from random import Random

from game.games.cascadia.state.grid import Cell, Spot, neighbours
from game.games.cascadia.state.pieces import Tile
from game.games.quests.bots.needs import Holding, Holdings, Need, Needs
from game.games.quests.state.view import QuestView

TOKEN = 1000
_NOTICED = {"easy": 0.12, "normal": 1.0}  # the share of placements that a level looks at
_PAIR, _SINGLE, _EACH_WAY = 480, 170, 22  # what a kind is worth one and two hexagons short, and each free cell for it
_MOST_WAYS = 5
_LOOKED_AHEAD = 14  # the expert tries the tile that is left on so many of its best moves
_LATER = 0.8  # what that tile's gain counts for


class Helper:
    def __init__(self, view: QuestView) -> None:
        self._view, self._needs = view, Needs(view)

    def move(self, level: str) -> str:
        view = self._view
        moves = list(view.legal_moves)
        rng = Random(f"{view.market} {len(moves)}")
        rng.shuffle(moves)
        if level in _NOTICED:
            noticed = moves if view.covers else moves[: 1 + int(len(moves) * _NOTICED[level])]
            return max(noticed, key=self._judged)
        return max(sorted(moves, key=self._judged, reverse=True)[:_LOOKED_AHEAD], key=self.value)

    def value(self, move: str) -> float:
        view, now = self._view, self._judged(move)
        if view.covers or not view.stack_size:
            return now
        slot, spot = view.placements[move]
        (_worth, holdings), taken = self._after(move), view.land.taken.union(spot)
        if not any(self._needs.lacking(holdings, taken)):
            return now
        land = view.land.placing(spot, self._tile(slot))
        later = (self._laying(holdings, self._tile(1 - slot), each, taken)[0] for each in land.spots)
        return now + _LATER * (max(later, default=0) - now)

    def _judged(self, move: str) -> float:
        return self._after(move)[0]

    def _after(self, move: str) -> tuple[float, Holdings]:
        view, needs = self._view, self._needs
        if three := view.covers.get(move):
            animal = view.land.hexagons[three[0]].animal
            covered = tuple(
                Holding(holding.cells.difference(three), holding.tokens + 1) if need.kind == animal else holding
                for need, holding in zip(needs.each, needs.now, strict=True)
            )
            ends = needs.adding(covered, [()] * len(covered))
            return max((self._worth(holdings, view.land.taken), holdings) for holdings, _threes in ends)
        slot, spot = view.placements[move]
        return self._laying(needs.now, self._tile(slot), spot, view.land.taken)

    def _laying(self, holdings: Holdings, tile: Tile, spot: Spot, taken: frozenset[Cell]) -> tuple[float, Holdings]:
        taken = taken.union(spot)
        return max((self._worth(ends, taken), ends) for ends, _threes in self._needs.laying(holdings, tile, spot))

    def _worth(self, holdings: Holdings, taken: frozenset[Cell]) -> float:
        pairs = list(zip(self._needs.each, holdings, strict=True))
        if all(holding.tokens >= need.count for need, holding in pairs):
            return TOKEN * (1 + sum(need.count for need in self._needs.each))
        return sum(_prospects(need, holding, taken) for need, holding in pairs)

    def _tile(self, slot: int) -> Tile:
        tile = self._view.market[slot]
        assert tile is not None  # a slot is empty only while a three waits
        return tile


def _prospects(need: Need, holding: Holding, taken: frozenset[Cell]) -> float:
    if holding.tokens >= need.count:
        return TOKEN * need.count
    # No tile fits a hole of one cell.
    free = [cell for cell in need.beside(holding) - taken if not taken.issuperset(neighbours(cell))]
    earning = [cell for cell in free if any(end.tokens > holding.tokens for end in need.grown(holding, (cell,)))]
    nearness = _PAIR if earning else _SINGLE if free else 0
    return TOKEN * holding.tokens + nearness + _EACH_WAY * min(len(earning or free), _MOST_WAYS)
