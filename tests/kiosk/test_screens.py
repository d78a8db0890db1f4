"""A kiosk, as its visitors and its staff meet it."""

import csv
import json
from datetime import datetime
from functools import partial
from pathlib import Path

import pygame
import pytest

from game.app.games import game_names
from game.engine.controls import opening
from game.kiosk.host import SIGN, STAFF_HOLD, STAFF_IDLE
from game.kiosk.scenes.attract import ANIMAL_SECONDS
from game.kiosk.scenes.staff_page import StaffPage
from game.kiosk.scenes.touch_test import TouchTestScene
from game.kiosk.visiting import COUNTDOWN
from tests.support.museum import PIN, corner, enter, open_panel
from tests.support.playing import pixels, said, session, shown


@pytest.fixture
def kiosk(start):
    def kiosk(settings=PIN, awake=True):
        hand = start(settings, kiosk=True)
        if awake:
            hand.tap_at((5, 500))
        return hand

    return kiosk


def test_the_waking_touch_only_wakes_even_if_it_is_a_double_tap(kiosk):
    button = kiosk().controls["cascadia"].box.centre
    hand = kiosk(awake=False)
    hand.touch(button)
    hand.wait(0.1)
    hand.touch(button)
    assert hand.scene == "KioskHome"
    hand.wait(0.5)
    hand.tap_at(button)
    assert [seat.level for seat in session(hand).seats] == [None, "easy"]
    assert session(hand).view.turns < 10


@pytest.mark.parametrize("window", [(640, 360), (360, 640)])
def test_the_attract_screen_is_silent_speaks_each_language_and_leaves_no_pixel_still(start, window):
    hand, invitations = start(kiosk=True, window=window), set()
    first = hand.look().copy()
    still = pygame.Mask(first.size, fill=True)
    for _ in range(16):
        hand.wait(ANIMAL_SECONDS / 2)
        still = still.overlap_mask(pygame.mask.from_threshold(hand.look(), 0, (6, 6, 6, 255), first), (0, 0))
        assert (hand.controls, hand.stage.sound.voice_volume, hand.stage.sound.effects_volume) == ({}, 0, 0)
        invitations.add(shown(hand)[-1])
    assert len(invitations) == 2
    assert "Tap to play!" in invitations
    assert still.count() < 0.001 * first.width * first.height
    assert hand.services.usage.days() == []


@pytest.mark.parametrize("taps", [[], ["settings"], ["guide"], ["puzzles"], ["redwood"], ["cascadia", "back", "home"]])
def test_every_screen_has_a_language_button_and_times_out(kiosk, taps):
    hand = kiosk()
    hand.tap(*taps, "language")
    assert not hand.stage.scene.typing
    assert not {"lock", "quit", "print", "decks", "museum", "fullscreen"} & set(hand.controls)
    scene = hand.scene
    hand.wait(60 + COUNTDOWN - 1)
    assert hand.scene == "Countdown"
    hand.tap("keep-playing")
    assert hand.scene == scene
    hand.wait(60 + COUNTDOWN)
    assert hand.stage.host.asleep


def test_nothing_of_a_visitor_is_kept(kiosk):
    hand = kiosk()
    home, settings = pixels(hand), (hand.services.folders.data / "settings.toml").read_bytes()
    hand.tap("settings", "voice_volume-less", "larger_text", "back", "language", "players-3", "cascadia")
    hand.follow_until(lambda: session(hand).moves)
    hand.wait(75)
    hand.tap_at((5, 500))
    assert pixels(hand) == home
    assert hand.stage.sound.voice_volume == 0.8
    assert (hand.services.folders.data / "settings.toml").read_bytes() == settings
    assert not list(hand.services.folders.data.glob("saved*"))
    hand.tap("cascadia")
    assert [seat.level for seat in session(hand).seats] == [None, "easy"]


def test_a_resting_palm_that_trembles_does_not_hold_off_the_reset(kiosk):
    hand = kiosk()
    hand.finger(pygame.FINGERDOWN, (900, 600), finger=900)
    for second in range(72):
        hand.finger(pygame.FINGERMOTION, (900 + second % 3, 600), finger=900)
        hand.wait(1)
    assert hand.stage.host.asleep


