"""What goes into the app, and what stays out."""

import re
from pathlib import Path, PurePath

from product import ROOT, SYSTEM

# Each is reachable by an import that the game never runs.
UNUSED_MODULES = [
    *("setuptools", "pkg_resources", "distutils", "doctest", "pdb", "pydoc_data"),
    *("ssl", "_ssl", "asyncio", "multiprocessing", "sqlite3", "readline", "curses", "_uuid", "xmlrpc"),
    *("pygame.font", "pygame.sysfont", "pygame.ftfont", "pygame.freetype", "pygame._freetype"),
    *("pygame.surfarray", "pygame.sndarray"),
    *("PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingtk", "PIL.ImageTk", "PIL.ImageQt"),
    *("reportlab.graphics", "reportlab.platypus", "lxml", "yaml", "defusedxml"),
    # Of SciPy, only ndimage is used, and that imports special and linalg.
    *("scipy.cluster", "scipy.constants", "scipy.fft", "scipy.integrate", "scipy.interpolate", "scipy.io"),
    *("scipy.optimize", "scipy.signal", "scipy.sparse", "scipy.spatial", "scipy.stats"),
    *("pytest", "psutil", "babel"),  # Pint would bring Babel from a developer's environment
]
# Imported by compiled code or by name, which PyInstaller cannot follow.
HIDDEN_MODULES = ["datetime", "decimal", "uuid", "pi_heif"]
# The game runs without these, so nothing else would notice an app that had no file chooser or read no HEIC.
OPTIONAL_MODULES = ["tkinter.filedialog", "pi_heif"]
FONT_PACKAGES = ["fontpkg_atkinson_hyperlegible", "fontpkg_noto_sans"]

_UNUSED_FILES = {
    # The system's own must be used: its graphics and sound drivers may need newer ones than the build machine has.
    # So must libmvec, which is part of its glibc, and the X11 and fonts that Tk's file chooser would otherwise bring.
    "linux": r"lib(stdc\+\+|gcc_s|mvec|z|x11|xau|xss|xft|xext|xdmcp|xrender|md|bsd"
    r"|fontconfig|expat|freetype|png16|brotlidec|brotlicommon)\.so.*",
    # Windows 10 has the C runtime, and pygame's hook adds every library that pygame has.
    "windows": r"api-ms-win-.*|ucrtbase\.dll|(sdl2_ttf|freetype|portmidi)\.dll",
}


def game_modules() -> list[str]:
    """All of them, because workers import theirs by pickle."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in sorted((ROOT / "game").rglob("*.py")))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__"]


def assets() -> list[tuple[str, str]]:
    """Each file with its folder in the app, which is the one that a wheel uses."""
    folder = ROOT / "assets"
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.suffix not in (".po", ".pot"))
    return [(str(path), str(Path("game/_assets", path.parent.relative_to(folder)))) for path in files]


def is_wanted(file: str, system: str = SYSTEM) -> bool:
    name = PurePath(file).name.lower()
    # pygame's hook has put these at the top too. With two copies of SDL, ctypes would reach the one that is not in use.
    if system == "windows" and PurePath(file).parent.name == "pygame" and name.endswith(".dll"):
        return False
    unused = system in _UNUSED_FILES and re.fullmatch(_UNUSED_FILES[system], name)
    return not unused and name != "freesansbold.ttf"  # pygame's own font, which is under the GPL
