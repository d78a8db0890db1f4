"""Writing a kit to disk, whole or not at all."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from game.art.cache import FaceCache
from game.decks.deck import BUILT_IN_SHEET, built_in_deck
from game.errors import PlainError
from game.language.translation import _, in_language
from game.printing.destination import replaceable, spare_inputs
from game.printing.export_folder import write_folder
from game.printing.exports import exports
from game.printing.job import LAYOUTS, PrintJob, check
from game.storage.files import replacing

Progress = Callable[[float], None]


def write_kit(
    job: PrintJob, out: Path, cache: FaceCache, progress: Progress = lambda share: None, *, sheet: Path | None = None
) -> None:
    """A PDF; or images, in a zip file if `out` is named like one and otherwise in a folder.

    Neither the deck's pictures and recordings nor `sheet`, which it was read from, is ever written over.
    """
    with in_language(job.language):
        check(job)
        with plainly(out):
            files = (file for card in (job.deck or built_in_deck(job.language)).cards for file in card.files)
            _write(job, out, cache, progress, [sheet or BUILT_IN_SHEET, *files])
    progress(1)


@contextmanager
def plainly(out: Path) -> Iterator[None]:
    """Says in plain words why a file could not be written."""
    try:
        yield
    except PermissionError:
        message = _("{file} cannot be written. Close any program that has it open, or choose another place.")
        raise PlainError(message.format(file=out)) from None
    except OSError as error:
        message = _("{file} cannot be written: {reason}.")
        raise PlainError(message.format(file=out, reason=error.strerror or error)) from None


def _write(job: PrintJob, out: Path, cache: FaceCache, progress: Progress, inputs: Sequence[Path]) -> None:
    spare_inputs(out, inputs)
    if not LAYOUTS[job.layout].images:
        from game.printing.pdf import write_pdf  # only a PDF needs reportlab

        with replacing(replaceable(out)) as stream:
            write_pdf(job, stream, cache, progress)
    elif out.suffix.lower() == ".zip":
        with replacing(replaceable(out)) as stream, ZipFile(stream, "w") as archive:
            for name, data in _images(job, cache, progress):
                archive.writestr(name, data)
    else:
        write_folder(job, out, _images(job, cache, progress), cache, inputs)


def _images(job: PrintJob, cache: FaceCache, progress: Progress) -> Iterator[tuple[str, bytes]]:
    files = exports(job)
    for done, export in enumerate(files):
        progress(done / len(files))
        stream = BytesIO()
        cache.image(export.picture, *export.size).convert("RGB").save(stream, "PNG", dpi=(300, 300))
        yield export.name, stream.getvalue()
