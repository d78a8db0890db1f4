"""Both painters give one picture, and the game outlives a Renderer that fails."""

import logging
import os
import shutil
import subprocess
import sys
import time
from random import Random

import pygame
import pytest
from PIL import Image, ImageChops, ImageDraw

from game.art.pixels import Pixels
from game.engine import painter_choice, renderer_painter
from game.engine.lettering import tinted
from game.engine.painter_choice import REMEMBERED_FOR, PainterChoice
from game.engine.renderer_painter import RendererPainter
from game.engine.repaint import repaint
from game.engine.rounded import rounded
from game.engine.sprites import Sprite
from game.engine.window import Window
from game.selftest.tour import DESKTOP_TOURS, SEED
from game.selftest.visits import KIOSK_TOURS
from tests.engine.test_repaint import GROUND, WHOLE, as_image, greatest_difference, sprite
from tests.support.playing import begin, pixels, session
from tests.support.real_window import SIZE, eventually, picture_of

RENDERER = 'painter = "renderer"\n'
WINDOW = "{}x{}".format(*SIZE)
ROUNDING = 12  # levels out of 255, through several blends


@pytest.fixture
def open_window(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    windows = []

    def open_window(setting="renderer"):
        while windows:
            windows.pop().close()
        windows.append(Window(WHOLE.size, PainterChoice(setting, tmp_path / "cache" / "note"), fullscreen=False))
        return windows[0]

    yield open_window
    for window in windows:
        window.close()


@pytest.fixture
def card(monkeypatch):
    """A pretended graphics card: set its `name`, or a `fault` that trying it raises."""

    class Card(RendererPainter):
        name, fault, tries = "Radeon RX 6600", None, 0

        def __init__(self, window, _drivers):
            Card.tries += 1
            if Card.fault:
                raise Card.fault
            super().__init__(window, ("software",))
            self.device = Card.name

    monkeypatch.setattr(painter_choice, "graphics_devices", lambda: ["renderD128"])
    monkeypatch.setattr(renderer_painter, "RendererPainter", Card)
    return Card


def with_surfaces(marks, size=WHOLE.size):
    surface = pygame.Surface(size)
    repaint(surface, marks, [surface.get_rect()])
    return as_image(surface)


def assert_alike(picture, marks):
    """Stretched pictures may be smoothed by one painter alone, so within them only the average must agree."""
    expected = with_surfaces(marks, picture.size)
    assert greatest_difference(picture.reduce(16), expected.reduce(16)) <= 32
    difference = ImageChops.difference(picture, expected)
    for source, (x, y, w, h), *_ in marks:
        if not isinstance(source, str) and source.size != (w, h):
            difference.paste(0, (x, y, x + w, y + h))
    assert max(high for _low, high in difference.getextrema()) <= ROUNDING


@pytest.mark.parametrize("kiosk", [False, True])
def test_both_painters_show_every_screen_alike(start, kiosk):
    hand = start(RENDERER, new=True, window=(960, 540), seed=SEED, kiosk=kiosk)
    for tour in KIOSK_TOURS if kiosk else DESKTOP_TOURS:
        for _name in tour(hand):
            assert_alike(picture_of(hand), hand.stage.canvas.marks)
    assert hand.stage.window.uses_renderer


def test_both_painters_show_any_marks_alike(open_window):
    window, rng = open_window(), Random(2)
    sprites = [sprite(0), sprite(40), sprite(20, alpha=120)]
    surfaces = [each.surface for plain in sprites for each in (plain, plain.turned(), plain.stretched((77, 51)))]
    surfaces += [surfaces[3].subsurface(3, 5, 61, 90), tinted(Image.linear_gradient("L"), "gold")]

    def any_marks():
        x, y, surface = rng.randrange(-90, 400), rng.randrange(-90, 400), rng.choice(surfaces)
        size = rng.randrange(20, 300), rng.randrange(20, 300)
        if rng.random() < 0.3:
            return rounded(x, y, *size, rng.choice((0, 9, 30)), rng.choice(("red", "#26332c")), rng.choice((0, 5)))
        return [(surface, (x, y, *(size if rng.random() < 0.1 else surface.size)), rng.choice((255, 255, 90)), 999)]

    for _ in range(60):
        marks = [GROUND, *(mark for _ in range(10) for mark in any_marks())]
        window.paint([], marks)
        assert_alike(as_image(window.surface), marks)
    assert window.uses_renderer


def test_a_stretched_picture_has_no_dark_fringe(open_window):
    window, image = open_window(), Image.new("RGBA", (30, 30))
    ImageDraw.Draw(image).ellipse((4, 4, 25, 25), "white")
    disc = Sprite.of(Pixels.of(image)).surface
    window.paint([], [GROUND, (disc, (0, 0, 200, 211), 255, 999), (disc, (200, 200, 200, 211), 128, 999)])
    assert window.uses_renderer
    assert as_image(window.surface).convert("L").getextrema()[0] >= 255 - ROUNDING


def test_both_painters_agree_under_opengl_too(screen, cache):
    """SDL's software driver, which the tests above get, neither smooths nor premultiplies."""
    tests = f"""import pygame, pytest
pygame.display.init()  # before the tests choose the driver that has no screen
try:
    pygame.Window(opengl=True, hidden=True).destroy()
except pygame.error:
    raise SystemExit(77)
raise SystemExit(pytest.main([{__file__!r}, "-qk", "alike or fringe or too_large", "--basetemp", {f"{cache}-gl"!r}]))"""
    run = subprocess.run([sys.executable, "-c", tests], env=screen.environment, capture_output=True, text=True)
    if run.returncode == 77:
        pytest.skip("needs OpenGL")
    assert run.returncode == 0, run.stdout + run.stderr


def test_a_texture_is_made_once_and_ends_with_its_surface(open_window):
    window, whole = open_window(), sprite(20).surface
    marks = [GROUND, (whole, (0, 0, 180, 180), 255, 99), (whole.subsurface(0, 0, 9, 9), (0, 0, 9, 9), 255, 9)]
    window.paint([], marks)
    made = set(map(id, window._painter._textures.values()))
    window.paint(marks, marks[::-1])
    assert made >= set(map(id, window._painter._textures.values()))
    del whole, marks[1:]
    window.paint([], marks)
    window.paint(marks, marks)
    assert not window._painter._textures


def test_the_renderer_paints_nothing_while_nothing_changes(open_window, monkeypatch):
    window, drawn = open_window(), []
    monkeypatch.setattr(RendererPainter, "_draw", lambda painter: drawn.append(painter))
    window.paint([], [GROUND])
    window.paint([GROUND], [GROUND])
    assert len(drawn) == 1


def test_a_picture_too_large_for_a_texture_is_still_shown(open_window):
    window, long = open_window(), tinted(Image.new("L", (40_000, 3), 255), "red")
    window.paint([], [GROUND, (long, (0, 0, *long.size), 255, 3)])
    assert window.surface.get_at((200, 1))[:3] == (255, 0, 0)


@pytest.mark.parametrize("fault", ["lost device", "refused texture"])
def test_a_game_goes_on_with_surfaces_when_the_renderer_fails(start, monkeypatch, caplog, fault):
    def refuse(*_arguments, **_options):
        raise RuntimeError("out of memory")

    caplog.set_level(logging.INFO)
    hand = start(RENDERER)
    hand.look()
    played = begin(hand, "cascadia")
    if fault == "lost device":
        hand.send(pygame.RENDER_DEVICE_RESET)
    else:
        monkeypatch.setattr(renderer_painter, "Texture", refuse)
    picture = picture_of(hand)
    assert not hand.stage.window.uses_renderer and "the Renderer failed" in caplog.text
    assert picture.size == (640, 360) and session(hand) is played
    assert_alike(picture, hand.stage.canvas.marks)
    before = pixels(hand)
    hand.follow()
    assert pixels(hand) != before


def test_a_grab_outlasts_the_renderer(open_window):
    window = open_window()
    window.take_over()
    assert window._own.grab_mouse and window._own.grab_keyboard
    window.give_up_renderer("lost")
    assert not pygame.display.get_allow_screensaver() and window._handle().grab_mouse


def test_with_no_card_surfaces_are_chosen(open_window, caplog):
    assert not open_window("auto").uses_renderer
    assert "surfaces, because there is no graphics card" in caplog.text


def test_a_card_is_used_at_every_start_unless_the_settings_refuse_it(open_window, card, caplog):
    assert [open_window(setting).uses_renderer for setting in ("auto", "auto", "surfaces")] == [True, True, False]
    assert card.tries == 2 and "Renderer on Radeon" in caplog.text


@pytest.mark.parametrize("name", ["llvmpipe (LLVM 15.0.6)", "GDI Generic", "D3D12 (Microsoft Basic Render Driver)"])
def test_software_opengl_is_no_card_and_is_loaded_once_unless_asked_for(open_window, card, name):
    card.name = name
    assert not open_window("auto").uses_renderer and not open_window("auto").uses_renderer
    assert card.tries == 1
    assert open_window("renderer").uses_renderer


@pytest.mark.parametrize("setting", ["auto", "renderer"])
def test_a_renderer_that_cannot_start_gives_way_to_surfaces(open_window, card, caplog, setting):
    card.fault = pygame.error("no context")
    window = open_window(setting)
    window.paint([], [GROUND])
    assert window.surface.get_at((5, 5))[:3] == (255, 255, 255) and "no context" in caplog.text


@pytest.mark.parametrize("setting", ["auto", "renderer"])
def test_a_driver_that_ends_the_program_is_left_alone_for_a_week(open_window, card, tmp_path, setting):
    card.fault = SystemExit()
    with pytest.raises(SystemExit):
        open_window(setting)
    assert not open_window(setting).uses_renderer
    card.fault, long_ago = None, time.time() - REMEMBERED_FOR - 1
    os.utime(tmp_path / "cache" / "note", (long_ago, long_ago))
    assert open_window(setting).uses_renderer


def test_a_new_card_is_tried_at_once(open_window, card, monkeypatch):
    card.name = "llvmpipe"
    open_window("auto")
    card.name = "GeForce"
    monkeypatch.setattr(painter_choice, "graphics_devices", lambda: ["nvidia0", "renderD128"])
    assert open_window("auto").uses_renderer


def test_no_driver_is_risked_where_its_crash_could_not_be_noted(open_window, card, tmp_path):
    (tmp_path / "cache").touch()
    assert not open_window("auto").uses_renderer and not card.tries


def test_real_clicks_and_keys_reach_a_resized_renderer(start, screen, tmp_path, cache):
    def shows(picture):
        eventually(lambda: screen.differs_from(picture) < 0.025, "the picture, but for the pointing hand")

    hand = start("reduced_motion = true\n" + RENDERER, window=(800, 600))
    data = shutil.copytree(tmp_path / "data", tmp_path / "real")
    home, point = picture_of(hand), hand.controls["guide"].box.centre
    (data / "cache").mkdir()
    (data / "cache" / "faces").symlink_to(cache / "faces")
    hand.tap("guide")
    with screen.running("--window", WINDOW, "--data-dir", data) as process:
        eventually(lambda: len(screen.photograph().getcolors(1 << 24)) > 1000, "the home screen")
        screen.xdotool("windowsize", screen.xdotool("search", "--onlyvisible", "--pid", process.pid), 800, 600)
        shows(home)
        screen.click([side * hand.stage.viewport.scale for side in point])
        shows(picture_of(hand))
        screen.xdotool("key", "Escape")
        shows(home)
    log = (data / "conifer-table.log").read_text()
    assert "with the Renderer" in log and "with surfaces" not in log


@pytest.mark.parametrize("flags", [[], ["--fullscreen"]])
def test_the_renderer_goes_full_screen_and_back(screen, tmp_path, flags):
    def becomes(size):
        eventually(lambda: screen.xdotool("getactivewindow", "getwindowgeometry").endswith(size), f"a window of {size}")

    (tmp_path / "settings.toml").write_text(RENDERER)
    with screen.running(command=["openbox"]):
        eventually(lambda: screen.xdotool("get_num_desktops"), "the window manager")
        with screen.running("--window", "800x480", "--data-dir", tmp_path, *flags):
            for size in ["800x480", WINDOW, "800x480", WINDOW][len(flags) :]:
                becomes(size)
                time.sleep(0.5)
                screen.xdotool("key", "F11")
    assert "with surfaces" not in (tmp_path / "conifer-table.log").read_text()
