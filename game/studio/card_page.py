"""One card, edited on the card itself."""

import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.art.card_frame import CARD, CARD_ASPECT
from game.art.geometry import Box
from game.art.palette import PAPER, SOFT_INK, WHITE
from game.decks.arrivals import with_picture
from game.decks.art.faces import FACT_BOX, NAME_BOX, WINDOW, CardFace, row_of
from game.decks.cards import Card
from game.decks.choices import KeptPicture
from game.decks.pictures import cut_out_of, is_picture
from game.decks.problems import brief
from game.decks.sheet_reading import MAX_ANIMALS
from game.decks.sheets.columns import CATEGORY, CREDIT, FACT, NAME
from game.decks.store import place_for
from game.engine.canvas import Canvas
from game.engine.controls import BACK, TARGET, Control, Go
from game.engine.pages import Note, draw_note
from game.engine.widgets import Button, draw_buttons
from game.language.speech import Prompt, heading
from game.language.translation import _
from game.play.services import Services
from game.studio.cursor import Cursor
from game.studio.editor import Editor
from game.studio.framing import Framer
from game.studio.grid import toggle_endangered
from game.studio.other_language import draw_other_language, language_typed
from game.studio.page import StudioPage
from game.studio.remarks import card_notes
from game.studio.score_stumps import ScoreStumps

_CREDIT, _RIBBON = Box(416, 32, 300, 56), Box(14, 402, 330, 66)  # on the card
_TOOLS, _NOTES, _OTHER_LANGUAGE = 300, 190, 132


