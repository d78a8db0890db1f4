"""The land as a place: what answers a touch, what shows before a tile is laid, and who lives there."""

from itertools import combinations
from math import dist

import pytest

from game.engine.stage import LIVELY_FOR, SETTLING
from game.games.cascadia.art.panorama import token_box
from game.games.cascadia.scenes.aside import in_sight
from game.games.cascadia.scenes.table.earnings import earnings
from game.games.cascadia.state.land import Land
from game.games.cascadia.state.pieces import ANIMALS, Hexagon
from tests.games.cascadia.positions import aim_as_advised, opened_at
from tests.support.any_game import advise
from tests.support.playing import begin, heard, living_pixels, pixels

ALONE = ("seat-1", "remove")


def tile(first, second):
    return Hexagon(*first.split()), Hexagon(*second.split())


def about_to_make_a_three(game):
    view = game.view
    if view.covers or view.turns_played(0) < 2:
        return False
    slot, spot = view.placements[advise(view).move]
    return len(earnings(view.lands[view.to_move], spot, view.market[slot], view.shapes).animals) == 1


def test_a_hovering_tile_shows_whom_it_joins_and_which_pair_wants_one_more():
    land = Land(()).placing(((0, 0), (1, 0)), tile("forest bear", "river fox"))
    pair = earnings(land, ((0, 1), (-1, 2)), tile("prairie bear", "prairie elk"), {})
    assert (pair.joined, pair.animals) == ({(0, 0), (0, 1)}, ())
    [(cell, animal)] = pair.wanted
    assert (animal, cell) == ("bear", (-1, 1))
    three = earnings(land, ((0, 1), (-1, 1)), tile("forest bear", "forest bear"), {})
    assert (three.animals, three.habitats, three.wanted) == (("bear",), ("forest",), ())
    apart = earnings(land, ((2, 0), (3, 0)), tile("prairie bear", "prairie elk"), {})
    assert apart == ((), (), (), frozenset(), ())


def test_every_animal_on_the_land_answers_a_touch_with_its_own_sound_and_a_movement(start, monkeypatch):
    hand = start()
    game = opened_at(hand, lambda game: game.view.turns_played(0) == 6 and not game.view.covers, *ALONE)
    land, sounds, moves = game.view.lands[0], heard(hand, monkeypatch), list(game.moves)
    cells = sorted(land.hexagons.keys() - land.covered)
    for cell in cells:
        calm = pixels(hand)
        hand.tap_at(hand.stage.scene.placing.camera.point(cell))
        assert pixels(hand) != calm
        hand.wait(1.2)
        assert pixels(hand) == calm
    assert sounds == [land.hexagons[cell].animal for cell in cells]
    assert len(set(sounds)) > 2
    assert game.moves == moves


def test_a_three_goes_where_the_child_puts_it_and_lives_there(start, monkeypatch):
    hand = start()
    game = opened_at(hand, about_to_make_a_three, *ALONE)
    aim_as_advised(hand)
    sounds, token = heard(hand, monkeypatch), len(game.view.sightings[0])
    hand.tap("confirm")
    hand.until(lambda: hand.scene == "Panorama")
    animal = game.view.sightings[0][token]
    assert [sound for sound in sounds if sound != "slide"][-4:] == ["thud", "gather", animal, "bound"]
    hand.wait(0.5)
    hand.tap_at(home := hand.stage.viewport.screen.at(0.1, 0.3))
    hand.tap("done")
    hand.settle()
    places = set()
    for _ in range(12):
        hand.wait(0.7)
        places.add(hand.controls[f"resident-0-{token}"].box.centre)
    assert len(places) > 1
    assert max(dist(place, home) for place in places) < 220
    hand.tap(f"resident-0-{token}")
    assert sounds[-1] == animal


