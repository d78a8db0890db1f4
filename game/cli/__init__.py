"""The `conifer-table` command.

Each module here adds one command with `add_parser`, and imports what it needs only when it runs, so that the game
starts quickly and the other commands need no screen.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from game import WORKER_MARK, __version__
from game.cli import play
from game.errors import PlainError


def build_parser(*, commands: bool = True) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="conifer-table", description="Two nature games for children. With no command, opens the game."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    play.add_arguments(parser)
    if commands:
        from game.cli import deck, exhibit, hint, printing, replay, self_test, trail

        subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
        for command in (replay, hint, trail, printing, deck, exhibit, self_test):
            command.add_parser(subparsers)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    if os.environ.pop(WORKER_MARK, None):
        from game.engine.worker import serve

        return serve()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name may hold letters that the terminal lacks
    given = list(sys.argv[1:] if arguments is None else arguments)
    args = build_parser(commands=bool(given)).parse_args(given)  # a double click starts sooner without them
    args.given = given
    try:
        return int(args.run(args))
    except (PlainError, OSError) as error:
        if not isinstance(error, BrokenPipeError):
            print(f"conifer-table: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
