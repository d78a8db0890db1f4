"""The window's side of supervision: a byte down a pipe says that frames are still coming."""

import os
import sys
import time
from contextlib import suppress
from functools import cache

STAFF_EXIT = 42  # not 0, which a window that was somehow closed would give too
PIPE_VARIABLE = "CONIFER_TABLE_HEARTBEAT"
RESTARTS_VARIABLE = "CONIFER_TABLE_RESTARTS"
RESTART_TIMES_VARIABLE = "CONIFER_TABLE_RESTART_TIMES"  # by the monotonic clock, which processes share
LATELY = 600.0  # seconds
_OFTEN = 3
_INTERVAL = 0.25


def supervised() -> bool:
    return _pipe() is not None


def restarts() -> int:
    """How often the supervisor has had to bring the window back."""
    return int(os.environ.get(RESTARTS_VARIABLE, 0))


def restarting_often() -> int:
    """The restarts of the last ten minutes, if there were three or more."""
    since = time.monotonic() - LATELY
    recent = sum(float(moment) > since for moment in os.environ.get(RESTART_TIMES_VARIABLE, "").split())
    return recent if recent >= _OFTEN else 0


class Heartbeat:
    """Call `beat` from the frame loop itself, at rest too. With no supervisor it does nothing."""

    def __init__(self) -> None:
        self._pipe = _pipe()
        self._due = 0.0

    def beat(self) -> None:
        if self._pipe is not None and (now := time.monotonic()) >= self._due:
            self._due = now + _INTERVAL
            with suppress(OSError):  # the supervisor has gone, and this process is about to follow
                os.write(self._pipe, b".")


@cache
def _pipe() -> int | None:
    # Taken out of the environment, because the number means nothing to this process's own children.
    number = os.environ.pop(PIPE_VARIABLE, None)
    if number is None:
        return None
    if sys.platform == "win32":
        import msvcrt

        return msvcrt.open_osfhandle(int(number), os.O_WRONLY)
    return int(number)
