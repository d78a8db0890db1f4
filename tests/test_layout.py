"""What the import rules cannot say about the shape of the source."""

import re
from collections import Counter

from game.app.games import game_names
from tests.support.folders import ROOT
from tests.support.source import FILES, classes_in_the_source


def test_few_files_outside_the_games_name_one():
    outside = (path for path in FILES if "games" not in path.relative_to(ROOT).parent.parts)
    naming = {
        path
        for path in outside
        if re.search(rf"\b({'|'.join(game_names())})(?!ion)", path.read_text("utf-8"), re.IGNORECASE)
    }
    expected = {"game/app/games.py", "game/decks/cards.py", "game/decks/deck.py"}  # the last two name the built-in deck
    assert {path.relative_to(ROOT).as_posix() for path in naming} == expected


def test_no_two_classes_share_a_name():
    counts = Counter(name for name, _kind in classes_in_the_source())
    assert len(counts) > 100 and [name for name, count in counts.items() if count > 1] == []
