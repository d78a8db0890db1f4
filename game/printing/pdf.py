"""Drawing pages into a PDF: pictures as lossless images, everything else as vectors and text."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from io import BytesIO
from math import ceil
from typing import Any, BinaryIO, NamedTuple

from PIL.PngImagePlugin import ChunkStream
from reportlab.lib.units import mm  # type: ignore[import-untyped]
from reportlab.pdfbase import pdfdoc, pdfmetrics  # type: ignore[import-untyped]
from reportlab.pdfbase.ttfonts import TTFont  # type: ignore[import-untyped]
from reportlab.pdfgen.canvas import Canvas  # type: ignore[import-untyped]

from game.art.cache import FaceCache
from game.art.canvas import Words, hexagon_corners
from game.art.geometry import Box, Point
from game.art.picture import Order
from game.art.text import BASELINE, Face, runs
from game.printing.job import PAPERS, PrintJob, title
from game.printing.marks import Label, Mark, Patch, Stamp, Stroke
from game.printing.pages import page_count, page_marks
from game.printing.second_painter import second_painter

DPI = 300
_EMBOLDEN = 0.045  # of the size
_DUPLEX = {"duplex-long": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}


class Document(NamedTuple):
    title: str
    language: str
    paper: str
    layout: str = "fronts"


def write_pdf(job: PrintJob, stream: BinaryIO, faces: FaceCache, progress: Callable[[float], None]) -> None:
    pages = [page_marks(job, index) for index in range(page_count(job))]
    write_pages(Document(title(job), job.language, job.paper, job.layout), pages, stream, faces, progress)


def write_pages(
    document: Document,
    pages: Sequence[Sequence[Mark]],
    stream: BinaryIO,
    faces: FaceCache,
    progress: Callable[[float], None],
) -> None:
    width, height = PAPERS[document.paper]
    pdf = Canvas(stream, (width * mm, height * mm), initialFontName=_font(Face()), lang=document.language)
    pdf.setTitle(document.title.encode(errors="replace").decode())
    pdf.setAuthor("Conifer Table")
    pdf.setViewerPreference("PrintScaling", "None")
    pdf.setViewerPreference("Duplex", _DUPLEX.get(document.layout, "Simplex"))
    # Each picture is stored once, however many pieces and copies show it.
    images = dict.fromkeys(image_of(mark) for marks in pages for mark in marks if isinstance(mark, Stamp))
    names = {image: f"picture{number}" for number, image in enumerate(images)}
    with second_painter(faces, list(names)):
        for done, image in enumerate(names):
            progress(0.95 * done / len(names))
            # drawImage would decode and compress each picture again, which takes far longer than all the rest.
            pdf._doc.addForm(names[image], _image_object(faces.png(*image), *image[1:]))
    for marks in pages:
        pdf.transform(mm, 0, 0, -mm, 0, height * mm)
        for mark in marks:
            _draw(pdf, mark, names)
        pdf.showPage()
    pdf.save()


def image_of(stamp: Stamp) -> Order:
    """The picture, and its size in pixels."""
    width, height = (ceil(round(length * DPI / 25.4, 3)) for length in stamp.box[2:])
    return stamp.picture, width, height


def _image_object(png: bytes, width: int, height: int) -> Any:
    """PDF reads the compressed rows of an RGB PNG just as they are."""
    names = {"Type": "XObject", "Subtype": "Image", "ColorSpace": "DeviceRGB", "Filter": "FlateDecode"}
    entries = {key: pdfdoc.PDFName(name) for key, name in names.items()}
    entries |= {"Width": width, "Height": height, "BitsPerComponent": 8}
    entries["DecodeParms"] = pdfdoc.PDFDictionary({"Predictor": 15, "Colors": 3, "Columns": width})
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), b"".join(_compressed_rows(png)))


def _compressed_rows(png: bytes) -> Iterator[bytes]:
    stream = BytesIO(png)
    stream.seek(8)  # the signature
    chunks = ChunkStream(stream)
    while stream.tell() < len(png):
        kind, _start, length = chunks.read()
        data = stream.read(length)
        chunks.crc(kind, data)
        if kind == b"IDAT":
            yield data


def _draw(pdf: Canvas, mark: Mark, names: dict[Order, str]) -> None:
    match mark:
        case Stamp(_, Box(x, y, w, h) as box, hexagon, turned):
            pdf.saveState()
            if hexagon:
                pdf.clipPath(_path(pdf, hexagon_corners(*box.centre, h)), stroke=0)
            pdf.transform(*((-w, 0, 0, h, x + w, y) if turned else (w, 0, 0, -h, x, y + h)))
            pdf.doForm(names[image_of(mark)])
            pdf.restoreState()
        case Stroke(points, colour, width):
            pdf.setStrokeColor(colour)
            pdf.setLineWidth(width)
            pdf.drawPath(_path(pdf, points))
        case Patch(box, colour, radius):
            pdf.setFillColor(colour)
            pdf.roundRect(*box, radius, stroke=0, fill=1)
        case Label(words, colour):
            pdf.setFillColor(colour)
            pdf.setStrokeColor(colour)
            _write(pdf, words)


def _path(pdf: Canvas, points: Sequence[Point]) -> Any:
    path = pdf.beginPath()
    path.moveTo(*points[0])
    for point in points[1:]:
        path.lineTo(*point)
    return path


def _write(pdf: Canvas, words: Words) -> None:
    setting, box = words.setting(), words.box
    size, step = setting.size / words.grain, setting.line_height / words.grain
    top = box.y if words.top else box.y + (box.h - step * len(setting.lines)) / 2
    pdf.saveState()
    pdf.scale(1, -1)  # the page's y runs downwards, which would mirror the letters
    pdf.setLineWidth(size * _EMBOLDEN)
    for number, line in enumerate(setting.lines):
        parts = runs(line, setting.face, size)
        length = sum(pdf.stringWidth(run, _font(face), run_size) for run, face, run_size in parts)
        x = box.x if words.align == "left" else box.centre[0] - length / 2
        text = pdf.beginText(x, -(top + number * step + size * BASELINE))
        for run, face, run_size in parts:
            text.setFont(_font(face), run_size)
            # reportlab reads only the regular weight of a variable font, so an outline makes it bold.
            text.setTextRenderMode(2 if face.fallback and face.bold else 0)
            text.textOut(run)
        text.setTextRenderMode(0)
        pdf.drawText(text)
    pdf.restoreState()


@cache
def _font(face: Face) -> str:
    pdfmetrics.registerFont(TTFont(face.path.stem, str(face.path)))
    return face.path.stem
