"""One animal in the field guide."""

from dataclasses import replace

from game.art.covers import Cover
from game.art.cutout import Cutout
from game.art.geometry import Box
from game.art.palette import ALERT, BLUSH, INK, LEAF, PAPER, SOFT_INK
from game.art.picture import Drawing
from game.engine.canvas import Canvas
from game.engine.pages import leafed_sheet
from game.engine.scene import Scene
from game.language.guide import CHILD_CM, Entry, guide
from game.language.lines import words
from game.language.speech import Prompt
from game.language.translation import _

_CHILD_ASPECT = 116 / 300
_MEADOW = "#d5e8c0"


class GuidePageScene(Scene):
    def __init__(self, animal: str) -> None:
        self._animal = animal if animal in guide() else next(iter(guide()))

    def prompt(self) -> Prompt:
        entry = guide()[self._animal]
        return replace(words(*entry.sentences()), heading=_(entry.name))

    def draw(self, ui: Canvas) -> None:
        entry = guide()[self._animal]
        room = leafed_sheet(ui, self._leaf)
        pictures, text = room.cut_top(room.h * 0.52, 20) if ui.tall else room.cut_left(room.w * 0.5, 34)
        picture, size = (
            pictures.columns(2, 18) if pictures.w > 1.5 * pictures.h else pictures.cut_top(pictures.h * 0.62, 18)
        )
        ui.picture(Cover(f"animals/{self._animal}"), picture.at_most(picture.h * 1.7, picture.w / 1.3))
        self._draw_size(ui, size, entry)
        name, text = text.cut_top(54, 6)
        ui.text(entry.scientific, name, 38, SOFT_INK, align="left", bold=False, italic=True)
        notes = [("star", LEAF, PAPER, _(fact)) for fact in entry.facts]
        if entry.endangered:
            notes += [("warning", ALERT, BLUSH, " ".join(entry.danger())), ("heart", LEAF, _MEADOW, _(entry.help))]
        for (icon, colour, ground, note), row in zip(
            notes, text.at_most(text.w, 280 * len(notes)).rows(len(notes), 12), strict=True
        ):
            ui.fill(row, ground, 22)
            mark, sentence = row.inset(16, 6).cut_left(56, 18)
            ui.icon(icon, mark, colour)
            ui.text(note, sentence, 38 if entry.endangered else 48, INK, align="left", bold=False)

    def _draw_size(self, ui: Canvas, box: Box, entry: Entry) -> None:
        """To one scale. A ring finds an animal that is only a speck beside the child."""
        ui.fill(box, _MEADOW, 24)
        label, room = box.inset(22, 14).cut_bottom(44, 14)
        ui.text(_("{size}, beside a five-year-old").format(size=entry.size()), label, 28)
        wide, high = entry.drawn_cm
        per_cm = min(room.h / max(CHILD_CM, high), (room.w - 60) / (CHILD_CM * _CHILD_ASPECT + wide))
        tall, long = CHILD_CM * per_cm, wide * per_cm
        child = Box(
            room.centre[0] - (tall * _CHILD_ASPECT + 50 + long) / 2, room.bottom - tall, tall * _CHILD_ASPECT, tall
        )
        animal = Box(child.right + 50, room.bottom - high * per_cm, long, high * per_cm)
        ui.picture(Drawing("props/child"), child)
        if max(animal.w, animal.h) < 36:
            ui.ring(Box.around(animal.centre, 44), LEAF, 4, 22)
        ui.picture(Cutout(self._animal), animal)

    def _leaf(self, by: int) -> None:
        animals = list(guide())
        self._animal = animals[(animals.index(self._animal) + by) % len(animals)]
