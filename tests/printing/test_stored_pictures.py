"""The PDF takes its pictures from the cache's files, however they were packed."""

import random
from dataclasses import dataclass
from io import BytesIO

import pypdfium2 as pdfium
import pytest
from PIL import Image

from game.art.cache import FaceCache
from game.art.geometry import Box
from game.printing.marks import OnPaper, Stamp
from game.printing.pdf import Document, write_pages


@dataclass(frozen=True)
class Speckles:
    """With few levels it is packed as a drawing, and with many as a photo."""

    levels: int

    def sources(self):
        return ()

    def draw(self, width, height):
        noise = Image.frombytes("RGBA", (width, height), random.Random(0).randbytes(4 * width * height))
        return noise.point(lambda level: 255 - level % self.levels)


@pytest.mark.parametrize("levels", [1, 3, 256])
@pytest.mark.parametrize("size", [(1, 1), (61, 47)])
def test_a_stored_picture_keeps_every_pixel(tmp_path, levels, size):
    cache = FaceCache(tmp_path)
    cache.png(Speckles(levels), *size)
    assert cache.cached(Speckles(levels), *size).tobytes() == Speckles(levels).draw(*size).tobytes()


@pytest.mark.parametrize("levels", [3, 256])
def test_the_pdf_keeps_every_pixel(tmp_path, levels):
    picture, stream = OnPaper(Speckles(levels)), BytesIO()
    page = [Stamp(picture, Box(20, 20, 25.4, 25.4))]
    write_pages(Document("", "en", "a4"), [page], stream, FaceCache(tmp_path), lambda _share: None)
    pdf = pdfium.PdfDocument(stream.getvalue())
    (image,) = pdf[0].get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])
    assert image.get_bitmap().to_pil().convert("RGB").tobytes() == picture.draw(300, 300).convert("RGB").tobytes()
