"""Figures as people type them, and the order that they put cards in."""

import json
import random

import pytest

from game.cli import main
from game.decks.deck import examine, read_deck
from game.decks.sheets.measures import marks_in, measure
from tests.support.deck_sheets import rows, save


def order(cells, heading="Size"):
    """Each cell's place among the different sizes, from 0."""
    sizes, faults, _scores = measure(heading, cells, marks_in(cells))
    assert not faults
    return [sorted(set(sizes.values())).index(sizes[place]) for place in range(len(cells))]


@pytest.mark.parametrize(
    "rising",
    [
        "0.5|3|3.5|11|100",
        "0,5|3|3,5|1.200|1.234.567",
        "999|1,200|12 000|1,000,000|2 million",
        "-40|-3.5|0|12",
        "1/4|½|3/4|1 1/2|2¾",
        "5%|12.5 %|100%",
        "20 mg|3 g|1 oz|1 lb|2 lb 8 oz|1.2 kg|1 ton|1 tonne",
        "4 mm|1 in|3 cm|1 ft|1 m|5' 3\"|5 ft 4 in|1,8 m|1 km|1 mile",
        "30 s|2 min|1 hour|3 days|2 weeks|6 months|3-5 years|up to 25 years",
        "1 km/h|1 mph|1 m/s|30 miles per hour|50 km por hora",
        "20 gramos|2 libras|3,5 kilos|1 tonelada",
        "3 días|2 semanas|8 meses|de 3 a 5 años|hasta 25 años",
        "3-5|~12|13+|about 14|up to 25|between 20 and 40",
        "2 eggs|5 eggs|12 eggs",
    ],
)
def test_the_true_order(rising):
    cells = rising.split("|")
    assert order(cells) == list(range(len(cells)))


@pytest.mark.parametrize(
    "same", ["12 in|1 ft|30.48 cm", "2 lb 8 oz|40 oz|2.5 lb", "3-5 years|4 years|48 months", "1 kg|1000 g|1,000 g"]
)
def test_equal_amounts_tie_exactly(same):
    assert set(order(same.split("|"))) == {0}


@pytest.mark.parametrize("heading", ["Weight (kg)", "Weight in kg", "weight_kg", "Peso [en kilos]"])
def test_a_bare_number_takes_its_headings_unit(heading):
    assert order(["2", "500 g", "30 lb", "12"], heading) == [1, 0, 3, 2]


@pytest.mark.parametrize(
    ("cells", "says"),
    [
        ("3 m|2 kg|40 cm|1 ft", "weight among lengths"),
        ("3 m|12|40 cm|1 ft", "what unit"),
        ("3 kg|2 klios|40 g", "spelling"),
        ("3|1.200|450", "thousands or decimals"),
        ("3.5|2026-01-03|12", "date"),
        ("3.5|quite big|12", "not a figure"),
    ],
)
def test_what_is_unclear_is_one_fault_in_its_own_cell(cells, says):
    cells = cells.split("|")
    faults = measure("Size", cells, marks_in(cells)).faults
    assert list(faults) == [1] and says in faults[1]


def test_values_keep_the_order_and_the_highest_is_where_a_card_ranks_best(tmp_path):
    for seed in range(20):
        chance = random.Random(seed)
        grams, scores = chance.choices(range(100, 3000, 250), k=12), chance.choices(range(11), k=12)
        typed = [f"{each} g" if chance.random() < 0.5 else f"{each / 1000} kg" for each in grams]
        grid = [["Name", "Weight", "Speed"], *([f"Animal {n}", typed[n], scores[n]] for n in range(12))]
        for n, card in enumerate(cards := read_deck(save(tmp_path, grid)).cards):
            assert (card.shown(0), card.shown(1)) == (typed[n], str(scores[n]))
            for m, other in enumerate(cards):
                for category, true in enumerate((grams, scores)):
                    assert (card.values[category] > other.values[category]) == (true[n] > true[m])
                    assert (card.height(category) > other.height(category)) == (true[n] > true[m])
            lead = [sum((true[n] > each) - (true[n] < each) for each in true) for true in (grams, scores)]
            assert (card.values[0] > card.values[1]) == (lead[0] > lead[1])


def test_a_deck_of_scores_keeps_its_scores_and_has_no_figures(tmp_path):
    cards = read_deck(save(tmp_path, rows())).cards
    assert [(card.values, card.figures) for card in cards] == [((n, n * 3 % 11), ()) for n in range(8)]


def test_one_slip_among_scores_is_pointed_out(tmp_path):
    checked = examine(save(tmp_path, rows(B3="77")))
    assert checked.deck and [(each.cell, "slip" in each.message) for each in checked.warnings] == [("B3", True)]


def test_json_gives_figures_for_measurements_only(tmp_path, capsys):
    sheet = save(tmp_path, rows(**{f"B{row}": f"{row},5 kg" for row in range(2, 10)}))
    assert main(["deck", "check", str(sheet), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["cards"][0]["figures"] == ["2,5 kg", None]


def test_repeats_of_a_problem_are_one_line_with_a_count(tmp_path):
    [problem] = examine(save(tmp_path, rows(28, **{f"B{row}": "" for row in range(3, 30)}))).problems
    assert (problem.cell, len(problem.also)) == ("B3", 26) and "26 more cells: B4, B5" in str(problem)