def test_no_key_close_or_drop_leaves_it(kiosk):
    hand = kiosk()
    hand.send(pygame.QUIT)
    hand.send(pygame.DROPFILE, file=__file__)
    hand.step()
    hand.key(pygame.K_ESCAPE, pygame.K_F11, pygame.K_F4, pygame.K_q, pygame.K_ESCAPE)
    assert (hand.stage.running, hand.scene) == (True, "KioskHome")


def test_quick_taps_and_two_hands_in_the_corner_open_nothing(kiosk):
    hand = kiosk()
    for _ in range(60):
        hand.hold(corner(hand), 0.2)
    hand.finger(pygame.FINGERDOWN, corner(hand), finger=900)
    hand.hold(corner(hand), STAFF_HOLD + 1)
    assert not any(isinstance(scene, StaffPage) for scene in hand.stage.scenes)


def test_no_pin_works_until_one_is_set(kiosk):
    hand = kiosk("")
    hand.hold(corner(hand), STAFF_HOLD + 0.1)
    assert said(hand).startswith("No staff PIN has been set")
    assert set(hand.controls) == {"back", "language"}


def test_wrong_pins_slow_down_even_after_leaving_the_pad(kiosk):
    hand = kiosk()
    hand.hold(corner(hand), STAFF_HOLD + 0.1)
    for _ in range(3):
        enter(hand, "1111")
    hand.wait(5)
    enter(hand, "1111")
    hand.tap("back")
    hand.hold(corner(hand), STAFF_HOLD + 0.1)
    assert "key-1" not in hand.controls
    hand.wait(6)
    enter(hand, "2468")
    hand.tap("exit", "yes")
    assert not hand.stage.running


def test_a_panel_left_open_cannot_be_kept_by_the_next_visitor(kiosk):
    hand = kiosk()
    open_panel(hand)
    hand.tap("exit")
    hand.wait(STAFF_IDLE - 1)
    assert hand.scene == "Ask"
    hand.wait(2)
    hand.tap_at((5, 500))
    assert hand.scene == "KioskHome"


def test_staff_can_type_the_pin(kiosk):
    hand = kiosk()
    hand.hold(corner(hand), STAFF_HOLD + 0.1)
    for digit in "2468":
        hand.send(pygame.TEXTINPUT, text=digit)
    hand.send(pygame.KEYDOWN, key=pygame.K_RETURN, unicode="\r", mod=0)
    assert hand.scene == "Staff"


def test_staff_settings_hold_after_a_restart(kiosk, start):
    hand = kiosk()
    open_panel(hand)
    hand.tap(
        "offer",
        "games-cascadia",
        "games-quest",
        "games-champions",
        "games-puzzles",
        "games-redwood",
        "modes-alone",
        "languages-en",
        "back",
    )
    hand.tap("running", "idle_seconds-less", *["volume_ceiling-less"] * 3, "back")
    hand.tap("welcome", "welcome-es", "key-h", "key-i", "done", "back", "enabled", "pin")
    enter(hand, "1357")
    enter(hand, "1358")
    assert said(hand).startswith("The two did not match.")
    enter(hand, "1357")
    enter(hand, "1357")
    hand.tap("back")
    assert "Hi" in shown(hand)
    assert all(b'"1357"' not in path.read_bytes() for path in hand.services.folders.data.glob("settings*"))
    hand = start()
    hand.tap_at((5, 500))
    settings = hand.services.preferences.settings
    assert (settings.language, settings.voice_volume, settings.kiosk.idle_seconds) == ("es", 5, 45)
    assert hand.controls.keys() & {*game_names(), "puzzles"} == {"redwood"}
    assert "2 jugadores" in shown(hand)
    assert "Hi" in shown(hand)
    hand.hold(corner(hand), STAFF_HOLD + 0.1)
    enter(hand, "1357")
    assert hand.scene == "Staff"


def test_a_desktop_can_become_a_kiosk_only_once_it_has_a_pin(start):
    hand = start()
    hand.unlock("lock")
    hand.tap("museum")
    assert "enabled" not in hand.controls
    hand.tap("pin")
    for _ in range(2):
        hand.send(pygame.TEXTINPUT, text="2468")
        hand.key(pygame.K_RETURN)
    hand.tap("enabled")
    hand = start()
    open_panel(hand)
    assert "exit" in hand.controls


