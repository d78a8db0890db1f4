"""The three levels at Cascadia Junior."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from game.games.cascadia.bots.bitboard import Frame
from game.games.cascadia.bots.forecast import Forecast
from game.games.cascadia.bots.judge import Judge, Weights
from game.games.cascadia.bots.lookahead import Lookahead, better_of_two
from game.games.cascadia.bots.position import Position
from game.games.cascadia.bots.weights import WEIGHTS, read_weights
from game.games.cascadia.state.grid import Spot, neighbours
from game.games.cascadia.state.pieces import Tile
from game.games.cascadia.state.view import CascadiaView

# How many of the matching placements a level notices, on average, on sides A and B.
GLANCE = {"easy": (2.5, 4.5), "normal": (17.0, 32.0)}
# The expert's work budget. In each round the best moves so far meet more imagined tiles.
ROUNDS = ((18, 8), (8, 20), (3, 44))  # moves, tiles
TRUST = 12  # the judge's own opinion counts for so many imagined tiles, which steadies a small sample
SPITE = 16  # the next player's gain from the tile left behind counts for 1/SPITE, shared among the rivals
FITTED = read_weights(WEIGHTS)


def move_at(view: CascadiaView, level: str) -> str:
    return Turn(view).best() if level == "expert" else glance(view, level)


def glance(view: CascadiaView, level: str) -> str:
    """The best of the few placements that catch the eye. Each puts like beside like, where any can."""
    turn = Turn(view)
    if view.covers:
        return turn.best()
    hexagons, covered = turn.land.hexagons, turn.land.covered

    def matches(move: str) -> bool:
        tile, spot = turn.placement(move)
        return any(
            hexagons[near].habitat == habitat or (hexagons[near].animal == animal and near not in covered)
            for cell, (habitat, animal) in zip(spot, tile, strict=True)
            for near in neighbours(cell)
            if near in hexagons
        )

    noticed = sorted(view.placements, key=lambda move: (not matches(move), turn.rng.random()))
    noticed = noticed[: int(GLANCE[level][bool(view.shapes)] + turn.rng.random())]
    return max(noticed, key=lambda move: (matches(move), turn.judged(move)))


class Turn:
    """One decision. Values are thousandths of a token, and only their differences mean anything."""

    def __init__(self, view: CascadiaView, weights: Sequence[Weights] = FITTED) -> None:
        assert view.to_move is not None
        self.view, self.seat, self.land = view, view.to_move, view.lands[view.to_move]
        seen = [tile for land in view.lands for _, tile in land.tiles] + [tile for tile in view.market if tile]
        self.rng = Random(" ".join(str(hexagon) for tile in seen for hexagon in tile))
        self.forecast, self._weights = Forecast(seen), weights
        self._judges: dict[int, Judge] = {}
        self._frame = Frame(self.land.hexagons)
        self._now = Position.of(self.land, self._frame)
        self.turns_left = view.turns - view.turns_played(self.seat) - (not view.covers)
        self._imagined = [self.forecast.tiles(count, self.rng) for _, count in ROUNDS]
        self._lookaheads: dict[Position, Lookahead] = {}

    def best(self) -> str:
        """The expert's move."""
        if self.view.covers or not self.turns_left:
            return max(self.view.legal_moves, key=self.value)
        moves = self.candidates(ROUNDS[0][0])
        for rounds, (kept, _) in enumerate(ROUNDS, 1):
            moves = sorted(moves[:kept], key=lambda move: -self.value(move, rounds))
        return moves[0]

    def value(self, move: str, rounds: int = len(ROUNDS)) -> int:
        """What the expert makes of a move, having tried the imagined tiles of so many rounds on it."""
        if self.view.covers:
            return self.judged(move)
        slot = self.view.placements[move][0]
        gift, stays = self._leaving[1 - slot]
        if not self.turns_left:
            return self.judged(move) - gift
        threes, position = self._judge(self.turns_left).covering(self.after(move))
        if position not in self._lookaheads:
            self._lookaheads[position] = Lookahead(position, self._judge(self.turns_left - 1))
        ahead = self._lookaheads[position]
        drawn = [ahead.best(tile)[0] for tiles in self._imagined[:rounds] for tile in tiles]
        kept = ahead.best(self._tile(1 - slot))[0]
        fresh = better_of_two(drawn)
        steadied = (TRUST * self.judged(move) + len(drawn) * (threes + fresh)) // (TRUST + len(drawn))
        return steadied + (_with_a_draw(kept, drawn) - fresh) * stays // 100 - gift

    def judged(self, move: str) -> int:
        """The value of a move without looking ahead."""
        return self._judge(self.turns_left).value(self.after(move))

    def placement(self, move: str) -> tuple[Tile, Spot]:
        slot, spot = self.view.placements[move]
        return self._tile(slot), spot

    def candidates(self, count: int) -> list[str]:
        """The placements that look best, with both tiles among them: the judge cannot see what is left behind."""
        placements = self.view.placements
        ranked = sorted({self.after(move): move for move in placements}.values(), key=self.judged, reverse=True)
        by_slot = [[move for move in ranked if placements[move][0] == slot][: count // 4] for slot in (0, 1)]
        chosen = list(dict.fromkeys(by_slot[0] + by_slot[1] + ranked))[:count]
        return sorted(chosen, key=ranked.index)

    @cached_property
    def _leaving(self) -> list[tuple[int, int]]:
        """For each market tile: what it costs to leave it, and the chance in percent that it is there next turn."""
        view, rivals = self.view, len(self.view.lands) - 1
        if not rivals or not view.stack_size:
            return [(0, 100)] * 2
        rival = (self.seat + 1) % len(view.lands)
        land, judge = view.lands[rival], self._judge(view.turns - view.turns_played(rival) - 1)
        ahead = Lookahead(Position.of(land, Frame(land.hexagons)), judge)
        drawn = [ahead.best(tile)[0] for tiles in self._imagined[:2] for tile in tiles]
        found = []
        for slot in (0, 1):
            worth = ahead.best(self._tile(slot))[0]
            # The next player may judge otherwise, so nothing is certain. Each later one takes it half of the time.
            passed_over = 100 * (2 + sum(value > worth for value in drawn)) // (4 + len(drawn))
            found.append((_with_a_draw(worth, drawn) // (SPITE * rivals), passed_over >> rivals - 1))
        return found

    def after(self, move: str) -> Position:
        if move in self.view.covers:
            return Position.of(self.land.covering(self.view.covers[move]), self._frame)
        tile, (first, second) = self.placement(move)
        return self._now.placing(tile, self._frame.bit(first), self._frame.bit(second))

    def _tile(self, slot: int) -> Tile:
        tile = self.view.market[slot]
        assert tile is not None  # a slot is empty only while a three waits
        return tile

    def _judge(self, turns_left: int) -> Judge:
        if turns_left not in self._judges:
            self._judges[turns_left] = Judge(self.view.shapes, self._weights[turns_left], self.forecast)
        return self._judges[turns_left]


def _with_a_draw(known: int, drawn: list[int]) -> int:
    """The mean of the better of a known tile and a drawn one."""
    return sum(max(known, value) for value in drawn) // len(drawn)
