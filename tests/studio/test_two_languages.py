"""A deck with translations and recordings, in the studio and at the table."""

import pygame

from game.decks.languages import deck_in
from game.games.redwood.grove.cast import Cast
from game.language.speech import Narrator, clip
from game.language.translation import in_language
from tests.support.deck_sheets import rows, save
from tests.support.folders import SAMPLES
from tests.support.playing import session, shown
from tests.support.studio import drop, stored, type_in

ESTUARY = SAMPLES / "decks" / "Estuary"


def retype(hand, control, words):
    hand.tap(control)
    hand.key(pygame.K_END)
    type_in(hand, "\b" * 20 + words)
    hand.key(pygame.K_ESCAPE)


def recordings(hand):
    return {card.name: {file.name for file in card.files} for card in stored(hand).cards if card.files}


def test_a_translation_is_typed_beside_the_card(start, tmp_path):
    hand = start()
    drop(hand, save(tmp_path / "Pond", rows()))
    hand.tap("card-0", "other-name")
    assert "Name in Spanish" in shown(hand)
    type_in(hand, "=Garza\tVadea.")
    cards = deck_in(stored(hand).deck(""), "es").cards
    assert [(card.name, card.fact) for card in cards[:2]] == [("=Garza", "Vadea."), ("Animal 1", "")]
    hand.tap("done", "grid")
    assert "=Garza" in shown(hand)


def test_a_renamed_card_keeps_its_recordings(start):
    hand = start()
    drop(hand, ESTUARY)
    before = recordings(hand)
    hand.tap("card-0")
    retype(hand, "name", "Pelican chick")  # on the way, it has another card's name
    retype(hand, "other-name", "Garceta")
    before["Pelican chick"] = before.pop("Heron")
    assert recordings(hand) == before and stored(hand).warnings == []
    assert deck_in(stored(hand).deck(""), "es").cards[0].wording("es").fact_recording.name == "Garza dato.ogg"
    hand.tap("copy")
    assert recordings(hand) == before
    hand.tap("undo", "undo", "undo")
    before["Heron"] = before.pop("Pelican chick")
    assert recordings(hand) == before


def test_the_advice_names_a_stray_recording(start):
    hand = start()
    drop(hand, ESTUARY)
    hand.tap("card-4", "delete", "done")
    hand.settle()
    hand.tap("notes")
    assert any("pelicano.mp3: This recording matches no card" in words for words in shown(hand))


def test_the_duel_shows_and_says_the_current_language_in_the_next_game_too(start):
    hand = start()
    drop(hand, ESTUARY)
    hand.tap("play", "short", "play")
    hand.follow_to("Results")
    hand.tap("again")
    cast = Cast(hand.services, session(hand))
    for language, name, category, file in (
        ("en", "Heron", "Speed", "Heron.ogg"),
        ("es", "Garza", "Velocidad", "Heron.wav"),
    ):
        with in_language(language):
            answer = Narrator().worded(cast.answer("heron"))
            assert name in answer.shown and clip(answer.spoken[0], language).name == file
            assert cast.category(1) == category
            assert clip(cast.answer("crab").spoken[0], language).is_file()  # a general line
