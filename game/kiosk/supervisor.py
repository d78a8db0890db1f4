"""Keeps the kiosk's window running, as a child process, until staff end it."""

import logging
import os
import signal
import threading
import time
from contextlib import ExitStack
from itertools import count

from game.kiosk.heartbeat import LATELY, RESTART_TIMES_VARIABLE, RESTARTS_VARIABLE, STAFF_EXIT
from game.kiosk.process_tree import running

_log = logging.getLogger(__name__)
_TICK = 0.1
_STEADY = 30.0  # a window that lasted this long was not failing to start
_ENDING_SIGNALS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


def supervise(command: list[str], *, hang_seconds: float = 20.0, longest_pause: float = 2.0) -> int:
    """Returns 0 after the child's STAFF_EXIT, or 128 plus the number of a signal. Call it on the main thread."""
    signals: list[int] = []
    with ExitStack() as stack:
        for number in _ENDING_SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                stack.callback(signal.signal, number, signal.signal(number, lambda got, _: signals.append(got)))
        pause = 0.0
        recent: list[float] = []
        for restarts in count():
            began = time.monotonic()
            if restarts:
                recent = [*(moment for moment in recent if moment > began - LATELY), began]
            told = {RESTARTS_VARIABLE: str(restarts), RESTART_TIMES_VARIABLE: " ".join(f"{at:.1f}" for at in recent)}
            try:
                ending = _watch(command, told, hang_seconds, signals)
            except OSError as error:
                ending = f"could not be started: {error}"
            if ending is None:
                break
            _log.warning("The window %s; starting it again", ending)
            steady = time.monotonic() - began > _STEADY
            pause = min(longest_pause, max(longest_pause / 4, 0 if steady else pause * 2))
            resume = time.monotonic() + pause
            while not signals and time.monotonic() < resume:
                time.sleep(_TICK)
            if signals:
                break
    return 128 + signals[0] if signals else 0


def _watch(command: list[str], told: dict[str, str], hang_seconds: float, signals: list[int]) -> str | None:
    """Run the child once. Gives what went wrong, or None if it was meant to end."""
    heard = threading.Event()
    reading, writing = os.pipe()
    # A thread, because Windows cannot wait on a pipe with a time limit.
    threading.Thread(target=_listen, args=(reading, heard), daemon=True).start()
    try:
        with running(command, {**os.environ, **told}, writing) as child:
            silence = 0.0
            while not signals:
                if (status := child.poll()) is not None:
                    return None if status == STAFF_EXIT else f"ended with status {status}"
                before = time.monotonic()
                time.sleep(_TICK)
                silence += min(time.monotonic() - before, 1.0)  # a computer that slept has not hung
                if heard.is_set():
                    heard.clear()
                    silence = 0.0
                if silence > hang_seconds:
                    return f"drew nothing for {hang_seconds:g} s"
            return None
    finally:
        os.close(writing)


def _listen(pipe: int, heard: threading.Event) -> None:
    with os.fdopen(pipe, "rb", buffering=0) as stream:
        while stream.read(4096):
            heard.set()
