"""What is behind the lock. Going back from here shuts it again."""

from pathlib import Path

from game.art.palette import LEAF, SOFT_INK
from game.engine.canvas import Canvas
from game.engine.controls import Go, opening
from game.engine.scene import Scene
from game.engine.widgets import tappable
from game.language.speech import Prompt, heading
from game.language.translation import N_, _
from game.play.routes import BookCare, DeckPage, Print, Screen

# Each control's name, icon, title, description and route.
_PAGES = (
    ("decks", "cards", N_("Decks"), N_("Make cards from drawings, photos or a spreadsheet."), Screen.DECKS),
    ("print", "print", N_("Print"), N_("Make a paper kit of a game."), Print()),
    ("journals", "sticker", N_("Journals"), N_("Rename, print or delete a child's journal."), BookCare()),
    ("settings", "settings", N_("Settings"), N_("Sound, motion, text and pace."), Screen.SETTINGS),
    ("museum", "people", N_("Museum"), N_("Set this computer up for visitors."), Screen.MUSEUM),
)


class GrownUpsScene(Scene):
    def prompt(self) -> Prompt:
        return heading(_("For grown-ups"))

    def dropped(self, paths: tuple[Path, ...]) -> Go:
        return opening(DeckPage(paths))

    def draw(self, ui: Canvas) -> None:
        cells = ui.body.inset(20).grid(len(_PAGES), 2.6, 36, widest=780)
        for (name, icon, title, description, route), cell in zip(_PAGES, cells, strict=True):
            picture, words = tappable(ui, name, cell, opening(route), radius=44).inset(40, 30).cut_left(150, 40)
            ui.icon(icon, picture, LEAF)
            top, rest = words.at_most(words.w, 200).cut_top(84)
            ui.text(_(title), top, 60, align="left")
            ui.text(_(description), rest, 38, SOFT_INK, align="left", bold=False)
