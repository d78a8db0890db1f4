"""Slow work, done in another process so that no frame waits for it.

A thread would not do: drawing an SVG holds Python's interpreter lock throughout.
"""

import os
import pickle
import queue
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import Any, Generic, TypeVar

from game import WORKER_MARK
from game.engine.tuning import give_back_memory
from game.errors import PlainError
from game.language.translation import current_language, in_language

T = TypeVar("T")


def own_command() -> list[str]:
    """The command that starts this program again, without arguments."""
    if getattr(sys, "frozen", False):
        return [sys.executable]
    main = sys.modules["__main__"].__spec__
    # Unless it was started that way, something named `game` in the current folder must not take its place.
    safe_path = [] if main and main.name == "game.__main__" else ["-P"]
    return [sys.executable, *safe_path, "-m", "game"]


class Job(Future[T], Generic[T]):
    progress = 0.0


class Worker:
    """Runs jobs in turn. Its process starts when needed and ends when idle, to give its memory back.

    With no command, each job runs at once in the caller, for tests and tools that step the clock themselves.
    """

    def __init__(self, command: list[str] | None, idle_seconds: float = 5) -> None:
        self.inline = command is None
        self._command, self._idle_seconds = command or [], idle_seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._jobs: queue.SimpleQueue[tuple[Job[Any], bytes]] = queue.SimpleQueue()
        self._last: Job[Any] | None = None
        if command:
            threading.Thread(target=self._run, daemon=True).start()

    def submit(self, function: Callable[..., T], *args: object, reports: bool = False) -> Job[T]:
        """With `reports`, the function gets one more argument, to call with how much is done."""
        job: Job[T] = Job()
        request = pickle.dumps((function, args, reports, current_language()))
        if self.inline:
            _answer(request, lambda kind, value: _deliver(job, kind, value))
        else:
            self._jobs.put((job, request))
            self._last = job
        return job

    def finish(self) -> None:
        """Wait for every job so far."""
        if self._last:
            wait([self._last])
        self._last = None

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(OSError, ValueError):
                process.communicate()

    def _run(self) -> None:
        while True:
            try:
                job, request = self._jobs.get(timeout=self._idle_seconds if self._process else None)
            except queue.Empty:
                self.close()
                continue
            if job.set_running_or_notify_cancel():
                try:
                    self._exchange(job, request)
                except (OSError, EOFError, ValueError, pickle.PickleError) as error:
                    self.close()
                    job.set_exception(error)

    def _exchange(self, job: Job[Any], request: bytes) -> None:
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={**os.environ, WORKER_MARK: "1"},
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        pickle.dump(request, requests)
        requests.flush()
        while not job.done():
            _deliver(job, *pickle.load(answers))


def _deliver(job: Job[Any], kind: str, value: Any) -> None:
    if kind == "progress":
        job.progress = value
    elif kind == "result":
        job.set_result(value)
    else:
        job.set_exception(PlainError(value) if kind == "plain" else RuntimeError(value))


def _answer(request: bytes, send: Callable[[str, object], None]) -> None:
    try:
        function, args, reports, language = pickle.loads(request)
        if reports:
            args += (lambda done: send("progress", done),)
        with in_language(language):
            send("result", function(*args))
    except PlainError as error:
        send("plain", str(error))
    except Exception:
        send("fault", traceback.format_exc())


def serve() -> int:
    """The worker process's whole life. It ends with the pipe, so it never outlives the window."""
    if sys.platform != "win32":
        os.nice(5)
    sys.stdout = sys.stderr  # a stray print must not get into the pipe
    with suppress(EOFError, OSError), os.fdopen(0, "rb") as requests, os.fdopen(os.dup(1), "wb") as answers:

        def send(kind: str, value: object) -> None:
            answers.write(pickle.dumps((kind, value)))
            answers.flush()

        while True:
            _answer(pickle.load(requests), send)
            give_back_memory()
    return 0
