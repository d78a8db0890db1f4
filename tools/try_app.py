"""Tries an installed app by real clicks under Xvfb: games, both voices, a deck from a drawing, and a kiosk's restart.

    python -m tools.try_app PROGRAM [CHECK ...]

The app must be built from this checkout, since it has to show the same pictures. An .exe runs under Wine, in
$WINEPREFIX. After a failure, its files and a picture of the screen are kept.
"""

import argparse
import os
import shutil
import sys
from pathlib import Path
from tempfile import mkdtemp

from PIL import ImageFont

from tests.support.real_window import missing_programs, virtual_screen
from tools.trial.installed import Installed


def main() -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")  # for the rehearsals
    from tools.trial.checks import CHECKS

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path, metavar="PROGRAM")
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"{', '.join(CHECKS)}; default: all")
    args = parser.parse_args()
    if unknown := set(args.checks) - set(CHECKS):
        parser.error(f"unknown check: {', '.join(sorted(unknown))}")
    if not args.program.is_file():
        parser.error(f"{args.program} is not there")
    if missing := missing_programs():
        parser.error(f"this needs {missing}")
    if args.program.suffix == ".exe":
        ImageFont.core.HAVE_RAQM = False  # Windows lacks the FriBiDi that it needs, so letters are spaced differently
    failed = False
    with virtual_screen() as screen, screen.managed():
        for name in args.checks or CHECKS:
            folder = Path(mkdtemp(prefix=f"conifer-table-{name}-"))
            try:
                print(f"{name}: {CHECKS[name](Installed(args.program.absolute(), screen, folder))}", flush=True)
            except AssertionError as error:
                failed = True
                print(f"{name} FAILED: {error}. Its files are in {folder}", flush=True)
            else:
                shutil.rmtree(folder, ignore_errors=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
