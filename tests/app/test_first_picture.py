import threading
from dataclasses import replace

import pygame
import pytest

from game.app.first_picture import FirstPicture
from game.app.loop import Loop


def pixels(hand):
    return pygame.image.tobytes(hand.stage.window.surface, "RGB")


def first_picture(hand):
    return FirstPicture(hand.services.folders.data / "first-picture", hand.stage.window)


@pytest.fixture
def home(start):
    """The pixels of the home screen, once a run has kept them."""
    hand, threads = start(), set(threading.enumerate())
    hand.look()
    Loop(hand.stage, first_picture(hand))._photograph_home()
    for thread in set(threading.enumerate()) - threads:
        thread.join()
    return pixels(hand)


def test_the_next_start_shows_home_at_once_and_never_half_drawn(start, home):
    hand = start(workers=True)
    hand.stage.window.surface.fill("black")
    hand.stage.hold_picture = first_picture(hand).show(hand.stage.preferences.settings)
    frames = 0
    while hand.stage.hold_picture:
        assert pixels(hand) == home
        hand.stage.paint()
        frames += 1
    assert frames > 1 and pixels(hand) == home


def test_a_tap_meanwhile_is_answered(start, home):
    hand = start(workers=True)
    hand.stage.hold_picture = first_picture(hand).show(hand.stage.preferences.settings)
    hand.step()
    hand.tap("cascadia")
    hand.stage.paint()
    assert hand.scene == "Setup" and pixels(hand) != home


def test_one_of_another_size_or_language_or_that_was_cut_off_is_not_shown(start, home):
    hand = start(window=(360, 640))
    settings = hand.stage.preferences.settings
    assert not first_picture(hand).show(settings)
    hand = start()
    assert not first_picture(hand).show(replace(settings, language="es"))
    assert first_picture(hand).show(settings)
    path = hand.services.folders.data / "first-picture"
    path.write_bytes(path.read_bytes()[:-9])
    assert not first_picture(hand).show(settings)
