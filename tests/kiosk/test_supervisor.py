import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

import psutil
import pytest

from game import __version__
from game.engine.worker import own_command
from game.kiosk.heartbeat import RESTART_TIMES_VARIABLE, STAFF_EXIT, restarting_often, supervised
from game.kiosk.supervisor import supervise
from tests.support.folders import ROOT


def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def alive(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


class Kiosk:
    def __init__(self, folder, acts, hang_seconds):
        self.log = folder / "starts"
        self.log.touch()
        script = ROOT / "tests/support/kiosk_child.py"
        self.process = subprocess.Popen([sys.executable, script, folder, str(hang_seconds), *acts])

    def starts(self):
        rows = (line.split() for line in self.log.read_text().splitlines())
        return [(int(child), int(worker), float(at)) for child, worker, at in rows]

    def wait_until_all_gone(self):
        until(lambda: not any(alive(child) or alive(worker) for child, worker, _ in self.starts()), 5)


@pytest.fixture
def start(tmp_path):
    started = []

    def start(*acts, hang_seconds=20):
        started.append(Kiosk(tmp_path, acts, hang_seconds))
        return started[-1]

    yield start
    for kiosk in started:
        kiosk.process.kill()
        kiosk.process.wait()


def test_only_the_staff_exit_ends_it_even_with_no_streams(start):
    kiosk = start("crash", "close", "windowed")
    assert kiosk.process.wait(30) == 0
    assert len(kiosk.starts()) == 3
    kiosk.wait_until_all_gone()


def test_a_hang_before_or_after_the_first_frame_is_ended_and_a_beating_window_is_not(start):
    kiosk = start("stuck", "hang", "outlast", "staff", hang_seconds=2)
    assert kiosk.process.wait(30) == 0
    assert len(kiosk.starts()) == 3
    kiosk.wait_until_all_gone()


def test_a_killed_window_is_back_within_five_seconds_without_its_old_workers(start):
    kiosk = start("play", "play")
    until(kiosk.starts)
    child, worker, _ = kiosk.starts()[0]
    psutil.Process(child).kill()
    until(lambda: len(kiosk.starts()) == 2, 5)
    assert not alive(worker)


@pytest.mark.parametrize("how", ["terminate", "kill"])
def test_nothing_outlives_the_supervisor_even_a_hung_window(start, how):
    kiosk = start("stuck")
    until(kiosk.starts)
    getattr(kiosk.process, how)()
    status = kiosk.process.wait(5)
    if how == "terminate" and sys.platform != "win32":
        assert status == 128 + signal.SIGTERM
    kiosk.wait_until_all_gone()
    assert len(kiosk.starts()) == 1


def test_a_window_that_cannot_start_is_tried_again_without_a_tight_loop(tmp_path, caplog):
    def interrupt():
        with suppress(AssertionError):
            until(lambda: len(caplog.records) >= 5, 10)
        signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=interrupt).start()
    assert supervise([os.fspath(tmp_path / "absent")], longest_pause=0.4) == 128 + signal.SIGTERM
    times = [record.created for record in caplog.records]
    assert times[4] - times[0] >= 0.1 + 0.2 + 0.4 + 0.4
    assert times[4] - times[3] < 0.8


def test_the_window_is_told_of_three_or_more_recent_restarts(tmp_path):
    script = f"""from game.kiosk.heartbeat import restarting_often, restarts
print(restarting_often(), file=open({os.fspath(tmp_path / "told")!r}, "a"), flush=True)
raise SystemExit({STAFF_EXIT} if restarts() == 4 else 1)"""
    assert supervise([sys.executable, "-c", script], longest_pause=0) == 0
    assert (tmp_path / "told").read_text().split() == ["0", "0", "0", "3", "4"]


def test_restarts_stop_counting_after_ten_minutes(monkeypatch):
    assert restarting_often() == 0
    monkeypatch.setenv(RESTART_TIMES_VARIABLE, "1000.0 1100.0 1200.0 1300.0")
    for now, recent in {1599: 4, 1601: 3, 1701: 0}.items():
        monkeypatch.setattr(time, "monotonic", lambda now=now: now)
        assert restarting_often() == recent


def test_own_command_starts_this_program_from_any_folder(tmp_path, monkeypatch):
    (tmp_path / "game.py").write_text("print('something else')")
    assert __version__ in subprocess.check_output([*own_command(), "--version"], cwd=tmp_path, text=True)
    assert not supervised()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert own_command() == [sys.executable]