class CardPageScene(StudioPage):
    def __init__(self, services: Services, editor: Editor, row: int) -> None:
        super().__init__(services, editor, Cursor(editor, adds_cards=False))
        self._row = row
        self._framer, self._stumps = (
            Framer(services, editor, self.errand),
            ScoreStumps(editor, self.cursor, services.sound),
        )
        self._shown: CardFace | None = None  # the last that was ready, which stands in for the next
        if not editor.draft.text(row, NAME):
            self.cursor.open((row, editor.draft.column_of(NAME)))

    def prompt(self) -> Prompt:
        return heading(_("Card {number} of {count}").format(number=self._row + 1, count=len(self.editor.draft.rows)))

    def back(self) -> Go | None:
        go = None if self.intake or self.errand.choosing else BACK
        self.cancel()
        return go

    def dropped(self, paths: tuple[Path, ...]) -> None:
        """One photo is for this card, and more are new cards."""
        if all(map(is_picture, paths)):
            self.bring_in(paths, None if paths[1:] else self._row)

    def step(self) -> Go | None:
        go = super().step()
        if self.editor.opening:
            return go
        wanted, rows = self.cursor.at[0] if self.cursor.at else self._row, self.editor.cards
        self._row = min(rows, key=lambda row: (abs(row - wanted), -row), default=0)
        return go if rows else BACK

    def draw_page(self, ui: Canvas) -> None:
        if not (card := self.editor.cards.get(self._row)):
            return
        top, rest = (
            ui.body.cut_top(840, 20)
            if ui.tall
            else ui.body.cut_left(_TOOLS + 24 + min(ui.body.h, 900) * CARD_ASPECT, 24)
        )
        tools, face = top.cut_left(_TOOLS, 24)
        buttons = self._framer.buttons(card, partial(self.errand.choose, self.dropped, several=False))
        draw_buttons(
            ui, [cell for row in tools.at_most(tools.w, 720).rows(4, 16) for cell in row.columns(2, 12)], buttons
        )
        self._draw_card(ui, face.fit(CARD_ASPECT), card)
        foot, rest = rest.cut_bottom(TARGET, 16)
        other, rest = rest.cut_bottom(_OTHER_LANGUAGE, 10)
        draw_other_language(ui, other, self.editor, self.cursor, self._row, card)
        notes, stumps = rest.cut_bottom(_NOTES, 10)
        self._stumps.draw(ui, stumps, self._row, card)
        how = Note(
            _("Pull a stump up for a score, or tap the card to type. Drag the picture to move it."), "touch", False
        )
        remarks = card_notes(self.editor, self._row)[:2] or [how]
        for note, box in zip(remarks, notes.rows(len(remarks), 8), strict=True):
            draw_note(ui, box, note)
        steps = self._steps()
        draw_buttons(ui, foot.grid(len(steps), gap=16), steps)

    def _draw_card(self, ui: Canvas, box: Box, card: Card) -> None:
        face, draft = self.editor.face(card, language_typed(self.editor, self.cursor)), self.editor.draft
        if ui.picture(face, box):
            self._shown = face
        elif not self._shown or not ui.picture(self._shown, box):
            ui.fill(box, PAPER, 36)

        def on_card(part: Box) -> Box:
            return box.part(part.x / CARD.w, part.y / CARD.h, part.w / CARD.w, part.h / CARD.h)

        if card.picture:
            self._framer.offer(ui, on_card(WINDOW), card)
        refused = brief(draft.text(self._row, NAME)) or _("Its name")
        self._draw_field(ui, "name", on_card(NAME_BOX), draft.column_of(NAME), "" if card.name else refused)
        for index, column in enumerate(categories := draft.columns_of(CATEGORY)):
            row = on_card(row_of(index, len(categories)))
            self._draw_field(ui, f"figure-{index}", row.cut_right(row.w * 0.55)[0], column, "")
        self._draw_field(
            ui, "fact", on_card(FACT_BOX), draft.column_of(FACT), "" if card.fact else _("A fact about it")
        )
        self._draw_field(
            ui, "artist", on_card(_CREDIT), draft.column_of(CREDIT), "" if card.credit else _("Who drew it?")
        )
        if not card.endangered:
            _draw_blank(ui, on_card(_RIBBON), _("Endangered?"))
        ui.add(
            Control("endangered", on_card(_RIBBON), partial(toggle_endangered, self.editor, self._row), 14, fine=True)
        )

    def _draw_field(self, ui: Canvas, name: str, box: Box, column: int, blank: str) -> None:
        if self.cursor.at == (self._row, column):
            self.cursor.entry.draw(ui, box, min(box.h * 0.6, 48))
        elif blank:
            _draw_blank(ui, box, blank)
        ui.add(Control(name, box, self.cursor.opener((self._row, column)), 14, fine=True))

    def _steps(self) -> list[Button]:
        editor, rows = self.editor, list(self.editor.cards)
        here = rows.index(self._row)
        return [
            Button("delete", "trash", self._delete),
            Button("copy", "copy", self._copy if len(editor.draft.rows) < MAX_ANIMALS else None),
            Button("undo", "undo", self.cursor.undo if editor.can_undo else None, repeats=True),
            Button("previous", "back", partial(self._turn_to, rows[here - 1]) if here else None, repeats=True),
            Button("next", "next", partial(self._turn_to, rows[here + 1]) if rows[here + 1 :] else None, repeats=True),
            Button("done", "check", BACK, primary=True),
        ]

    def _turn_to(self, row: int) -> None:
        self.cursor.close()
        self._row, self._shown = row, None

    def _delete(self) -> None:
        self.cursor.close()
        self.editor.change(self.editor.draft.without_card(self._row))
        self.services.sound.effect("whoosh")
        self.services.preferences.notify(_("The card is deleted. Undo brings it back."))

    def _copy(self) -> None:
        """With a picture of its own, so that it can be framed by itself."""
        editor, card = self.editor, self.editor.cards[self._row]
        draft = editor.draft.with_copy(self._row)
        if card.picture:
            with suppress(OSError):
                copy = shutil.copyfile(card.picture, place_for(card.picture, editor.folder, card.picture.suffix))
                if card.framing.cut_out:
                    cut_out_of(copy).parent.mkdir(exist_ok=True)
                    shutil.copyfile(cut_out_of(card.picture), cut_out_of(copy))
                draft = with_picture(draft, self._row + 1, copy, KeptPicture(copy.stat().st_size, card.framing))
        editor.look_at_files()
        editor.change(draft)
        self._turn_to(self._row + 1)


def _draw_blank(ui: Canvas, box: Box, words: str) -> None:
    ui.fill(box.inset(2, 4), WHITE, 14)
    pencil, rest = box.inset(14, 6).cut_left(30, 10)
    ui.icon("pencil", pencil, SOFT_INK)
    ui.text(words, rest, 30, SOFT_INK, align="left", bold=False)
