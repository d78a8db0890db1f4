"""Short cuts for tests that play through the scenes."""

from unittest.mock import patch

from game.app.games import game_named
from game.decks.deck import built_in_deck
from game.games.redwood.dealing import cards_of
from game.play.lengths import SHORT


def session(hand):
    return next(scene.session for scene in hand.stage.scenes if hasattr(scene, "session"))


def begin(hand, game, *options):
    hand.tap(game, *options, "play")
    hand.settle()
    return session(hand)


def said(hand):
    prompt = hand.stage.scene.prompt()
    return prompt.heading or prompt.shown


def shown(hand):
    return [words.text for words in hand.stage.canvas.words]


def pixels(hand):
    """With the scenery settled, so that the time makes no difference."""
    with patch.object(type(hand.stage), "life", 0):
        hand.stage.redraw()
        return living_pixels(hand)


def living_pixels(hand):
    return hand.look().get_buffer().raw


def heard(hand, monkeypatch):
    """The effects, and the numbers of the rising notes, from now on."""
    sounds = []
    monkeypatch.setattr(hand.services.sound, "effect", sounds.append)
    monkeypatch.setattr(hand.services.sound, "count", sounds.append)
    return sounds


def built_in_record(record, *piles):
    """With the built-in deck, and piles such as "black-bear bobcat"."""
    deal = {"players": len(piles), "deal": [pile.split() for pile in piles], "deck": {"built_in": True}}
    return record | cards_of(built_in_deck()) | deal


def shortly(game):
    """The taps at set-up that make it a short game."""
    return [option.name for option in game_named(game).options if option.name == SHORT]
