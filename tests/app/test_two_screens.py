"""Two unlike screens, one of which comes and goes, on Xorg's dummy driver."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.support.real_window import missing_programs, x_server
from tests.support.watched_kiosk import watched_kiosk

XORG = Path("/usr/lib/xorg/Xorg")  # not its wrapper, which serves only someone at the console
DRIVER = Path("/usr/lib/xorg/modules/drivers/dummy_drv.so")
CONFIGURATION = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 32000
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
EndSection
"""
FIRST, SECOND = (0, 0, 1024, 768), (1024, 0, 800, 600)


@pytest.fixture
def screens(tmp_path):
    if missing_programs() or not (DRIVER.exists() and shutil.which("xrandr")):
        (pytest.fail if os.environ.get("CONIFER_TABLE_NEED_XVFB") else pytest.skip)("needs Xorg's dummy driver")
    (tmp_path / "xorg.conf").write_text(CONFIGURATION)
    with x_server([XORG, "-config", tmp_path / "xorg.conf", "-logfile", tmp_path / "xorg.txt"], FIRST[2:]) as screen:
        screen.run("xrandr", "--output", "DUMMY0", "--primary", "--mode", "1024x768")
        screen.run("xrandr", "--addmode", "DUMMY1", "800x600")
        with screen.managed():
            yield screen


def plug_in(screens):
    screens.run("xrandr", "--output", "DUMMY1", "--mode", "800x600", "--right-of", "DUMMY0")
    screens.run("xrandr")  # the dummy driver counts it as connected only once asked


@pytest.mark.parametrize("painter", ["surfaces", "renderer"])
def test_a_kiosk_keeps_to_the_chosen_screen_whenever_it_is_there(screens, tmp_path, cache, painter):
    with watched_kiosk(screens, tmp_path, cache, painter=painter, on_screen=2) as kiosk:
        kiosk.fills(*FIRST)
        kiosk.reaches(screens=1, screen_missing=True)
        plug_in(screens)
        kiosk.fills(*SECOND)
        kiosk.reaches(screens=2, screen_missing=False)
        kiosk.choose_screen(1)
        kiosk.fills(*FIRST)
        kiosk.choose_screen(2)
        kiosk.fills(*SECOND)
        screens.run("xrandr", "--output", "DUMMY1", "--off")
        kiosk.fills(*FIRST)
        kiosk.reaches(screens=1, screen_missing=True, restorations=0, renderer=painter == "renderer")


@pytest.mark.parametrize("painter", ["surfaces", "renderer"])
def test_a_window_opens_on_the_chosen_screen_wherever_the_pointer_is(screens, tmp_path, painter):
    plug_in(screens)
    script = f"""import sys, time, pathlib, pygame
from game.engine.window import PainterChoice, Window
window = Window(None, PainterChoice({painter!r}, pathlib.Path(sys.argv[1])), fullscreen=True, screen=int(sys.argv[2]))
for _ in range(10):
    pygame.event.pump(), time.sleep(0.03)
print(*window._handle().position, *window.pixels)"""
    for number, place, pointer in ((1, FIRST, 1500), (2, SECOND, 100)):
        screens.xdotool("mousemove", pointer, 100)
        said = screens.run(sys.executable, "-c", script, tmp_path / "note", number)
        assert tuple(map(int, said.split())) == place
