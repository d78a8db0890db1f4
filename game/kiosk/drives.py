"""Drives that staff plug in. Looking for them can be slow, so it is a worker's job."""

import os
import string
import sys
from pathlib import Path

from game.decks.problems import brief

_MOUNTS = ("media/*", "media/*/*", "run/media/*/*", "mnt", "mnt/*", "Volumes/*")


def drives() -> list[Path]:
    """Wherever one may be."""
    if sys.platform == "win32":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[3:]]
    return [drive for mounts in _MOUNTS for drive in Path("/").glob(mounts)]


def writable_drives() -> list[Path]:
    return [drive for drive in drives() if os.path.ismount(drive) and os.access(drive, os.W_OK)]


def drive_name(drive: Path) -> str:
    return brief(drive.name or str(drive))
