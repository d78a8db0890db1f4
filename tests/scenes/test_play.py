"""Every game through their scenes."""

import json

import pygame
import pytest

from game.app.games import GAMES, game_names
from game.engine.nudging import HESITATION
from game.selftest.tour import SEED
from game.state.session import Seat
from tests.support.any_game import session_of
from tests.support.playing import begin, pixels, said, session, shortly, shown


def last(hand, game):
    hand.services.saved.files.wait()
    return session_of(json.loads((hand.services.folders.data / f"last-{game}.json").read_text()))


@pytest.mark.parametrize("game", game_names())
def test_the_defaults_start_a_game_in_two_taps(start, game):
    hand = start(new=True)
    hand.tap(game, "play")
    assert (hand.scene.lower(), len(session(hand).seats)) == (game, 2)


def test_set_up_seats_names_and_the_youngest(start):
    hand = start()
    hand.tap("cascadia", "add", "add", "seat-2", "rabbit")
    assert "owl" not in hand.controls
    hand.send(pygame.TEXTINPUT, text="Niña {0}x")
    hand.key(pygame.K_BACKSPACE)
    hand.tap("done")
    assert "add" not in hand.controls
    hand.tap("youngest-2", "seat-0", "remove", "play")
    assert session(hand).seats == (Seat("rabbit", "Niña {0}"), Seat("raccoon"), Seat("otter"))
    prompt = hand.stage.scene.prompt()
    assert (prompt.shown, prompt.spoken) == (
        "Niña {0}, pick one of the two tiles.",
        ("Rabbit, pick one of the two tiles.",),
    )


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("cascadia", ["add", "add", "side_b"]),
        ("cascadia", ["seat-1", "remove", "short"]),
        ("champions", ["add", "add", "seat-1", "expert", "done"]),
        ("redwood", ["add", "add", "short", "advanced", "free_choice"]),
        ("redwood", ["specials", "short", "seat-1", "expert", "done"]),
    ],
)
def test_a_game_ends_with_its_winners_and_can_be_played_again(start, game, options):
    hand = start()
    played = begin(hand, game, *options)
    hand.follow_to("Results")
    assert last(hand, game).view == played.view
    winners = played.view.winners
    if played.seats[1:]:
        assert ("You share the win!" if winners[1:] else f"{played.seats[winners[0]].avatar.title()} wins") in said(
            hand
        )
    hand.tap("again")
    assert (session(hand).seats, session(hand).moves) == (played.seats, [])


def test_quitting_takes_a_second_yes(start):
    hand = start()
    begin(hand, "cascadia")
    hand.tap("back", "quit")
    hand.key(pygame.K_RETURN)
    assert hand.stage.running
    hand.tap("quit", "yes")
    assert not hand.stage.running


@pytest.mark.parametrize("game", game_names())
def test_a_skipped_animation_ends_on_the_same_picture(start, one_wording, game):
    def pictures(skipping):
        hand, seen, skips = start(seed=SEED), [], 0
        begin(hand, game, *shortly(game), "seat-1", "easy", "done")
        while hand.scene != "Results":
            seen.append(pixels(hand))
            hand.follow()
            while hand.stage.scene.busy or hand.step() or hand.stage.scene.busy:
                if skipping and "skip" in hand.controls:
                    hand.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
                    hand.stage.focus.visible, skips = False, skips + 1
                hand.step()
        return seen, skips

    (watched, _), (skipped, skips) = pictures(False), pictures(True)
    assert skips > 5
    assert [one == other for one, other in zip(watched, skipped, strict=True)] == [True] * len(watched)


@pytest.mark.parametrize("game", [game.name for game in GAMES if game.lesson])
def test_a_lesson_is_offered_once_and_takes_under_two_minutes_of_following_the_hand(start, game):
    hand = start(new=True)
    hand.tap(game)
    hand.follow()
    lesson, began = session(hand), hand.stage.time
    while hand.scene != "Results":
        hand.wait(2)  # a child's time to look
        hand.follow()
        hand.settle()
    assert lesson.moves == list(lesson.script)
    assert hand.stage.time - began < 120
    hand = start()
    hand.tap(game)
    assert (hand.next_step, "learn" in hand.controls) == ("play", True)


def test_the_next_step_is_pointed_out_after_hesitation(start):
    hand = start()
    begin(hand, "cascadia")
    calm = pixels(hand)
    hand.wait(HESITATION - 1.5)
    assert pixels(hand) == calm
    hand.wait(2)
    assert pixels(hand) != calm


def test_computer_turns_take_the_pace_that_is_set(start):
    seconds = {}
    for pace in ("slow", "fast"):
        hand = start(f'pace = "{pace}"')
        game = begin(hand, "cascadia", "seat-1", "easy", "done")
        hand.follow_until(lambda game=game: game.moves)
        began = hand.stage.time
        hand.settle()
        seconds[pace] = hand.stage.time - began
        assert len(game.moves) == 2
    assert seconds["slow"] > 2 * seconds["fast"] > 2


def test_the_review_goes_both_ways_and_finds_a_better_move(start):
    hand = start()
    begin(hand, "cascadia", "short")
    hand.follow_to("Results")
    hand.tap("review", "next")
    second = pixels(hand)
    hand.tap("next")
    assert pixels(hand) != second
    hand.tap("previous")
    assert pixels(hand) == second
    hand.tap("better")
    assert "This " in said(hand)


def test_a_result_that_arrives_between_steps_is_drawn(start):
    hand = start(workers=True)
    begin(hand, "cascadia", "short")
    hand.follow_to("Results")
    hand.tap("review", "next")
    hand.touch(hand.controls["better"].box.centre)
    waiting = shown(hand)
    hand.step()
    assert shown(hand) != waiting


def test_the_language_changes_in_the_middle_of_an_animation(start):
    hand = start()
    hand.tap("cascadia", "computer-0", "play")
    assert (said(hand), "skip" in hand.controls) == ("It is Owl's turn.", True)
    hand.tap("language")
    assert ("Búho" in said(hand), "skip" in hand.controls) == (True, True)


def test_a_computer_player_survives_the_loss_of_its_worker(start):
    hand = start(workers=True)
    hand.services.worker._command = ["no-such-program"]
    game = begin(hand, "cascadia", "seat-0", "normal", "done")
    assert len(game.moves) == 1
