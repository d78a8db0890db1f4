"""The next screen is got ready before it is asked for."""

import time

import pytest

from tests.support.playing import session


def linger(hand):
    hand.look()
    hand.wait(1)
    for _screen in range(len(hand.services.games) + 1):
        hand.stage.paint()
        while hand.stage.sprites.working:
            time.sleep(0.002)
            hand.stage.paint()


def has_its_backdrop(hand):
    width, height = hand.stage.window.pixels
    marks = hand.stage.canvas.marks
    return any(not isinstance(source, str) and source.size == (width, height) for source, *_rest in marks)


@pytest.mark.parametrize("kiosk", [False, True])
def test_a_game_opens_on_its_pictures_and_the_deal_and_the_files_are_as_they_would_be(start, tmp_path, kiosk):
    found = []
    for lingering in (False, True):
        hand = start(kiosk=kiosk, workers=True, data=tmp_path / str(lingering))
        hand.tap_at((5, 500)) if kiosk else hand.tap("cascadia")
        if lingering:
            linger(hand)
        hand.tap("cascadia" if kiosk else "play")
        assert has_its_backdrop(hand) == lingering
        found.append((session(hand).record(), {path.name for path in hand.services.folders.data.glob("saved*")}))
    assert found[0] == found[1]
