"""What the screens of an open deck share: typing, photos on their way in, and files being made."""

from abc import abstractmethod
from pathlib import Path

from game.decks.problems import DeckError
from game.engine.canvas import Canvas
from game.engine.controls import Go
from game.engine.scene import Scene
from game.play.services import Services
from game.studio.cursor import Cursor
from game.studio.editor import Editor
from game.studio.errand import Errand
from game.studio.intake import Intake


class StudioPage(Scene):
    def __init__(self, services: Services, editor: Editor, cursor: Cursor) -> None:
        self.services, self.editor, self.cursor = services, editor, cursor
        self.errand = Errand(services)
        self.intake: Intake | None = None

    @property
    def busy(self) -> bool:
        return bool(self.intake) or self.errand.running or self.editor.busy

    def step(self) -> Go | None:
        if self.intake:
            self._step_intake(self.intake)
            return None
        self.editor.step()
        self.cursor.check()
        self.typing = self.cursor.at is not None
        return self.errand.step()

    def typed(self, text: str) -> None:
        self.cursor.typed(text)

    def edited(self, key: str) -> bool:
        return not self.intake and not self.errand.running and self.cursor.key(key)

    def bring_in(self, paths: tuple[Path, ...], row: int | None = None) -> None:
        if not (self.intake or self.editor.opening or self.editor.refusal):
            self.cursor.close()
            self.intake = Intake(self.services, paths, self.editor.draft, self.editor.folder, row)

    def cancel(self) -> None:
        if self.intake:
            self.intake.abandon()
        self.intake = None

    def _step_intake(self, intake: Intake) -> None:
        try:
            if not intake.step():
                return
            intake.finish()
            self.intake = None
            self.editor.warnings += tuple(intake.warnings)
            self.editor.look_at_files()
            self.editor.change(intake.draft)
            if intake.warnings:
                self.services.preferences.notify(str(intake.warnings[0]))
        except DeckError as error:
            self.services.preferences.notify(str(error))
            self.cancel()

    def draw(self, ui: Canvas) -> None:
        if self.intake:
            self.intake.draw(ui, self.cancel)
        elif self.errand.running:
            self.errand.draw(ui)
        elif not self.editor.opening:
            self.draw_page(ui)

    @abstractmethod
    def draw_page(self, ui: Canvas) -> None: ...
