"""A panorama with a child's tokens or stickers on it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image

from game.art.canvas import ImageCanvas, rounded
from game.art.geometry import Box
from game.art.picture import ART, Drawing, Picture
from game.art.sticker import Sticker
from game.storage.journal_values import Arrangement, Piece

COLLAGE_ASPECT = 2.0


@cache
def drawn(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (ART / folder).glob("*.svg") if not path.stem.endswith("-tall")))


def panorama_of(arrangement: Arrangement) -> str:
    known = arrangement.panorama in drawn("panoramas")
    return f"panoramas/{arrangement.panorama if known else Arrangement().panorama}"


def piece_box(board: Box, piece: Piece) -> Box:
    _name, x, y, size = piece
    return Box.around(board.at(x, y), size * board.h)


@dataclass(frozen=True)
class Collage:
    arrangement: Arrangement

    def sources(self) -> tuple[Path, ...]:
        pictures = (Drawing(panorama_of(self.arrangement)), *(picture for picture, _piece in self._pieces()))
        return tuple(path for picture in pictures for path in picture.sources())

    def draw(self, width: int, height: int) -> Image.Image:
        board = Box(0, 0, width, height)
        canvas = ImageCanvas(width, height, board)
        canvas.picture(Drawing(panorama_of(self.arrangement), fill=True), board)
        for picture, piece in self._pieces():
            canvas.picture(picture, piece_box(board, piece))
        return rounded(canvas.image, height * 0.045)

    def _pieces(self) -> Iterator[tuple[Picture, Piece]]:
        for piece in self.arrangement.pieces:
            if piece[0] in drawn("tokens"):
                yield Drawing(f"tokens/{piece[0]}"), piece
            elif piece[0] in drawn("animals"):
                yield Sticker(piece[0]), piece
