"""A visit, from the waking touch to goodbye."""

import pytest

from game.app.games import game_names
from game.engine.timeline import STEP
from game.kiosk.scenes.results import RESULTS_SECONDS
from game.kiosk.visiting import COUNTDOWN, FIRST_STEPS, GOODBYE
from game.language.guide import guide
from game.language.speech import clip
from game.selftest.visits import arrive, sights
from tests.support.playing import pixels, said, session, shown

OFFERED = {*game_names(), "puzzles"}


@pytest.mark.parametrize("name", sorted(OFFERED))
def test_one_touch_and_one_choice_lead_through_play_to_a_spoken_fact_and_goodbye(start, name):
    hand = start('[kiosk]\nclosing = "See Hall 2"', kiosk=True)
    hand.tap_at((500, 500))
    hand.tap(name)
    assert list(sights(hand))[-1] == "farewell"
    [entry] = (entry for entry in guide().values() if entry.name in shown(hand))
    assert set(entry.facts) & set(shown(hand)) & set(hand.stage.prompt.spoken)
    assert {"See Hall 2", "Thank you for playing with us! Come back soon."} <= set(shown(hand))
    assert all(clip(sentence, "en").exists() for sentence in hand.stage.prompt.spoken)
    [count] = hand.services.usage.today().counts
    assert (count.game, count.started, count.finished) == (name, 1, 1)
    scenes = set()
    for _ in range(round(GOODBYE) + 1):
        hand.wait(1)
        scenes.add(hand.scene)
    assert scenes == {"Farewell", "Attract"}


def test_results_lead_on_by_themselves(start):
    hand = start(kiosk=True)
    arrive(hand, 2)
    hand.tap("champions")
    hand.follow_to("KioskResults")
    hand.wait(RESULTS_SECONDS + STEP)
    assert hand.scene == "Farewell"


def test_the_first_step_is_shown_at_once_and_later_ones_wait(start):
    hand = start(kiosk=True)
    arrive(hand, 1)
    hand.tap("cascadia")
    assert said(hand).startswith("Three of the same animal together earn a token.")

    def is_shown():
        before = pixels(hand)
        hand.stage.scene.lively = False
        marks = len(hand.stage.canvas.marks)
        hand.wait(FIRST_STEPS + 0.2)
        return len(hand.stage.canvas.marks) > marks and pixels(hand) != before

    assert is_shown()
    hand.follow_until(lambda: len(session(hand).moves) >= 2 and "tile-0" in hand.controls)
    hand.settle()
    assert not is_shown()


def test_leaving_a_puzzle_goes_home_and_the_next_visitor_starts_afresh(start):
    hand = start(kiosk=True)
    for _ in range(2):
        arrive(hand, 1)
        hand.tap("puzzles")
        assert hand.stage.scene.guided
        hand.follow_to("Prize")
        hand.follow_to("Puzzle")
        hand.tap("back")
        assert hand.scene == "KioskHome"
    assert not list(hand.services.folders.journals.glob("*"))


@pytest.mark.parametrize(
    ("settings", "taps", "people", "turns"),
    [
        ("", ["players-4"], 4, 3),
        ("", ["players-3", "players-3"], 2, 4),
        ('modes = ["together"]', ["players-1"], 2, 4),
        ('modes = ["alone"]', [], 1, 4),
        ('lengths = ["full"]', [], 1, 10),
        ('lengths = ["short", "full"]', ["length"], 1, 10),
    ],
)
def test_modes_and_lengths_keep_their_meaning(start, settings, taps, people, turns):
    hand = start(f"[kiosk]\n{settings}", kiosk=True)
    hand.tap_at((500, 500))
    assert ("players-2" in hand.controls) == ("alone" not in settings)
    hand.tap(*taps, "cascadia")
    assert (sum(not seat.level for seat in session(hand).seats), session(hand).view.turns) == (people, turns)


def test_a_file_that_lists_its_games_gains_no_new_one(start):
    hand = start('[kiosk]\ngames = ["cascadia", "redwood"]', kiosk=True)
    hand.tap_at((500, 500))
    assert hand.controls.keys() & OFFERED == {"cascadia", "redwood"}


def test_puzzles_can_be_all_that_is_offered(start):
    hand = start('[kiosk]\ngames = ["Puzzles"]', kiosk=True)
    hand.tap_at((500, 500))
    hand.follow()
    assert hand.scene == "Puzzle"


def test_a_brisk_finale_shakes_out_every_cone_with_a_tap_each(start):
    hand = start(kiosk=True, seed=3)
    arrive(hand, 3)
    hand.tap("cascadia")
    hand.follow_until(lambda: hand.scene != "Cascadia")
    cones, totals = session(hand).view.cones, []
    while hand.scene == "Finale":
        hand.until(lambda: "anywhere" in hand.controls or hand.scene != "Finale")
        if hand.scene == "Finale":
            hand.follow()
            hand.until(lambda: said(hand).isdigit())
            totals.append(int(said(hand)))
    assert totals == [sum(held) for held in cones if held]
    assert totals


def test_a_goodbye_that_comes_by_itself_does_not_outlast_the_idle_time(start):
    hand = start("[kiosk]\nidle_seconds = 20", kiosk=True)
    arrive(hand, 2)
    hand.tap("champions")
    hand.follow_to("KioskResults")
    hand.wait(20 + COUNTDOWN)
    assert hand.scene == "Attract"