@pytest.mark.parametrize("window", [(640, 360), (512, 300), (360, 640)])
def test_those_whom_the_table_would_hide_step_into_sight(start, window):
    hand = start(window=window)
    begin(hand, "cascadia", "add", "add")
    layout = hand.stage.scene.layout(hand.stage.canvas, 0)
    homes = tuple(token_box(layout.board, animal, (0.5, 0.66)) for animal in ANIMALS)
    spots, (x, y) = in_sight(layout, homes), layout.table.centre
    for spot in spots:
        head = spot.at(0.5, 0.3)
        assert dist((0, 0), ((head[0] - x) / layout.table.w, (head[1] - y) / layout.table.h)) > 0.5
        assert layout.screen.holds(head)
    assert all(dist(one.centre, other.centre) > one.w / 2 for one, other in combinations(spots, 2))


def test_turn_and_confirm_stand_beside_the_tile_and_stay_put_while_it_turns(start):
    hand = start()
    game = opened_at(hand, lambda game: game.view.turns_played(0) == 5 and not game.view.covers, *ALONE)
    hand.tap("tile-0")
    for cell in sorted(game.view.lands[0].shore):
        hand.tap("undo", "tile-0")
        placing = hand.stage.scene.placing
        hand.tap_at(placing.camera.point(cell))
        steps = [hand.controls[name].box for name in ("turn", "confirm")]
        assert min(dist(box.centre, placing.camera.point(placing.aim.pivot)) for box in steps) < 420
        for _ in range(3):
            hand.tap("turn")
            assert [hand.controls[name].box for name in ("turn", "confirm")] == steps
            assert not any(box.holds(placing.camera.point(end)) for box in steps for end in placing.aim.spot)


def test_each_player_has_a_place_of_their_own_and_a_rivals_opens_on_a_tap(start):
    hand, places = start(), []
    game = begin(hand, "cascadia", "add", "add")
    hand.tap("land-2")
    visited = hand.stage.scene.place
    hand.tap("done")
    for seat in range(4):
        hand.follow_until(lambda seat=seat: game.view.to_move == seat and "tile-0" in hand.controls)
        places.append(hand.stage.scene.place)
    assert (len(set(places)), places[2]) == (4, visited)


def test_the_scenery_settles_and_a_touch_wakes_it(start):
    hand = start()
    opened_at(hand, lambda game: game.view.sightings[0] and not game.view.covers, *ALONE)

    def pictures():
        return len({hand.wait(0.4) or living_pixels(hand) for _ in range(8)})

    assert pictures() > 4
    hand.wait(LIVELY_FOR + SETTLING - 3)
    assert (pictures(), hand.stage.resting) == (1, True)
    hand.touch((5, 500))
    assert (pictures() > 4, hand.stage.resting) == (True, False)


def test_with_less_motion_nothing_stirs_but_a_touch_is_still_answered(start):
    hand = start("reduced_motion = true")
    opened_at(hand, lambda game: game.view.sightings[0] and not game.view.covers, *ALONE)
    [calm] = {hand.wait(0.4) or living_pixels(hand) for _ in range(8)}
    hand.tap("resident-0-0")
    assert living_pixels(hand) != calm


@pytest.mark.parametrize("window", [(640, 360), (360, 640)])
def test_the_land_gives_way_so_that_a_tile_lies_on_the_table_however_it_is_turned(start, window):
    hand = start(window=window)
    opened_at(hand, lambda game: game.view.turns_played(0) == 1 and not game.view.covers, *ALONE)
    scene = hand.stage.scene
    table = scene.layout(hand.stage.canvas, 0).table
    for cell in sorted(scene.placing.aim.land.shore):
        hand.tap("tile-0")
        placing = scene.placing
        hand.tap_at(placing.camera.point(cell))
        for _ in range(5):
            hand.tap("turn")
            hand.settle()
            for x, y in map(placing.camera.point, (*placing.aim.spot, *placing.aim.land.hexagons)):
                assert dist((0, 0), ((x - table.centre[0]) / table.w, (y - table.centre[1]) / table.h)) < 0.5
        hand.tap("undo")


def test_a_hint_sends_a_tile_that_is_elsewhere_back_to_the_tray(start):
    hand = start()
    game = begin(hand, "cascadia")
    hand.tap(f"tile-{1 - game.view.placements[advise(game.view).move][0]}")
    hand.follow()
    assert hand.stage.scene.placing.aim.spot
    hand.tap("hint")
    hand.settle()
    assert hand.stage.scene.advice and not hand.stage.scene.placing.aim.spot
