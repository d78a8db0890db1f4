"""One deck: its cards, a grid to type them in, its columns, and what is said about it."""

from functools import partial
from pathlib import Path

from game.art.geometry import Box
from game.art.palette import BLUSH, HAZE, LEAF
from game.decks.arrivals import sheet_among
from game.decks.sheet_reading import MAX_ANIMALS
from game.decks.sheets.columns import NAME
from game.engine.canvas import Canvas
from game.engine.chart import draw_chart
from game.engine.controls import BACK, Go, opening, switching
from game.engine.pages import Note, Pager
from game.engine.widgets import Button, draw_buttons, with_row
from game.language.speech import Prompt, heading
from game.language.translation import N_, _, current_language
from game.play.game import deck_game
from game.play.routes import DeckPage, Print, Setup
from game.play.services import Services
from game.studio.card_page import CardPageScene
from game.studio.card_wall import draw_wall
from game.studio.columns import draw_columns, draw_field
from game.studio.cursor import DECK_NAME, Cursor
from game.studio.editor import Editor
from game.studio.errand import drawing_sheets
from game.studio.grid import draw_grid, first_gap
from game.studio.jobs import export
from game.studio.page import StudioPage
from game.studio.remarks import deck_notes, finished_deck, needs

_TABS = (
    ("cards", "cards", N_("Cards")),
    ("grid", "text", N_("Type")),
    ("columns", "chart", N_("Categories")),
    ("notes", "hint", N_("Advice")),
    ("share", "export", N_("Share")),
)
_STRIP, _NOTES = 76, 384


