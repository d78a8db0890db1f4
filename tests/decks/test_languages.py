"""Names, facts and categories in each language."""

import json
from dataclasses import replace

import pytest

from game.cli import main
from game.decks.art.categories import category_look
from game.decks.check import check_deck
from game.decks.deck import built_in_deck, read_deck
from game.decks.languages import deck_in
from game.decks.library import add_deck
from game.language.translation import in_language
from tests.support.deck_sheets import rows, save
from tests.support.folders import SAMPLES

WORDS = {"name": "Heron", "nombre": "Garza", "fact": "It wades", "dato": "Vadea", "nom": "Héron"}


def sheet(folder, columns, categories=("Size", "Speed")):
    """Each column is given with its heading and the key of its words."""
    animals = ([*(f"{WORDS[key]} {n}" for key in columns.values()), f"{n + 1}", f"{9 - n}"] for n in range(8))
    return save(folder, [[*columns, *categories], *animals])


def first(deck, language):
    card = deck_in(deck, language).cards[0]
    return card.name.removesuffix(" 0"), card.fact.removesuffix(" 0")


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize(
    "headings",
    [
        "Name, Name (es), Fact, Fact (es)",
        "Name, Name (Spanish), Fact, Fact [Español]",
        "Name, Spanish name, Fun fact, Spanish fact",
        "Name, Nombre, Fact, Dato",
        "Animal, Name in Spanish, Description, Descripción",
        "Name, name_es, Fact, Fact ES",
        "Name, Nombre en español, Fact, Fact - es-MX",
        "Name, Spanish, Fact, Español",
        "Name (en), Name (es), Fact (en), Fact (es)",
        "Name EN, Name ES, Fact EN, Fact ES",
        "English name, Spanish name, English fact, Spanish fact",
        "Animal, Name (es), Description, Fact (es)",
        "Name (en), Nombre, Fact (en), Dato",
        "Nombre en inglés, Nombre, Dato (inglés), Dato curioso",
        "English name, Especie, Dato EN, Dato",
        "Name (English), Name, Fact (English), Fact",
    ],
)
def test_headings_as_people_write_them(tmp_path, headings, case):
    checked = check_deck(sheet(tmp_path / "in", dict(zip(case(headings).split(", "), WORDS, strict=False))))
    assert (checked.problems, checked.warnings) == ((), ())
    with in_language("es"):  # the sheet is written again, under Spanish headings
        added = add_deck(tmp_path / "in", tmp_path).deck
    for deck in (checked.deck, added):
        assert (first(deck, "en"), first(deck, "es")) == (("Heron", "It wades"), ("Garza", "Vadea"))
    assert added.cards == checked.deck.cards


def test_a_spanish_sheet_keeps_spanish_ids_and_falls_back_to_spanish(tmp_path):
    deck = read_deck(sheet(tmp_path, {"Nombre": "nombre", "Name": "name", "Dato": "dato"}))
    assert (deck.cards[0].id, first(deck, "en")) == ("garza-0", ("Heron", "Vadea"))


@pytest.mark.parametrize(
    ("columns", "words"),
    [
        ({"Name (es)": "nombre", "Fact (es)": "dato"}, ("Garza", "Vadea")),
        ({"Name": "name", "Spanish fact": "dato"}, ("Heron", "Vadea")),
        ({"Animal": "name", "Nombre": "nombre"}, ("Garza", "")),
        ({"Name": "name", "Especie": "nom", "Animal ID": "nombre"}, ("Heron", "")),
        ({"Name": "name", "Fact (es)": "dato", "Notes": "fact"}, ("Heron", "Vadea")),
    ],
)
def test_a_sheet_in_one_language_is_shown_as_written(tmp_path, columns, words):
    deck = read_deck(sheet(tmp_path, columns))
    assert deck_in(deck, "es") == deck and first(deck, "en") == words


@pytest.mark.parametrize(
    "categories", [("Size (es)", "Spanish"), ("Size / Tamaño", "Peso [en kg]"), ("Fact ES", "A [b: c]")]
)
def test_other_headings_over_figures_are_categories_as_written(tmp_path, categories):
    assert deck_in(read_deck(sheet(tmp_path, {"Name": "name"}, categories)), "es").categories == categories


@pytest.mark.parametrize("heading", ["Name (fr)", "French name", "Nombre en francés", "Name (Yurok)"])
def test_a_language_that_the_game_lacks_is_left_out_with_a_warning(tmp_path, heading):
    checked = check_deck(sheet(tmp_path, {heading: "nom", "Name": "name"}, ("Size [fr: Taille]", "Speed")))
    assert [(each.cell, "no language called" in each.message) for each in checked.warnings] == [
        ("A1", True),
        ("C1", True),
    ]
    assert (checked.deck.categories, first(checked.deck, "es")) == (("Size", "Speed"), ("Heron", ""))


