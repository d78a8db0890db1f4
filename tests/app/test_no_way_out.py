"""A kiosk keeps the screen, and takes it back, under a real window manager."""

import sys
import time
from contextlib import ExitStack, contextmanager

from game.engine.window_guard import GRACE, SETTLING, Loss
from tests.support.real_window import SIZE, eventually
from tests.support.watched_kiosk import watched_kiosk

WAYS_OUT = ("alt+Tab", "alt+F4", "super+d", "ctrl+alt+Right")
# A magenta window. With an argument, the window manager has no say over it, as with a notification.
INTRUDER = """import os, sys, time, pygame
os.environ["SDL_X11_FORCE_OVERRIDE_REDIRECT"] = str(len(sys.argv) - 1)
os.environ.update(SDL_FRAMEBUFFER_ACCELERATION="0", SDL_NO_SIGNAL_HANDLERS="1", SDL_VIDEO_X11_WMCLASS="intruder")
window = pygame.Window("Intruder", (300, 300), (724, 300), always_on_top=True)
while True:
    window.get_surface().fill("magenta"), window.flip(), pygame.event.pump(), time.sleep(0.1)"""


def keys_stay_with(kiosk):
    window, before = kiosk.window, kiosk.state
    kiosk.screen.xdotool("key", *WAYS_OUT, "Right")
    eventually(lambda: kiosk.state["last_press"] > before["last_press"], "the keys arrive")
    assert (kiosk.window, kiosk.screen.xdotool("getwindowfocus")) == (window, window)


@contextmanager
def coming_back(kiosk, *losses, most=1):
    before = kiosk.state["restorations"]
    yield
    eventually(lambda: kiosk.log.count("The window is back") > before, f"the return from {losses}")
    if most > 1:
        time.sleep(4 * GRACE)
    kiosk.fills(0, 0, *SIZE)
    assert before < kiosk.state["restorations"] <= before + most
    complaint = [line for line in kiosk.log.splitlines() if "bringing it back" in line][-1]
    assert any(loss.value in complaint for loss in losses)
    keys_stay_with(kiosk)


@contextmanager
def intruded_on(kiosk, *arguments):
    """A new window may come to the front twice: when it is shown, and when it asks to stay on top."""
    with ExitStack() as stack:
        with coming_back(kiosk, Loss.COVERED, Loss.UNFOCUSED, most=2):
            stack.enter_context(kiosk.screen.running("-c", INTRUDER, *arguments, command=[sys.executable]))
        yield


def test_no_key_leads_out_and_whatever_else_takes_the_screen_gives_it_back(screen, tmp_path, cache):
    with screen.managed(), watched_kiosk(screen, tmp_path, cache) as kiosk:
        kiosk.fills(0, 0, *SIZE)
        keys_stay_with(kiosk)
        time.sleep(SETTLING + 2 * GRACE)
        assert kiosk.state["restorations"] == 0

        with coming_back(kiosk, Loss.HIDDEN):
            screen.xdotool("windowminimize", kiosk.window)
            kiosk.reaches(hidden=True)
        with coming_back(kiosk, Loss.HIDDEN):
            screen.run("wmctrl", "-s", 1)
        with coming_back(kiosk, Loss.HIDDEN):
            screen.run("wmctrl", "-k", "on")  # what Super+D asks for
        with coming_back(kiosk, Loss.HIDDEN):
            screen.xdotool("windowunmap", kiosk.window)
        with coming_back(kiosk, Loss.DISPLACED):
            screen.run("wmctrl", "-i", "-r", kiosk.window, "-b", "remove,fullscreen")
        with intruded_on(kiosk), coming_back(kiosk, Loss.COVERED, Loss.UNFOCUSED, most=2):
            screen.run("wmctrl", "-a", "Intruder")
        with intruded_on(kiosk, "unmanaged"):
            restorations = kiosk.state["restorations"]
            time.sleep(3 * GRACE)
            assert (kiosk.state["restorations"], kiosk.state["hidden"]) == (restorations, False)


def test_the_renderer_comes_back_too(screen, tmp_path, cache):
    with screen.managed(), watched_kiosk(screen, tmp_path, cache, painter="renderer") as kiosk:
        kiosk.fills(0, 0, *SIZE)
        keys_stay_with(kiosk)
        with coming_back(kiosk, Loss.HIDDEN):
            screen.xdotool("set_desktop_for_window", kiosk.window, 2)
        assert kiosk.state["renderer"]


def test_it_takes_the_screen_back_with_no_window_manager(screen, tmp_path, cache):
    with watched_kiosk(screen, tmp_path, cache) as kiosk:
        kiosk.fills(0, 0, *SIZE)
        with intruded_on(kiosk):
            assert not kiosk.state["hidden"]


def test_outside_a_kiosk_a_minimised_window_stays_so(screen, tmp_path, cache):
    with screen.managed(), watched_kiosk(screen, tmp_path, cache, kiosk=False) as game:
        screen.xdotool("windowminimize", "--sync", eventually(lambda: game.window, "the window"))
        time.sleep(SETTLING + 2 * GRACE)
        assert (game.window, game.state["restorations"], game.state["hidden"]) == ("", 0, False)
