"""`conifer-table trail`: the puzzles, with their solutions."""

import argparse
import json
from datetime import date

from game.cli.options import Commands


def add_parser(commands: Commands) -> None:
    text = "list the trail's puzzles, or give one day's"
    parser = commands.add_parser("trail", help=text, description=text)
    parser.add_argument("--day", type=_day, metavar="YYYY-MM-DD", help="that day's puzzle instead")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each puzzle")
    parser.set_defaults(run=run)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2027-03-14") from None


def run(args: argparse.Namespace) -> int:
    from game.app.games import GAMES

    trail = next(game.trail for game in GAMES if game.trail)
    for number, puzzle in enumerate([trail.of_day(args.day)] if args.day else trail.puzzles(), 1):
        if args.json:
            print(json.dumps({"par": puzzle.par, "record": puzzle.record, "solution": puzzle.solution}))
        else:
            goal = ", ".join(f"{count} {kind}" for kind, count in puzzle.record["goal"].items())
            where = f"{number}. {puzzle.id} ({puzzle.region})" if puzzle.region else puzzle.id
            print(f"{where}: earn {goal}. Par {puzzle.par}: {'; '.join(puzzle.solution)}.")
    return 0
