"""Writing files off the frame's path, one after another."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

log = logging.getLogger(__name__)


class Writer:
    def __init__(self) -> None:
        self.refused = False  # the disk would not take a file
        self._thread = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None

    def wait(self) -> None:
        if self._writing:
            self._writing.result()

    def later(self, task: Callable[[], None]) -> None:
        """A slow disk holds up no frame, yet is never more than one change behind."""

        def attempt() -> None:
            try:
                task()
            except OSError as error:
                if not self.refused:
                    log.warning("Not saving: %s", error)
                self.refused = True

        self.wait()
        self._writing = self._thread.submit(attempt)
