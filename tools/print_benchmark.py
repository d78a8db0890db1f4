"""Times the 40 card fronts to PDF, from the command's start to its exit.

    python -m tools.print_benchmark [--runs 5] [--protograf PYTHON]

PYTHON is the interpreter of an environment that has protograf, which then makes 40 plain cards from the same sheet.
Linux and macOS only.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from compileall import compile_dir
from pathlib import Path
from statistics import median

import game
from game.decks.deck import BUILT_IN_SHEET

# Words and a few shapes, with no pictures.
PROTOGRAF_SCRIPT = """
import csv
from protograf import *

rows = list(csv.reader(open("deck.csv", encoding="utf-8")))
rows = [["Name", "A", "B", "C", "D", "E"]] + [[row[0], *row[3:8]] for row in (rows[1:] * 2)[:40]]
Create(filename="protograf.pdf", paper="A4")
Data(data_list=rows)
Deck(cards=40, width=6.35, height=8.89)
Card("*", rectangle(x=0.3, y=0.3, width=5.75, height=4, fill="green"))
Card("*", text(text=T("{{ Name }}"), x=3.2, y=4.9, font_size=12))
for row, column in enumerate("ABCDE"):
    Card("*", circle(cx=0.8, cy=5.6 + row * 0.65, radius=0.22, fill="brown"))
    Card("*", text(text=T("{{ %s }}" % column), x=5.5, y=5.7 + row * 0.65, font_size=12))
Save()
"""


def measure(command: Sequence[str], folder: Path) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of processor time, and peak megabytes."""
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _pid, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{command[0]} failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak / 1e6


def report(name: str, runs: int, run: Callable[[], tuple[float, float, float]]) -> None:
    clock, processor, memory = zip(*(run() for _ in range(runs)), strict=True)
    spread = f"{min(clock):.2f}-{max(clock):.2f}"
    print(f"| {name} | {median(clock):.2f} s ({spread}) | {median(processor):.2f} s | {max(memory):.0f} MB |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--protograf", type=Path, metavar="PYTHON")
    args = parser.parse_args()
    compile_dir(Path(game.__file__).parent, quiet=1)  # as installing it does
    os.environ["PYTHONPATH"] = str(Path(game.__file__).parent.parent)  # this checkout, even if another is installed
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        ours = [sys.executable, "-m", "game", "print", "redwood", "-o", "ours.pdf", "--data-dir", "data"]

        def cold() -> tuple[float, float, float]:
            shutil.rmtree(folder / "data", ignore_errors=True)
            return measure(ours, folder)

        print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores; medians of {args.runs} runs.\n")
        print("| | Clock (range) | Processor | Peak memory |\n|---|---|---|---|")
        report("Empty cache", args.runs, cold)
        report("Warm cache", args.runs, lambda: measure(ours, folder))
        if args.protograf:
            (folder / "cards.py").write_text(PROTOGRAF_SCRIPT, encoding="utf-8")
            shutil.copy(BUILT_IN_SHEET, folder / "deck.csv")
            theirs = [str(args.protograf.absolute()), "cards.py"]
            measure(theirs, folder)  # its first run compiles and caches
            report("protograf", args.runs, lambda: measure(theirs, folder))


if __name__ == "__main__":
    main()
