"""What each of a kiosk's layouts promises."""

from random import Random

import pytest

from game.app.games import game_names
from game.engine.sides import PLACES, places_of
from game.games.cascadia.dealing import deal_cascadia
from game.games.cascadia.scenes.table.aim import Aim
from game.games.cascadia.state.record import RULES
from game.selftest.visits import VISITOR_TOURS, arrive, staff
from game.state.session import Seat, Session
from tests.support.audit import faults
from tests.support.museum import EXHIBIT, furnish
from tests.support.playing import session

WIDE, TALL = (1024, 576), (576, 1024)
TABLE, LOW = '[kiosk]\nlayout = "table"\n', '[kiosk]\nlayout = "low-reach"\n'


@pytest.mark.parametrize("window", [WIDE, TALL])
@pytest.mark.parametrize("layout", ["standard", "low-reach", "table"])
def test_every_screen_fits(start, layout, window):
    hand = start(f'[kiosk]\nlayout = "{layout}"', window=window, kiosk=True, language="es")
    found = {fault for tour in (*VISITOR_TOURS, staff) for _ in tour(hand) for fault in faults(hand)}
    assert found == set()


@pytest.mark.parametrize("window", [WIDE, TALL])
@pytest.mark.parametrize("layout", ["standard", "low-reach", "table"])
def test_a_museums_own_content_and_every_choice_fit(start, tmp_path, layout, window):
    furnish(tmp_path / "data")
    offer = EXHIBIT.replace('["Bay"]', '["Bay", "built-in"]') + 'lengths = ["short", "full"]\n'
    hand = start(f'[kiosk]\nlayout = "{layout}"\n{offer}', window=window, kiosk=True, language="es")
    assert {fault for _ in VISITOR_TOURS[0](hand) for fault in faults(hand)} == set()


@pytest.mark.parametrize("window", [(640, 360), (360, 640)])
@pytest.mark.parametrize("game", game_names())
def test_in_low_reach_a_whole_game_is_played_at_full_size_in_the_lower_half(start, game, window):
    hand = start(LOW, kiosk=True, window=window)
    arrive(hand, 2)
    hand.tap(game)
    screen = hand.stage.viewport.screen
    assert min(screen.w, screen.h) == 1080
    while hand.scene != "Farewell":
        hand.settle()
        if hand.next_step:
            x, y = hand.stage.canvas.pointing or hand.controls[hand.next_step].box.centre
            assert y >= screen.h / 2, hand.next_step
            hand.tap_at((x, y))


def test_the_arrows_and_the_turn_button_reach_every_place_for_a_tile():
    rng = Random(2)
    game = Session(RULES, deal_cascadia(1, rng))
    while not game.over:
        land, reached = game.view.lands[0], set()
        aim = Aim(land, slot=0)
        for _ in land.shore:
            aim.walk(1)
            for _ in range(12):
                aim.turn()
                reached.add(aim.spot)
        assert reached == set(land.spots)
        game.play(rng.choice(game.view.legal_moves))


def test_the_arrows_undo_each_other(start):
    hand = start(LOW, kiosk=True)
    arrive(hand, 1)
    hand.tap("cascadia", "tile-0", "onward")
    aim = hand.stage.scene.placing.aim
    first = aim.pivot
    hand.tap("onward")
    assert aim.pivot != first
    hand.tap("before")
    assert aim.pivot == first


def is_far(hand, name):
    return hand.controls[name].facing.sign < 0


@pytest.mark.parametrize(
    ("game", "controls"),
    [
        ("cascadia", ["hint", "tile-0"]),
        ("champions", ["hint", "animal-0"]),
        ("redwood", ["hint", "call-0"]),
        ("quest", ["hint"]),
    ],
)
def test_at_a_table_each_players_controls_face_them_at_their_own_corner(start, game, controls):
    hand, seen = start(TABLE, kiosk=True), set()
    arrive(hand, 4)
    hand.tap(game)
    screen = hand.stage.viewport.screen
    while len(seen) < 4:
        hand.settle()
        if set(controls) <= hand.controls.keys():
            seen.add(avatar := session(hand).seats[session(hand).view.to_move].avatar)
            place, (x, y) = PLACES[avatar], hand.controls["hint"].box.centre
            assert [is_far(hand, name) for name in controls] == [place.far] * len(controls)
            assert (y < screen.h / 2, x > screen.w / 2) == (place.far, place.far != place.right)
            scene = hand.stage.scene
            own, other = (scene.prompt_for(hand.stage.prompt, far=far) for far in (place.far, not place.far))
            assert own == hand.stage.prompt != other
        hand.follow()


def test_at_a_table_everyone_flips_their_own_card(start):
    hand = start(TABLE, kiosk=True)
    arrive(hand, 4)
    hand.tap("redwood")
    hand.follow_until(lambda: "flip-1" in hand.controls)
    seats = session(hand).seats
    assert [is_far(hand, f"flip-{seat}") for seat in (1, 2, 3)] == [PLACES[seat.avatar].far for seat in seats[1:]]
    hand.tap("flip-3", "flip-1")
    assert not session(hand).moves
    hand.tap("flip-2")
    assert len(session(hand).moves) == 1


def test_the_shared_land_lies_still_while_the_turn_goes_round(start):
    hand = start(TABLE, kiosk=True)
    arrive(hand, 2)
    hand.tap("quest")
    land = hand.controls["land"]
    hand.follow_until(lambda: session(hand).view.to_move == 1 and "tile-0" in hand.controls)
    assert (hand.controls["land"].box, hand.controls["land"].facing) == (land.box, land.facing)
    assert hand.controls["tile-0"].box.centre[1] < hand.stage.viewport.screen.h / 2


def test_someone_alone_at_the_far_side_has_the_game_the_computer_and_the_menu_facing_them(start):
    hand = start(TABLE, kiosk=True)
    hand.tap_at((500, 500))
    hand.tap("far-redwood")
    assert [
        (seat.level, place.far) for seat, place in zip(session(hand).seats, places_of(session(hand).seats), strict=True)
    ] == [(None, True), ("easy", True)]
    hand.tap("far-back", "rules")
    assert is_far(hand, "next")
    hand.tap("back", "resume", "back")
    assert not is_far(hand, "resume")


def test_a_seat_with_no_place_of_its_own_takes_a_free_one():
    seats = [Seat("turtle"), Seat("owl"), Seat("otter", level="easy"), Seat("frog")]
    assert sorted(places_of(seats)) == sorted(PLACES.values())
    assert places_of(seats)[1::2] == (PLACES["owl"], PLACES["frog"])
