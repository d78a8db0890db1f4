from dataclasses import replace
from random import Random

import pytest

from game.decks.deck import built_in_deck
from game.games.redwood.dealing import VISIT_TURNS, deal
from game.games.redwood.state.pieces import CPR_CARD, ENDANGERED_CARD, SPECIAL_CARDS
from game.games.redwood.state.record import RULES

VISIT = {"short", "visit", "specials", "release"}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_visit_opens_with_contests_and_deals_no_leader_a_special_card(players):
    for seed in range(20):
        record = deal(players, VISIT, None, Random(seed))
        RULES.start(record)
        turns = list(zip(*record["deal"], strict=True))[: VISIT_TURNS[players]]
        plain = [
            all(card not in SPECIAL_CARDS and not record["cards"][card]["endangered"] for card in cards)
            for cards in turns
        ]
        assert plain[:5] == [True, True, False, True, False]
        assert ENDANGERED_CARD in turns[4] and CPR_CARD in turns[-1]
        assert not any(cards[turn % players] in SPECIAL_CARDS for turn, cards in enumerate(turns))


@pytest.mark.parametrize(("size", "rare", "rescue"), [(8, 3, False), (10, 2, True), (30, 0, False), (30, 30, False)])
def test_a_visit_has_a_rescue_only_if_the_deck_has_the_makings(size, rare, rescue):
    deck = built_in_deck()
    cards = tuple(replace(card, endangered=number < rare) for number, card in enumerate(deck.cards[:size]))
    record = deal(2, VISIT, replace(deck, cards=cards), Random(1))
    RULES.start(record)
    assert record["options"]["specials"] == any(CPR_CARD in pile for pile in record["deal"]) == rescue
