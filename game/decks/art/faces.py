"""An animal's card, front and back."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PIL import Image

from game.art.canvas import ImageCanvas, Words
from game.art.card_frame import BLEED, CARD, Finish, finished, start_card
from game.art.geometry import Box
from game.art.palette import ALERT, BARK, INK, PAPER, SOFT_INK, WHITE
from game.art.picture import Drawing
from game.art.text import missing_letters
from game.decks.art.categories import category_look, category_looks
from game.decks.art.portrait import portrait, portrait_sources
from game.decks.cards import TOP_SCORE, Card
from game.language.translation import _, in_language

_ROWS = Box(42, 594, 666, 345)
_FIGURE_ROOM = 150  # that a bar gives up to its figure
_WARNING = Drawing("icons/warning", WHITE)
_BEST = Drawing("icons/star", "#e2a21a")
_BACK = Drawing("cards/back", fill=True)


# Where its parts are, for whoever edits them on the card itself.
WINDOW, NAME_BOX, FACT_BOX = Box(26, 26, 698, 456), Box(48, 484, 654, 106), Box(56, 943, 638, 74)


def row_of(index: int, count: int) -> Box:
    height = min(_ROWS.h / count, 150)
    return Box(_ROWS.x, _ROWS.y + (_ROWS.h - count * height) / 2 + index * height, _ROWS.w, height)


def _row_parts(index: int, count: int) -> tuple[Box, Box, Box, Box]:
    """Icon, name, pips and number. With few rows there is room for the name to go above the pips."""
    row = row_of(index, count)
    x, y = row.x, row.centre[1]
    if count <= 3:
        return (
            Box.around((x + 56, y), 80),
            Box(x + 110, y - 54, 430, 62),
            Box(x + 113, y + 10, 416, 32),
            Box.around((x + 606, y), 116, 112),
        )
    return (
        Box.around((x + 39, y), min(row.h - 18, 54)),
        Box(x + 72, row.y, 232, row.h),
        Box(x + 310, y - 17, 262, 34),
        Box.around((x + 619, y), 84, 80),
    )


def _category_words(categories: tuple[str, ...], index: int, *, measured: bool = False) -> Words:
    count = len(categories)
    name = _row_parts(index, count)[1]
    return Words(
        categories[index],
        name._replace(w=min(name.w, 280)) if measured else name,
        48 if count <= 3 else 41,
        22,
        align="left",
    )


def figure_words(card: Card, index: int) -> Words:
    count = len(card.figures)
    row, pips = row_of(index, count), _row_parts(index, count)[2]
    box = Box(left := pips.right - _FIGURE_ROOM + 20, row.y + 3, row.right - 10 - left, row.h - 6)
    return Words(card.shown(index), box, 60 if count <= 3 else 44, 18)


def _card_words(card: Card) -> tuple[Words, Words, Words, Words]:
    """Name, scientific name, fact and credit."""
    return (
        Words(card.name, Box(48, 484, 654, 78) if card.scientific else Box(48, 490, 654, 98), 62, 30),
        Words(card.scientific, Box(48, 555, 654, 36), 28, 20, bold=False, italic=True),
        Words(card.fact, Box(56, 943, 638, 70), 27, 18, bold=False),
        Words(card.credit, Box(0, 0, 640, 36), 27, 16, bold=False),
    )


def card_problems(card: Card, categories: tuple[str, ...]) -> list[str]:
    """What would not show properly on this card, as sentences in the current language."""
    too_long = (
        _("The name is too long for the card, so its end is cut off."),
        _("The scientific name is too long for the card, so its end is cut off."),
        _("The fact is too long for the card, so its end is cut off."),
        _("The credit is too long for the card, so its end is cut off."),
    )
    checks = list(zip(_card_words(card), too_long, strict=True))
    for index in range(len(card.figures)):
        checks.append((figure_words(card, index), _("A figure is too long for the card, so its end is cut off.")))
    for index, name in enumerate(categories):
        message = _("The category “{category}” is too long for the card, so its end is cut off.")
        checks.append((_category_words(categories, index), message.format(category=name)))
    problems = [message for words, message in checks if not words.setting().fits]
    if letters := dict.fromkeys("".join(missing_letters(words.text) for words, _message in checks)):
        message = _("Our fonts lack these letters, so they show as question marks: {letters}")
        problems.append(message.format(letters=", ".join(f"{letter} (U+{ord(letter):04X})" for letter in letters)))
    return problems


@dataclass(frozen=True)
class CardFace:
    card: Card
    categories: tuple[str, ...]
    language: str
    finish: Finish = "screen"
    icons: tuple[str, ...] = ()

    def sources(self) -> tuple[Path, ...]:
        icons = (Drawing(icon) for icon, _colour in category_looks(self.categories, self.icons))
        return (*(drawing.sources()[0] for drawing in (_WARNING, _BEST, *icons)), *portrait_sources(self.card))

    def draw(self, width: int, height: int) -> Image.Image:
        card = self.card
        scene = partial(portrait, card, low_ink=self.finish == "low-ink")
        panel, trim = ("#fbe6dc", ALERT) if card.endangered else (PAPER, "#e2b04a")
        # Every frame is the same colour, so that a cut a little off the line does not show.
        canvas = start_card((width, height), self.finish, scene, BARK, panel, trim)
        name, scientific, fact, credit = _card_words(card)
        canvas.words(name, INK)
        canvas.words(scientific, SOFT_INK)
        canvas.words(fact.balanced(), SOFT_INK)
        if card.credit:
            length = credit.setting().width + 24
            label = Box(710 - length, 40, length, 36)
            canvas.box(label, PAPER, 18)
            canvas.words(credit._replace(box=Box.around(label.centre, credit.box.w, credit.box.h)), INK)
        if card.endangered:
            with in_language(self.language):
                _ribbon(canvas, _("Endangered"))
        for index in range(len(self.categories)):
            self._draw_row(canvas, index)
        return finished(canvas, self.finish)

    def _draw_row(self, canvas: ImageCanvas, index: int) -> None:
        count = len(self.categories)
        drawing, colour = category_look(self.categories, index, self.icons)
        icon, _name, pips, number = _row_parts(index, count)
        empty = "#e9cdc0" if self.card.endangered else "#e3d7b8"
        if self.finish == "low-ink":
            empty = "#e8e8e8"
        else:
            canvas.box(row_of(index, count).inset(3), WHITE, 22)
        canvas.picture(Drawing(drawing, colour), icon)
        canvas.words(_category_words(self.categories, index, measured=self.card.measured), INK)
        if self.card.measured:
            self._draw_figure(canvas, index, colour, empty)
            return
        # A gap after the fifth pip lets a child see a number without counting.
        step = (pips.w - 4) / 10
        for pip in range(10):
            box = Box(pips.x + pip * step + (7 if pip >= 5 else 0), pips.y, step - 5, pips.h)
            canvas.box(box, colour if pip < self.card.height(index) else empty, 9)
        canvas.words(Words(self.card.shown(index), number, 88 if count <= 3 else 60 if count < 6 else 54, 30), colour)

    def _draw_figure(self, canvas: ImageCanvas, index: int, colour: str, empty: str) -> None:
        """The bar is its rank in the deck, and a star marks the category in which it ranks best."""
        card, pips = self.card, _row_parts(index, len(self.categories))[2]
        bar, words = Box(pips.x, pips.y + 6, pips.w - _FIGURE_ROOM, pips.h - 12), figure_words(card, index)
        canvas.box(bar, empty, bar.h / 2)
        canvas.box(bar.cut_left(max(bar.w * card.height(index) / TOP_SCORE, bar.h))[0], colour, bar.h / 2)
        if card.height(index) and card.values[index] == max(card.values):  # a blank has no height
            canvas.picture(_BEST, Box.around((bar.right - 2, bar.centre[1]), 44))
        canvas.words(words, colour)


def _ribbon(canvas: ImageCanvas, text: str) -> None:
    """At the foot of the picture, where it hides no face."""
    top, middle, foot = 406, 434, 462
    words = Words(text, Box(96, top, 420, foot - top), 36, 26, align="left")
    end = words.box.x + words.setting().width + 36
    canvas.polygon([(14, foot), (26, foot), (26, foot + 14)], "#5c120c")
    canvas.polygon([(26, top - 4), (end + 9, top - 4), (end - 15, middle), (end + 9, foot + 4), (26, foot + 4)], WHITE)
    canvas.polygon([(14, top), (end, top), (end - 21, middle), (end, foot), (14, foot)], ALERT)
    canvas.picture(_WARNING, Box.around((64, middle - 1), 44))
    canvas.words(words, WHITE)


@dataclass(frozen=True)
class CardBack:
    finish: Finish = "screen"

    def sources(self) -> tuple[Path, ...]:
        return _BACK.sources()

    def draw(self, width: int, height: int) -> Image.Image:
        canvas = ImageCanvas(width, height, BLEED if self.finish == "bleed" else CARD, BARK)
        canvas.picture(_BACK, BLEED)
        return finished(canvas, self.finish)
