"""All that keeps a copy of the built-in deck's values, or relies on them."""

import json
import shutil

import pytest

from game.app.games import game_named
from game.assets import ASSETS
from game.decks.art.faces import CardFace
from game.decks.deck import built_in_deck
from game.decks.saved_deck import saved_deck
from game.engine.canvas import Canvas
from game.games.redwood.state.moves import Shown, Tied, Won
from game.play.lessons import lesson
from game.state.session import Seat
from game.storage.saves import Saves
from tests.support.any_game import session_of
from tests.support.folders import SAMPLES
from tests.support.playing import session

VALUES = {card.id: card.values for card in built_in_deck().cards}


def test_the_lesson_has_the_decks_values():
    record = json.loads((ASSETS / "lessons" / "redwood.json").read_bytes())
    ours = {card.id: {"values": list(card.values), "endangered": card.endangered} for card in built_in_deck().cards}
    assert record["cards"] == {card: ours[card] for pile in record["deal"] for card in pile}
    assert tuple(record["categories"]) == built_in_deck().categories


def test_the_lesson_has_a_win_for_each_player_then_a_tie_that_the_child_wins():
    duel = lesson(game_named("redwood"), Seat("owl"))
    flips = []
    for move in duel.script:
        shown, outcome, *_rest = duel.play(move)
        flips.append((shown.leader, outcome.seat if isinstance(outcome, Won) else outcome))
    assert flips == [(0, 0), (1, 1), (0, Tied((0, 1))), (0, 0)]
    assert duel.view.winners == (0,)


@pytest.mark.parametrize("name", ["saved-redwood-1.json", "saved-redwood-old-values-1.json"])
def test_a_duel_saved_with_other_values_keeps_them(name, tmp_path):
    record = json.loads((SAMPLES / name).read_bytes())
    saved = {card: tuple(numbers["values"]) for card, numbers in record["cards"].items()}
    assert saved != VALUES
    assert {card: animal.values for card, animal in session_of(record).view.animals.items()} == saved
    deck = saved_deck(record["deck"], record["categories"], record["cards"], tmp_path, "es")
    assert {card.id: card.values for card in deck.cards} == saved


def test_a_continued_duel_shows_and_plays_by_the_values_it_was_saved_with(start, monkeypatch):
    """Its bear and deer are both Size 10, where the deck's bear is the larger."""
    faces, picture = set(), Canvas.picture

    def watched(ui, drawn, *args, **kwargs):
        if isinstance(drawn, CardFace):
            faces.add((drawn.card.id, drawn.card.values))
        return picture(ui, drawn, *args, **kwargs)

    monkeypatch.setattr(Canvas, "picture", watched)
    data = start().services.folders.data
    data.mkdir(parents=True, exist_ok=True)
    shutil.copy(SAMPLES / "saved-redwood-old-values-1.json", Saves(data).path("redwood"))
    hand = start()
    hand.tap("continue-redwood")
    duel = session(hand)
    before = len(duel.moves)
    hand.follow_until(lambda: len(duel.moves) > before)
    hand.wait(1)
    hand.look()
    assert duel.events == (Shown(0, 2, ((0, "black-bear"), (1, "black-tailed-deer"))), Tied((0, 1)))
    assert faces == {("black-bear", (4, 7, 10, 9, 2)), ("black-tailed-deer", (1, 1, 10, 7, 2))}
    assert VALUES["black-bear"][2] > VALUES["black-tailed-deer"][2]
