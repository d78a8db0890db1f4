"""Every fault reaches the status file, the panel and the log by name, and clears when it is mended."""

import errno
import logging
import shutil

import pytest

from game.kiosk import host
from game.kiosk.others import OtherKiosks
from game.selftest.visits import arrive
from game.storage import files
from tests.support.museum import ANIMALS, EXHIBIT, PIN, furnish, open_panel, problems
from tests.support.playing import session, shown


@pytest.fixture
def data(tmp_path):
    furnish(tmp_path / "data")
    return tmp_path / "data"


def on_the_panel(hand):
    open_panel(hand)
    hand.tap("problems")
    words = " ".join(shown(hand))
    hand.stage.host.recover()
    return words


@pytest.mark.parametrize(
    ("path", "damage", "kind", "name"),
    [
        ("bay.png", lambda data: data[:40], "logo", "bay.png"),
        ("decks/Bay/deck.csv", lambda data: bytes(len(data)), "deck", "Bay"),
        ("decks/Bay/deck.csv", lambda data: data.replace(b",3,6,", b",three?,6,"), "deck", "Bay"),
        ("decks/Bay/pictures/2.jpg", lambda data: b"noise", "picture", "Bay/2.jpg"),
        ("decks/Bay/pictures/2.jpg", lambda data: data[: len(data) // 2], "picture", "Bay/2.jpg"),
    ],
)
def test_damaged_content(start, data, caplog, path, damage, kind, name):
    caplog.set_level(logging.INFO)
    hand, sound = start(PIN + EXHIBIT, kiosk=True), (data / path).read_bytes()
    assert problems(hand) == []
    (data / path).write_bytes(damage(sound))
    assert problems(hand) == [(kind, name)]
    assert f'"{name}"' in on_the_panel(hand)
    assert caplog.text.count(f'"{name}"') == 1
    arrive(hand, 2)
    hand.tap("redwood")
    names = {card.name for card in hand.services.deck_of(session(hand), "en").cards}
    assert (names == set(ANIMALS)) == (kind != "deck")
    hand.stage.host.recover()
    (data / path).write_bytes(sound)
    assert problems(hand) == []
    assert f"Mended ({kind}): {name}" in caplog.text


def test_a_deck_that_was_missing_is_used_once_it_is_copied_in(start, data):
    (data / "decks" / "Bay").rename(data / "away")
    hand = start(PIN + EXHIBIT, kiosk=True)
    assert problems(hand) == [("not-found", "kiosk.decks")]
    (data / "away").rename(data / "decks" / "Bay")
    assert problems(hand) == []
    assert "Photo" in " ".join(shown(hand))


def test_nothing_changes_under_a_visitor(start, data):
    hand = start(PIN + EXHIBIT, kiosk=True)
    hand.step()
    arrive(hand, 1)
    (data / "settings.toml").write_text(PIN + 'layout = "table"')
    hand.wait(20)
    assert "Hello, bay!" in shown(hand)
    hand.wait(60)
    assert hand.stage.canvas.at_table


def test_a_full_disk_is_told_in_the_room_that_the_status_file_already_has(start, monkeypatch):
    hand, usage = start(PIN, kiosk=True), shutil.disk_usage(".")
    assert problems(hand) == []

    def refuse(path, *_data, **_how):
        raise OSError(errno.ENOSPC, "No space left on device", str(path))

    with monkeypatch.context() as full:
        full.setattr(shutil, "disk_usage", lambda _path: usage._replace(free=0))
        full.setattr(files, "write", refuse)
        arrive(hand, 1)
        hand.tap("redwood")
        problems(hand)
        assert problems(hand) == [("disk-full", "disk"), ("not-saving", "usage.json"), ("not-saving", "status.json")]
        assert "The disk is full" in on_the_panel(hand)
    problems(hand)
    assert problems(hand) == []
    assert "redwood" in (hand.services.folders.data / "usage.json").read_text()


def test_a_second_kiosk(start):
    hand = start(PIN, kiosk=True)
    other = OtherKiosks(hand.services.folders.data)
    assert problems(hand) == [("second-kiosk", "data folder")]
    assert "Another kiosk" in on_the_panel(hand)
    other.close()
    assert problems(hand) == []


def test_repeated_restarts(start, monkeypatch):
    hand = start(PIN, kiosk=True)
    with monkeypatch.context() as failing:
        failing.setattr(host, "restarting_often", lambda: 4)
        assert problems(hand) == [("restarts", "window")]
        assert "restart 4 times" in on_the_panel(hand)
    assert problems(hand) == []


def test_no_sound_device(start, monkeypatch):
    hand = start(PIN, kiosk=True)
    with monkeypatch.context() as silent:
        silent.setattr(hand.stage.sound, "missing", True)
        assert problems(hand) == [("no-sound", "sound")]
        assert "No sound device" in on_the_panel(hand)
    assert problems(hand) == []


def test_a_screen_that_is_not_there(start):
    hand = start(PIN + "screen = 2", kiosk=True, fullscreen=True)
    hand.step()
    assert problems(hand) == [("no-screen", "kiosk.screen")]
    open_panel(hand)
    hand.tap("running", "screen-less")
    assert problems(hand) == []
