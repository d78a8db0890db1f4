"""An installed app, started as a stranger's computer would: away from the checkout, and with no Python."""

import os
import re
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.support.real_window import Screen

_INHERITED = ("HOME", "LANG", "LC_ALL", "WINEPREFIX", "WINEDLLOVERRIDES")


@dataclass(frozen=True)
class Installed:
    program: Path  # an .exe runs under Wine
    screen: Screen
    folder: Path

    @property
    def under_wine(self) -> bool:
        return self.program.suffix == ".exe"

    def path(self, path: Path) -> str:
        """As the app spells it."""
        return "Z:" + str(path).replace("/", "\\") if self.under_wine else str(path)

    def output(self, *arguments: str) -> str:
        with self._start([self.program, *arguments], subprocess.PIPE) as process:
            said = process.communicate(timeout=1800)[0].decode(errors="replace")
        assert process.returncode == 0, f"{said}\n{' '.join(arguments)} ended with status {process.returncode}"
        return said

    @contextmanager
    def running(self, data: Path, *arguments: str, **variables: str) -> Iterator[None]:
        """It must still be running at the end, with no error in its log."""
        command = [self.program, "--fullscreen", "--data-dir", self.path(data), *arguments]
        with self._start(command, subprocess.DEVNULL, **variables) as process:
            try:
                yield
                assert process.poll() is None, f"the app ended with status {process.returncode}"
            except AssertionError:
                self.screen.photograph().save(self.folder / "failure.png")
                raise
            finally:
                process.kill()
        logs = "".join(log.read_text("utf-8") for log in data.glob("*.log"))
        assert not re.search(r"Traceback| ERROR |\wError\(", logs), logs

    def kill(self, pid: int) -> None:
        """By the number that the app gives for itself, which under Wine is not this system's."""
        if self.under_wine:
            self._start(["taskkill", "/f", "/pid", str(pid)], subprocess.DEVNULL).wait()
        else:
            os.kill(pid, signal.SIGKILL)

    def _start(self, command: list[str | Path], output: int, **variables: str) -> subprocess.Popen[bytes]:
        environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        environment |= {"PATH": os.defpath, "DISPLAY": self.screen.display, "WINEDEBUG": "-all"}
        return subprocess.Popen(
            ["wine", *command] if self.under_wine else command,
            cwd=self.folder,
            env=environment | {"SDL_AUDIODRIVER": "dummy"} | variables,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
