"""`conifer-table exhibit`: a museum's exhibit as one file."""

import argparse
from pathlib import Path

from game.cli.options import Commands, add_data_dir, add_language, folders, language
from game.language.translation import _, in_language


def add_parser(commands: Commands) -> None:
    text = "save a museum's settings, logo and decks as one file, or load one"
    parser = commands.add_parser("exhibit", help=text, description=text)
    parser.add_argument("action", choices=("save", "load"))
    parser.add_argument("file", type=Path, metavar="FILE", help="such as otters.exhibit")
    add_language(parser)
    add_data_dir(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from game.app.games import settings_file
    from game.kiosk.exhibit_file import load_exhibit, save_exhibit

    places = folders(args)
    with in_language(language(args)):
        if args.action == "load":
            load_exhibit(args.file, places, settings_file(places))
            print(_("The exhibit is loaded."))
        else:
            print(_("Saved as {file}").format(file=save_exhibit(places, settings_file(places), args.file)))
    return 0
