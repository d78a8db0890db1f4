"""Home and set-up: the living valley, last time's players, and games that are waiting."""

import shutil
from dataclasses import replace

import pytest

from game.app.games import GAMES
from game.engine.stage import LIVELY_FOR, SETTLING
from game.play.routes import HOME
from game.play.services import USUAL_SEATS
from game.state.session import Seat
from tests.support.audit import faults
from tests.support.folders import SAMPLES
from tests.support.playing import begin, living_pixels, pixels, session

FAMILY = (Seat("frog"), Seat("owl"), Seat("otter", level="expert"))
SEAT_THE_FAMILY = ("add", "seat-1", "expert", "done", "youngest-2")


@pytest.mark.parametrize("still", ["false", "true"])
@pytest.mark.parametrize("name", ["wild-bear", "wild-elk", "wild-fox", "wild-hawk", "wild-salmon", "cloud-1"])
def test_what_looks_alive_answers_a_touch(start, name, still):
    hand = start(f"reduced_motion = {still}")
    before = pixels(hand)
    hand.tap(name)
    assert hand.scene == "Home" and pixels(hand) != before
    hand.wait(2)
    assert pixels(hand) == before


@pytest.mark.parametrize("taps", [[], ["redwood", "add"]])
def test_the_scenery_moves_and_then_settles(start, taps):
    hand = start()
    hand.tap(*taps)
    first = living_pixels(hand)
    hand.wait(1)
    assert living_pixels(hand) != first
    hand.wait(LIVELY_FOR + SETTLING)
    hand.look()
    assert hand.stage.resting


@pytest.mark.parametrize("window", [(1024, 600), (576, 1024)])
def test_home_has_room_for_five_games(start, monkeypatch, window):
    more = [replace(GAMES[0], name=f"game-{number}") for number in range(3)]
    monkeypatch.setattr("game.app.assemble.GAMES", [*GAMES, *more])
    hand = start(window=window, language="es")
    hand.tap("redwood", "add", "add", "play", "back", "home")
    assert {"game-2", "continue-redwood"} <= set(hand.controls)
    assert faults(hand) == []


@pytest.mark.parametrize("then", ["play", "finish", "learn"])
def test_last_times_players_are_two_taps_from_launch(start, then):
    hand = start()
    hand.tap("cascadia", *SEAT_THE_FAMILY, "short", "learn" if then == "learn" else "play")
    if then == "finish":
        hand.follow_to("Results")
    assert begin(start(), "redwood").seats == FAMILY


def test_the_sample_of_last_times_players(start):
    hand = start()
    shutil.copy(SAMPLES / "players-1.json", hand.services.folders.data / "players.json")
    assert begin(hand, "redwood").seats == (Seat("owl"), Seat("otter", level="normal"))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        '{"format": 2, "players": 3}',
        '{"format": 1, "players": 1, "seats": [{"avatar": "yeti", "name": ""}]}',
        '{"format": 1, "players": 2, "seats": [{"avatar": "owl", "name": ""}, {"avatar": "owl", "name": ""}]}',
    ],
)
def test_players_that_cannot_be_read_are_set_aside(start, text):
    hand = start()
    (hand.services.folders.data / "players.json").write_text(text)
    assert begin(hand, "redwood").seats == USUAL_SEATS
    assert (hand.services.folders.data / "players.json.damaged").read_text() == text


def test_a_kiosk_neither_shows_nor_changes_a_familys_players_and_games(start):
    begin(start(), "redwood", *SEAT_THE_FAMILY)
    hand = start(kiosk=True)
    hand.tap_at((5, 500))
    assert "continue-redwood" not in hand.controls
    hand.tap("players-2", "redwood")
    assert session(hand).seats == USUAL_SEATS
    assert begin(start(), "redwood").seats == FAMILY


def test_set_up_offers_the_game_that_is_waiting(start):
    hand = start()
    game = begin(hand, "redwood")
    hand.follow_until(lambda: game.moves)
    hand = start()
    hand.tap("redwood", "continue-redwood")
    assert session(hand).moves == game.moves


@pytest.mark.parametrize("window", [(640, 360), (360, 640)])
@pytest.mark.parametrize(
    ("taps", "names"),
    [
        ([], ["play", "learn", "rules"]),
        (["seat-0"], ["done", "person", "rabbit"]),
        (["play", "back"], ["resume", "rules", "guide", "settings", "new", "home", "quit"]),
    ],
)
def test_buttons_keep_their_places_from_game_to_game(start, window, taps, names):
    hand, places = start(window=window), set()
    for game in (game for game in GAMES if game.lesson or "learn" not in names):
        hand.stage.go(HOME)
        hand.tap(game.name, *taps)
        places.add(tuple(hand.controls[name].box for name in names))
    assert len(places) == 1
