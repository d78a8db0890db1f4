"""Shuffling and dealing: from a deck to a record with no moves yet."""

from collections.abc import Collection
from dataclasses import asdict, replace
from random import Random
from typing import Any

from game.decks.cards import Deck
from game.decks.deck import built_in_deck
from game.games.redwood.state.pieces import CPR_CARD, ENDANGERED_CARD, SPECIAL_CARDS, Options
from game.games.redwood.state.view import RedwoodView
from game.play.lengths import SHORT, VISIT
from game.state.contract import FORMAT

VISIT_TURNS = {2: 8, 3: 9, 4: 8}  # by players, who each lead as often
_RESCUED, _SHORTEST_RESCUE = 2, 6  # in a visit: animals, and cards in a pile


def short_duel_turns(players: int) -> int:
    """R14."""
    return 8 if players == 4 else 12


def deal_redwood(deck: Deck, players: int, options: Options, rng: Random) -> dict[str, Any]:
    """R1, R14."""
    animals = [card.id for card in deck.cards]
    if options.turns:
        piles = _equal_piles(rng.sample(animals, len(animals)), players, options.turns, options.specials, rng)
    else:
        cards = [*animals, *(SPECIAL_CARDS if options.specials else ())]
        rng.shuffle(cards)
        piles = [cards[seat::players] for seat in range(players)]
    return _record(deck, options, piles, rng)


def _record(deck: Deck, options: Options, piles: list[list[str]], rng: Random) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "game": "redwood",
        "players": len(piles),
        "options": asdict(options),
        **cards_of(deck),
        "deal": piles,
        "seed": rng.randrange(2**31),
        "moves": [],
    }


def cards_of(deck: Deck) -> dict[str, Any]:
    """As a record keeps them."""
    return {
        "categories": list(deck.categories),
        "cards": {card.id: {"values": list(card.values), "endangered": card.endangered} for card in deck.cards},
    }


def _equal_piles(animals: list[str], players: int, turns: int, specials: bool, rng: Random) -> list[list[str]]:
    size = (len(animals) + len(SPECIAL_CARDS) * specials) // players
    fixed = {}
    if specials:
        # A small deck's piles are shorter than the game; the two cards still come early and late.
        reach = min(max(turns, len(SPECIAL_CARDS)), size)
        third = max(reach // 3, 1)
        fixed[rng.randrange(players), rng.randrange(third)] = ENDANGERED_CARD
        fixed[rng.randrange(players), reach - 1 - rng.randrange(third)] = CPR_CARD
    return [[fixed.get((seat, depth)) or animals.pop() for depth in range(size)] for seat in range(players)]


def deal(players: int, options: Collection[str], deck: Deck | None, rng: Random) -> dict[str, Any]:
    turns = VISIT_TURNS[players] if VISIT in options else short_duel_turns(players) if SHORT in options else None
    chosen = Options(
        "advanced" in options, "specials" in options, "free_choice" in options, turns, "release" in options
    )
    deck = deck or built_in_deck()
    if VISIT in options and chosen.specials:
        piles, specials = _visit_piles(deck, players, VISIT_TURNS[players], rng)
        return _record(deck, replace(chosen, specials=specials), piles, rng)
    return deal_redwood(deck, players, chosen, rng)


def _visit_piles(deck: Deck, players: int, turns: int, rng: Random) -> tuple[list[list[str]], bool]:
    """Mostly plain contests, and the first two always. Gives whether the deck has the makings of a rescue too."""
    cards = rng.sample(deck.cards, len(deck.cards))
    rare, common = ([card.id for card in cards if card.endangered is kind] for kind in (True, False))
    size = (len(cards) + len(SPECIAL_CARDS)) // players
    if len(rare) < _RESCUED or len(common) < 2 * players or size < _SHORTEST_RESCUE:
        return _equal_piles([card.id for card in cards], players, turns, False, rng), False
    # By turn, and seats after its leader. A leader with a special card would have a call that means nothing.
    story = {(2, 1): rare.pop(), (4, 0): rare.pop(), (4, 1): ENDANGERED_CARD}
    story[min(turns, size) - 1, rng.randrange(1, players)] = CPR_CARD
    others = iter(common + rare)
    rows = [
        [story.get((turn, (seat - turn) % players)) or next(others) for seat in range(players)] for turn in range(size)
    ]
    return [list(pile) for pile in zip(*rows, strict=True)], True


def options_of(view: RedwoodView) -> set[str]:
    return {SHORT if name == "turns" else name for name, value in asdict(view.options).items() if value}
