"""For staff: what is wrong with the settings, the museum's content or the machine."""

from game.engine.canvas import Canvas
from game.engine.pages import Note, Pager
from game.kiosk.scenes.staff_page import WatchingPage
from game.kiosk.watch import Watch
from game.language.speech import Prompt, heading
from game.language.translation import _


class ProblemsScene(WatchingPage):
    def __init__(self, watch: Watch) -> None:
        super().__init__(watch)
        self._pager = Pager()

    def prompt(self) -> Prompt:
        return heading(_("Problems"))

    def draw(self, ui: Canvas) -> None:
        none = (
            Note(_("Looking…"), "clock", False) if self.watch.reading else Note(_("No problems found."), "check", False)
        )
        self._pager.notes(ui, ui.body, [Note(str(fault)) for fault in self.watch.faults] or [none])
