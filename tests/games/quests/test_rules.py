import json
from random import Random

import pytest

from game.cli import main
from game.games.cascadia.box import tile_set
from game.games.quests.dealing import deal
from game.games.quests.state.rules import cones_for
from game.state.contract import RecordError
from game.state.replay import report
from tests.games.quests.starts import quest
from tests.support.any_game import choose, replay, session_of, start

PAIR = quest("Fb  Rb", "MbPe FfFf RsRs", bear=1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"land": {"0,0": "forest"}}, "land must have from 2 to 60 entries, not 1"),
        ({"land": {f"{q},0": "forest" for q in range(61)}}, "land must have from 2 to 60"),
        ({"land": {"0,0": "forest", "2,0": "forest"}}, "not connected: 2,0 is apart from 0,0"),
        ({"land": {"0,0": "forest", "01,0": "forest"}}, "a cell in land must be written like"),
        ({"land": {"0,0": "forest", "-0,1": "forest"}}, "a cell in land must be written like"),
        ({"land": {"0,0": "forest", "1,0": "forest-"}}, r"an animal in land\[1,0\]"),
        ({"land": {"0,0": "forest", "1,0": "bear"}}, r"a habitat in land\[1,0\]"),
        ({"land": {"0,0": "forest", "1,0": None}}, r"land\[1,0\] must be text"),
        ({"land": dict.fromkeys(("0,0", "1,0", "2,0"), "river-fox")}, "already holds a three to cover, on 0,0 1,0 2,0"),
        ({"land": dict.fromkeys(("0,0", "1,0", "2,0"), "river"), "goal": {"river": 1}}, "already met"),
        ({"rocks": ["1,0"]}, "1,0 is both land and a rock"),
        ({"rocks": [[5, 5]]}, "a cell in rocks"),
        ({"rocks": [f"{q},9" for q in range(201)]}, "rocks must have from 0 to 200"),
        ({"rocks": ["-1,0", "0,-1", "1,-1", "2,-1", "-1,1", "0,1", "1,1", "3,-1", "2,1", "3,0"]}, "no room for a tile"),
        ({"tiles": [["forest-bear", "forest-bear"]]}, "tiles must have from 2 to 31"),
        ({"tiles": [["forest-bear", "forest-bear"]] * 32}, "tiles must have from 2 to 31"),
        ({"tiles": [["forest", "forest-bear"]] * 2}, r"an animal in tiles\[0\]"),
        ({"goal": {}}, "at least one kind"),
        ({"goal": {"bear": 0}}, "goal.bear must be at least 1"),
        ({"goal": {"bear": True}}, "goal.bear must be a whole number"),
        ({"goal": {"wolf": 1}}, "a kind in goal"),
        ({"players": 5}, "players must be from 1 to 4"),
    ],
)
def test_a_start_that_breaks_q1_is_refused_with_its_cause(change, cause):
    with pytest.raises(RecordError, match=cause):
        start(PAIR | change)


def test_a_start_may_hold_three_out_of_shape_a_rock_twice_and_any_tiles():
    record = quest("Fb  Fb  Fb", "MbPe FfFf", shapes=True, bear=1) | {"tiles": [["river-bear"] * 2] * 31}
    assert start(record | {"rocks": ["9,9", "9,9"]}).land.rocks == {(9, 9)}


def test_joining_two_groups_loses_a_token():
    record = quest("R-  R-  R-      R-|  R-  R-  R-  W-  R-|                R-", "RsMe FfFf FfFf", bear=1)
    assert report(replay(record))["earned"] == ["river"] * 3
    assert report(replay(record | {"moves": ["place 0 3,0 4,-1"]}))["earned"] == ["river"] * 2


def test_a_win_on_the_last_tile_is_a_win():
    assert replay(quest("Fb  Rb", "MbPe FfFf", moves=["place 0 2,0 3,0", "cover 0,0 1,0 2,0"], bear=1)).winners == (0,)


@pytest.mark.parametrize(("turns", "cones"), [(2, 3), (3, 2), (4, 1)])
def test_cones_go_by_par(turns, cones):
    assert cones_for(turns, 2) == cones


@pytest.mark.parametrize(("puzzle", "players"), [(True, 1), (False, 1), (True, 2)])
def test_only_a_puzzle_for_one_shows_its_stack_and_undoes_freely(puzzle, players):
    record = quest("Fb  Rb", "MbPe FfFf RsRs", moves=["place 1 2,0 3,0"], puzzle=puzzle, bear=1) | {"players": players}
    session = session_of(record)
    assert (session.view.stack is not None) == session.can_undo == (puzzle and players == 1)


@pytest.mark.parametrize(("length", "turns"), [("stroll", 16), ("hike", 12), ("climb", 10)])
def test_the_deal_together_is_q6(length, turns):
    state = start(deal(3, [length], None, Random(turns)))
    dealt = [tuple(state.land.hexagons.values()), *state.market, *state.stack]
    assert len(set(dealt)) == turns + 2 and set(dealt) <= set(tile_set().tiles)
    assert (state.view().turns, state.view().stack, state.land.rocks) == (turns, None, frozenset())
    assert state.goal == {"bear": 1, "elk": 1, "fox": 1, "hawk": 1, "salmon": 1}


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_helper_takes_a_win_and_wants_no_second_token_of_an_animal(level):
    state = start(quest("Fb  Rb  Pe  Pe", "FbFb MePh RsRs", puzzle=False, elk=1))
    state = state.apply(choose(state.view(), level))[0]
    assert state.apply(choose(state.view(), level))[0].winners == (0,)


def test_replay_tells_a_quest_and_hint_gives_its_next_move(tmp_path, capsys):
    path = tmp_path / "quest.json"
    path.write_text(json.dumps(PAIR | {"moves": ["place 0 2,0 3,0"]}))
    assert main(["hint", str(path)]) == main(["replay", str(path)]) == 0
    hint, _name, *story = capsys.readouterr().out.splitlines()
    assert hint == "cover 0,0 1,0 2,0"
    assert story[1:] == ["  Seat 0: bear 0 of 1.", "  Seat 0 is to move."]
