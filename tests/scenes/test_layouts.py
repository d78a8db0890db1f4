"""Every screen, in both languages and every layout."""

from functools import partial

import pytest

from game.app.games import GAMES
from game.engine.controls import starting
from game.kiosk.scenes.fact import FactScene
from game.language.guide import guide
from game.play.routes import GuidePage, ReadRules
from game.selftest.tour import DESKTOP_TOURS, KIOSK_TOURS, SEED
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


@pytest.mark.parametrize("window", [WIDE, TALL])
@pytest.mark.parametrize("layout", ["standard", "low-reach", "table"])
def test_kiosk_screens(start, layout, window):
    settings = f'[kiosk]\nlayout = "{layout}"\nlengths = ["short", "full"]'
    hand = start(settings, window=window, kiosk=True, language="es")
    found = toured(hand, KIOSK_TOURS)
    hand.services.preferences.store_kiosk(opens="", closes="")  # the tour ends after closing time
    for game, options in (
        ("cascadia", ["side_b"]),
        ("quest", ["climb"]),
        ("champions", []),
        ("redwood", ["advanced", "free_choice"]),
    ):
        hand.stage.host.recover()
        hand.tap_at((500, 500))
        seen = set()
        for step in [
            "settings",
            "back",
            "guide",
            "back",
            game,
            "add",
            "add",
            "seat-3",
            "done",
            "rules",
            "back",
            *options,
            "play",
        ]:
            hand.tap(step)
            found.update(faults(hand))
        while "Results" not in {scene for scene, _ in seen}:
            hand.follow()
            if (
                (screen := (hand.scene, tuple(hand.controls))) not in seen and not hand.stage.scene.busy
            ) or hand.scene == "Results":
                seen.add(screen)
                found.update(faults(hand))
        for step in ["review", "back", "again", "back"]:
            hand.tap(step)
            found.update(faults(hand))
    assert found == set()


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_page_of_the_guide_and_the_rules(start, language):
    hand, found = start(window=WIDE, language=language), []
    for page in (page for animal in guide() for page in (GuidePage(animal), partial(FactScene, animal))):
        hand.stage.go(starting(page))
        found += faults(hand)
    for game in GAMES:
        hand.stage.go(starting(ReadRules(game.name)))
        for _ in (*game.rulebook.sections, *game.rulebook.notes):
            found += faults(hand)
            hand.follow()
    assert found == []
