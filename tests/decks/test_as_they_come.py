"""Sheets that were not made for the game."""

import pytest
import xlsxwriter
from PIL import Image

from game.decks.check import check_deck
from game.decks.library import add_deck
from game.decks.photos import shrunk_photo
from tests.support.deck_sheets import phone_photo, rows, save
from tests.support.folders import CASES, SAMPLES


def case(name):
    return check_deck(CASES / "decks" / name)


def best(deck, category):
    index = next(index for index, name in enumerate(deck.categories) if category in name.lower())
    return max(deck.cards, key=lambda card: card.values[index]).name.lower()


def test_measurements():
    checked = case("measurements.csv")
    deck = checked.deck
    assert [best(deck, category) for category in ("weight", "speed", "young")] == ["deer", "deer", "toad"]
    assert [warning.content for warning in checked.warnings] == ["Habitat"]
    assert (deck.cards[0].shown(3), deck.cards[0].credit) == ("3-4 years", "A.")


def test_units_in_the_headings():
    assert [figure.text for figure in case("real-units.csv").deck.cards[0].figures] == ["12", "20", "1.5"]


@pytest.mark.parametrize(
    ("name", "left_out"),
    [
        ("text-columns.csv", ["Habitat"]),
        ("number-column.csv", ["No."]),
        ("average-row.csv", ["Average"]),
        ("heading-animal.csv", []),
        ("out-of-ten.csv", []),
        ("endangered-1-0.csv", []),
    ],
)
def test_what_is_left_out_gets_one_warning_each(name, left_out):
    checked = case(name)
    assert [warning.content for warning in checked.warnings] == left_out
    assert not {*left_out} & {*checked.deck.categories, *(card.name for card in checked.deck.cards)}


def test_headings_that_people_use():
    assert all(card.fact for card in case("text-columns.csv").deck.cards)
    endangered = [card.name.lower() for card in case("endangered-1-0.csv").deck.cards if card.endangered]
    assert len(endangered) == 3 and all(word in " ".join(endangered) for word in ("frog", "coho", "owl"))


@pytest.mark.parametrize("heading", ["Artist", "Drawn by", "Student name", "Who drew it?", "Dibujado por", "ALUMNA"])
def test_the_artist_is_the_credit(tmp_path, heading):
    assert check_deck(save(tmp_path, rows(F1=heading, F2="Maya"))).deck.cards[0].credit == "Maya"


def test_a_mark_out_of_ten_is_a_score(tmp_path):
    card = check_deck(save(tmp_path, rows(B2="9/10"))).deck.cards[0]
    assert (card.values[0], card.figures) == (9, ())


def test_spaces_do_not_separate_columns():
    [problem] = case("space-separated.txt").problems
    assert "commas or tabs" in problem.message


@pytest.mark.parametrize("name", ["long-note.xlsx", "long-note-other-tab.xlsx"])
def test_a_long_note_is_no_part_of_the_deck(name):
    assert case(name).deck


@pytest.mark.parametrize("name", ["pictures-over-cells.xlsx", "pictures-in-cells.xlsx", "gif-picture"])
def test_pictures_are_read_and_copied_in(tmp_path, name):
    found, added = case(name).deck.cards, add_deck(CASES / "decks" / name, tmp_path).deck.cards
    pairs = [(one.picture, other.picture) for one, other in zip(found, added, strict=True) if one.picture]
    assert len(pairs) >= (8 if name.endswith("xlsx") else 1)
    for source, copy in pairs:
        assert copy.is_file()
        assert shrunk_photo(copy, 1).getpixel((0, 0)) == pytest.approx(shrunk_photo(source, 1).getpixel((0, 0)), abs=6)


@pytest.mark.parametrize("how", ["insert_image", "embed_image"])
def test_each_pasted_picture_goes_to_the_animal_in_its_row(tmp_path, how):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        tab = book.add_worksheet()
        for number, row in enumerate(rows(), 2):
            tab.write_row(number, 1, row)
        for animal, colour in ((5, "blue"), (1, "red")):
            Image.new("RGB", (16, 16), colour).save(tmp_path / f"{colour}.png")
            getattr(tab, how)(3 + animal, 5, tmp_path / f"{colour}.png")
    cards = check_deck(tmp_path / "a.xlsx").deck.cards
    colours = {n: shrunk_photo(card.picture, 1).getpixel((0, 0)) for n, card in enumerate(cards) if card.picture}
    assert colours == {1: (255, 0, 0), 5: (0, 0, 255)}


def test_a_picture_too_small_to_print_is_a_warning(tmp_path):
    phone_photo(tmp_path / "small.jpg", 100, 100), phone_photo(tmp_path / "large.jpg", 800, 600)
    [warning] = check_deck(save(tmp_path, rows(E2="large.jpg", E3="small.jpg"))).warnings
    assert warning.cell == "E3" and "blurred in print" in warning.message


def test_a_password_is_called_that(tmp_path):
    (tmp_path / "a.xlsx").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(500) + "EncryptedPackage".encode("utf-16-le"))
    assert [each.message for each in check_deck(tmp_path / "a.xlsx").problems] == [
        "This file has a password. Save it again with no password."
    ]


def test_a_deck_made_in_the_studio_and_its_export_still_open(tmp_path):
    for deck in (check_deck(SAMPLES / "decks" / "Room 12").deck, add_deck(SAMPLES / "Room 12.zip", tmp_path).deck):
        fox = deck.cards[0]
        assert (deck.name, deck.categories, deck.icons) == ("Room 12", ("Weight", "Speed"), ("strength", ""))
        assert (fox.name, fox.credit, fox.shown(0), fox.shown(1)) == ("Snow fox", "Maya", "2 lb 8 oz", "7")
        assert (fox.framing.cut_out, fox.framing.zoom, fox.picture.is_file()) == (True, 1.2, True)
