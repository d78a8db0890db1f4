"""Running the Windows installer and its uninstaller, and checking what each leaves."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from product import NAME, PROGRAM, TITLE

_KEY = rf"Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"
_REFUSED = 2
_PATIENCE = 600  # seconds


@contextmanager
def installed(setup: Path, folder: Path) -> Iterator[Path]:
    """Gives the program, after an install and an upgrade. At the end it uninstalls it."""
    if _location():
        raise SystemExit(f"Uninstall {TITLE} first: the trial would take over its entry in the Start menu.")
    program, uninstaller = folder / PROGRAM, folder / "uninstall.exe"
    shortcut = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs", f"{TITLE}.lnk")
    stale, theirs = folder / "_internal/stale.dll", folder / "notes.txt"
    install = f'"{setup}" /S /D={folder}'  # NSIS wants the folder last, and with no quotes
    _expect(_status(install) == 0 and program.exists(), "install the program")
    try:
        _expect(shortcut.exists() and _location() == str(folder), "be in the Start menu and the list of apps")
        stale.touch()
        theirs.touch()
        with _running(program):
            for command in (install, f'"{uninstaller}" /S _?={folder}'):
                _expect(_status(command) == _REFUSED and stale.exists(), "change nothing while the game runs")
        _expect(_status(f'"{setup}" /S') == 0 and not stale.exists(), "replace an older copy where it is")
        yield program
    finally:
        _status(f'"{uninstaller}" /S')
        deadline = time.monotonic() + _PATIENCE
        while uninstaller.exists() and time.monotonic() < deadline:  # it hands over to a copy of itself
            time.sleep(0.5)
    _expect(not shortcut.exists() and not _location(), "leave the Start menu and the list of apps")
    _expect(list(folder.iterdir()) == [theirs], "remove its own files, and no others")


@contextmanager
def _running(program: Path) -> Iterator[None]:
    """As a worker, which needs no screen and ends when its input does."""
    environment = {**os.environ, "CONIFER_TABLE_WORKER": "1"}
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment):
        yield


def _status(command: str) -> int:
    return subprocess.run(command, timeout=_PATIENCE).returncode


def _location() -> str:
    import winreg  # only Windows has it

    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _KEY) as key:
            return str(winreg.QueryValueEx(key, "InstallLocation")[0])
    except FileNotFoundError:
        return ""


def _expect(holds: bool, what: str) -> None:
    if not holds:
        raise SystemExit(f"The installer should {what}.")
