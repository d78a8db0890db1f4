"""For staff: saving an exhibit as one file, and loading one."""

from functools import partial
from pathlib import Path
from typing import Any

from game.decks.problems import brief
from game.engine.canvas import Canvas
from game.engine.controls import BACK, TARGET, Go, opening
from game.engine.pages import Note, Pager, draw_note
from game.engine.widgets import Button, button, with_row
from game.engine.worker import Job
from game.kiosk.drives import drive_name
from game.kiosk.exhibit_file import find_exhibits, load_exhibit, save_exhibit
from game.kiosk.scenes.staff_page import WatchingPage
from game.kiosk.watch import Watch
from game.language.speech import Prompt, heading
from game.language.translation import N_, _
from game.play.routes import Ask
from game.play.services import Services

_ON_A_PAGE, _NOTE_HEIGHT = 3, 170


class ExhibitScene(WatchingPage):
    def __init__(self, services: Services, watch: Watch) -> None:
        super().__init__(watch)
        self._services, self._pager = services, Pager()
        self._job: Job[Any] | None = None
        self._note: Note | None = None
        self._finding: Job[list[Path]] | None = None
        self._found: list[Path] = []
        self._find()

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._job or self._finding)

    def prompt(self) -> Prompt:
        return heading(_("Exhibit file"))

    def step(self) -> None:
        if self._job and self._job.done():
            self._finished(self._job)
        if self._finding and self._finding.done():
            self._found, self._finding = [] if self._finding.exception() else self._finding.result(), None
        if not self._job:
            super().step()

    def dropped(self, paths: tuple[Path, ...]) -> Go | None:
        return None if self._job else self._ask(paths[0])

    def draw(self, ui: Canvas) -> None:
        services, idle = self._services, not self._job
        buttons = [
            Button("find", "reload", self._find if idle else None, _("Look again")),
            Button("save", "export", self._save if idle else None, _("Save this exhibit"), primary=True),
        ]
        if services.offer.computer:
            buttons.insert(
                1, Button("folder", "folder", partial(services.reveal, services.folders.exports), _("Open folder"))
            )
        note, room = with_row(ui, ui.body, buttons).cut_top(_NOTE_HEIGHT * (1.7 if ui.tall else 1), 20)
        about = _(
            "One file carries the games on offer, the hours, the lines, the logo and the decks. "
            "Each kiosk keeps its own PIN, screen, layout and volume."
        )
        draw_note(ui, note, self._note or Note(about, "help", False) if idle else Note(_("Working…"), "clock", False))
        if not self._found:
            where = _("To load one, put it at the top of a USB drive or in the data folder, and look again.")
            draw_note(ui, room.cut_top(_NOTE_HEIGHT)[0], Note(where, "folder", False))
        shown, room = self._pager.leaf(ui, room, self._found, _ON_A_PAGE)
        rows = room.cut_top(min(room.h, _ON_A_PAGE * (TARGET + 30)))[0].rows(_ON_A_PAGE, 14)
        for number, (path, row) in enumerate(zip(shown, rows, strict=False)):
            own = path.parent in (services.folders.data, services.folders.exports)
            folder = _("this computer") if own else drive_name(path.parent)
            label = _("Load {name} from {folder}").format(name=brief(path.name), folder=folder)
            button(ui, f"load-{number}", row, "folder", self._ask(path) if idle else None, label)

    def _find(self) -> None:
        self._finding = self._services.long_jobs.submit(find_exhibits, self._services.folders)

    def _save(self) -> None:
        preferences = self._services.preferences
        preferences.wait()
        self._job = self._services.long_jobs.submit(save_exhibit, self._services.folders, preferences.file)

    def _ask(self, path: Path) -> Go:
        question = _("Replace this exhibit with {name}?").format(name=brief(path.name))
        return opening(Ask(partial(heading, question), "folder", partial(self._load, path), N_("Keep this one")))

    def _load(self, path: Path) -> Go:
        preferences = self._services.preferences
        preferences.wait()
        self._job = self._services.long_jobs.submit(load_exhibit, path, self._services.folders, preferences.file)
        return BACK

    def _finished(self, job: Job[Any]) -> None:
        self._job = None
        if failure := self._services.failure(job):
            self._note = Note(f"{failure} " + _("Nothing has changed."))
        elif saved := job.result():
            self._note = Note(_("Saved as {file}").format(file=saved), "check", False)
        else:
            self._note = Note(_("The exhibit is loaded."), "check", False)
        self.watch.look_now()
        self._find()