def test_two_columns_for_one_language_are_a_problem(tmp_path):
    [problem] = check_deck(sheet(tmp_path, {"Name": "name", "Nombre": "nombre", "Name (es)": "nom"})).problems
    assert problem.cell == "C1" and "repeats the one in B1" in problem.message


@pytest.mark.parametrize("names", [(["Name"], ["Nombre"]), (["Name", "Nombre"],) * 2])
def test_blocks_side_by_side_stay_blocks(tmp_path, names):
    def part(side, n):
        return [*(f"{heading} {side}{n}" for heading in names[side]), str(n), str(side)]

    headings = [cell for side in names for cell in (*side, "Size", "Speed")]
    deck = read_deck(save(tmp_path, [headings, *(part(0, n) + part(1, n) for n in range(4))]))
    assert [card.name for card in deck_in(deck, "es").cards[3:5]] == [f"{names[0][-1]} 03", "Nombre 10"]


def test_a_translated_category_keeps_its_unit_and_its_icon(tmp_path):
    plain = read_deck(save(tmp_path, rows(B1="Weight kg", B2="1500 g")))
    deck = read_deck(save(tmp_path, rows(B1="Weight kg [Spanish: Báscula (lb)]", B2="1500 g")))
    spanish = deck_in(deck, "es")
    assert (deck.categories, spanish.categories) == (plain.categories, ("Báscula (lb)", "Speed"))
    assert spanish.cards == plain.cards
    deck = deck_in(read_deck(save(tmp_path, rows(B1="Size [es: Báscula]"))), "es")
    assert category_look(deck.categories, 0, deck.icons) == category_look(("Size", "Speed"), 0)


def test_categories_differ_in_every_language(tmp_path):
    checked = check_deck(save(tmp_path, rows(B1="Size [es: Peso]", C1="Weight [es: Peso]")))
    assert deck_in(checked.deck, "es").categories == ("Size", "Weight") and checked.warnings[0].cell == "C1"
    assert check_deck(save(tmp_path, rows(B1="Size [es: Peso]", C1="Size [es: Talla]"))).problems[0].cell == "C1"


def test_a_translation_that_does_not_fit_is_named_by_its_own_cell(tmp_path):
    [warning] = check_deck(save(tmp_path, rows(E1="Dato", E3="muy largo " * 40))).warnings
    assert warning.cell == "E3" and "fact is too long" in warning.message


def test_a_deck_goes_from_any_language_to_any_other():
    deck = read_deck(SAMPLES / "decks" / "Estuary")
    spanish = deck_in(deck, "es")
    assert deck_in(spanish, "en") == deck_in(deck, "en")
    assert [(card.id, card.values) for card in spanish.cards] == [(card.id, card.values) for card in deck.cards]
    assert (spanish.cards[2].name, spanish.cards[2].fact) == ("Mapache", "It feels for its food.")
    assert spanish.cards[7].name == "Willet"


def test_the_built_in_deck_in_a_language():
    assert deck_in(built_in_deck("es"), "en") is built_in_deck("en")
    old = replace(built_in_deck(), cards=(replace(built_in_deck().cards[0], values=(1, 1, 1, 1, 1)),))
    assert deck_in(old, "es").cards == (replace(built_in_deck("es").cards[0], values=(1, 1, 1, 1, 1)),)


def test_the_check_lists_translations_and_recordings(capsys):
    assert main(["deck", "check", "--json", str(SAMPLES / "decks" / "Estuary")]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["languages"] == {"es": ["Peso (kg)", "Velocidad"]}
    assert report["cards"][1]["languages"] == {
        "es": {"name": "Nutria marina", "fact": "Flota boca arriba."},
        "en": {"name_recording": "Otter.mp3"},
    }


def test_the_check_counts_translations_and_recordings(tmp_path, capsys):
    assert main(["deck", "check", str(SAMPLES / "decks" / "Estuary")]) == 0
    assert capsys.readouterr().out.splitlines()[1:5] == [
        "English, recorded: names 2 of 8, facts 1 of 7.",
        "Spanish, translated: names 7 of 8, facts 6 of 7.",
        "Spanish, recorded: names 2 of 8, facts 1 of 7.",
        "",
    ]
    assert main(["deck", "check", str(sheet(tmp_path, {"Name": "name"}))]) == 0
    assert capsys.readouterr().out.splitlines()[1] == ""
