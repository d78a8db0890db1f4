"""`conifer-table deck`: make, check and add a deck of your own."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.app.games import GAMES
from game.cli.options import Commands, add_data_dir, add_language, folders, language
from game.language.translation import _, current_language, in_language, languages, ngettext
from game.play.game import deck_game

if TYPE_CHECKING:
    from game.decks.balance import Balance
    from game.decks.cards import Deck, Wording
    from game.decks.problems import Checked

_BAR = 30


def add_parser(commands: Commands) -> None:
    text = "make, check and add your own decks"
    actions = commands.add_parser("deck", help=text, description=text).add_subparsers(metavar="ACTION", required=True)

    def action(name: str, text: str, act: Callable[[argparse.Namespace], int]) -> argparse.ArgumentParser:
        parser = actions.add_parser(name, help=text, description=text)
        add_language(parser)
        add_data_dir(parser)
        parser.set_defaults(run=run, act=act)
        return parser

    source = "an .xlsx, .ods, .csv or .tsv file, the folder that holds one, or an exported deck's .zip"
    new = action("new", "make a folder with a spreadsheet to fill in and a pictures folder", _new)
    new.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    new.add_argument("--built-in", action="store_true", help="start from the built-in deck and its pictures")
    check = action("check", "list a deck's problems by cell, and report on its balance", _check)
    check.add_argument("file", type=Path, metavar="FILE", help=source)
    check.add_argument("--json", action="store_true", help="print the cards, or the problems, as one line of JSON")
    add = action("add", "copy a deck into the game's decks folder", _add)
    add.add_argument("file", type=Path, metavar="FILE", help=source)


def run(args: argparse.Namespace) -> int:
    with in_language(language(args)):
        return int(args.act(args))


def _new(args: argparse.Namespace) -> int:
    from game.decks.deck import built_in_deck
    from game.decks.library import write_deck
    from game.decks.sheets.files import find_sheet
    from game.decks.template import template

    folder = write_deck(built_in_deck(current_language()) if args.built_in else template(), args.folder, _progress)
    print(_("Fill in {sheet}, and put photos in the pictures folder beside it.").format(sheet=find_sheet(folder)))
    return 0


def _check(args: argparse.Namespace) -> int:
    from game.decks.balance import balance
    from game.decks.library import check_any

    checked = check_any(args.file, _progress)
    if args.json:
        print(json.dumps(_as_json(checked)))
    deck = _accepted(checked, args.file)
    if not args.json:
        line = _("{name} is ready to play, with {count} animals. Its categories are {categories}.")
        print(line.format(name=deck.name, count=len(deck.cards), categories=", ".join(deck.categories)))
        for line in _own_words(deck):
            print(line)
        if simulate := deck_game(GAMES).dealer().simulate:
            print("", *_report(balance(deck, simulate)), sep="\n")
    return 0


def _add(args: argparse.Namespace) -> int:
    from game.decks.library import add_deck

    checked = add_deck(args.file, folders(args).decks, _progress)
    deck = _accepted(checked, args.file)
    print(_("{name} is now in the game. To change it, edit {folder}.").format(name=deck.name, folder=checked.folder))
    return 0


def _accepted(checked: "Checked", path: Path) -> "Deck":
    from game.decks.problems import listed, refusal

    if count := len(checked.warnings):
        heading = ngettext("There is {count} warning:", "There are {count} warnings:", count).format(count=count)
        print(heading, listed(checked.warnings), sep="\n", file=sys.stderr)
    if checked.deck is None:
        raise refusal(path, checked.problems)
    return checked.deck


def _own_words(deck: "Deck") -> Iterator[str]:
    """A card that was left untranslated or unrecorded is no problem, so only a count shows it."""
    from game.decks.languages import card_in
    from game.decks.sheets.language_names import language_label

    for code in languages():
        own = [card.wording(code) for card in deck.cards]
        totals = {"language": language_label(code), "cards": len(own)}
        totals["with_facts"] = sum(bool(card_in(card, code).fact) for card in deck.cards)
        translated = _("{language}, translated: names {names} of {cards}, facts {facts} of {with_facts}.")
        recorded = _("{language}, recorded: names {names} of {cards}, facts {facts} of {with_facts}.")
        for line, names, facts in (
            (translated, [each.name for each in own], [each.fact for each in own]),
            (recorded, [each.name_recording for each in own], [each.fact_recording for each in own]),
        ):
            if any(names) or any(facts):
                yield line.format(names=sum(map(bool, names)), facts=sum(map(bool, facts)), **totals)


def _as_json(checked: "Checked") -> dict[str, Any]:
    remarks = {"problems": list(map(asdict, checked.problems)), "warnings": list(map(asdict, checked.warnings))}
    if checked.deck is None:
        return {"error": "\n".join(map(str, checked.problems)), **remarks}
    cards = [
        {"name": card.name, "values": card.values, "endangered": card.endangered, "credit": card.credit}
        | ({"figures": [None if each.is_score else each.text for each in card.figures]} if card.figures else {})
        | ({"languages": {each.language: _wording(each) for each in card.wordings[1:]}} if card.wordings else {})
        for card in checked.deck.cards
    ]
    others = dict(checked.deck.category_wordings[1:])
    return {
        "categories": checked.deck.categories,
        **({"languages": others} if others else {}),
        "cards": cards,
        **remarks,
    }


def _wording(wording: "Wording") -> dict[str, str]:
    given = {key: value for key, value in wording._asdict().items() if value and key != "language"}
    return {key: value.name if isinstance(value, Path) else value for key, value in given.items()}


def _report(report: "Balance") -> Iterator[str]:
    yield from report.summary
    yield ""
    yield _("Flips in each of {count} simulated games:").format(count=report.games)
    tallest = max(bar.games for bar in report.bins)
    for bar in report.bins:
        yield f"  {bar.low:>4}-{bar.high:<4} {'#' * -(-_BAR * bar.games // tallest):<{_BAR}} {bar.games:>3}"
    yield ""
    yield _("How often the strongest and the weakest cards win a flip:")
    ranked = sorted(report.cards, key=lambda card: -card.rate)
    for card in (*ranked[:3], *ranked[-3:]):
        yield f"  {card.rate:>9.0%} {'#' * round(_BAR * card.rate):<{_BAR}} {card.name}"
    yield ""
    yield from report.advice


def _progress(done: int, total: int) -> None:
    if sys.stderr and sys.stderr.isatty():
        line = f"[{'#' * (_BAR * done // total):<{_BAR}}] {done}/{total}"
        print(line if done < total else " " * len(line), end="\r", file=sys.stderr, flush=True)
