import json
import shutil
import signal
import time

import psutil
import pytest

from game.kiosk.host import STAFF_HOLD
from game.kiosk.visiting import COUNTDOWN
from tests.support.folders import SAMPLES
from tests.support.real_window import SIZE, eventually, picture_of, rehearse

WINDOW = "{}x{}".format(*SIZE)
STILL = "reduced_motion = true"  # moving scenery would never match its rehearsal


@pytest.fixture
def real_data(tmp_path, cache):
    """A data folder for the real program, with the rehearsal's settings."""

    def copy():
        data = shutil.copytree(tmp_path / "data", tmp_path / "real")
        cache.mkdir(exist_ok=True)
        (data / "cache").symlink_to(cache)
        return data

    return copy


@pytest.mark.parametrize("game", ["cascadia", "redwood"])
def test_a_whole_game_by_real_clicks(game, start, screen, real_data):
    hand = start(f'pace = "fast"\n{STILL}', window=SIZE, seed=5)
    data = real_data()
    steps = rehearse(hand, game, "short", "seat-1", "normal", "done")
    assert len(steps) > 15
    with screen.running("--window", WINDOW, "--seed", 5, "--data-dir", data) as process:
        screen.perform(steps)
        assert process.poll() is None
    assert not any("Traceback" in log.read_text() for log in data.glob("*.log"))


def test_clicks_land_on_their_target_after_a_resize(start, screen, real_data):
    hand = start(STILL, window=(800, 600))
    data = real_data()
    home, corner = picture_of(hand), hand.controls["guide"].box.centre
    point = [side * hand.stage.viewport.scale for side in corner]
    hand.tap("guide")
    with screen.running("--window", WINDOW, "--data-dir", data) as process:
        window = eventually(lambda: screen.xdotool("search", "--onlyvisible", "--pid", process.pid), "a window")
        eventually(lambda: len(screen.photograph().getcolors(1 << 24)) > 1000, "the home screen")
        screen.xdotool("windowsize", window, 800, 600)
        screen.perform([(home, point), (picture_of(hand), None)])


@pytest.mark.parametrize("flags", [[], ["--fullscreen"]])
def test_full_screen_and_back_under_a_window_manager(screen, tmp_path, flags):
    def becomes(size):
        eventually(lambda: screen.xdotool("getactivewindow", "getwindowgeometry").endswith(size), f"a window of {size}")

    with screen.running(command=["openbox"]):
        eventually(lambda: screen.xdotool("get_num_desktops"), "the window manager")
        with screen.running("--window", "800x480", "--data-dir", tmp_path, *flags):
            for size in ["800x480", WINDOW, "800x480", WINDOW][len(flags) :]:
                becomes(size)
                time.sleep(0.5)
                screen.xdotool("key", "F11")


def test_the_staff_hold_works_as_the_first_touch_on_a_sleeping_kiosk(start, screen, real_data):
    hand = start(f"{STILL}\n[kiosk]\nidle_seconds = 5", window=SIZE, kiosk=True)
    data = real_data()
    hand.tap_at((500, 500))
    home = picture_of(hand)
    hand.hold((30, hand.stage.viewport.screen.h - 30), STAFF_HOLD + 0.1)
    with screen.running("--kiosk", "--data-dir", data):
        eventually((data / "status.json").exists, "the kiosk start")
        screen.click((20, 200))
        screen.wait_for(home, "the home screen")
        eventually(lambda: screen.differs_from(home) > 0.5, "the countdown")
        time.sleep(COUNTDOWN + 2)
        screen.xdotool("mousemove", 10, SIZE[1] - 10, "mousedown", 1)
        screen.wait_for(picture_of(hand), "the PIN pad")


def test_a_kiosk_comes_back_after_a_kill_and_after_a_hang(screen, tmp_path):
    def window_process(other_than=None):
        def found():
            ids = screen.xdotool("search", "--onlyvisible", "--class", "conifer-table").split()
            pids = {int(pid) for window in ids if (pid := screen.xdotool("getwindowpid", window))} - {other_than}
            return next((child for child in psutil.Process(kiosk.pid).children() if child.pid in pids), None)

        return eventually(found, "the kiosk's window")

    def restarts():
        status = tmp_path / "status.json"
        return json.loads(status.read_text())["restarts"] if status.exists() else None

    with screen.running("--kiosk", "--data-dir", tmp_path) as kiosk:
        first = window_process()
        eventually(lambda: restarts() == 0, "a status file")
        screen.xdotool("key", "Escape", "alt+F4", "ctrl+q", "F11", "Escape", "Return")
        assert window_process() == first
        first.kill()
        second = window_process(other_than=first.pid)
        eventually(lambda: restarts() == 1, "the restart counted")
        second.send_signal(signal.SIGSTOP)
        third = window_process(other_than=second.pid)
        assert not second.is_running()
    eventually(lambda: not third.is_running(), "the window end with its supervisor")


@pytest.mark.parametrize(("system", "language"), [("es_MX.UTF-8", "es"), ("fi_FI.UTF-8", "en")])
def test_a_first_start_is_in_the_systems_language(start, screen, tmp_path, cache, monkeypatch, system, language):
    home = picture_of(start(f'language = "{language}"', window=SIZE))
    monkeypatch.setenv("LANG", system)
    monkeypatch.delenv("LANGUAGE", raising=False)
    (data := tmp_path / "new").mkdir()
    (data / "cache").symlink_to(cache)
    words = (0, 0, 560, 90)  # the animals below them move
    with screen.running("--window", WINDOW, "--data-dir", data):
        screen.wait_for(home.crop(words), "the prompt")


def test_the_real_studio_opens_a_deck_with_recordings(start, screen, real_data):
    """They are checked with NumPy, which the real start keeps from pygame."""
    hand, steps = start(STILL, window=SIZE, seed=5), []
    shutil.copytree(SAMPLES / "decks" / "Estuary", hand.services.folders.decks / "Estuary")
    data, tap = real_data(), hand.tap_at

    def noted(point):
        steps.append((picture_of(hand), [side * hand.stage.viewport.scale for side in point]))
        tap(point)
        hand.settle()

    hand.tap_at = noted
    hand.unlock("lock")
    hand.tap("decks", "deck-Estuary")
    with screen.running("--window", WINDOW, "--seed", 5, "--data-dir", data):
        screen.perform([*steps, (picture_of(hand), None)])
