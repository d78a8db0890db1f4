"""Waiting between frames while nothing moves. Each waking costs more than the little that it does."""

import time
from math import ceil

import pygame

from game.engine.clock import MOST_STEPS, Clock
from game.engine.native import sdl

_WAKING_DRIVERS = ("x11", "wayland", "windows", "cocoa")
_POLLING_STEPS = 3


def doze(clock: Clock) -> None:
    """With other drivers, or with a pad, SDL's wait looks for input every millisecond, as pygame's always does."""
    has_pad = pygame.joystick.get_init() and pygame.joystick.get_count()
    if has_pad or pygame.display.get_driver().lower() not in _WAKING_DRIVERS:
        time.sleep(clock.until_next(time.perf_counter(), _POLLING_STEPS))
    else:
        sdl().SDL_WaitEventTimeout(None, ceil(1000 * clock.until_next(time.perf_counter(), MOST_STEPS)))
