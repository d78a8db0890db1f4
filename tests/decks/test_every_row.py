"""Every filled row becomes a card, or is named in a problem or a warning."""

import random
import re

import pytest
import xlsxwriter

from game.decks.deck import examine, read_deck
from game.decks.draft import Draft
from game.decks.workbook import workbook
from game.language.translation import in_language
from tests.support.deck_sheets import as_text, rows, save
from tests.support.folders import CASES

HEADINGS = ["Name", "Size", "Speed"]


def animals(first, count):
    return [[f"Animal {n}", str(n % 11), str(n * 3 % 11)] for n in range(first, first + count)]


def names(checked):
    return [card.name for card in checked.deck.cards]


def write_tabs(path, tabs, hidden=()):
    with xlsxwriter.Workbook(path, {"in_memory": True}) as book:
        for name, grid in tabs.items():
            tab = book.add_worksheet(name)
            for number, row in enumerate(grid):
                tab.write_row(number, 0, row)
            if name in hidden:
                tab.hide()
    return path


def untidy_grid(chance, first):
    """Blocks of animals, whose headings may be missing, moved, reordered, renamed or doubled."""
    grid = [["Our pond"]] if chance.random() < 0.3 else []
    for _block in range(chance.randint(1, 3)):
        headings = HEADINGS + chance.sample(["Fact", "Credit", ""], chance.randint(0, 3))
        count = chance.choice([1, 8, 9])
        block = [headings, *(row + ["Shy"] * (len(headings) - 3) for row in animals(first, count))]
        first += count
        match chance.randrange(9):
            case 0:
                block = block[1:]
            case 1:
                block = [[""] * chance.choice([1, 7]) + row for row in block[:1]] + block[1:]
            case 2:
                block = [[""] * 7 + row for row in block]
            case 3:
                order = chance.sample(range(len(headings)), len(headings))
                block = [[row[column] for column in order] for row in block]
            case 4:
                block[0] = ["Name", "Size", "Pace", *headings[3:]]
            case 5:
                block = [[*row, "", *more] for row, more in zip(block, [HEADINGS, *animals(first, count)], strict=True)]
                first += count
            case 6:
                block.insert(chance.randint(1, count), [""] * 7 + animals(first, 1)[0])
                first += 1
        grid += block + [[]] * chance.randint(0, 2)
    width = max(map(len, grid))
    return [row + [""] * (width - len(row)) for row in grid]


def named_rows(checked):
    """Counting from 1."""
    named = set()
    for remark in checked.problems + checked.warnings:
        named.update(
            map(
                int,
                re.findall(r"\d+", " ".join((remark.cell, *remark.also))) + re.findall(r"^Row (\d+)", remark.message),
            )
        )
        for first, last in re.findall(r"^Rows (\d+) to (\d+)", remark.message):
            named.update(range(int(first), int(last) + 1))
    return named


def unaccounted(path, tabs):
    """The animals that nothing tells of. With problems there is no deck, but the rows are still read."""
    cards = []
    checked = examine(path, lambda table: cards.extend(table.cards))
    if checked.problems and not cards:
        return checked, []
    read, named = {words for card in cards for words in (card.name, card.fact, card.credit)}, named_rows(checked)
    remarks = checked.problems + checked.warnings
    columns = {remark.cell.rstrip("0123456789") for remark in remarks if "no heading" in remark.message}
    return checked, [
        cell
        for name, grid in tabs.items()
        if not any(f'tab "{name}"' in remark.message for remark in remarks)
        for number, row in enumerate(grid, 1)
        for column, cell in enumerate(row)
        if cell.startswith("Animal") and cell not in read and number not in named and chr(65 + column) not in columns
    ]


@pytest.mark.parametrize(("suffix", "seeds"), [("csv", 300), ("tsv", 100), ("xlsx", 60)])
def test_no_animal_vanishes_from_an_untidy_sheet(tmp_path, suffix, seeds):
    path, decks = tmp_path / f"a.{suffix}", 0
    for seed in range(seeds):
        chance = random.Random(f"{suffix} {seed}")
        tabs = {"A": untidy_grid(chance, 0)}
        if suffix == "xlsx":
            tabs |= {name: untidy_grid(chance, 100 * ord(name)) for name in "BC"[: chance.randint(0, 2)]}
            write_tabs(path, tabs, hidden=chance.choice(["", "B"]))
        else:
            path.write_bytes(as_text(tabs["A"], "," if suffix == "csv" else "\t").encode())
        checked, lost = unaccounted(path, tabs)
        assert not lost, seed
        decks += bool(checked.deck)
    assert decks > seeds / 5


