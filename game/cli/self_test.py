"""`conifer-table self-test`: load every asset and play every game through the real scenes."""

import argparse
import os
from functools import partial
from pathlib import Path

from game.cli.options import Commands, add_language, language


def add_parser(commands: Commands) -> None:
    text = "load every asset and play every game, with no screen"
    parser = commands.add_parser("self-test", help=text, description=text)
    parser.add_argument("--screenshots", type=Path, metavar="DIR", help="save a picture of every screen here")
    layouts = ("standard", "portrait", "low-reach", "table")
    parser.add_argument("--layout", choices=layouts, help="instead, every screen of a kiosk's visitor in this layout")
    add_language(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    from game.selftest.run import layout_test, self_test

    test = partial(layout_test, args.layout) if args.layout else self_test
    for line in test(language(args), args.screenshots):
        print(line, flush=True)
    return 0