def test_a_mistake_in_the_file_is_shown_to_staff_by_name(kiosk):
    hand = kiosk(PIN + 'idle_seconds = "soon"\ncolour = 3')
    open_panel(hand)
    hand.tap("problems")
    assert 'kiosk.idle_seconds: "soon" is not allowed, so the default is in use.' in shown(hand)
    assert "kiosk.colour: there is no such setting, so it is ignored." in shown(hand)


def test_zeroed_settings_and_caches_still_start_a_locked_kiosk(start):
    hand = start(PIN + "enabled = true")
    for path in filter(Path.is_file, hand.services.folders.data.rglob("*")):
        path.write_bytes(bytes(path.stat().st_size))
    hand = start()
    hand.send(pygame.QUIT)
    assert (hand.stage.host.asleep, hand.stage.running) == (True, True)


def test_games_are_counted_exported_and_reported_to_a_monitor(kiosk):
    hand = kiosk()
    hand.tap("language", "redwood")
    hand.follow_to("Farewell")
    hand.settle()
    hand.tap("again", "redwood")
    hand.wait(31)
    data = hand.services.folders.data
    today = json.loads((data / "status.json").read_text())["today"]
    assert (today["started"], today["finished"], today["seconds"] > 10) == (2, 1, True)
    open_panel(hand)
    hand.tap("counts", "export")
    [row] = csv.DictReader(next(data.glob("*.csv")).read_text().splitlines())
    assert (row["game"], row["language"], row["started"], row["finished"]) == ("redwood", "es", "2", "1")


def test_out_of_hours_the_screen_is_dark_to_all_but_staff(kiosk):
    hand = kiosk(PIN + 'opens = "09:00"\ncloses = "17:00"', awake=False)
    hand.stage.host.now = lambda: datetime(2027, 1, 4, 20)
    hand.step()
    hand.tap_at((500, 500))
    assert shown(hand) == ["The games are asleep until 09:00."]
    hand.wait(SIGN)
    assert (shown(hand), pygame.transform.average_color(hand.look())[:3]) == ([], (0, 0, 0))
    open_panel(hand)
    assert hand.scene == "Staff"


def test_the_touch_test_ticks_what_is_touched(kiosk):
    hand = kiosk()
    hand.stage.go(opening(partial(TouchTestScene, hand.services)))
    point = hand.controls["square-2-1"].box.at(0.2, 0.2)
    hand.tap_at(point)
    red, green, _, _ = hand.look().get_at([round(side * hand.stage.viewport.scale) for side in point])
    assert red > 2 * green


@pytest.mark.parametrize("locked", [True, False])
def test_the_screensaver_is_inhibited_in_a_kiosk_only(start, locked):
    start(kiosk=locked)
    assert pygame.display.get_allow_screensaver() != locked


def test_counts_can_be_saved_on_a_drive(kiosk, tmp_path, monkeypatch):
    (drive := tmp_path / "STICK").mkdir()
    monkeypatch.setattr("game.kiosk.drives.drives", lambda: [tmp_path, drive])
    monkeypatch.setattr("os.path.ismount", lambda path: path == drive)
    hand = kiosk()
    open_panel(hand)
    hand.tap("counts")
    assert "Save as CSV on STICK" in shown(hand) and "drive-1" not in hand.controls
    hand.tap("drive-0")
    assert next(drive.glob("usage-*.csv")).read_text().startswith("date,game")


def test_a_line_is_kept_by_going_back_and_enter_then_leaves_the_logo_alone(kiosk):
    hand = kiosk(PIN + 'logo = "bay.png"')
    open_panel(hand)
    hand.tap("welcome", "closing-en", "key-h", "key-i", "back")
    assert hand.services.preferences.stored.kiosk.closing_en == "Hi"
    hand.key(pygame.K_RETURN)
    assert hand.scene == "Line"


def test_a_monitor_can_tell_the_staff_exit_from_a_dead_kiosk(kiosk):
    hand = kiosk()
    open_panel(hand)
    hand.tap("exit", "yes")
    hand.stage.host.close()
    assert json.loads((hand.services.folders.data / "status.json").read_text())["screen"] == "exited"
