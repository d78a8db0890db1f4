"""Opening a file or folder with the system's own program."""

import logging
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

log = logging.getLogger(__name__)

Opened = Callable[[], bool | None]  # None until it is known, which may be when the reader is closed


def reveal(path: Path) -> Opened:
    """A packaged app points the loader at its own libraries, which other programs must not pick up."""
    try:
        return _open(path.absolute())
    except OSError as error:
        log.warning("Could not open %s: %s", path, error)
        return lambda: False


if sys.platform == "win32":

    def _open(path: Path) -> Opened:
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            os.startfile(path)
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(getattr(sys, "_MEIPASS", None))
        return lambda: True

else:

    def _open(path: Path) -> Opened:
        environment = {**os.environ, "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
        program = "open" if sys.platform == "darwin" else "xdg-open"
        opener = subprocess.Popen([program, path], env=environment if getattr(sys, "frozen", False) else None)
        return lambda: None if opener.poll() is None else opener.returncode == 0