@pytest.mark.parametrize("separator", [",", ";", "\t", ", "])
def test_no_animal_vanishes_between_stray_quotation_marks(tmp_path, separator):
    for seed in range(100):
        chance = random.Random(seed)
        grid = [[*HEADINGS, "Fact"], *([*row, "Shy"] for row in animals(0, 14))]
        first, column = chance.randint(1, 10), chance.choice([0, 3, 3])
        last = first + chance.randint(1, 4)
        grid[first][column] = '"' + grid[first][column]
        grid[last][chance.choice([column, column, 0, 3])] += '"'
        if chance.random() < 0.3:
            grid[last][1:3] = chance.choice([["", ""], ["big", "7"]])
        (tmp_path / "a.csv").write_text("\n".join(map(separator.join, grid)))
        checked = examine(tmp_path / "a.csv")
        assert named_rows(checked) & {*range(first + 1, last + 2)} or len(checked.deck.cards) == 14, seed


def test_two_blocks_are_one_deck():
    checked = examine(CASES / "decks" / "two-blocks.csv")
    assert len(checked.deck.cards) == 18 and not checked.warnings
    assert [card.fact for card in checked.deck.cards[8::9]] == ["", "It hoots."]


def test_stray_quotation_marks_are_part_of_their_facts():
    checked = examine(CASES / "decks" / "stray-quotes.tsv")
    assert len(checked.deck.cards) == 9 and not checked.warnings
    assert [card.fact for card in checked.deck.cards[1:3]] == ['"Look at me', 'It is 12"']


FIRST, SECOND = [HEADINGS, *animals(0, 5)], [HEADINGS, *animals(5, 5)]
WHOLE = {
    "title": [["Our pond"], ["Room 4"], [], *FIRST, *SECOND[1:]],
    "repeated headings": [*FIRST, *SECOND],
    "reordered headings": [*FIRST, [], *(row[::-1] for row in SECOND)],
    "side by side": [[*left, "", *right] for left, right in zip(FIRST, SECOND, strict=True)],
}


@pytest.mark.parametrize("form", WHOLE)
def test_layouts_that_read_like_one_clean_block(tmp_path, form):
    clean = examine(save(tmp_path, [HEADINGS, *animals(0, 10)]))
    assert examine(save(tmp_path, WHOLE[form])) == clean and clean.deck and not clean.warnings


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "fact", ["It hoots.\nIt hunts.", "It eats fish, frogs,\nmice, bugs, and eggs.", "It lays 1,000\nto 2,000,000 eggs."]
)
def test_a_quoted_fact_may_have_several_lines(tmp_path, fact, separator):
    (tmp_path / "a.csv").write_bytes(as_text(rows(F3=fact), separator).encode())
    checked = examine(tmp_path / "a.csv")
    assert checked.deck.cards[1].fact == fact.replace("\n", " ") and not checked.warnings


def test_a_fact_that_counts_is_not_an_animal(tmp_path):
    deck = read_deck(save(tmp_path, rows(F3="It hops.\nCount with me, 1, 2, 3")))
    assert len(deck.cards) == 8 and deck.cards[1].fact.endswith("1, 2, 3")


def test_a_key_above_the_deck_is_left_out_with_warnings(tmp_path):
    checked = examine(save(tmp_path, [HEADINGS, ["What it is called", "How big", "How fast"], *rows()]))
    assert len(names(checked)) == 8 and [warning.cell for warning in checked.warnings] == ["A1", "B2", "C2"]


def test_a_caption_between_blocks_is_left_out_with_a_warning(tmp_path):
    checked = examine(save(tmp_path, [["Pond"], *FIRST, [], ["Forest"], *SECOND]))
    assert len(names(checked)) == 10 and [warning.content for warning in checked.warnings] == ["Forest"]


def test_headings_for_other_categories_are_one_problem(tmp_path):
    [problem] = examine(save(tmp_path, [*FIRST, ["Name", "Size", "Pace"], *SECOND[1:]])).problems
    assert problem.cell == "A7" and "row 1" in problem.message


def test_the_first_animal_past_the_limit_is_named(tmp_path):
    assert [problem.cell for problem in examine(save(tmp_path, rows(450))).problems] == ["A202"]


def test_a_merged_cell_counts_for_each_row_in_every_block(tmp_path):
    grid = [*([*row, "Endangered" if row is HEADINGS else ""] for row in FIRST), *rows(10)[:1], *rows(10)[6:]]
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        tab = book.add_worksheet()
        for number, row in enumerate(grid):
            tab.write_row(number, 0, row)
        tab.merge_range("D2:D3", "yes")
    assert [card.endangered for card in read_deck(tmp_path / "a.xlsx").cards] == [True] * 2 + [False] * 8


def test_a_last_row_of_formulas_with_no_results_is_named(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        tab = book.add_worksheet()
        for number, row in enumerate(rows()):
            tab.write_row(number, 0, row)
        for column in range(3):
            tab.write_formula(9, column, "=Z1", None, "")
    checked = examine(tmp_path / "a.xlsx")
    assert len(names(checked)) == 8 and [warning.cell for warning in checked.warnings] == ["A10"]


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_help_tab_of_a_written_deck_needs_no_warning(tmp_path, language):
    deck = read_deck(save(tmp_path, rows()))
    with in_language(language):
        (tmp_path / "a.xlsx").write_bytes(workbook(Draft.of_deck(deck)))
    checked = examine(tmp_path / "a.xlsx")
    assert checked.deck.cards == deck.cards and not checked.warnings
