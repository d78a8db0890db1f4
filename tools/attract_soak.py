"""Hours of a kiosk's attract screen with the clock sped up, watching its memory.

python -m tools.attract_soak [--hours 8] [--data-dir DIR]
"""

import argparse
import sys
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from game.app.launch import Launch
from game.engine.tuning import tune_process
from game.selftest.hand import AppHand, open_app
from game.storage.folders import Folders
from tools.soak import MOST_GROWTH, megabytes

_PAINT_EVERY = 0.5  # seconds of the game's clock, every sixtieth of which is stepped


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--hours", type=int, default=8)
    parser.add_argument("--data-dir", type=Path, help="a museum's, for its deck, logo and layout")
    args, hours = parser.parse_args(), []
    tune_process()
    with TemporaryDirectory() as folder:
        app = open_app(Launch(Folders.find(args.data_dir or Path(folder)), True, window=(1920, 1080), seed=0))
        hand = AppHand(app)
        try:
            for hour in range(1, args.hours + 1):
                minutes = []
                for _minute in range(60):
                    for _frame in range(round(60 / _PAINT_EVERY)):
                        hand.wait(_PAINT_EVERY)
                        hand.look()
                    minutes.append(megabytes())
                hours.append(fmean(minutes[-20:]))  # it swings with the pictures that are kept
                print(f"Hour {hour}: {hours[-1]:.1f} MB, at most {max(minutes):.1f}", flush=True)
        finally:
            app.close()
    print(f"Growth after the first hour: {hours[-1] - hours[0]:.1f} MB.")
    return int(hours[-1] - hours[0] >= MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
