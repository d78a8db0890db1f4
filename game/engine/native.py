"""The C libraries behind pygame, for what it does not pass on."""

import ctypes
import sys
from functools import cache

from pygame import base


@cache
def sdl() -> ctypes.CDLL:
    """The one already loaded."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else base.__file__)


@cache
def system_library(name: str) -> ctypes.CDLL | None:
    """Named only here at run time, or PyInstaller would put the build machine's copy in the app."""
    try:
        return ctypes.CDLL(name)
    except OSError:
        return None
