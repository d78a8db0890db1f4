"""Saved games outlast their decks, and the version of the program that wrote them."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import pytest

from game.decks.art.faces import card_problems
from game.decks.cards import Card, Deck
from game.decks.deck import built_in_deck, read_deck
from game.decks.saved_deck import deck_key, saved_deck
from game.games.redwood.dealing import deal_redwood
from game.games.redwood.state.pieces import Options
from game.state.session import Seat, Session
from game.storage.saves import Saves, SaveSlot
from tests.support.any_game import session_of
from tests.support.folders import SAMPLES
from tests.support.rule_games import duel


def opened(folder: Path, game: str = "redwood") -> Session[Any]:
    saves = Saves(folder)
    [(session, _slot)] = saves.load(game, session_of)
    assert not saves.damaged
    return session


def sample(name: str, folder: Path) -> Session[Any]:
    game = name.split("-")[1]
    shutil.copy(SAMPLES / name, Saves(folder).path(game))
    return opened(folder, game)


def begun(deck: Deck, folder: Path) -> Session[Any]:
    record = deal_redwood(deck, 2, Options(specials=True), Random(1)) | {"deck": deck_key(deck, folder / "decks")}
    session: Session[Any] = session_of(record)
    session.play(session.view.legal_moves[0])
    saves = Saves(folder)
    saves.save(SaveSlot("redwood"), session.record())
    saves.wait()
    return session


def deck_of(session: Session[Any], folder: Path) -> Deck:
    about = session.about
    return saved_deck(about("deck"), about("categories"), about("cards"), folder / "decks", "en")


def finished(session: Session[Any]) -> Session[Any]:
    while not session.over:
        session.play(session.view.legal_moves[0])
    return session


def pond(folder: Path) -> Path:
    return Path(shutil.copytree(SAMPLES / "decks" / "Pond", folder / "decks" / "Pond"))


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("saved-*-1.json")), ids=lambda path: path.name)
def test_a_sample_loses_nothing_by_being_opened_and_saved(path: Path, tmp_path: Path) -> None:
    assert sample(path.name, tmp_path).record() == json.loads(path.read_bytes())


def test_the_tile_game_sample(tmp_path: Path) -> None:
    session = sample("saved-cascadia-1.json", tmp_path)
    assert session.seats == (Seat("frog", "Begoña"), Seat("turtle", level="normal"))
    assert session.scenery == [((0.25, 0.625), (0.75, 0.5)), ()]
    view = session.view
    assert (view.sightings, view.to_move, view.turns_played(1)) == ((("salmon", "hawk"), ("bear",)), 0, 4)
    assert (view.turns, view.shapes["bear"]) == (5, "triangle")
    assert finished(session).view.winners


def test_the_sample_of_a_stopped_duel_with_the_built_in_deck(tmp_path: Path) -> None:
    session = sample("saved-redwood-1.json", tmp_path)
    assert (session.over, session.view.pile_sizes) == (True, (12, 8, 14))
    assert (session.view.options, session.seats[2]) == (Options(specials=True, turns=12), Seat("bobcat", level="easy"))
    deck = deck_of(session, tmp_path)
    assert (deck.built_in, len(deck.cards)) == (True, 38)
    assert all(card.picture and card.picture.is_file() for card in deck.cards)


def test_the_sample_of_a_duel_whose_rescued_animals_went_free(tmp_path: Path) -> None:
    session = sample("saved-redwood-release-1.json", tmp_path)
    assert set(session.view.released) == {"coho-salmon", "california-condor", "marbled-murrelet"}
    assert finished(session).view.winners


def test_the_champions_sample(tmp_path: Path) -> None:
    session = sample("saved-champions-1.json", tmp_path)
    assert (session.view.turn, session.view.cones, session.view.to_move) == (2, (1, 2), 1)
    assert deck_of(session, tmp_path).built_in
    assert finished(session).view.winners


def test_the_sample_of_a_duel_with_an_own_deck(tmp_path: Path) -> None:
    session = sample("saved-redwood-own-deck-1.json", tmp_path)
    assert (session.view.winnings_sizes, session.view.centre) == ((2, 2), ("cpr-card",))
    assert deck_of(session, tmp_path.resolve()) == read_deck(pond(tmp_path))
    assert finished(session).view.winners


def test_the_sample_of_a_duel_with_measurements(tmp_path: Path) -> None:
    home = Path(shutil.copytree(SAMPLES / "decks" / "Room 12", tmp_path / "decks" / "Room 12"))
    session = sample("saved-redwood-measured-1.json", tmp_path)
    assert deck_of(session, tmp_path.resolve()) == read_deck(home)
    assert finished(session).view.winners


@pytest.mark.parametrize("fate", ["edited", "deleted"])
def test_a_duel_opens_and_finishes_after_its_deck_was(fate: str, tmp_path: Path) -> None:
    home = pond(tmp_path)
    deck = read_deck(home)
    unbroken = finished(begun(deck, tmp_path))
    shutil.rmtree(home)
    if fate == "edited":
        home.mkdir()
        (home / "deck.csv").write_text("Name,Wings,Legs\nHeron,1,1\n" + "".join(f"Fly {n},{n},6\n" for n in range(9)))
        assert read_deck(home).categories == ("Wings", "Legs")
    session = opened(tmp_path)
    assert deck_of(session, tmp_path.resolve()) == deck
    assert finished(session).history() == unbroken.history()


def test_pictures_are_found_after_the_data_folder_moves(tmp_path: Path) -> None:
    begun(read_deck(pond(tmp_path / "old")), tmp_path / "old")
    new = (tmp_path / "old").rename(tmp_path / "new")
    assert deck_of(opened(new), new).cards[1].picture == new / "decks/Pond/pictures/Heron.jpg"


def test_a_deck_that_is_a_link_keeps_its_pictures(tmp_path: Path) -> None:
    link = tmp_path / "decks" / "Shared"
    link.parent.mkdir()
    try:
        link.symlink_to(pond(tmp_path / "elsewhere"), target_is_directory=True)
    except OSError:
        pytest.skip("this account cannot make links")
    assert deck_of(begun(read_deck(link), tmp_path), tmp_path).cards[1].picture == link / "pictures/Heron.jpg"


def test_the_built_in_deck_keeps_the_numbers_and_animals_that_were_dealt(tmp_path: Path) -> None:
    ours = built_in_deck()
    changed = replace(ours.cards[0], values=(1, 2, 3, 4, 5), endangered=not ours.cards[0].endangered)
    older = replace(ours, cards=(changed, Card("dodo", "Dodo", (9, 1, 7, 5, 1), True, fact="Gone."), *ours.cards[2:]))
    begun(older, tmp_path)
    assert deck_of(opened(tmp_path), tmp_path) == older


def test_the_wordiest_deck_fits_in_a_save_and_loses_only_what_no_card_can_show(tmp_path: Path) -> None:
    text = "🦆" * 5000
    cards = tuple(Card(f"c{n}", text, (n % 11, 5), False, None, text, text, text) for n in range(200))
    begun(Deck("Wordy", ("x", "y"), cards), tmp_path)
    kept = deck_of(opened(tmp_path), tmp_path).cards[0].fact
    assert text.startswith(kept)
    assert card_problems(Card("c", "Duck", (), fact=("a little " * 999)[: len(kept)]), ())


@pytest.mark.parametrize(
    "key",
    [
        None,
        [1],
        {"name": None, "faces": 3},
        {"built_in": "yes", "faces": {"911": []}},
        {"faces": {"911": {"name": None, "fact": 3, "picture": ["x.jpg"]}}},
        {"faces": {"911": {"picture": "../x.jpg"}}},
        {"faces": {"911": {"picture": "/x.jpg"}}},
    ],
)
def test_a_card_with_no_usable_face_shows_its_id(key: object, tmp_path: Path) -> None:
    expected = Deck("", ("x", "y", "z"), (Card("911", "911", (9, 1, 1)), Card("100!", "100!", (1, 0, 0), True)))
    assert deck_of(session_of(duel("911", "100!") | {"deck": key}), tmp_path) == expected
