"""What is being built, and for which system."""

import platform
import runpy
import sys
from pathlib import Path

RECIPES = Path(__file__).resolve().parent
ROOT = RECIPES.parent

NAME, TITLE = "conifer-table", "Conifer Table"
# Not imported, because an installed copy of the game may be another version.
VERSION: str = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]
NUMBERS = (*(int(part) for part in VERSION.split(".") if part.isdigit()), 0, 0, 0)[:4]  # as Windows wants it
COPYRIGHT = next(line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if line.startswith("Copyright"))
NOTICES = "LICENCES.txt"

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_MACHINE = platform.machine().lower()
STEM = f"{NAME}-{VERSION}-{SYSTEM}-{'x86_64' if _MACHINE == 'amd64' else _MACHINE}"

# The folder build, as PyInstaller leaves it and as it unpacks, and the program inside it.
FOLDER = f"{TITLE}.app" if SYSTEM == "macos" else NAME
PROGRAM = {"windows": f"{NAME}.exe", "macos": f"Contents/MacOS/{NAME}"}.get(SYSTEM, NAME)
SINGLE_FILE = f"{STEM}.exe"
SETUP_ENDING = "-setup.exe"
