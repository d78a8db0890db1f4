"""A card's name and fact, said aloud."""

import os
from pathlib import Path

from game.decks.cards import Card
from game.language.speech import Prompt, Recording, Sentence


def say_name(card: Card) -> Prompt:
    """For a card that `deck_in` has put into a language."""
    return _saying(card.name, card.wording(card.language).name_recording)


def say_fact(card: Card) -> Prompt:
    return _saying(card.fact, card.wording(card.language).fact_recording)


def _saying(words: str, recording: Path | None) -> Prompt:
    """A saved game may outlast its deck's recordings. Without one, the voice may have the very same words."""
    spoken = Recording(recording) if recording and _is_there(recording) else words
    return Prompt((Sentence(words, spoken),) if spoken else ())


def _is_there(recording: Path) -> bool:
    return os.path.isfile(recording)  # noqa: PTH113 (Path.is_file raises for a name that is too long)
