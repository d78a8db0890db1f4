"""A line that is being edited."""

from dataclasses import dataclass

from game.art.geometry import Box
from game.art.palette import GO_PALE, LEAF, WHITE
from game.engine.canvas import Canvas
from game.engine.text_keys import RUB_OUT


@dataclass
class TextEntry:
    text: str
    longest: int
    caret: int | None = None  # None while it is all selected, so that typing replaces it

    def type(self, letters: str) -> None:
        before, after = ("", "") if self.caret is None else (self.text[: self.caret], self.text[self.caret :])
        if letters == RUB_OUT:
            before = before[:-1]
        else:
            spaced = (" " if letter.isspace() else letter for letter in letters)
            before += "".join(filter(str.isprintable, spaced))[: max(self.longest - len(before + after), 0)]
        self.text, self.caret = before + after, len(before)

    def edit(self, key: str) -> bool:
        """False for a key that is not its own."""
        end = len(self.text)
        left, right = (1, end) if self.caret is None else (self.caret, self.caret)
        carets = {"left": max(left - 1, 0), "right": min(right + 1, end), "home": 0, "end": end, "all": None}
        if key == "delete" and (self.caret is None or self.caret < end):
            self.caret = None if self.caret is None else self.caret + 1
            self.type(RUB_OUT)
        self.caret = carets.get(key, self.caret)
        return key in carets or key == "delete"

    def draw(self, ui: Canvas, box: Box, size: float) -> None:
        selected = self.caret is None and bool(self.text)
        ui.fill(box, GO_PALE if selected else WHITE, 14)
        ui.ring(box, LEAF, 4, 14)
        shown = self.text if selected else f"{self.text[: self.caret]}|{self.text[self.caret or 0 :]}"
        room = int(box.w * box.h / 400)  # letters that fit at the smallest size
        ui.text(shown[max((self.caret or 0) - room, 0) :], box.inset(12, 3), size, align="left")
