"""What is for grown-ups, and the lock before it."""

from random import Random

import pygame
import pytest

from game.language.translation import _
from game.scenes.lock import CODE_LENGTH, DIGITS
from tests.engine.test_input import by_gamepad, by_keyboard, steer_to
from tests.support.playing import begin, said, shown

BEHIND_IT = {"decks", "print", "settings", "museum"}


def read_code(hand):
    digits = {_(word): digit for digit, word in DIGITS.items()}
    return [digits[word] for word in shown(hand) if word in digits]


def wrong_key(hand):
    return f"key-{read_code(hand)[1]}"


@pytest.mark.parametrize("language", ["en", "es"])
def test_someone_who_can_read_opens_it_and_it_shuts_behind_them(start, language):
    hand = start(language=language)
    assert not BEHIND_IT & set(hand.controls)
    hand.tap("lock")
    assert hand.stage.scene.prompt().spoken
    hand.tap(*(f"key-{digit}" for digit in read_code(hand)))
    for page in sorted(BEHIND_IT):
        hand.tap(page, "back")
    hand.tap("back", "lock")
    assert hand.scene == "Lock"


def test_the_code_is_different_each_time(start):
    hand, codes = start(), set()
    for _visit in range(10):
        hand.tap("lock")
        codes.add(tuple(read_code(hand)))
        hand.tap("back")
    assert len(codes) == 10 and {len(set(code)) for code in codes} == {CODE_LENGTH}


def test_one_slip_is_forgiven_and_a_second_leads_back(start):
    hand = start()
    hand.tap("lock")
    hand.tap(wrong_key(hand))
    hand.unlock()
    assert hand.scene == "GrownUps"
    hand.tap("back", "lock")
    hand.tap(wrong_key(hand))
    hand.tap(wrong_key(hand))
    assert hand.scene == "Home"


def test_a_child_who_keeps_coming_back_to_tap_at_random_does_not_get_in(start):
    hand, child, opened = start(), Random(1), 0
    for _visit in range(500):
        hand.tap("lock")
        while hand.scene == "Lock":
            hand.tap(f"key-{child.choice(list(DIGITS))}")
        if hand.scene != "Home":
            opened += 1
            hand.tap("back")
    assert opened <= 1


@pytest.mark.parametrize("press", [by_keyboard, by_gamepad])
def test_it_opens_with_no_pointer(start, press):
    hand = start()
    steer_to(hand, press, "lock")
    press(hand, "choose")
    for digit in read_code(hand):
        steer_to(hand, press, f"key-{digit}")
        press(hand, "choose")
    assert hand.scene == "GrownUps"


def test_the_digits_can_be_typed(start):
    hand = start()
    hand.tap("lock")
    hand.send(pygame.TEXTINPUT, text=" ".join(read_code(hand)) + "12")
    hand.step()
    assert hand.scene == "GrownUps"


def test_it_stands_before_the_settings_in_a_game(start):
    hand = start()
    begin(hand, "redwood")
    hand.unlock("back", "settings")
    hand.tap("nature_volume-more", "back")
    assert (hand.scene, hand.services.preferences.stored.nature_volume) == ("Menu", 5)


def test_a_file_dropped_on_home_waits_for_it(start, tmp_path):
    hand, sheet = start(), tmp_path / "pond.csv"
    sheet.write_text("Name,Size\nHeron,9\nFrog,2\n")
    hand.send(pygame.DROPFILE, file=str(sheet))
    hand.step()
    assert said(hand) == "Ask a grown-up to help you."
    assert not hand.services.folders.decks.exists()
    hand.unlock()
    hand.settle()
    assert hand.scene == "DeckPage"


def test_a_kiosk_has_none(start):
    hand = start(kiosk=True)
    hand.tap_at((5, 500))
    hand.tap("redwood", "back", "settings")
    assert hand.scene == "Settings"
