"""Opening the sound device, on a thread, without stopping the others."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.engine.native import sdl, system_library

_RATE, _CHANNELS, _SAMPLES = 24000, 2, 1024
_S16, _ANY_CHANGE = 0x8010, 0xF  # AUDIO_S16LSB and SDL_AUDIO_ALLOW_ANY_CHANGE
_SAY_NOTHING = ctypes.CFUNCTYPE(None)(lambda: None)


class _Spec(ctypes.Structure):
    """SDL_AudioSpec"""

    _fields_ = (
        ("freq", ctypes.c_int),
        ("format", ctypes.c_uint16),
        ("channels", ctypes.c_uint8),
        ("silence", ctypes.c_uint8),
        ("samples", ctypes.c_uint16),
        ("padding", ctypes.c_uint16),
        ("size", ctypes.c_uint32),
        ("callback", ctypes.c_void_p),
        ("userdata", ctypes.c_void_p),
    )


def open_mixer() -> None:
    """pygame holds the interpreter lock while it waits for a device, so it is only asked for one that has answered."""
    if not pygame.mixer.get_init():
        with _alsa_hushed():
            _try_device()
    pygame.mixer.init(_RATE, -16, _CHANNELS, _SAMPLES)


def _try_device() -> None:
    library, wanted = sdl(), _Spec(_RATE, _S16, _CHANNELS, 0, _SAMPLES)
    library.SDL_GetError.restype = ctypes.c_char_p
    try:
        if library.SDL_AudioInit(None) or not library.SDL_OpenAudioDevice(
            None, 0, ctypes.byref(wanted), ctypes.byref(_Spec()), _ANY_CHANGE
        ):
            raise pygame.error(library.SDL_GetError().decode(errors="replace"))
    finally:
        library.SDL_AudioQuit()


@contextmanager
def _alsa_hushed() -> Iterator[None]:
    """It prints several lines for each failure, which would fill the system's journal."""
    alsa = system_library("libasound.so.2") if sys.platform == "linux" else None
    if alsa:
        alsa.snd_lib_error_set_handler(_SAY_NOTHING)
    try:
        yield
    finally:
        if alsa:
            alsa.snd_lib_error_set_handler(None)
