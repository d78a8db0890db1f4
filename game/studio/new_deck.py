"""From what was dropped to a deck in the library."""

from functools import partial
from pathlib import Path

from game.decks.draft import Draft
from game.decks.library import place_in, writing
from game.decks.listing import already_in
from game.decks.problems import DeckError
from game.decks.store import drafting, keep_as, save_draft
from game.engine.canvas import Canvas
from game.engine.controls import BACK, Go, switching
from game.engine.pages import Note, Pager
from game.engine.scene import Scene
from game.engine.widgets import Button, with_row
from game.language.speech import Prompt, heading
from game.language.translation import _
from game.play.services import Services
from game.studio.deck_page import DeckPageScene
from game.studio.editor import Editor
from game.studio.intake import Intake


def usual_categories() -> tuple[str, ...]:
    return _("Size"), _("Speed"), _("Strength")


def blank_draft() -> Draft:
    return Draft.blank(usual_categories())


def empty_deck(library: Path) -> Path:
    with writing(library), drafting(library) as folder:
        save_draft(blank_draft(), folder)
        return keep_as(folder, place_in(library, _("My deck")))


def deck_scene(services: Services, sources: tuple[Path, ...]) -> Scene:
    if home := already_in(sources[0], services.folders.decks):
        return DeckPageScene(services, Editor(services, home))
    return NewDeckScene(services, sources)


class NewDeckScene(Scene):
    def __init__(self, services: Services, sources: tuple[Path, ...]) -> None:
        self._services, self._refusal = services, ""
        self._intake = Intake(services, sources, blank_draft(), None)

    @property
    def busy(self) -> bool:
        return not self._refusal

    def prompt(self) -> Prompt:
        return heading(_("New deck"))

    def back(self) -> Go:
        self._intake.abandon()
        return BACK

    def dropped(self, paths: tuple[Path, ...]) -> Go | None:
        return switching(partial(deck_scene, self._services, paths)) if self._refusal else None

    def step(self) -> Go | None:
        try:
            if self._refusal or not self._intake.step():
                return None
            editor = Editor(self._services, self._intake.finish(), tuple(self._intake.warnings))
        except DeckError as error:
            self._refusal = str(error)
            self._intake.abandon()
            return None
        return switching(partial(DeckPageScene, self._services, editor))

    def draw(self, ui: Canvas) -> None:
        if self._refusal:
            Pager().notes(
                ui,
                with_row(ui, ui.body, [Button("done", "back", BACK, _("Decks"), primary=True)]),
                [Note(self._refusal)],
            )
        else:
            self._intake.draw(ui, self.back)
