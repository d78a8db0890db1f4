"""Fits the weights that the computer players judge a Cascadia Junior land by, and writes them to the assets.

Run it as `python -m tools.fit_weights`. It starts from no weights, and a seed always gives the same file.
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np

from game.games.cascadia.bots.forecast import AVERAGE, Forecast
from game.games.cascadia.bots.judge import TOKEN, Judge, Weights
from game.games.cascadia.bots.levels import Turn
from game.games.cascadia.bots.lookahead import Lookahead, better_of_two
from game.games.cascadia.bots.position import Position
from game.games.cascadia.bots.weights import WEIGHTS
from game.games.cascadia.state.land import Shapes
from game.games.cascadia.state.record import start
from tools.tournament import cascadia_deal

GAMES = (50, 250, 2400)  # in each pass, which plays by the weights of the one before
DEALS_APART = 1_000_000  # each seed has deals of its own, far from the tournament's
MOST_FEATURES = 1000
STAGES = range(1, 10)  # turns left
RANKS = (0, 1, 4, 8, 12, 18, 24)  # one move from each of these bands of the best is compared
TILES = 16  # imagined for each comparison
STIFFNESS = 8  # pulls a rarely seen feature towards its weight with one turn fewer left


@dataclass(frozen=True)
class Choice:
    """Some of the lands that one turn could have led to."""

    positions: list[Position]
    shapes: Shapes
    forecast: Forecast


def choices(number: int, weights: Sequence[Weights]) -> Iterator[tuple[int, Choice]]:
    """Plays one game without looking ahead. Yields each turn's choice, with the turns left after it."""
    rng = Random(number)
    state = start(cascadia_deal(number, 2, rng.choice(("even", "box")), rng.choice("AB")))
    while state.to_move is not None:
        view = state.view()
        turn = Turn(view, weights)
        moves = [turn.best()] if view.covers else turn.candidates(RANKS[-1])
        if turn.turns_left and not view.covers:
            compared = [rng.choice(moves[first:last]) for first, last in pairwise(RANKS)]
            yield turn.turns_left, Choice([turn.after(move) for move in compared], view.shapes, turn.forecast)
        state, _ = state.apply(moves[0])


def fit(examples: Sequence[Choice], now: Weights, following: Weights) -> Weights:
    """Least squares: a land's value should be what the better of two new tiles makes of it, judged a turn later.

    Only lands of the same turn are compared, and on the same tiles, so that luck cancels out.
    """
    rng = Random(0)
    numbers = {name: number for number, name in enumerate(following)}
    products, moments = np.zeros((MOST_FEATURES, MOST_FEATURES)), np.zeros(MOST_FEATURES)
    for choice in examples:
        judge, later = (Judge(choice.shapes, weights, choice.forecast) for weights in (now, following))
        tiles = choice.forecast.tiles(TILES, rng)
        rows, targets = [], []
        for position in choice.positions:
            _, covered = judge.covering(position)
            ahead, (tokens, features) = Lookahead(covered, later), judge.features(covered)
            targets.append(better_of_two([ahead.best(tile)[0] for tile in tiles]) - TOKEN * tokens)
            row: Counter[str] = Counter()
            for name, strength in features:
                row[name] += strength
            rows.append(row)
        names = sorted(set().union(*rows))
        places = [numbers.setdefault(name, len(numbers)) for name in names]
        strengths = np.array([[row[name] for name in names] for row in rows]) / AVERAGE
        centred = strengths - strengths.mean(axis=0)
        products[np.ix_(places, places)] += centred.T @ centred
        moments[places] += centred.T @ targets
    count, before = len(numbers), np.array([following.get(name, 0) for name in numbers])
    fitted = np.linalg.solve(products[:count, :count] + STIFFNESS * np.eye(count), moments[:count] + STIFFNESS * before)
    return {name: round(fitted[number]) for name, number in sorted(numbers.items())}


def fit_all(passes: Sequence[int], seed: int) -> list[Weights]:
    weights: list[Weights] = [{} for _ in range(len(STAGES) + 1)]
    for done, games in enumerate(passes):
        examples = defaultdict(list)
        first = DEALS_APART * seed + sum(passes[:done])
        for number in range(first, first + games):
            for turns_left, choice in choices(number, weights):
                examples[turns_left].append(choice)
        for stage in STAGES:
            weights[stage] = fit(examples[stage], weights[stage], weights[stage - 1])
    return weights


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=GAMES, help="in each pass (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="1 or more (default: %(default)s)")
    parser.add_argument("-o", "--output", type=Path, default=WEIGHTS)
    args = parser.parse_args(arguments)
    weights = fit_all(args.games, args.seed)
    rows = ([name, *(weights[stage].get(name, 0) for stage in STAGES)] for name in weights[-1])
    with args.output.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([["feature", *STAGES], *rows])


if __name__ == "__main__":
    main()
