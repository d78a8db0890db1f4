"""Makes the Windows installer from the Windows zip, beside it. It needs only NSIS, so it also runs on Linux."""

import argparse
import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from product import COPYRIGHT, NAME, NUMBERS, RECIPES, SETUP_ENDING, TITLE, VERSION
from publishing import publish


def find_nsis() -> str | None:
    """Its own installer does not put it on the path."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def pack_setup(folder: Path, setup: Path) -> Path:
    nsis = find_nsis()
    if not nsis:
        raise SystemExit("The Windows installer needs NSIS.")
    values = {
        "NAME": NAME,
        "TITLE": TITLE,
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, NUMBERS)),
        "COPYRIGHT": COPYRIGHT,
        "KILOBYTES": sum(path.stat().st_size for path in folder.rglob("*")) // 1024,
        "APP": folder.absolute(),
        "OUT": setup.absolute(),
    }
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{name}={value}" for name, value in values.items())]
    if subprocess.run([nsis, *options, RECIPES / "windows/setup.nsi"]).returncode:
        raise SystemExit("NSIS failed.")
    return setup


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("zip", type=Path)
    archive = parser.parse_args().zip
    with TemporaryDirectory() as work:
        shutil.unpack_archive(archive, work)
        setup = pack_setup(Path(work, NAME), Path(work, archive.stem + SETUP_ENDING))
        publish([setup], archive.parent, archive.stem)


if __name__ == "__main__":
    main()
