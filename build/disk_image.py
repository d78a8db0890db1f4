"""The macOS disk image: the app, beside a link to the folder that it is dragged to."""

import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from product import FOLDER, TITLE

_TRIES = 6


def pack_image(app: Path, image: Path) -> Path:
    with TemporaryDirectory() as work:
        volume = Path(work, TITLE)
        subprocess.run(["ditto", app, volume / app.name], check=True)  # keeps links and signature
        (volume / "Applications").symlink_to("/Applications")
        _hdiutil("create", "-ov", "-volname", TITLE, "-srcfolder", volume, "-fs", "HFS+", "-format", "ULMO", image)
    return image


def unpack_image(image: Path, folder: Path) -> None:
    with TemporaryDirectory() as volume:
        _hdiutil("attach", "-readonly", "-nobrowse", "-mountpoint", volume, image)
        try:
            subprocess.run(["ditto", Path(volume, FOLDER), folder / FOLDER], check=True)
        finally:
            _hdiutil("detach", volume)


def _hdiutil(*arguments: str | Path) -> None:
    """It says "Resource busy" for as long as the system's virus scanner is reading the new files."""
    for attempt in range(_TRIES):
        time.sleep(5 * attempt)
        if not subprocess.run(["hdiutil", *arguments]).returncode:
            return
    raise SystemExit(f"hdiutil {arguments[0]} failed {_TRIES} times.")
