"""The search's own arithmetic, held against the rules."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from game.games.cascadia.bots.bitboard import Frame
from game.games.cascadia.bots.forecast import AVERAGE, HEXAGONS, Forecast
from game.games.cascadia.bots.judge import TOKEN, Judge
from game.games.cascadia.bots.levels import FITTED, Turn
from game.games.cascadia.bots.lookahead import Lookahead, better_of_two
from game.games.cascadia.bots.position import Position
from game.games.cascadia.dealing import deal_cascadia
from game.games.cascadia.state.land import Land, habitat_tokens
from game.games.cascadia.state.pieces import Hexagon
from game.games.cascadia.state.view import CascadiaView
from tests.support.bot_games import at_level, played, row_of, tile


def views(side_b: bool) -> Iterator[CascadiaView]:
    for seed in range(3):
        seen, _ = played(deal_cascadia(1, Random(seed), side_b=side_b), at_level("easy"))
        yield from (view for view in seen if view.placements)


def position(land: Land) -> Position:
    return Position.of(land, Frame(land.hexagons))


@pytest.mark.parametrize("side_b", [False, True])
def test_the_judge_counts_the_tokens_that_the_rules_give(side_b: bool) -> None:
    threes = set()
    for view in views(side_b):
        turn = Turn(view)
        judge = Judge(view.shapes, {}, turn.forecast)
        for move in turn.candidates(8) + Random(0).sample(view.legal_moves, 20):
            face, spot = turn.placement(move)
            land = turn.land.placing(spot, face)
            covers = len(land.best_cover(view.shapes))
            habitats = sum(habitat_tokens(len(group)) for _, group in land.habitat_groups())
            assert judge.value(turn.after(move)) == TOKEN * (covers + habitats)
            threes.add(covers)
    assert threes >= {0, 1}


def test_free_cells_are_those_beside_the_land_that_a_tile_fits() -> None:
    ring = [((1, 0), (1, -1)), ((0, -1), (-1, 0)), ((-1, 1), (0, 1))]
    land = Land(tuple((spot, tile("forest-bear river-elk")) for spot in ring))
    assert position(land).free() == Frame(land.hexagons).mask(land.shore - {(0, 0)})


@pytest.mark.parametrize("side_b", [False, True])
def test_a_value_is_the_weighted_sum_of_the_features_that_were_fitted(side_b: bool) -> None:
    for view in views(side_b):
        judge = Judge(view.shapes, FITTED[4], Turn(view).forecast)
        land = position(view.lands[0])
        tokens, features = judge.features(land)
        worth = sum(FITTED[4].get(name, 0) * strength // AVERAGE for name, strength in features)
        assert judge.value(land) == TOKEN * tokens + worth


@pytest.mark.parametrize("side_b", [False, True])
def test_the_shortlist_loses_little_against_trying_every_spot(side_b: bool) -> None:
    losses = []
    for view in views(side_b):
        turn = Turn(view)
        ahead = Lookahead(position(turn.land), Judge(view.shapes, FITTED[turn.turns_left], turn.forecast))
        losses.append(max(map(turn.judged, view.placements)) - max(ahead.best(t)[0] for t in view.market if t))
    assert min(losses) == 0
    assert fmean(losses) < TOKEN / 12


def test_better_of_two_is_the_mean_over_every_pair() -> None:
    values = [700, -50, 1200, 700, 3]
    assert better_of_two(values) == int(fmean(map(max, combinations(values, 2))))


def test_a_kind_that_has_run_out_is_not_imagined() -> None:
    imagined = Forecast([tile("river-fox river-fox")] * 10).tiles(50, Random(0))
    kinds = Counter(kind for face in imagined for hexagon in face for kind in hexagon)
    assert len(kinds) == 8
    assert not {"river", "fox"} & set(kinds)


def test_the_weights_were_fitted_to_the_features_that_the_judge_has() -> None:
    found: set[str] = set()
    for view in (*views(False), *views(True)):
        judge = Judge(view.shapes, {}, Forecast([]))
        found.update(name for name, _ in judge.features(position(view.lands[0]))[1])
    assert {name.split(",")[0] for name in found} == {name.split(",")[0] for name in FITTED[-1]}


def test_pairings_are_thought_used_up_when_the_box_looks_even() -> None:
    diagonal = HEXAGONS[::6]
    odds = Forecast(zip(HEXAGONS + diagonal[:1], HEXAGONS + diagonal[1:2], strict=True)).odds
    assert odds[diagonal[0]] < odds[diagonal[2]]


def test_pairings_seen_again_and_again_are_thought_likelier() -> None:
    odds = Forecast([tile("river-salmon forest-bear")] * 3).odds
    assert odds[Hexagon("river", "salmon")] > 2 * odds[Hexagon("river", "bear")] > 0


def test_the_supply_of_a_kind_falls_as_it_is_seen() -> None:
    assert Forecast([]).supply("fox") == AVERAGE
    forecast = Forecast([tile("river-fox forest-fox")] * 4)
    assert forecast.supply("fox") < forecast.supply("river") < AVERAGE < forecast.supply("elk")


def test_a_pair_is_worth_less_when_its_animal_is_running_out() -> None:
    land = position(row_of("forest-fox river-fox"))
    scarce, plenty = (
        Judge(None, FITTED[3], Forecast([tile(f"prairie-{animal} wetland-{animal}")] * 6)).value(land)
        for animal in ("fox", "hawk")
    )
    assert scarce < plenty


def test_groups_that_one_hexagon_would_join_are_told_apart() -> None:
    land = position(row_of("forest-fox river-elk", "forest-hawk river-bear", "river-salmon prairie-elk"))
    names = {name for name, _ in Judge(None, {}, Forecast([])).features(land)[1]}
    assert "habitat, 1 short, singles 1, pairs 1" in names
    bent = row_of("forest-fox river-elk").placing(((1, 1), (2, 1)), tile("forest-hawk prairie-bear"))
    names = {name for name, _ in Judge(None, {}, Forecast([])).features(position(bent))[1]}
    assert "habitat, 1 short, singles 2, pairs 0, bridged" in names
