"""A saved duel carries its cards' faces, so it outlives any change to its deck."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.decks.cards import MAIN, TOP_SCORE, Card, Deck, Figure, Framing, Wording
from game.decks.deck import built_in_deck
from game.decks.languages import card_in, deck_in
from game.decks.sound_files import SOUND_SUFFIXES

T = TypeVar("T")

_TEXTS = ("name", "scientific", "fact", "credit")
_WORDED, _RECORDED = ("name", "fact"), ("name_recording", "fact_recording")
_LONGEST = 400  # letters: more than a card can show, and few enough that the largest deck fits in a record


def deck_key(deck: Deck, decks_folder: Path) -> dict[str, Any]:
    """What a record keeps under "deck". Pictures and recordings are named from the decks folder, which may move."""
    faces: dict[str, dict[str, Any]] = {
        card.id: {key: getattr(card_in(card, MAIN), key)[:_LONGEST] for key in _TEXTS} for card in deck.cards
    }
    homes = {home.resolve(): home.name for home in decks_folder.glob("*") if home.is_dir()}  # some may be links
    for card in deck.cards:
        if card.figures:
            faces[card.id]["figures"] = list(map(list, card.figures))
        if card.framing != Framing():
            faces[card.id]["framing"] = asdict(card.framing)
        if not deck.built_in and (picture := _within(card.picture, homes)):
            faces[card.id]["picture"] = picture
        if others := {each.language: _wording_key(each, homes) for each in card.wordings if each.language != MAIN}:
            faces[card.id]["languages"] = others
    key: dict[str, Any] = {"name": deck.name, "built_in": deck.built_in, "faces": faces}
    if any(deck.icons):
        key["icons"] = list(deck.icons)
    if deck.category_wordings:
        key["categories"] = {language: list(names) for language, names in deck.category_wordings}
    return key


def _wording_key(wording: Wording, homes: Mapping[Path, str]) -> dict[str, str]:
    words = {key: getattr(wording, key)[:_LONGEST] for key in _WORDED}
    recordings = {key: _within(getattr(wording, key), homes) for key in _RECORDED}
    return {key: value for key, value in (words | recordings).items() if value}


def _within(file: Path | None, homes: Mapping[Path, str]) -> str:
    """Empty for a file that is in no deck's folder."""
    file = file and file.resolve()
    home = file and next((parent for parent in file.parents if parent in homes), None)
    return f"{homes[home]}/{file.relative_to(home).as_posix()}" if file and home else ""


def saved_deck(key: object, categories: list[str], cards: Mapping[str, Any], decks_folder: Path, language: str) -> Deck:
    """The numbers are always the record's own. A card with no face shows its id."""
    about = _table(key)
    built_in = about.get("built_in") is True
    ours = {card.id: card for card in built_in_deck(language).cards} if built_in else {}
    names = dict(zip(built_in_deck().categories, built_in_deck(language).categories, strict=True)) if built_in else {}
    faces = _table(about.get("faces"))
    deck = Deck(
        _text(about.get("name")),
        tuple(names.get(category, category) for category in categories),
        tuple(
            replace(
                ours.get(card) or _card(card, _table(faces.get(card)), decks_folder, len(categories)),
                values=tuple(numbers["values"]),
                endangered=numbers["endangered"],
            )
            for card, numbers in cards.items()
        ),
        built_in,
        _read(about.get("icons"), tuple[str, ...], ()),
        _category_wordings(about.get("categories"), len(categories)),
    )
    return deck if built_in else deck_in(deck, language)


def _category_wordings(value: object, count: int) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Each language's must be fit for the record of the next game."""
    found = _read(value, dict[str, tuple[str, ...]], {})
    sound = MAIN in found and all(len(names) == len(set(names) - {""}) == count for names in found.values())
    return tuple(found.items()) if sound else ()


def _file(value: object, decks_folder: Path) -> Path | None:
    path = Path(_text(value))
    return decks_folder / path if path.parts and not path.anchor and ".." not in path.parts else None


def _wording(language: str, own: Mapping[str, Any], decks_folder: Path) -> Wording:
    files = (_file(own.get(key), decks_folder) for key in _RECORDED)
    name, fact = (file if file and file.suffix.lower() in SOUND_SUFFIXES else None for file in files)
    return Wording(language, _text(own.get("name")), _text(own.get("fact")), name, fact)


def _table(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, dict) else {}


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _read(value: object, kind: type[T], otherwise: T) -> T:
    try:
        return msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError):
        return otherwise


def _card(card: str, face: Mapping[str, Any], decks_folder: Path, categories: int) -> Card:
    name, scientific, fact, credit = (_text(face.get(key)) for key in _TEXTS)
    figures = _read(face.get("figures"), tuple[Figure, ...], ())
    sound = len(figures) == categories and all(0 <= figure.height <= TOP_SCORE for figure in figures)
    framing, path = _read(face.get("framing"), Framing, Framing()), _file(face.get("picture"), decks_folder)
    others = [_wording(language, _table(own), decks_folder) for language, own in _table(face.get("languages")).items()]
    wordings = (Wording(MAIN, name or card, fact), *others) if others else ()
    return Card(
        card, name or card, (), False, path, scientific, fact, credit, figures if sound else (), framing, wordings
    )
