"""Putting finished downloads in one folder, with their checksums."""

import hashlib
import shutil
from pathlib import Path

from product import STEM

LIMIT = 100_000_000  # bytes in one download


def publish(downloads: list[Path], dist: Path, stem: str = STEM) -> list[Path]:
    """Copies them to `dist`, unless one is too large, and lists the checksums of all that this system has there."""
    for path in downloads:
        size = path.stat().st_size
        print(f"{path.name}: {size / 1e6:.1f} MB", flush=True)
        if size > LIMIT:
            raise SystemExit(f"{path.name} is {size / 1e6:.1f} MB, and the limit is {LIMIT / 1e6:.0f} MB.")
    dist.mkdir(parents=True, exist_ok=True)
    copies = [Path(shutil.copy(path, dist)) for path in downloads]
    sums = dist / f"{stem}.sha256"
    listed = sorted({*copies, *dist.glob(f"{stem}*")} - {sums})
    lines = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in listed]
    sums.write_text("".join(lines), "utf-8", newline="\n")
    return copies
