"""What marks a screen as the staff's."""

from game.engine.scene import Scene
from game.kiosk.watch import Watch


class StaffPage(Scene):
    """The corner does not ask for the PIN again while one is open."""


class WatchingPage(StaffPage):
    """One that shows the museum's content or its faults, as they now stand."""

    def __init__(self, watch: Watch) -> None:
        self.watch, self._news = watch, False
        watch.look_now()

    @property
    def busy(self) -> bool:
        return self._news or self.watch.reading

    def step(self) -> None:
        self._news = self.watch.step()
