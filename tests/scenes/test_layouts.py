"""Every screen of a desktop, in both languages."""

import pytest

from game.app.games import GAMES
from game.engine.controls import starting
from game.language.guide import guide
from game.play.routes import GuidePage, ReadRules
from game.selftest.tour import DESKTOP_TOURS, SEED
from tests.support.audit import contrast, faults

WIDE, TALL = (1024, 576), (576, 1024)


def toured(hand, tours):
    return {fault for tour in tours for _ in tour(hand) for fault in faults(hand)}


def test_the_audit_knows_contrast():
    assert contrast("black", "white") == pytest.approx(21)
    assert contrast("#777777", "white") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize(
    ("language", "window", "larger"), [("en", WIDE, "false"), ("es", WIDE, "true"), ("es", TALL, "false")]
)
def test_desktop_screens(start, language, window, larger):
    hand = start(f"larger_text = {larger}", new=True, window=window, language=language, seed=SEED)
    assert toured(hand, DESKTOP_TOURS) == set()


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_page_of_the_guide_and_the_rules(start, language):
    hand, found = start(window=WIDE, language=language), []
    for animal in guide():
        hand.stage.go(starting(GuidePage(animal)))
        found += faults(hand)
    for game in GAMES:
        hand.stage.go(starting(ReadRules(game.name)))
        for _ in (*game.rulebook.sections, *game.rulebook.notes):
            found += faults(hand)
            hand.follow()
    assert found == []
