"""The solver, the trail's course and the day's puzzle."""

import json
from datetime import date, timedelta
from hashlib import sha256
from itertools import islice, product

import pytest

from game.cli import main
from game.games.cascadia.box import tile_set
from game.games.quests.art.map import stop_points
from game.games.quests.bots.solver import solve
from game.games.quests.puzzles.course import trail
from game.games.quests.puzzles.day import puzzle_of
from game.games.quests.puzzles.planting import Chance, Recipe, planted
from game.games.quests.scenes.puzzle import SHOWN
from game.games.quests.words.lines import QuestLine
from game.language.guide import guide
from tests.games.quests.starts import quest
from tests.support.any_game import advise, replay, start
from tests.support.folders import SAMPLES
from tools.puzzles import random_wins

DAYS = [date(2027, 3, 8) + timedelta(days) for days in range(14)]


def fewest_by_the_rules(state, most):
    """Tries every legal move, and shares no code with the solver."""
    if state.to_move is None or (len(state.land.tiles) == most and not state.view().covers):
        return len(state.land.tiles) if state.winners else None
    return min(
        filter(None, (fewest_by_the_rules(state.apply(move)[0], most) for move in state.legal_moves())), default=None
    )


def check_par(puzzle):
    opening = start(puzzle.record)
    assert solve(opening.view(), puzzle.par - 1) is None
    end = replay({**puzzle.record, "moves": list(puzzle.solution)})
    assert (end.winners, len(end.land.tiles), opening.view().turns) == ((0,), puzzle.par, puzzle.par + 2)


def likeness(record):
    """The same for a land that is moved, turned or mirrored."""
    land, forms = start(record).land, []
    for turns, mirrored in product(range(6), (False, True)):
        cells = []
        for q, r in sorted(land.taken):
            what = str(land.hexagons.get((q, r)))
            q, r = (r, q) if mirrored else (q, r)
            for _ in range(turns):
                q, r = -r, q + r
            cells.append((q, r, what))
        left, top, _what = min(cells)
        forms.append(sorted((q - left, r - top, what) for q, r, what in cells))
    return str(min(forms))


def test_likeness_sees_through_turning_and_mirroring():
    one, turned, other = (quest(land, "MbPe FfFf", fox=1) for land in ("Fb  Rb|      Pe", "Pe|  Rb  Fb", "Fb  Rb  Pe"))
    assert likeness(one) == likeness(turned) != likeness(other)


@pytest.mark.parametrize(
    "recipe", [Recipe(2, (2,), (), 4, 9), Recipe(2, (1,), (2,), 6, 9), Recipe(2, (1, 1), (), 4, 9, True)]
)
def test_the_solver_agrees_with_trying_every_move(recipe):
    for record, _solution in islice(planted(recipe, Chance(1), "test"), 2):
        for tiles in (record["tiles"], record["tiles"][::-1]):
            state = start(record | {"tiles": tiles})
            steps = solve(state.view(), 2)
            assert (steps and len(steps)) == fewest_by_the_rules(state, 2)
            while steps and state.to_move is not None:
                state = state.apply(advise(state.view()).move)[0]
            assert not steps or (state.winners, len(state.land.tiles)) == ((0,), len(steps))


@pytest.mark.parametrize("puzzle", trail(), ids=lambda puzzle: puzzle.id)
def test_a_stop_has_its_par_and_hints_lead_to_it_with_tiles_from_the_box(puzzle):
    check_par(puzzle)
    state = start(puzzle.record)
    tiles, box = [min(tile, tile[::-1]) for tile in (*state.market, *state.stack)], tile_set().tiles
    assert len(set(tiles)) == len(tiles) and all(tile in box or tile[::-1] in box for tile in tiles)
    while state.to_move is not None:
        advice = advise(state.view())
        assert advice.reason != "back"
        state = state.apply(advice.move)[0]
    assert (state.winners, len(state.land.tiles)) == ((0,), puzzle.par)


def test_no_two_stops_have_the_same_land():
    assert len({likeness(puzzle.record) for puzzle in trail()}) == len(trail()) == len(stop_points()) >= 60


def test_every_released_id_is_still_on_the_trail():
    ids = [puzzle.id for puzzle in trail()]
    assert set((SAMPLES / "trail-ids.txt").read_text().split()) <= set(ids) and len(set(ids)) == len(ids)


def test_each_animal_waits_at_one_stop():
    assert sorted(puzzle.animal for puzzle in trail() if puzzle.animal) == sorted(guide())


def test_ideas_come_one_at_a_time_and_none_before_its_tip():
    tips = {puzzle.tip: number for number, puzzle in enumerate(trail()) if puzzle.tip not in ("", SHOWN)}
    assert list(tips) == ["turn", "market", "stack", "habitat", "big", "rocks", "both", "cover", "shapes", "apart"]
    assert all(f"TIP_{tip.upper()}" in QuestLine.__members__ for tip in tips)

    def first(holds):
        return next(number for number, puzzle in enumerate(trail()) if holds(puzzle))

    assert first(lambda puzzle: puzzle.par > 1) == tips["stack"]
    assert first(lambda puzzle: "wetland" in puzzle.record["goal"]) == tips["habitat"]
    assert first(lambda puzzle: puzzle.record["rocks"]) == tips["rocks"]
    assert first(lambda puzzle: puzzle.record["options"]["shapes"]) == tips["shapes"]


def test_random_play_seldom_wins_the_last_twenty():
    assert (
        max(random_wins(start(puzzle.record), 40) for puzzle in trail()[-20:])
        < 0.1
        < random_wins(start(trail()[0].record), 40)
    )


def test_a_hint_goes_on_from_a_slow_start_and_sends_back_from_a_lost_one():
    record = quest("##      ##|  Fb  Rb  ##|##  ##  F-", "FfFf PfPh MbPe RsRs", bear=1)
    assert advise(replay(record | {"moves": ["place 0 1,3 2,3"]}).view()).reason == "three"
    assert advise(replay(record | {"moves": ["place 0 1,0 1,-1", "place 1 -1,1 -2,1"]}).view()).reason == "back"


@pytest.mark.parametrize("day", [*DAYS[:7], date.min, date.max, date(2028, 2, 29)], ids=str)
def test_any_day_has_a_puzzle_with_a_proved_par(day):
    check_par(puzzle_of(day))


def test_days_differ_and_never_change():
    records = [puzzle_of(day).record for day in DAYS]
    assert len(set(map(likeness, records))) == len(DAYS)
    assert sha256(json.dumps(records).encode()).hexdigest()[:16] == "a6b169306c21c67c"


def test_the_command_prints_the_trail_or_a_day(capsys):
    assert main(["trail", "--json"]) == main(["trail", "--json", "--day", "2027-03-14"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["record"]["puzzle"] for line in lines] == [*(puzzle.id for puzzle in trail()), "day-2027-03-14"]
    for line in lines:
        assert list(line) == ["par", "record", "solution"] and line["record"]["moves"] == []
        assert len(replay(line["record"] | {"moves": line["solution"]}).land.tiles) == line["par"]
    assert main(["trail"]) == 0
    assert capsys.readouterr().out.startswith("1. three-salmon (coast): earn 1 salmon. Par 1: place ")
    with pytest.raises(SystemExit, match="2"):
        main(["trail", "--day", "2027-02-30"])
    assert "'2027-02-30' is not a date" in capsys.readouterr().err
