"""Defaults of Python and the C library that do not suit a program that paints."""

import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3


def tune_process() -> None:
    # A frame that lets go of the interpreter would otherwise wait up to 5 ms for a reading thread to give it back.
    sys.setswitchinterval(0.0005)
    # glibc otherwise keeps the room of every large picture that was ever freed: about 100 MB after a game.
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, 2**19)


def give_back_memory() -> None:
    """glibc keeps the room of small pictures too, wherever it lies between others: 60 MB after a day's visitors."""
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*arguments)
