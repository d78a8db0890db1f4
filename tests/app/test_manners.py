"""What any program on a desktop is expected to do."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.engine.window_place import WindowPlace, read_place
from game.storage import files
from tests.support.real_window import SIZE, eventually

LAPTOP, BESIDE = pygame.Rect(0, 0, 1366, 768), pygame.Rect(1366, 0, 1920, 1080)
# Prints 1 once the screensaver is on.
SAVER = """import ctypes as c
x, s = c.CDLL("libX11.so.6"), c.CDLL("libXss.so.1")
x.XOpenDisplay.restype = c.c_void_p
display, info = c.c_void_p(x.XOpenDisplay(None)), (c.c_int * 16)()
s.XScreenSaverQueryInfo(display, c.c_ulong(x.XDefaultRootWindow(display)), info)
print(info[2])"""


def window_of(screen):
    return eventually(lambda: screen.xdotool("search", "--onlyvisible", "--class", "conifer-table"), "the window")


def geometry(screen):
    return screen.xdotool("getwindowgeometry", "--shell", window_of(screen)).splitlines()[1:5]


def close_after_a_rest(screen, game):
    """One that is long enough for the screensaver."""
    screen.run("xset", "s", 3, "s", "reset")
    eventually(lambda: screen.run(sys.executable, "-c", SAVER) == "1", "the screensaver")
    screen.run("xset", "s", "off")
    screen.run("wmctrl", "-i", "-c", window_of(screen))
    assert game.wait() == 0


def test_the_window_opens_as_it_was_left_and_the_screensaver_comes_on_over_it(screen, tmp_path):
    with screen.managed():
        with screen.running("--data-dir", tmp_path) as game:
            screen.run("wmctrl", "-i", "-r", window_of(screen), "-e", "0,130,70,640,400")
            eventually(lambda: geometry(screen)[2:] == ["WIDTH=640", "HEIGHT=400"], "the new size")
            left = geometry(screen)
            close_after_a_rest(screen, game)
        with screen.running("--data-dir", tmp_path) as game:
            eventually(lambda: geometry(screen) == left, "the window where it was")
            screen.run("wmctrl", "-i", "-r", window_of(screen), "-b", "add,maximized_vert,maximized_horz")
            close_after_a_rest(screen, game)
        with screen.running("--data-dir", tmp_path):
            eventually(lambda: geometry(screen)[2] == f"WIDTH={SIZE[0]}", "the window maximised")
            screen.run("wmctrl", "-i", "-r", window_of(screen), "-b", "remove,maximized_vert,maximized_horz")
            eventually(lambda: geometry(screen)[2:] == left[2:], "the size that it had before that")


def test_a_key_ends_a_doze_and_is_not_lost(screen):
    program = """import pygame, subprocess, time
from game.engine.clock import Clock
from game.engine.dozing import doze
pygame.display.set_mode((200, 200), pygame.FULLSCREEN)
time.sleep(0.5)
pygame.event.get()
subprocess.Popen(["xdotool", "sleep", "0.3", "key", "a"])
while not pygame.event.get(pygame.KEYDOWN):
    pygame.event.clear(pump=False)
    doze(Clock(time.perf_counter() + 3600))"""
    subprocess.run([sys.executable, "-c", program], env=screen.environment, check=True, timeout=60)


@pytest.mark.parametrize(
    ("position", "size", "alone", "with_both"),
    [
        ((100, 50), (800, 500), True, True),
        ((1500, 50), (800, 500), False, True),
        ((100, -40), (800, 500), False, False),
        ((100, 50), (1800, 1000), False, True),
        ((100, 50), (0, 0), False, False),
    ],
)
def test_a_place_is_used_only_if_it_can_be_reached(position, size, alone, with_both):
    place = WindowPlace(position, size)
    assert (place.fits([LAPTOP]), place.fits([LAPTOP, BESIDE])) == (alone, with_both)


@pytest.mark.parametrize("data", [b"", bytes(40), b'{"position": "left"}', b"[1]"])
def test_a_damaged_place_is_none(tmp_path, data):
    (tmp_path / "window.json").write_bytes(data)
    assert read_place(tmp_path / "window.json") is None


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for xdg-open")
@pytest.mark.parametrize("status", [0, 3])
def test_an_opener_that_fails_is_reported(start, tmp_path, monkeypatch, status):
    (opener := tmp_path / "xdg-open").write_text(f"#!/bin/sh\necho $$ > {tmp_path}/pid\nexit {status}")
    opener.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    hand = start()
    hand.unlock("lock")
    hand.tap("museum", "folder")
    pid = eventually(lambda: (tmp_path / "pid").exists() and (tmp_path / "pid").read_text().strip(), "the opener")
    eventually(lambda: hand.step() or not Path("/proc", pid).exists(), "its end")
    assert ("no program here can open it" in hand.stage.preferences.notice) == bool(status)


def test_on_windows_a_file_that_is_held_for_a_moment_is_still_saved(tmp_path, monkeypatch):
    def held(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    refusals, replace = [PermissionError(), PermissionError()], Path.replace
    with monkeypatch.context() as windows:
        windows.setattr(Path, "replace", held)
        windows.setattr(sys, "platform", "win32")
        files.write(tmp_path / "save", b"move")
    assert (tmp_path / "save").read_bytes() == b"move"
