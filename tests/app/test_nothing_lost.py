"""Kills, bad disks and unexpected errors, in the running program."""

import errno
import json
import os
import shutil
import subprocess
import sys
import time
from random import Random

import pytest

from game.app.games import game_named, game_names
from game.app.loop import Loop
from game.storage.saves import Saves
from tests.support.any_game import session_of
from tests.support.folders import CASES, SAMPLES
from tests.support.playing import begin, session, shown


@pytest.mark.parametrize("game", ["cascadia", "redwood"])
def test_continue_resumes_at_the_last_move(start, game):
    hand = start()
    played = begin(hand, game, "add")
    hand.follow_until(lambda: len(played.moves) == 5)
    hand = start()
    hand.tap(f"continue-{game}")
    assert (session(hand).view, session(hand).seats) == (played.view, played.seats)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork, to start a hundred times quickly")
def test_a_hundred_kills_lose_at_most_the_last_move(tmp_path, cache):
    rng, resumed = Random(1), 0
    command = [sys.executable, "-m", "tests.support.killed_player", tmp_path, cache]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as nursery:
        for kill in range(100):
            game = ("cascadia", "redwood")[kill % 2]
            print(game, file=nursery.stdin, flush=True)
            player = int(nursery.stdout.readline())
            try:
                counts = [int(nursery.stdout.readline())]
                time.sleep(rng.uniform(0, 0.08))
            finally:
                os.kill(player, 9)
            counts += map(int, iter(nursery.stdout.readline, "killed\n"))
            saves = Saves(tmp_path)
            saved, *others = [session for session, _slot in saves.load(game, session_of)] or [None]
            assert not saves.damaged and not others
            if saved:
                assert len(saved.moves) in (counts[-1], counts[-1] - 1)
                resumed += 1
            else:
                assert (tmp_path / f"last-{game}.json").exists()
    assert resumed > 85


def test_a_zeroed_save_falls_back_to_the_move_before(start):
    hand = start()
    played = begin(hand, "cascadia")
    hand.follow_until(lambda: len(played.moves) == 2)
    hand.services.saved.files.wait()
    path = hand.services.saved.files.path("cascadia")
    path.write_bytes(bytes(path.stat().st_size))
    hand = start()
    hand.tap("continue-cascadia")
    assert "A saved game was damaged, so it has been set aside." in shown(hand)
    assert session(hand).moves == played.moves[:1]


def test_a_save_with_no_sound_copy_is_set_aside_and_no_longer_offered(start):
    start().services.saved.files.path("redwood").write_text("{")
    hand = start()
    hand.tap("continue-redwood")
    assert (hand.scene, "continue-redwood" in hand.controls) == ("Home", False)
    assert [path.read_text() for path in hand.services.folders.data.glob("*.damaged")] == ["{"]


def test_on_a_full_disk_the_game_goes_on_and_says_so_once(start, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    hand, notices = start(), []
    monkeypatch.setattr(os, "fsync", full)
    monkeypatch.setattr(hand.services.preferences, "notify", notices.append)
    begin(hand, "cascadia", "short")
    hand.tap("language", "language")
    hand.follow_to("Results")
    assert notices == ["Nothing is being saved: the disk is full or locked. You can still play."]


@pytest.mark.parametrize("kiosk", [False, True])
def test_it_plays_where_no_folder_can_be_made(start, tmp_path, kiosk):
    (tmp_path / "file").touch()
    hand = start(new=True, data=tmp_path / "file" / "data", kiosk=kiosk)
    hand.tap_at((5, 500))
    hand.tap("redwood", *("short", "play") * (not kiosk))
    hand.follow_to(end := "Farewell" if kiosk else "Results")
    assert hand.scene == end


def test_an_unexpected_error_names_the_log_and_the_game_can_be_continued(start, monkeypatch, caplog):
    hand = start()
    played = begin(hand, "cascadia")
    hand.follow_until(lambda: played.moves)
    monkeypatch.setattr(hand.stage.scene, "draw", lambda ui: 1 / 0)
    loop = Loop(hand.stage)
    monkeypatch.setattr(loop, "wait", lambda: setattr(hand.stage, "running", hand.scene != "Oops"))
    loop.run()
    assert "ZeroDivisionError" in caplog.text
    assert str(hand.services.folders.log) in shown(hand)
    hand.tap("home", "continue-cascadia")
    assert session(hand).moves == played.moves


def faces(hand, monkeypatch):
    drawn, get = [], hand.stage.sprites.get
    monkeypatch.setattr(hand.stage.sprites, "get", lambda picture, *size: drawn.append(picture) or get(picture, *size))
    hand.stage.redraw()
    hand.look()
    names = (getattr(picture, "name", "") for picture in drawn)
    return [name.removeprefix("avatars/") for name in names if name.startswith("avatars/")]


@pytest.mark.parametrize("game", game_names())
def test_a_siblings_new_game_costs_nothing_and_both_are_found_by_their_faces(start, monkeypatch, game):
    hand = start()
    mine = begin(hand, game, "seat-0", "frog", "done")
    hand.follow_until(lambda: len(mine.moves) >= 3)
    hand = start()
    assert faces(hand, monkeypatch) == ["frog", "otter"]
    hand.tap(game, "seat-0", "owl", "done", "play", "back", "home")
    assert faces(hand, monkeypatch) == ["owl", "otter", "frog"]
    hand.tap(f"continue-{game}")
    assert list(dict.fromkeys(faces(hand, monkeypatch))) == ["owl", "otter", "frog"]
    hand.tap("game-1")
    assert (session(hand).view, session(hand).seats) == (mine.view, mine.seats)
    hand.follow_until(lambda: len(session(hand).moves) > len(mine.moves))
    moves = len(session(hand).moves)
    hand = start()
    assert [len(each.moves) for each in hand.services.saved.each(game_named(game))] == [moves, 0]


@pytest.mark.parametrize("copied", [SAMPLES / "saved-cascadia-1.json", CASES / "cascadia-C2-first-placements.json"])
def test_a_released_save_or_a_copied_record_is_offered_and_outlasts_a_new_game(start, copied):
    shutil.copy(copied, start().services.saved.files.path("cascadia"))
    hand = start()
    hand.tap("cascadia", "play", "back", "home", "continue-cascadia", "game-1")
    assert session(hand).moves == json.loads(copied.read_bytes())["moves"]


def test_an_earlier_game_that_is_damaged_is_set_aside_and_the_rest_offered(start):
    hand = start()
    for _ in range(3):
        hand.tap("redwood", "play", "back", "home")
    (hand.services.folders.data / "saved-redwood-1.json").write_text("{")
    hand.tap("continue-redwood")
    assert [name for name in hand.controls if name.startswith("game-")] == ["game-0", "game-1"]
    assert (hand.services.folders.data / "saved-redwood-1.json.damaged").read_text() == "{"
