"""Asks pip, by dry runs, whether the game installs with no compiler on each system and Python.

    python -m tools.check_wheels [SYSTEM ...]

It lists what has no wheel, and then exits with status 1.
"""

import argparse
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")


class Target(NamedTuple):
    sys_platform: str
    machine: str
    tags: tuple[str, ...]


def _linux(machine: str) -> Target:
    """With Debian 12's glibc. pip does not work out the older tags for itself."""
    tags = (f"manylinux_2_{minor}_{machine}" for minor in range(36, 16, -1))
    return Target("linux", machine, (*tags, f"manylinux2014_{machine}"))


TARGETS = {
    "pi": _linux("aarch64"),
    "linux": _linux("x86_64"),
    "windows": Target("win32", "AMD64", ("win_amd64",)),
    "windows-arm": Target("win32", "ARM64", ("win_arm64",)),
    "macos": Target("darwin", "arm64", ("macosx_12_0_arm64",)),
    "macos-intel": Target("darwin", "x86_64", ("macosx_12_0_x86_64",)),
}


def requirements(target: Target, python: str, extra: str = "") -> list[str]:
    """Without their markers, which pip would judge by the system that it runs on."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = project["dependencies"] + (project["optional-dependencies"][extra] if extra else [])
    system = {"sys_platform": target.sys_platform, "platform_machine": target.machine, "python_version": python}
    wanted = (each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate(system))
    return [f"{each.name}{each.specifier}" for each in wanted]


def refusal(target: Target, python: str) -> str:
    """pip's last word, if it cannot install the game with its `heic` extra."""
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", "install", "-q", "--dry-run", "--only-binary=:all:", "--target", folder]
        command += ["--python-version", python, *(f"--platform={tag}" for tag in target.tags)]
        ended = subprocess.run([*command, *requirements(target, python, "heic")], capture_output=True, text=True)
    return ended.stderr.strip().rpartition("ERROR: ")[2] if ended.returncode else ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=f"{', '.join(TARGETS)}; default: all")
    systems = parser.parse_args().systems or list(TARGETS)
    if unknown := set(systems) - set(TARGETS):
        parser.error(f"unknown system: {', '.join(sorted(unknown))}")
    failed = False
    for system in systems:
        for python in PYTHONS:
            reason = refusal(TARGETS[system], python)
            failed |= bool(reason)
            print(f"{system}, Python {python}: {reason or 'every wheel is there'}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
