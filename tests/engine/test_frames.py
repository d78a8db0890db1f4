"""What reaches the window, frame by frame."""

import gc
from concurrent.futures import Future
from weakref import ref

import pygame
import pytest

from game.app.games import game_names
from game.art.geometry import Box
from game.art.picture import Drawing
from game.art.pixels import Pixels, paint
from game.engine.canvas import Canvas
from game.engine.repaint import patch
from game.engine.sprites import Sprite
from game.selftest.tour import SEED
from tests.support.playing import begin, pixels, shortly, shown
from tests.support.real_window import eventually


def test_painting_only_what_changed_gives_the_whole_picture(start):
    hand = start()
    begin(hand, "cascadia", "add")
    for _ in range(25):
        hand.follow()
        patched = pixels(hand)
        hand.stage.window.surface.fill("red")
        hand.send(pygame.WINDOWEXPOSED)
        assert pixels(hand) == patched


def test_pictures_survive_the_loss_of_their_worker(start):
    home = pixels(start(window=(641, 361)))
    hand = start(window=(641, 361), workers=True)
    hand.stage.sprites._folder = hand.services.folders.data / "empty-cache"
    hand.stage.sprites._painter._command = ["no-such-program"]
    assert pixels(hand) == home


@pytest.mark.parametrize("game", game_names())
def test_no_frame_keeps_anything_stale_from_the_one_before(start, game):
    hand, seen = start('pace = "fast"', seed=SEED), set()
    begin(hand, game, *shortly(game), "seat-1", "easy", "done")
    for _ in range(250):
        hand.wait(0.1) if hand.stage.scene.busy else hand.follow()
        patched = pixels(hand)
        hand.stage._canvas = None
        hand.send(pygame.WINDOWEXPOSED)
        assert pixels(hand) == patched
        seen.add(hash(patched))
    assert len(seen) > 100


def test_a_screen_whose_words_take_several_frames_gets_them_all(start, monkeypatch):
    hand = start()
    hand.unlock("lock")
    hand.tap("settings")
    words, picture = shown(hand), pixels(hand)
    monkeypatch.setattr("game.engine.sprites._MAKING_TIME", 0)
    hand = start(workers=True)
    hand.unlock("lock")
    hand.tap("settings")
    assert len(shown(hand)) < len(words)
    assert (pixels(hand), shown(hand)) == (picture, words)


def test_large_round_buttons_all_show_at_once_and_are_smooth_a_few_frames_later(start, monkeypatch):
    def frame(stage):
        stage.sprites.begin_frame()
        ui = Canvas(stage.viewport, stage.sprites, stage.preferences.settings, 0, frozenset(), None)
        for order, colour in enumerate(("red", "green", "blue")):
            ui.fill(Box(600 * order, 0, 600, 600), colour, 300)
        ui.ring(Box(0, 0, 600, 600), "white", 40, 300)
        patch(surface := pygame.Surface(stage.window.pixels), [], ui.marks)
        return surface

    monkeypatch.setattr("game.engine.sprites._MAKING_TIME", 0)
    smooth, stage = frame(start(window=(960, 540)).stage), start(window=(960, 540), workers=True).stage
    first, *_, last = (frame(stage) for _ in range(4))
    assert pygame.transform.average_color(first) == pytest.approx(pygame.transform.average_color(smooth), abs=1)
    assert first.get_buffer().raw != smooth.get_buffer().raw == last.get_buffer().raw


def test_a_small_picture_stands_in_while_a_much_larger_one_is_drawn(start, tmp_path, monkeypatch):
    sprites, picture, drawn = start(workers=True).stage.sprites, Drawing("panoramas/coast", fill=True), Future()
    sprites._folder = tmp_path / "empty-cache"

    def fetch(*size):
        sprites.collect()
        sprites.begin_frame()
        sprite = sprites.get(picture, *size)
        sprites.tidy(640 * 360)
        return sprite

    small = eventually(lambda: fetch(60, 30), "the small picture").surface
    monkeypatch.setattr(sprites._painter, "submit", lambda *_: drawn)
    large = eventually(lambda: fetch(600, 300), "the stand-in").surface
    assert sprites.waiting and large.size == (600, 300)
    assert pygame.transform.average_color(large) == pytest.approx(pygame.transform.average_color(small), abs=3)
    drawn.set_result(Pixels(b"\xff" * 4 * 600 * 300, (600, 300), 0))
    assert fetch(600, 300).surface.get_at((9, 9)) == pygame.Color("white")


