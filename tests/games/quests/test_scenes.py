"""The trail, the days and the game together, through real input."""

import json
from datetime import date

import pygame
import pypdfium2
import pytest

from game.cli import main
from game.games.cascadia.kit.pieces import HEXAGON
from game.games.quests.art.goal import progress
from game.games.quests.kit import KIT, SIDE
from game.games.quests.puzzles.course import trail
from game.games.quests.scenes.trail import days
from game.games.quests.state.record import start as opening
from game.printing.job import PAPERS, PrintJob
from game.printing.marks import Stamp, area
from tests.games.quests.starts import quest
from tests.support.audit import faults
from tests.support.playing import begin, said, session

IDS = [puzzle.id for puzzle in trail()]


def at_stop(start, tmp_path, name, **how):
    """With every earlier stop solved."""
    folder = tmp_path / "data" / "journals"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "owl.json").write_text(json.dumps({"format": 1, "cones": dict.fromkeys(IDS[: IDS.index(name)], 2)}))
    hand = start("", **how)
    hand.tap("trail", "owl")
    hand.follow_to("Puzzle")
    return hand


def journal(hand):
    return hand.services.journals.kept["owl"]


def lay(hand, slot, first, second):
    """By tapping and turning, as a child would."""
    hand.tap(f"tile-{slot}")
    placing = hand.stage.scene.placing
    hand.tap_at(placing.camera.point(first))
    for _ in range(12):
        if placing.aim.spot != (first, second):
            hand.tap("turn")
    assert placing.aim.spot == (first, second)
    hand.tap("confirm")
    hand.settle()


def waste_a_turn(hand):
    """Far from anything."""
    first, second = max(spot for spot in session(hand).view.land.spots if spot[0] in session(hand).view.land.shore)
    lay(hand, 0, first, second)


def test_a_child_who_follows_the_hand_walks_the_first_stops_and_is_remembered(start):
    hand = start()
    hand.tap("trail", "owl")
    hand.follow_until(lambda: "stop-4" in hand.controls and hand.next_step == "stop-4")
    hand = start()
    assert journal(hand).cones == dict.fromkeys(IDS[:4], 3)
    assert journal(hand).stickers == ("coho-salmon", "raccoon", "river-otter", "bald-eagle")
    hand.tap("trail", "owl")
    assert hand.next_step == "stop-4"


@pytest.mark.parametrize("pad", [False, True])
def test_one_key_or_button_solves_the_first_stop(start, pad):
    hand = start()
    hand.tap("trail")
    for _ in range(12):
        if hand.scene != "Prize":
            hand.send(pygame.JOYBUTTONDOWN, button=0) if pad else hand.key(pygame.K_RETURN)
            hand.settle()
    assert journal(hand).cones == {IDS[0]: 3}


def test_turning_is_taught_and_one_turn_swaps_the_ends(start, tmp_path):
    hand = at_stop(start, tmp_path, "hawk-in-the-nook")
    hand.follow_until(lambda: hand.next_step == "turn")
    assert said(hand) == "Now turn the tile. The round arrow turns your tile." and "confirm" not in hand.controls
    aim = hand.stage.scene.placing.aim
    half = aim.spot.index(aim.pivot)
    hand.tap("turn")
    assert aim.spot.index(aim.pivot) != half and hand.next_step == "confirm"


def test_nobody_is_asked_which_three_if_any_will_do(start, tmp_path):
    hand = at_stop(start, tmp_path, "three-elk")
    lay(hand, 0, (0, 2), (1, 2))
    lay(hand, 0, (1, -1), (2, -1))
    assert hand.scene == "Prize"


def test_a_later_stop_is_shut_and_the_map_scrolls_by_drag_and_by_arrows(start):
    hand = start()
    hand.tap("trail", "owl", "stop-2")
    assert (hand.scene, said(hand)) == ("Trail", "Keep walking along the trail to get there.")
    before = hand.controls["stop-5"].box.x
    for kind, x in (
        (pygame.FINGERDOWN, 1200),
        (pygame.FINGERMOTION, 1100),
        (pygame.FINGERMOTION, 700),
        (pygame.FINGERUP, 700),
    ):
        hand.finger(kind, (x, 400))
        hand.wait(0.1)
    assert before - hand.controls["stop-5"].box.x == pytest.approx(400, abs=4)
    while "next" in hand.controls:
        hand.tap("next")
    hand.settle()
    assert "stop-62" in hand.controls and hand.next_step == "previous"


