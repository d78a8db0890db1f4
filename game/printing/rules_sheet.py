"""A game's rules on one page."""

from collections.abc import Iterator

from game.art.geometry import Box, Point
from game.art.palette import GO, LEAF, PAPER, SAND, SOFT_INK, WHITE
from game.art.picture import Drawing
from game.decks.art.categories import category_looks
from game.language.rulebook import Section
from game.language.translation import _
from game.printing.job import PAPERS, PrintJob
from game.printing.marks import Mark, OnPaper, Page, Patch, Stamp, area, label
from game.printing.pieces import deck_of

_COLUMNS, _GAP, _HEAD = 4, 3.0, 23.0
_NOTES = 12.5  # the height of the footnotes
_DIAGRAM = (56.0, 19.0)
_SCENES = ("animals/", "cards/")  # these fill a rectangle; the others stand free


def rules_page(job: PrintJob) -> Page:
    room = area(PAPERS[job.paper])
    low_ink = job.layout == "low-ink"
    book = job.kit.rulebook
    if job.deck and not job.deck.built_in and job.kit.for_deck:
        book = job.kit.for_deck(book, job.deck)
    marks: list[Mark] = [
        _drawing(book.cover, Box(room.x, room.y, 20, 20), WHITE, low_ink),
        label(_(book.title), Box(room.x + 24, room.y, 104, 13), 10, LEAF, bold=True),
        label(_("How to play"), Box(room.x + 24.3, room.y + 12.5, 104, 7), 5, SOFT_INK, bold=True),
        label(job.kit.contents(job), Box(room.x + 128.5, room.y + 2, 125.5, 4.5), 3.1, bold=True),
        label(_(book.credit), Box(room.x + 128.5, room.y + 7.5, 125.5, 13), 2.9, SOFT_INK),
    ]
    foot = _NOTES if book.notes else 0
    marks += _notes(book.notes, Box(room.x, room.bottom - foot, room.w, foot))
    width, height = (room.w + _GAP) / _COLUMNS, (room.h - _HEAD - foot + _GAP) / 2
    # All the bodies share the size at which the longest fits.
    trials = (label(_(section.body), _body(Box(0, 0, width - _GAP, height - _GAP)), 3.7) for section in book.sections)
    size = min(trial.words.setting().size / trial.words.grain for trial in trials)
    for number, section in enumerate(book.sections):
        row, column = divmod(number, _COLUMNS)
        box = Box(room.x + column * width, room.y + _HEAD + row * height, width - _GAP, height - _GAP)
        marks += _panel(section, number + 1, box, size, job)
    return Page(tuple(marks))


def _notes(notes: tuple[Section, ...], strip: Box) -> Iterator[Mark]:
    """Side by side, each as wide as its share of the words."""
    letters, x = sum(len(_(note.body)) for note in notes), strip.x
    for note in notes:
        width = strip.w * len(_(note.body)) / letters
        yield label(_(note.heading), Box(x + 3, strip.y + 0.8, width - 4, 4), 3.3, LEAF, bold=True)
        yield label(_(note.body), Box(x + 3, strip.y + 4.7, width - 4, strip.h - 4.7), 3.1)
        x += width


def _panel(section: Section, number: int, box: Box, text_size: float, job: PrintJob) -> Iterator[Mark]:
    low_ink = job.layout == "low-ink"
    ground = WHITE if low_ink else PAPER
    yield Patch(box, SAND, 4)
    yield Patch(box.inset(0.3), ground, 3.7)
    badge = Box(box.x + 3, box.y + 3, 7, 7)
    yield Patch(badge, GO, 3.5)
    yield label(str(number), badge, 4.4, bold=True, align="centre")
    yield label(_(section.heading), Box(box.x + 11.5, box.y + 3.7, box.w - 13, 6), 4.5, LEAF, bold=True)
    middle = (box.centre[0], box.y + 21)
    if section.diagram and job.kit.diagram:
        yield Stamp(OnPaper(job.kit.diagram(section.diagram, low_ink), ground), Box.around(middle, *_DIAGRAM))
    else:
        yield from _pictures(section, middle, ground, job)
    yield label(_(section.body), _body(box), text_size)


def _pictures(section: Section, centre: Point, ground: str, job: PrintJob) -> Iterator[Stamp]:
    scenes = section.drawings[0].startswith(_SCENES)
    width, step = (26.5, 28.5) if scenes else (17.0, 18.5)
    for n, name in enumerate(section.drawings):
        x = centre[0] + (n - (len(section.drawings) - 1) / 2) * step
        if name.startswith("categories/"):
            yield Stamp(OnPaper(Drawing(name, _colour_on_cards(name, job)), ground), Box.around((x, centre[1]), 13))
        else:
            yield _drawing(name, Box.around((x, centre[1]), width, 18.5), ground, job.layout == "low-ink")


def _colour_on_cards(icon: str, job: PrintJob) -> str:
    deck = deck_of(job)
    return dict(category_looks(deck.categories, deck.icons))[icon]


def _body(panel: Box) -> Box:
    return Box(panel.x + 3, panel.y + 32, panel.w - 6, panel.h - 33.5)


def _drawing(name: str, box: Box, ground: str, low_ink: bool) -> Stamp:
    scene = name.startswith(_SCENES)
    return Stamp(OnPaper(Drawing(name, fill=scene), ground, 0.1 if scene else 0, low_ink and scene), box)