def test_a_reduced_picture_has_no_dark_fringe(tmp_path):
    small = Sprite.of(paint(tmp_path, Drawing("icons/disc", "#ffffff"), 250, 250)).reduced((61, 61))
    edge = [pixel for x in range(61) for y in range(61) if 20 < (pixel := small.surface.get_at((x, y))).a < 235]
    assert edge and min(pixel.r for pixel in edge) > 240


def test_what_is_got_ready_is_listed_a_part_a_frame_unseen_and_then_serves(start):
    stage, listed, ui = start().stage, [], None

    def coming():
        for colour in ("red", "blue"):
            ui.remembered(colour, lambda colour=colour: (listed.append(colour), ui.fill(ui.screen, colour)))

    def frame(draw):
        nonlocal ui
        ui = Canvas(stage.viewport, stage.sprites, stage.preferences.settings, 0, frozenset(), ui)
        ui.get_ready("next", 1, coming)
        draw()
        ui.finish()
        return list(listed), len(ui.marks)

    assert frame(lambda: None) == (["red"], 0)
    assert frame(lambda: ui.remembered("something new", lambda: None)) == (["red"], 0)
    assert frame(lambda: None) == frame(lambda: None) == (["red", "blue"], 0)
    assert frame(coming) == (["red", "blue"], 2)


def test_listing_what_comes_next_and_making_its_words_never_share_a_frame(start):
    stage, listed, ui = start(workers=True).stage, [], None

    def coming():
        listed.append([bool(ui.text(word, ui.screen)) for word in ("Heron", "Newt")])

    for _ in range(6):
        stage.sprites.begin_frame()
        ui = Canvas(stage.viewport, stage.sprites, stage.preferences.settings, 0, frozenset(), ui)
        ui.get_ready("next", 1, coming)
        ui.finish()
    assert listed == [[False, False], [True, True]]
    assert not ui.marks


def test_many_pictures_become_one_over_a_few_frames_and_look_the_same_wherever_they_move(start):
    stage, ui = start(workers=True).stage, None
    dots = [Box(30 * (n % 10), 30 * (n // 10), 60, 60) for n in range(60)]

    def frame(x):
        nonlocal ui
        ui = Canvas(stage.viewport, stage.sprites, stage.preferences.settings, 0, frozenset(), ui)
        ui.joined("dots", Box(x, 0, 330, 210), lambda: [ui.fill(dot, f"#{n:02x}80ff") for n, dot in enumerate(dots)])
        surface = pygame.Surface(stage.window.pixels)
        patch(surface, [], ui.marks)
        return len(ui.marks), pygame.image.tobytes(surface.subsurface(round(x * ui.viewport.scale), 0, 150, 99), "RGB")

    counts, pictures = zip(*map(frame, range(0, 600, 100)), strict=True)
    assert counts == (60, 60, 60, 1, 1, 1)
    assert len(set(pictures)) == 1 and any(pictures[0])


@pytest.mark.parametrize("game", game_names())
def test_a_frame_that_is_over_lets_go_of_its_pictures_without_the_collector(start, game):
    hand = start('pace = "fast"', seed=SEED)
    begin(hand, game, *shortly(game))
    gc.disable()
    try:
        for _ in range(80):
            hand.wait(0.2) if hand.stage.scene.busy else hand.follow()
            frame = ref(hand.stage.canvas)
            hand.stage.redraw()
            assert hand.stage.canvas is not frame() is None, hand.scene
    finally:
        gc.enable()
