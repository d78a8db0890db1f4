"""Trying a download as someone would who has neither Python nor the source."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from downloads import unpack
from product import FOLDER, ROOT, SETUP_ENDING, VERSION
from setup_trial import installed

_PATIENCE = 900  # seconds; a dialog that nobody answers must not hold up a build for ever


def try_downloads(downloads: Iterable[Path]) -> None:
    """The self-test is slow, so it is not run again on the very same files."""
    passed = set()
    for download in (each for each in downloads if each.suffix != ".txt"):
        print(f"Trying {download.name}", flush=True)
        with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
            folder = Path(temporary, "Juegos de José Muñoz")
            folder.mkdir()
            with _program(download.absolute(), folder) as program:
                files = fingerprint(program)
                run([program, "--version"], folder, says=VERSION)
                run([program, "deck", "check", "missing.csv"], folder, says="missing.csv", status=1)
                run([program, "deck", "check", "--json", _write_deck(folder)], folder, says=r"Ara\u00f1a")
                if files in passed:
                    print("It holds the same app, which has passed the self-test.", flush=True)
                else:
                    print(run([program, "self-test"], folder, says="The self-test passed."), end="", flush=True)
                passed.add(files)


@contextmanager
def _program(download: Path, folder: Path) -> Iterator[Path]:
    if download.name.endswith(SETUP_ENDING):
        with installed(download, folder / FOLDER) as program:
            yield program
    else:
        yield unpack(download, folder)


def fingerprint(program: Path) -> str:
    """Of the program and all that it brings: `_internal`, or the rest of a macOS app."""
    home = program.resolve().parent
    held = home.parent if home.name == "MacOS" else home / "_internal"
    digest = hashlib.sha256(program.read_bytes())
    for path in sorted(path for path in held.rglob("*") if path.is_file()):
        digest.update(os.fsencode(path.relative_to(held)) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def run(command: list[str | Path], folder: Path, *, says: str, status: int = 0) -> str:
    """Gives its output, or ends the build if that or its status is wrong."""
    ours = ("PYTHON", "VIRTUAL_ENV", "CONDA", "LD_LIBRARY_PATH", "DYLD_")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    environment["PATH"] = str(folder)
    ended = subprocess.run(
        command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE
    )
    output = (ended.stdout + ended.stderr).decode("ascii", "backslashreplace").replace("\r\n", "\n")
    if ended.returncode != status or says not in output:
        wanted = f"should say {says!r} and end with status {status}"
        raise SystemExit(f"{output}\n`{' '.join(map(str, command[1:]))}` {wanted}; its status was {ended.returncode}.")
    return output


def _write_deck(folder: Path) -> Path:
    """It needs the libraries that the self-test does not: those for old encodings and for each kind of photo."""
    from PIL import Image

    photos = [Path(shutil.copy(ROOT / "tests/samples/photos/upright.heic", folder)).name]
    for suffix in ("jpg", "png", "webp"):
        photos.append(f"photo.{suffix}")
        Image.new("RGB", (64, 64), "green").save(folder / photos[-1])
    rows = [f"Araña {number};{number};{8 - number};{photo}" for number, photo in enumerate(photos * 2)]
    sheet = folder / "arañas.csv"
    sheet.write_text("\n".join(["Name;Size;Speed;Picture", *rows]), "cp1252")
    return sheet


if __name__ == "__main__":
    try_downloads(map(Path, sys.argv[1:]))
