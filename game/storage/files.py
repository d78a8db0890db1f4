"""Writing a file so that it is never seen half-written."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

_PAUSES = (0.01, 0.03, 0.1, 0.2, 0.4)  # seconds


def previous(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def move(path: Path, target: Path) -> None:
    """Windows refuses for as long as another program, such as an antivirus, has either file open."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            path.replace(target)
            return
        time.sleep(pause)
    path.replace(target)


@contextmanager
def replacing(path: Path, *, keep_previous: bool = False, sync: bool = True) -> Iterator[BinaryIO]:
    """A stream whose bytes take the file's place only once they are all written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.part")
    try:
        with partial.open("wb") as stream:
            yield stream
            if sync:
                stream.flush()
                os.fsync(stream.fileno())
        if keep_previous and path.exists():
            move(path, previous(path))
        move(partial, path)
    finally:
        with suppress(OSError):
            partial.unlink(missing_ok=True)


def write(path: Path, data: bytes, *, keep_previous: bool = False, sync: bool = True) -> None:
    with replacing(path, keep_previous=keep_previous, sync=sync) as stream:
        stream.write(data)


def unused(path: Path) -> Path:
    """This path, or the first numbered one like it, that names nothing yet."""
    numbered = (path if n == 1 else path.with_stem(f"{path.stem}-{n}") for n in count(1))
    return next(candidate for candidate in numbered if not candidate.exists())


def set_aside(path: Path) -> bool:
    """Keep a file that cannot be read under another name, so that nothing overwrites it. False if it is still there."""
    with suppress(OSError):
        path.rename(unused(path.with_name(f"{path.name}.damaged")))
    return not os.path.lexists(path)
