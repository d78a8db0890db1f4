"""A child's journal on one page."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from game.art.cache import FaceCache
from game.art.collage import COLLAGE_ASPECT, Collage
from game.art.geometry import Box
from game.art.palette import HAZE, INK, LEAF, SOFT_INK
from game.art.picture import Drawing
from game.art.sticker import Sticker
from game.language.guide import guide
from game.language.translation import _, in_language
from game.printing.job import PAPERS, slug
from game.printing.marks import Mark, OnPaper, Patch, Stamp, area, label
from game.printing.output import Progress, plainly
from game.printing.preview import drawn_page, sources_of
from game.storage.files import replacing, unused
from game.storage.folders import Folders
from game.storage.journal_values import Arrangement

PICTURES = 4  # along its foot
_HEAD, _NAME, _GAP = 22.0, 6.6, 3.0


@dataclass(frozen=True)
class Poster:
    avatar: str
    name: str  # empty leaves the title out
    stickers: tuple[str, ...]
    cones: int
    pictures: tuple[Arrangement, ...]
    paper: str
    language: str

    @property
    def title(self) -> str:
        return _("{name}'s journal").format(name=self.name)

    def marks(self) -> list[Mark]:
        with in_language(self.language):
            head, room = area(PAPERS[self.paper]).cut_top(_HEAD, _GAP)
            height = (room.w - _GAP * (PICTURES - 1)) / PICTURES / COLLAGE_ASPECT
            foot, room = room.cut_bottom(height, _GAP) if self.pictures else (room, room)
            frames = zip(self.pictures, foot.grid(len(self.pictures), COLLAGE_ASPECT, _GAP), strict=True)
            pictures = [Stamp(OnPaper(Collage(picture)), frame) for picture, frame in frames]
            return [*self._head(head), *self._stickers(room), *pictures]

    def _head(self, head: Box) -> Iterator[Mark]:
        face, rest = head.cut_left(_HEAD, 5)
        number, rest = rest.cut_right(22)
        cone, rest = rest.cut_right(16, 4)
        yield Stamp(OnPaper(Drawing(f"avatars/{self.avatar}")), face)
        if self.name:
            yield label(self.title, rest.cut_top(15)[0], 12, LEAF, bold=True)
        met = _("Animals met: {met} of {all}").format(met=len(guide().keys() & self.stickers), all=len(guide()))
        yield label(met, rest.cut_bottom(6.5)[0], 5, SOFT_INK, bold=True)
        yield Stamp(OnPaper(Drawing("props/cone")), cone.fit())
        yield label(str(self.cones), number, 10, bold=True, align="centre")

    def _stickers(self, room: Box) -> Iterator[Mark]:
        yield Patch(room, HAZE, 4)
        for (animal, entry), cell in zip(guide().items(), room.inset(1.5).grid(len(guide()), 0.8, 0.6), strict=True):
            name, picture = cell.cut_bottom(_NAME)
            met = animal in self.stickers
            yield Stamp(OnPaper(Sticker(animal, met), HAZE), picture.fit())
            yield label(_(entry.name) if met else "?", name, 2.6, INK if met else SOFT_INK, bold=True, align="centre")

    def sources(self) -> tuple[Path, ...]:
        return sources_of(self.marks())

    def draw(self, width: int, height: int) -> Image.Image:
        return drawn_page(self.marks(), self.paper, width, height)


def make_poster(poster: Poster, folders: Folders, progress: Progress) -> Path:
    from game.printing.pdf import Document, write_pages  # only a PDF needs reportlab

    out = unused(folders.prints / f"journal-{slug(poster.name) or poster.avatar}-{poster.paper}.pdf")
    with plainly(out), replacing(out) as stream:
        document = Document(poster.title, poster.language, poster.paper)
        write_pages(document, [poster.marks()], stream, FaceCache(folders.faces), progress)
    return out
