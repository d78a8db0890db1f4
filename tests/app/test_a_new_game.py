"""A game is one value in one list: with nothing else changed, the whole program offers it."""

import pypdfium2
import pytest

from game.cli import main
from game.selftest import tour
from tests.support.audit import faults
from tests.support.pebbles import PEBBLES
from tests.support.playing import said, session, shown

pytestmark = pytest.mark.usefixtures("with_pebbles")


def test_it_is_offered_played_saved_resumed_reviewed_and_replayed(start, capsys):
    hand = start()
    assert "Pebbles" in shown(hand)
    hand.tap("pebbles", "add", "computer-2")
    assert not {"add", "learn"} & set(hand.controls)
    hand.tap("play", "take 2", "take 2")
    saved = hand.services.folders.data / "saved-pebbles.json"
    assert main(["hint", str(saved)]) == 0
    assert capsys.readouterr().out == "take 2\n"

    hand = start()
    hand.tap("continue-pebbles")
    assert session(hand).view.held == (2, 2, 1)
    hand.follow_to("Results")
    assert said(hand).startswith("Otter wins")
    hand.tap("review", "better")
    assert said(hand).endswith("Leave a multiple of three.")
    hand.tap("back", "again")
    assert (session(hand).view.left, len(session(hand).seats)) == (10, 3)

    assert main(["replay", str(saved.with_name("last-pebbles.json"))]) == 0
    story = capsys.readouterr().out.splitlines()
    assert (story[1], story[-1]) == ("  Seat 0 takes 2.", "  Seat 1 wins.")


def test_it_prints(tmp_path, cache):
    assert main(["print", "pebbles", "-o", str(tmp_path / "kit.pdf"), "--data-dir", str(cache.parent)]) == 0
    with pypdfium2.PdfDocument(tmp_path / "kit.pdf") as pdf:
        heap, rules = (page.get_textpage().get_text_range() for page in pdf)
    assert "Heap them here." in heap and "Find ten pebbles." in rules


def test_a_kiosk_offers_and_counts_it(start):
    hand = start('[kiosk]\ngames = ["pebbles"]', kiosk=True)
    hand.tap_at((5, 500))
    assert "cascadia" not in hand.controls
    hand.tap("pebbles")
    hand.follow_to("Farewell")
    today = hand.services.usage.today()
    assert (today.games, today.finished) == ({"pebbles": 1}, 1)


def test_the_self_test_visits_it(start, monkeypatch):
    hand = start(window=(1024, 576))
    monkeypatch.setattr(tour, "GAMES", [PEBBLES])
    seen = {name: faults(hand) for name in tour.games(hand)}
    assert seen == {f"{screen}-pebbles": [] for screen in ("setup", "table", "results", "review")}