class DeckPageScene(StudioPage):
    def __init__(self, services: Services, editor: Editor) -> None:
        super().__init__(services, editor, Cursor(editor, adds_cards=True))
        self._tab, self._pager = "cards", Pager()

    def prompt(self) -> Prompt:
        return heading(_("Card studio"))

    def back(self) -> Go | None:
        if self.intake or self.errand.choosing:
            self.cancel()
            return None
        self.cursor.close()
        self.editor.close()
        return BACK

    def dropped(self, paths: tuple[Path, ...]) -> Go | None:
        """Photos join this deck, and a sheet is another."""
        if not sheet_among(paths):
            self.bring_in(paths)
        elif not self.intake and self.back():
            return switching(DeckPage(paths))
        return None

    def draw_page(self, ui: Canvas) -> None:
        editor = self.editor
        if editor.refusal:
            folder = Button(
                "folder", "folder", partial(self.services.reveal, editor.folder), _("Open folder"), primary=True
            )
            self._pager.notes(ui, with_row(ui, ui.body, [folder]), [Note(editor.refusal)])
            return
        room = self._draw_strip(ui, self._draw_tabs(ui, with_row(ui, ui.body, self._buttons())))
        if self._tab == "grid":
            draw_grid(ui, room, editor, self.cursor, self._pager)
        elif self._tab == "columns":
            draw_columns(ui, room, editor, self.cursor, self._pager)
        elif self._tab == "notes":
            self._draw_notes(ui, room)
        elif self._tab == "share":
            buttons = self._sharing()
            draw_buttons(ui, room.grid(len(buttons), 1.5, 24, widest=420), buttons)
        elif editor.cards:
            draw_wall(ui, room, editor, self._pager, lambda row: partial(self._edit, row))
        else:
            ui.fill(room, HAZE, 40)
            picture, words = room.inset(40).at_most(1100, 460).cut_top(240, 20)
            ui.icon("picture", picture, LEAF)
            ui.text(_("Drop photos of the drawings here, or their folder. Each becomes a card."), words, 54)

    def _buttons(self) -> list[Button]:
        editor, deck = self.editor, finished_deck(self.editor)
        some = deck and editor.problems
        play = _("Play with {count}").format(count=len(deck.cards)) if deck and some else _("Play")
        room_for_more = len(editor.draft.rows) < MAX_ANIMALS
        return [
            Button(
                "photos",
                "picture",
                partial(self.errand.choose, self.dropped),
                _("Add photos"),
                primary=not editor.cards,
            ),
            Button("add", "plus", self._add if room_for_more else None, _("New card")),
            Button("undo", "undo", self.cursor.undo if editor.can_undo else None, _("Undo"), repeats=True),
            Button("play", "play", self._play if deck else None, play, primary=bool(deck) and not some),
        ]

    def _sharing(self) -> list[Button]:
        services, deck, table = self.services, self.editor.deck, self.editor.table
        categories = dict(table.category_wordings).get(current_language(), table.categories)
        return [
            Button("print", "print", self._print if deck else None, _("Print the cards")),
            Button("export", "export", self._export, _("Export as one file")),
            Button("folder", "folder", partial(services.reveal, self.editor.folder), _("Open folder")),
            *drawing_sheets(services, self.errand, categories),
        ]

    def _draw_tabs(self, ui: Canvas, room: Box) -> Box:
        editor = self.editor
        typing_next = bool(editor.cards and editor.problems) and self._tab == "cards"
        tabs = [
            Button(
                name,
                icon,
                partial(self._show, name),
                _(label),
                primary=typing_next and name == "grid",
                chosen=name == self._tab,
            )
            for name, icon, label in _TABS
        ]
        bar, room = room.cut_top(150, 20) if ui.tall else room.cut_left(220, 24)
        draw_buttons(ui, bar.columns(len(tabs), 14) if ui.tall else bar.rows(len(tabs), 16), tabs)
        return room

    def _draw_strip(self, ui: Canvas, room: Box) -> Box:
        """The deck's name, and how far it has come."""
        strip, room = room.cut_top(2 * _STRIP + 10 if ui.tall else _STRIP, 18)
        name, state = strip.rows(2, 10) if ui.tall else strip.cut_left(strip.w * 0.36, 16)
        draw_field(ui, "deck-name", name, self.cursor, DECK_NAME, self.editor.folder.name)
        ui.fill(state, BLUSH if self.editor.problems else HAZE, 14)
        ui.text(needs(self.editor), state.inset(18, 4), 34, align="left")
        return room

    def _draw_notes(self, ui: Canvas, room: Box) -> None:
        reviewed, notes = self.editor.reviewed, deck_notes(self.editor)
        if reviewed and reviewed.balance:
            chart, room = room.cut_bottom(room.h * 0.3 if ui.tall else room.h - _NOTES - 16, 16)
            columns = [(f"{each.low}–{each.high}", each.games, each.games) for each in reviewed.balance.bins]
            draw_chart(ui, chart, _("Simulated games, by how many flips they took"), columns)
        self._pager.notes(ui, room, notes or [Note(_("Trying the deck out…"), "clock", False)])

    def _show(self, tab: str) -> None:
        self.cursor.close()
        self._tab, self._pager = tab, Pager()
        if tab == "grid":
            self.cursor.open(first_gap(self.editor))

    def _edit(self, row: int) -> Go:
        self.cursor.close()
        return opening(partial(CardPageScene, self.services, self.editor, row))

    def _add(self) -> Go | None:
        draft = self.editor.draft
        self.editor.change(draft.with_card({}))
        if self._tab != "grid":
            return self._edit(len(draft.rows))
        self.cursor.open((len(draft.rows), draft.column_of(NAME)))
        return None

    def _saved(self) -> Path:
        """The deck's folder, once the last key has reached it."""
        self.cursor.close()
        self.editor.wait()
        return self.editor.folder

    def _play(self) -> Go:
        folder = self._saved()  # first, since a new name moves the pictures
        deck = finished_deck(self.editor) if self.editor.problems else folder
        return opening(Setup(deck_game(self.services.games.values()).name, deck))

    def _print(self) -> Go:
        self._saved()
        return opening(Print(self.editor.deck))

    def _export(self) -> None:
        job = self.services.long_jobs.submit(export, self._saved(), self.services.folders.exports, reports=True)
        self.errand.start(_("Making the file…"), job, self._exported)

    def _exported(self, file: Path) -> None:
        self.services.preferences.notify(_('Drop "{name}" on the game on another computer.').format(name=file.name))
        self.services.reveal(file.parent)