def test_running_out_of_tiles_leads_back_and_a_stuck_child_goes_round(start, tmp_path):
    hand = at_stop(start, tmp_path, "river-between")
    for attempt in range(2):
        for _ in range(3):
            waste_a_turn(hand)
        assert said(hand).startswith("That was the last turn.") and ("walk past" in said(hand)) == bool(attempt)
        assert hand.next_step == "again" and faults(hand) == []
        hand.tap("undo" if attempt else "again")
    assert session(hand).view.turns_played() == 2
    hand.tap("round", "yes")
    hand.settle()
    assert (hand.next_step, journal(hand).skipped) == ("stop-13", ("river-between",))
    hand.tap("stop-12")
    hand.settle()
    hand.follow_to("Prize")
    assert not journal(hand).skipped and "river-between" in journal(hand).cones


def test_a_hint_sends_a_lost_child_back_and_then_on(start, tmp_path):
    hand = at_stop(start, tmp_path, "make-way")
    lay(hand, 0, (-1, 1), (-2, 1))
    hand.tap("hint")
    hand.settle()
    assert (said(hand), hand.next_step) == ("Let's take a tile back, and try another way.", "undo")
    hand.follow_to("Prize")
    assert journal(hand).cones["make-way"] == 3


def test_a_slower_win_gives_fewer_cones_and_the_best_is_kept(start, tmp_path):
    hand = at_stop(start, tmp_path, "between-the-foxes")
    waste_a_turn(hand)
    hand.follow_to("Prize")
    assert (journal(hand).cones["between-the-foxes"], said(hand).endswith("two pine cones!")) == (2, True)
    hand.settle()
    hand.tap("again")
    waste_a_turn(hand)
    waste_a_turn(hand)
    hand.follow_to("Prize")
    assert said(hand).endswith("one pine cone.") and journal(hand).cones["between-the-foxes"] == 2


def test_a_puzzle_left_half_done_resumes_and_undo_returns_to_the_choice_of_three(start, tmp_path):
    hand = at_stop(start, tmp_path, "which-three")
    hand.follow_until(lambda: len(session(hand).moves) == 2)
    hand = start()
    hand.tap("trail", "owl", "stop-27")
    assert list(progress(session(hand).view)) == [3, 1]
    hand.tap("undo")
    assert said(hand).startswith("Pick which three")
    hand.tap("undo")
    assert session(hand).moves == [] and "undo" not in hand.controls


def test_a_dragged_tile_turns_to_fit_between_rocks(start, tmp_path):
    hand = at_stop(start, tmp_path, "both-halves")
    placing = hand.stage.scene.placing
    gap = trail()[IDS.index("both-halves")].solution[0].split()[2:]
    spot = tuple(tuple(map(int, cell.split(","))) for cell in gap)
    hand.finger(pygame.FINGERDOWN, hand.controls["tile-1"].box.centre)
    for kind in (pygame.FINGERMOTION, pygame.FINGERUP):
        hand.finger(kind, placing.camera.middle(spot))
    assert set(placing.aim.spot) == set(spot)


def test_the_goal_fills_in_as_it_is_met():
    record = quest("Fb  Rb  R-  R-|  Pe", "MbPe FfFf", bear=2, river=2, hawk=1)
    assert list(progress(opening(record).view())) == [2, 0, 0, 3, 0]
    assert list(progress(opening(record | {"goal": {"bear": 10**30, "river": 1, "elk": 1}}).view())) == [2, 1, 3]


def test_today_and_earlier_days_are_open_and_give_a_sticker_once(start, monkeypatch):
    monkeypatch.setattr(days, "today", lambda: date(2027, 3, 9))
    hand = start()
    hand.tap("trail", "owl", "days")
    assert "day-2027-03-10" not in hand.controls and "next" not in hand.controls
    for taps in (["today"], ["today"], ["previous", "day-2027-02-22"]):
        hand.tap(*taps)
        hand.follow_to("Prize")
        hand.follow_to("Days")
    assert (journal(hand).cones, len(journal(hand).stickers)) == ({"day-2027-03-09": 3, "day-2027-02-22": 3}, 2)


