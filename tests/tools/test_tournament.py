"""Small tournaments. The deals and the players are fixed, so the results are too."""

from collections import Counter
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import pytest

from game.games.cascadia.bots.levels import FITTED
from game.games.cascadia.bots.weights import read_weights
from game.state.bots import LEVELS
from tools import fit_weights
from tools.tournament import PLAYERS, cascadia_deal, main, mean_and_margin, play, wins


def tokens(name: str, side: str, deals: int) -> float:
    ends = (play(cascadia_deal(number, 1, "even", side), [PLAYERS[name]], number)[0] for number in range(deals))
    return fmean(len(end.view().sightings[0]) for end in ends)


@pytest.mark.parametrize("side", "AB")
def test_better_levels_earn_more_tokens(side: str) -> None:
    assert tokens("random", side, 6) < tokens("easy", side, 6) < tokens("normal", side, 6)
    assert tokens("expert", side, 2) > tokens("normal", side, 2)


def test_the_planner_beats_taking_the_most_tokens_now() -> None:
    assert tokens("planner", "A", 4) > tokens("most tokens now", "A", 4) + 1


@pytest.mark.parametrize(("worse", "better"), list(pairwise(("random", *LEVELS))))
@pytest.mark.parametrize("game", ["champions", "redwood"])
def test_better_levels_win_more_card_games(game: str, worse: str, better: str) -> None:
    assert fmean(wins(range(40), better, worse, game)) > 53


def test_even_tiles_show_no_pairing_more_than_four_times() -> None:
    pairings = Counter(half for tile in cascadia_deal(0, 4, "even", "A")["tiles"] for half in tile)
    assert (len(pairings), max(pairings.values())) == (25, 4)


def test_the_margin_is_a_95_percent_interval() -> None:
    assert mean_and_margin([9, 11, 9, 11]) == "10.00 ± 1.13"


def test_the_table_compares_on_the_same_deals(capsys: pytest.CaptureFixture[str]) -> None:
    main(["cascadia", "--deals", "2", "--tiles", "even", "--sides", "B", "--players", "random", "planner"])
    random, planner = (line.split(" | ") for line in capsys.readouterr().out.splitlines()[2:4])
    assert float(random[2].split()[0]) == float(random[1].split()[0]) - float(planner[1].split()[0]) < 0


def test_fitting_learns_that_a_nearly_finished_habitat_is_worth_having() -> None:
    examples = [choice for number in range(3) for _, choice in fit_weights.choices(number, FITTED)]
    weights = fit_weights.fit(examples, {}, {})
    one_short, two_short = (
        sum(weight for name, weight in weights.items() if name.startswith(f"habitat, {short} short, cells"))
        for short in (1, 2)
    )
    assert one_short > max(two_short, 0)


def test_a_seed_always_fits_the_same_file_with_a_weight_for_each_turn(tmp_path: Path) -> None:
    for name, seed in (("first", 1), ("again", 1), ("other", 2)):
        fit_weights.main(["--games", "1", "--seed", str(seed), "-o", str(tmp_path / name)])
    assert (tmp_path / "first").read_bytes() == (tmp_path / "again").read_bytes() != (tmp_path / "other").read_bytes()
    assert len(read_weights(tmp_path / "first")) == len(FITTED)
