"""The finale: habitats counted aloud, tokens placed, and cones shaken out in turns."""

from itertools import groupby, product

import pytest

from game.games.cascadia.scenes.finale.cones import shaking_turns
from game.games.cascadia.state.moves import HabitatScored
from game.games.cascadia.state.pieces import ANIMALS
from tests.games.cascadia.positions import aim_as_advised, opened_at
from tests.support.playing import heard, pixels, said, shown


def at_the_finale(hand, *options):
    def last_move(game):
        view = game.view
        return (
            view.to_move == len(view.lands) - 1
            and view.turns_played(view.to_move) == view.turns - 1
            and not view.covers
        )

    game = opened_at(hand, last_move, *options)
    aim_as_advised(hand)
    hand.follow_to("Finale")
    return game


def test_everyone_shakes_every_token_and_keeps_one_for_the_last_round():
    for tokens in product(range(5), repeat=3):
        turns = shaking_turns(tokens)
        assert [sum(count for who, count in turns if who == seat) for seat in range(3)] == list(tokens)
        last = [(seat, 1) for seat, held in enumerate(tokens) if held]
        assert turns[len(turns) - len(last) :] == last


@pytest.mark.parametrize("settings", ["", "reduced_motion = true"])
def test_every_hexagon_and_every_cone_is_counted_aloud_on_a_rising_note(start, monkeypatch, settings):
    hand = start(settings)
    game = at_the_finale(hand, "short")
    sounds, spoken = heard(hand, monkeypatch), []
    while hand.scene != "Results":
        spoken.append(hand.stage.scene.prompt())
        if hand.stage.scene.busy:
            hand.step()
        else:
            hand.touch(hand.stage.canvas.pointing or hand.controls["done"].box.centre)
            hand.step()
    groups = [event for event in game.events if isinstance(event, HabitatScored)]
    expected = [(group.seat, number + 1) for group in groups for number in range(len(group.cells))]
    assert groups
    cones, totals = [list(each) for each in game.view.cones], [0, 0]
    for seat, count in shaking_turns([len(each) for each in cones]):
        for _ in range(sum(cones[seat].pop(0) for _ in range(count))):
            totals[seat] += 1
            expected.append((seat, totals[seat]))
    avatars = [seat.avatar for seat in game.seats]
    counted = [(avatars.index(each.avatar), int(each.shown)) for each, _ in groupby(spoken) if each.shown.isdigit()]
    assert counted == expected
    assert [sound for sound in sounds if isinstance(sound, int)] == [number for _seat, number in expected]


def test_the_child_places_the_habitat_tokens_and_the_token_that_is_tapped_gives_its_cones(start):
    hand = start()
    game = at_the_finale(hand, "seat-1", "remove")
    kinds, screen = game.view.sightings[0], hand.stage.viewport.screen
    habitats = [token for token, kind in enumerate(kinds) if kind not in ANIMALS]
    hand.until(lambda: hand.scene == "Panorama")
    hand.wait(0.5)
    places = [(round(0.12 + 0.13 * order, 2), 0.42) for order in range(len(habitats))]
    for place in places:
        hand.tap_at(screen.at(*place))
    assert len(places) > 1
    assert game.scenery[0][habitats[0] :] == tuple(places)
    hand.tap("done")
    hand.settle()
    hand.wait(60)
    assert (said(hand), "0" in shown(hand)) == ("Owl, tap a token to shake out its cones!", True)
    total = 0
    for token in reversed(range(len(kinds))):
        hand.tap_at(screen.at(*game.scenery[0][token]))
        total += game.view.cones[0][token]
        hand.settle() if token else hand.until(lambda: hand.scene == "Results")
        assert str(total) in shown(hand)


def test_a_late_tap_for_cones_does_not_open_a_picture(start):
    hand = start()
    at_the_finale(hand, "seat-1", "remove", "short")
    hand.tap("hurry")
    hand.wait(1)
    hand.tap_at(middle := hand.stage.viewport.screen.centre)
    assert hand.scene == "Results"
    hand.settle()
    hand.tap_at(middle)
    assert hand.scene == "Panorama"


def test_one_button_does_the_rest_and_ends_on_the_same_picture(start, one_wording, tmp_path):
    def results(*taps):
        hand = start("reduced_motion = true", data=tmp_path / str(len(taps)))
        at_the_finale(hand, "short")
        hand.tap(*taps)
        while hand.scene != "Results":
            hand.tap("done") if hand.scene == "Panorama" else hand.follow()
        hand.settle()
        return pixels(hand)

    assert results("hurry") == results()
