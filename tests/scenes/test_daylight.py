"""The program is played in daylight."""

import pygame

from game.selftest.tour import DESKTOP_TOURS, SEED
from game.selftest.visits import KIOSK_TOURS

DARK = 128  # a mean grey below half of white


def brightness(hand):
    return pygame.transform.average_color(pygame.transform.grayscale(hand.look()))[0]


def test_at_most_one_screen_in_ten_is_dark(start, tmp_path):
    screens = {}
    for kiosk, tours in ((False, DESKTOP_TOURS), (True, KIOSK_TOURS)):
        hand = start(new=True, kiosk=kiosk, seed=SEED, data=tmp_path / str(kiosk))
        screens |= {name: brightness(hand) for tour in tours for name in tour(hand)}
    dark = [name for name, grey in screens.items() if grey < DARK]
    assert "kiosk-closed" in dark
    assert len(dark) <= len(screens) / 10