def test_a_guest_walks_the_trail_and_leaves_nothing(start):
    hand = start()
    hand.tap("trail", "guest")
    hand.follow_until(lambda: hand.next_step == "stop-1")
    assert "journal" not in hand.controls and not hand.services.folders.journals.exists()


def test_together_has_one_length_at_a_time_and_a_computer_joins_in_and_it_resumes(start):
    hand = start()
    played = begin(hand, "quest", "climb", "hike", "hike", "computer-1")
    assert played.view.turns == 12
    hand.follow_until(lambda: played.view.turns_played() == 4)
    hand = start()
    hand.tap("continue-quest")
    assert session(hand).moves == played.moves
    hand.follow_to("Results")
    assert list(hand.services.journals.kept) == ["owl"]


@pytest.mark.parametrize(
    ("goal", "verdict", "crowns"),
    [
        ({"bear": 1}, "You solved the puzzle!", 2),
        ({"bear": 1, "elk": 1}, "Look at all the animals that you found!", 0),
        ({"elk": 99}, "The animals are still hiding", 0),
    ],
)
def test_everyone_wins_or_loses_as_one_and_gets_a_sticker_either_way(start, tmp_path, goal, verdict, crowns):
    (data := tmp_path / "data").mkdir()
    record = quest("Fb  Rb", "MbPe FfFf", moves=["place 0 2,0 3,0"], puzzle=False, **goal) | {
        "players": 2,
        "rocks": ["900,0"],
    }
    (data / "saved-quest.json").write_text(json.dumps(record))
    hand = start("")
    hand.tap("continue-quest")
    played = session(hand)
    hand.follow_to("Results")
    assert said(hand).startswith(verdict) and len(played.view.winners) == crowns
    assert [each.stickers for each in hand.services.journals.kept.values()] == [("grizzly-bear",)] * 2


@pytest.mark.parametrize("paper", PAPERS)
def test_each_sheet_holds_its_land_at_the_size_of_the_paper_tiles(paper):
    room = area(PAPERS[paper]).cut_right(SIDE)[1]
    for puzzle, page in zip(trail(), KIT.pages(PrintJob(KIT, paper)), strict=True):
        boxes = [mark.box for mark in page.marks if isinstance(mark, Stamp) and mark.box[2:] == HEXAGON]
        assert len(boxes) == len(puzzle.record["land"]) + len(puzzle.record["rocks"])
        assert all(room.holds(corner) for box in boxes for corner in box.corners)


def test_the_sheets_print(tmp_path, cache, monkeypatch):
    monkeypatch.setattr("game.games.quests.kit.trail", lambda: trail()[31:33])
    assert main(["print", "quest", "-o", str(tmp_path / "trail.pdf"), "--data-dir", str(cache.parent)]) == 0
    with pypdfium2.PdfDocument(tmp_path / "trail.pdf") as pdf:
        first, _second, rules = (page.get_textpage().get_text_range() for page in pdf)
    assert "1 B" in first and "It can be done with 1 tile." in first and "Reach the goal" in rules


def test_a_lesson_takes_a_win_that_it_did_not_show(start, tmp_path):
    hand = at_stop(start, tmp_path, IDS[0])
    hand.tap("tile-1")
    hand.finger(pygame.FINGERDOWN, hand.controls["tile-1"].box.centre)
    for cell in ((0, 2), (0, 1)):
        hand.finger(pygame.FINGERMOTION, hand.stage.scene.placing.camera.point(cell))
    hand.finger(pygame.FINGERUP, (0, 0))
    placing, shown_way = hand.stage.scene.placing, hand.stage.scene.advice.move
    while not placing.earned.animals:
        hand.tap("turn")
    hand.settle()
    assert placing.move != shown_way
    hand.tap("confirm")
    hand.settle()
    assert hand.scene == "Prize"
