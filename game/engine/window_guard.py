"""When and how a kiosk's window takes the screen back."""

import logging
from collections import deque
from enum import Enum, auto

GRACE = 0.5  # seconds, as are these; a window manager's own steps are over by then
SETTLING = 1.5  # for a new window
LONGEST_WAIT = 15.0
QUARREL, QUARREL_WITHIN = 10, 60.0  # so many losses mean a rival that also takes the screen back

log = logging.getLogger(__name__)


class Loss(Enum):
    HIDDEN = "was minimised, unmapped or left on another desktop"
    DISPLACED = "was taken out of full screen"
    COVERED = "was covered by another window"
    UNFOCUSED = "lost the focus"


class Remedy(Enum):
    RAISE = auto()
    # Any window manager shows a new window. Asked to show an old one it may refuse, and SDL then waits for ever.
    REOPEN = auto()
    GRAB = auto()


class WindowGuard:
    def __init__(self) -> None:
        self.loss: Loss | None = None
        self.restorations = 0
        self._tries = 0
        self._due = self._settled = 0.0
        self._recent: deque[float] = deque(maxlen=QUARREL)

    def opened(self, now: float) -> None:
        self._settled = now + SETTLING

    def remedy(self, loss: Loss | None, now: float) -> Remedy | None:
        """Given how the window stands now."""
        if loss is None:
            tried, self.loss, self._tries = self._tries, None, 0
            if tried:
                log.info("The window is back")
            return Remedy.GRAB if tried else None
        if now < self._settled:
            return None
        if self.loss is None:
            quarrel = len(self._recent) == QUARREL and now - self._recent[0] < QUARREL_WITHIN
            self._due = now + (LONGEST_WAIT if quarrel else GRACE)
        self.loss = loss
        if now < self._due:
            return None
        self._tries += 1
        self._due = now + min(self._tries, LONGEST_WAIT)
        if self._tries == 1:
            log.warning("The window %s; bringing it back", loss.value)
            self.restorations += 1
            self._recent.append(now)
        raising_may_do = loss is Loss.COVERED or (loss is Loss.UNFOCUSED and self._tries == 1)
        return Remedy.RAISE if raising_may_do else Remedy.REOPEN
