"""Builds the app for the system that this runs on. See docs/building.md."""

import argparse
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from product import RECIPES, ROOT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--test", action="store_true", help="unpack or install each download, and try it")
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist")
    args = parser.parse_args()
    if not all(map(find_spec, ("PyInstaller", "pygame"))):
        raise SystemExit("First run: pip install '.[build]'")

    from downloads import pack
    from publishing import publish
    from trial import try_downloads

    with TemporaryDirectory(prefix="conifer-table-build-", ignore_cleanup_errors=True) as work:
        downloads = publish(pack(freeze(Path(work))), args.out)
    if args.test:
        try_downloads(downloads)


def freeze(work: Path) -> Path:
    """Gives the folder that holds the result."""
    # By default PyInstaller would work in build/, and delete from it.
    places = ["--workpath", str(work / "work"), "--distpath", str(work / "made")]
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places, str(RECIPES / "app.spec")]
    if subprocess.run(command, cwd=work).returncode:
        raise SystemExit("PyInstaller failed.")
    return work / "made"


if __name__ == "__main__":
    main()
