"""Drawn pictures, kept on disk as PNG files named after everything that decides how they look."""

import os
import struct
import sys
import zlib
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import PIL
from PIL import Image

from game import __version__
from game.art.picture import Picture
from game.language.translation import LOCALE

LIMIT = 300 * 2**20
_PACKAGE = Path(__file__).parent.parent
_DRAWING_CODE = ("art/*.py", "decks/*.py", "decks/art/*.py", "printing/*.py", "games/*/art/*.py", "games/*/kit/*.py")
_LARGE = 2**18
_SAMPLE = 48  # pixels each way, enough to tell a drawing from a photo
_PNG = b"\x89PNG\r\n\x1a\n"
_DAMAGE = (OSError, SyntaxError, ValueError, Image.DecompressionBombError)


class FaceCache:
    """Any number of threads and processes may share a folder. A disk that fails only makes it slower."""

    def __init__(self, folder: Path, limit: int = LIMIT) -> None:
        self.folder = folder
        self._limit = limit
        self._room = 0  # bytes that may be stored before the folder is next measured
        self._program = _program_stamp()

    def holds(self, picture: Picture, width: int, height: int) -> bool:
        return os.access(self._path(picture, width, height), os.R_OK)

    def cached(self, picture: Picture, width: int, height: int) -> Image.Image | None:
        """Never draws."""
        return _decode(_read(self._path(picture, width, height)))

    def image(self, picture: Picture, width: int, height: int) -> Image.Image:
        path = self._path(picture, width, height)
        image = _decode(_read(path))
        if image is None:
            image = picture.draw(width, height)
            self._store(path, _encode(image))
        return image

    def png(self, picture: Picture, width: int, height: int) -> bytes:
        """The file itself, which has no alpha channel if the picture is opaque."""
        path = self._path(picture, width, height)
        data = _read(path)
        if data is None:
            data = _encode(picture.draw(width, height))
            self._store(path, data)
        return data

    def _path(self, picture: Picture, width: int, height: int) -> Path:
        key = ascii((self._program, picture, width, height, [_stamp(path) for path in picture.sources()]))
        return self.folder / f"{sha256(key.encode()).hexdigest()[:32]}.png"

    def _store(self, path: Path, data: bytes) -> None:
        # A name of its own, as another process may be storing the same picture.
        partial = path.with_suffix(f".{os.urandom(4).hex()}.part")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            partial.write_bytes(data)
            partial.replace(path)
            self._room -= len(data)
            if self._room < 0:
                self._prune()
        except OSError:
            with suppress(OSError):
                partial.unlink()

    def _prune(self) -> None:
        """Drops the least recently used, leaving a tenth of the limit free."""
        files = []
        for path in self.folder.iterdir():
            with suppress(OSError):
                status = path.stat()
                files.append((status.st_mtime_ns, status.st_size, path))
        self._room = self._limit // 10
        kept = 0
        for _used, size, path in sorted(files, reverse=True):
            kept += size
            if kept > self._limit - self._room:
                with suppress(OSError):
                    path.unlink()


def _read(path: Path) -> bytes | None:
    try:
        data = path.read_bytes()
        Image.open(BytesIO(data), formats=("PNG",)).verify()  # checks every chunk's checksum, which decoding does not
    except _DAMAGE:
        return None
    with suppress(OSError):
        os.utime(path)
    return data


def _decode(data: bytes | None) -> Image.Image | None:
    return Image.open(BytesIO(data), formats=("PNG",)).convert("RGBA") if data else None


def _encode(image: Image.Image) -> bytes:
    mode = "RGB" if image.getchannel("A").getextrema() == (255, 255) else "RGBA"
    sample = image.resize((_SAMPLE, _SAMPLE), Image.Resampling.NEAREST)
    if sample.getcolors(_SAMPLE**2 // 4):
        return _unfiltered_png(image, mode)
    stream = BytesIO()
    image.convert(mode).save(stream, "PNG", compress_level=3, icc_profile=None)
    return stream.getvalue()


def _unfiltered_png(image: Image.Image, mode: str) -> bytes:
    """Pillow tries every filter on every row. That shrinks a photo, but only slows a picture of flat colours."""
    rows = image.tobytes("raw", mode, image.width * len(mode) + 1)  # each row's padding is the next one's "no filter"
    packer = zlib.compressobj(3)
    data = packer.compress(b"\0") + packer.compress(memoryview(rows)[:-1]) + packer.flush()
    header = struct.pack(">2I5B", *image.size, 8, 2 if mode == "RGB" else 6, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + data, b"IEND")
    return _PNG + b"".join(struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)


def _stamp(path: Path) -> str:
    """A small file goes by its content, because a single-file app unpacks it anew at every start."""
    try:
        status = path.stat()
        if status.st_size > _LARGE:
            return f"{status.st_size} {status.st_mtime_ns}"
        return sha256(path.read_bytes()).hexdigest()
    except (OSError, ValueError):
        return "missing"


def _program_stamp() -> str:
    """The layout code and the translations. A frozen app has no source files: its code is in the executable."""
    code = [path for pattern in _DRAWING_CODE for path in sorted(_PACKAGE.glob(pattern))]
    files = [*(code or [Path(sys.executable)]), *sorted(LOCALE.glob("*/LC_MESSAGES/*.mo"))]
    return sha256(" ".join([__version__, PIL.__version__, *map(_stamp, files)]).encode()).hexdigest()
