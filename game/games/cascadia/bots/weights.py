"""What each feature of a land is worth, in thousandths of a token, as tools/fit_weights.py has fitted it."""

import csv
from pathlib import Path

from game.assets import ASSETS
from game.games.cascadia.bots.judge import Weights

WEIGHTS = ASSETS / "cascadia-weights.csv"


def read_weights(path: Path) -> list[Weights]:
    """By turns left. With none, only tokens count."""
    _headings, *rows = csv.reader(path.read_text("utf-8").splitlines())
    names, *stages = zip(*rows, strict=True)
    return [{}, *(dict(zip(names, map(int, stage), strict=True)) for stage in stages)]
