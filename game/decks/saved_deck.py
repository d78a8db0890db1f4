"""A saved duel carries its cards' faces, so it outlives any change to its deck."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.decks.cards import TOP_SCORE, Card, Deck, Figure, Framing
from game.decks.deck import built_in_deck

T = TypeVar("T")

_TEXTS = ("name", "scientific", "fact", "credit")
_LONGEST = 400  # letters: more than a card can show, and few enough that the largest deck fits in a record


def deck_key(deck: Deck, decks_folder: Path) -> dict[str, Any]:
    """What a record keeps under "deck". Pictures are named from the decks folder, which may move."""
    faces: dict[str, dict[str, Any]] = {
        card.id: {key: getattr(card, key)[:_LONGEST] for key in _TEXTS} for card in deck.cards
    }
    homes = {home.resolve(): home.name for home in decks_folder.glob("*") if home.is_dir()}  # some may be links
    for card in deck.cards:
        if card.figures:
            faces[card.id]["figures"] = list(map(list, card.figures))
        if card.framing != Framing():
            faces[card.id]["framing"] = asdict(card.framing)
        picture = card.picture and card.picture.resolve()
        if picture and (home := next((parent for parent in picture.parents if parent in homes), None)):
            faces[card.id]["picture"] = f"{homes[home]}/{picture.relative_to(home).as_posix()}"
    return {"name": deck.name, "built_in": deck.built_in, "faces": faces} | (
        {"icons": list(deck.icons)} if any(deck.icons) else {}
    )


def saved_deck(key: object, categories: list[str], cards: Mapping[str, Any], decks_folder: Path, language: str) -> Deck:
    """The numbers are always the record's own. A card with no face shows its id."""
    about = _table(key)
    built_in = about.get("built_in") is True
    ours = {card.id: card for card in built_in_deck(language).cards} if built_in else {}
    names = dict(zip(built_in_deck().categories, built_in_deck(language).categories, strict=True)) if built_in else {}
    faces = _table(about.get("faces"))
    return Deck(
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
    )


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
    name, scientific, fact, credit, picture = (_text(face.get(key)) for key in (*_TEXTS, "picture"))
    inside = picture and not Path(picture).anchor and ".." not in Path(picture).parts
    figures = _read(face.get("figures"), tuple[Figure, ...], ())
    sound = len(figures) == categories and all(0 <= figure.height <= TOP_SCORE for figure in figures)
    framing, path = _read(face.get("framing"), Framing, Framing()), decks_folder / picture if inside else None
    return Card(card, name or card, (), False, path, scientific, fact, credit, figures if sound else (), framing)
