"""Writing files off the frame's path, one after another."""

import logging
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

log = logging.getLogger(__name__)


class Writer:
    def __init__(self, most_behind: int = 1) -> None:
        self.refused = False  # the disk would not take a file
        self._thread = ThreadPoolExecutor(1)
        self._writing: deque[Future[None]] = deque(maxlen=most_behind)

    def wait(self) -> None:
        for writing in self._writing:
            writing.result()

    def later(self, task: Callable[[], None]) -> None:
        """A slow disk holds up no frame, yet is never more than `most_behind` changes behind."""

        def attempt() -> None:
            try:
                task()
            except OSError as error:
                if not self.refused:
                    log.warning("Not saving: %s", error)
                self.refused = True

        if len(self._writing) == self._writing.maxlen:
            self._writing[0].result()
        self._writing.append(self._thread.submit(attempt))
