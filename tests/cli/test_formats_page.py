"""docs/formats.md agrees with the command."""

import argparse
import json
import re
from collections.abc import Iterator

from game.cli import build_parser
from game.state.replay import report
from tests.support.any_game import replay
from tests.support.folders import ROOT

PAGE = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")


def flags(parser: argparse.ArgumentParser) -> Iterator[str]:
    for action in parser._actions:
        yield from action.option_strings
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from flags(command)


def test_it_lists_every_flag_and_no_other() -> None:
    assert set(re.findall(r"`(--?[a-z][a-z-]*)", PAGE)) == set(flags(build_parser()))


def test_its_records_give_its_reports() -> None:
    examples = [json.loads(block) for block in re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL)]
    assert [record["game"] for record in examples[::2]] == ["cascadia", "redwood", "champions", "quest"]
    assert [report(replay(record)) for record in examples[::2]] == examples[1::2]
