"""Seeded random play of every game in the list, with every number of players and every mix of its options."""

import json
from itertools import combinations
from random import Random
from types import SimpleNamespace

import pytest

from game.app.games import GAMES
from game.state.bots import LEVELS
from game.state.replay import report
from game.state.story import tell
from tests.support.any_game import session_of
from tests.support.pebbles import PEBBLES
from tests.support.rule_games import applies, check_random_game, play_out

WAYS = [
    (game, players, options)
    for game in (*GAMES, PEBBLES)
    for players in game.players
    for count in range(len(game.options) + 1)
    for options in combinations([option.name for option in game.options], count)
    if (rivals := {option.name for option in game.options if not option.said_off}) == set()
    or len(rivals & {*options}) == 1
]


@pytest.fixture(params=WAYS, ids=lambda way: "-".join([way[0].name, str(way[1]), *way[2]]))
def played(request, with_pebbles):
    game, players, options = request.param
    rng = Random(f"{players} {options}")
    record, positions = play_out(game.dealer().deal(players, options, None, rng), rng)
    return SimpleNamespace(game=game, options=options, record=record, positions=positions, rng=rng)


def test_a_game_has_moves_until_it_has_winners_and_replays_alike(played):
    check_random_game(played.record, played.positions, may_lose=played.game.screens().one_side)


def test_a_view_agrees_with_its_position_and_remembers_the_options(played):
    for state, _events in played.positions:
        view = state.view()
        assert (view.to_move, view.winners, view.legal_moves) == (state.to_move, state.winners, state.legal_moves())
        assert played.game.dealer().options_of(view) == set(played.options)


def test_a_move_of_another_position_applies_only_if_it_is_listed(played):
    for state, _events in (*played.rng.sample(played.positions, 3), played.positions[-1]):
        for move in {*played.record["moves"], "", "pass"}:
            assert applies(state, move) == (move in state.legal_moves())


def test_a_session_saves_and_resumes_at_any_move_and_keeps_its_secrets(played):
    count = played.rng.randrange(len(played.positions))
    session = session_of(played.record | {"moves": played.record["moves"][:count]})
    resumed = session_of(json.loads(json.dumps(session.record())))
    assert resumed.view == played.positions[count][0].view()
    assert all(key in played.record and resumed.about(key) is None for key in played.game.rules().secrets)


def test_every_level_gives_a_legal_move_that_it_can_explain(played):
    bots, view = played.game.bots(), played.rng.choice(played.positions[:-1])[0].view()
    for level in LEVELS:
        move = bots.choose(view, level)
        assert move in view.legal_moves and bots.explain(view, move).move == move


def test_it_can_be_reported_and_told(played):
    last = played.positions[-1][0]
    assert json.loads(json.dumps(report(last)))["winners"] == list(last.winners)
    story = list(tell(played.game.rules(), played.record))
    assert len(story) > len(played.record["moves"]) and "win" in story[-1]
