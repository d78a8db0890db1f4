"""Sheets as people and office programs save them, and every fault told by cell."""

import io
import os
import subprocess
import sys
import zipfile

import pytest
import xlsxwriter

from game.decks import deck as reader
from game.decks.deck import built_in_deck, examine, read_deck
from game.decks.sheets.cells import address
from game.errors import PlainError
from game.games.redwood.state.pieces import SPECIAL_CARDS
from game.language.translation import current_language
from tests.support.deck_sheets import as_text, phone_photo, rows, save
from tests.support.folders import SAMPLES

SHEETS = SAMPLES / "sheets"


def only_problem(path):
    checked = examine(path)
    assert checked.deck is None
    [problem] = checked.problems
    return problem


def test_the_built_in_deck_is_named_after_its_drawings():
    deck = built_in_deck()
    assert deck.built_in and len(deck.cards) == 38
    assert all(card.picture.name == f"{card.id}.svg" and card.picture.is_file() for card in deck.cards)


def test_the_built_in_deck_is_translated_but_keeps_its_ids(monkeypatch):
    english = built_in_deck()
    monkeypatch.setattr(reader, "_", lambda message: f"{current_language()} {message}")
    other = built_in_deck.__wrapped__("es")
    assert (other.name, other.categories[0]) == (f"es {english.name}", f"es {english.categories[0]}")
    for card, source in zip(other.cards, english.cards, strict=True):
        assert (card.id, card.name, card.fact) == (source.id, f"es {source.name}", f"es {source.fact}")


def test_starting_the_game_loads_no_library_for_sheets_or_photos():
    code = (
        "import sys, game.decks.listing, game.decks.deck; game.decks.deck.built_in_deck();"
        "print({'PIL', 'python_calamine', 'xlsxwriter', 'ftfy', 'pi_heif', 'pint', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize(
    "name", ["pond.xlsx", "pond.ods", "quoted-utf8.csv", "semicolons-cp1252.csv", "tabs-utf16.tsv"]
)
def test_files_saved_by_libreoffice(name):
    deck = read_deck(SHEETS / name)
    assert deck.categories == ("Size", "Speed", "Rarity")
    assert (deck.cards[0].name, deck.cards[0].fact) == ("Araña", "It walks on water; it hunts, too.")
    assert deck.cards[1].fact == 'Its call is a loud "frawnk".'
    assert deck.cards[5].fact == "A beaver’s teeth are orange."
    assert (deck.cards[2].values, deck.cards[5].values) == ((7, 9, 0), (10, 4, 5))
    assert [card.endangered for card in deck.cards] == [False] * 3 + [True] * 2 + [False] * 3


@pytest.mark.parametrize("name", ["faults.xlsx", "faults.ods"])
def test_a_date_and_a_failed_formula_are_named_and_a_merged_cell_counts_for_each_row(name):
    cards = []
    checked = examine(SHEETS / name, lambda table: cards.extend(table.cards))
    found = [(problem.cell, problem.column, problem.content) for problem in checked.problems]
    assert found == [("C4", "Size", "2026-01-03"), ("F5", "Endangered", "#N/A")]
    assert "date" in checked.problems[0].message
    assert cards[2].values == (7, 9, 0)  # the 9 is a formula's result
    assert [card.endangered for card in cards[3:6]] == [True, True, False]


FORMS = {
    "semicolons": lambda grid: as_text(grid, ";"),
    "tabs": lambda grid: as_text(grid, "\t"),
    "separator line": lambda grid: "sep=;\r\n" + as_text(grid, ";"),
    "old Mac line ends": lambda grid: as_text(grid).replace("\r\n", "\r"),
    "title with commas": lambda grid: "Our pond, spring, room 4, a, b, c, d, e\n\n" + as_text(grid, ";"),
    "title that says Name": lambda grid: "Name:,Ms Lee\n" + as_text(grid),
    "empty rows and columns": lambda grid: as_text([line for row in grid for line in (["", *row, ""], [""] * 8)]),
    "stray spaces": lambda grid: as_text([[f" {cell}\xa0\u200b" for cell in row] for row in grid]),
    "name last": lambda grid: as_text([[*row[1:], row[0]] for row in grid]),
    "Spanish": lambda grid: as_text([["NOMBRE", "Size", "Speed", "¿En peligro?", "imagen", "Dato curioso"], *grid[1:]]),
    "tick boxes below": lambda grid: as_text([*grid, *[["", "", "", "FALSE", "", ""]] * 3]),
    "decomposed accents": lambda grid: as_text(grid).replace("ñ", "n\u0303"),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_ordinary_forms_read_the_same(tmp_path, form, encoding):
    grid = rows(A2="Araña", D3="yes", F4='Says "hi", then; goes')
    expected = read_deck(save(tmp_path, grid))
    (tmp_path / "pond.csv").write_bytes(FORMS[form](grid).encode(encoding))
    assert read_deck(tmp_path / "pond.csv") == expected


def test_google_sheets_quotes_nothing_in_a_tsv(tmp_path):
    (tmp_path / "a.tsv").write_text("\n".join(map("\t".join, rows(F2='"Ribbit" is its song'))))
    assert read_deck(tmp_path / "a.tsv").cards[0].fact == '"Ribbit" is its song'


@pytest.mark.parametrize("content", ["10", "10.0", "10,00", "'10", " +10", "010", "1.00E+01"])
def test_ways_to_write_ten(tmp_path, content):
    assert read_deck(save(tmp_path, rows(B2=content))).cards[0].values[0] == 10


def test_ways_to_write_yes_and_no(tmp_path):
    yes, no = ["Yes", "y", "SÍ", "si", "x", "TRUE", "VERDADERO", "1", "1,0", "✔️"], ["No", "n", "", "FALSO", "0", "-"]
    answers = {f"D{row}": answer for row, answer in enumerate(yes + no, 2)}
    deck = read_deck(save(tmp_path, rows(len(answers), **answers)))
    assert [card.endangered for card in deck.cards] == [True] * len(yes) + [False] * len(no)


@pytest.mark.parametrize(
    ("cell", "content", "says"),
    [
        ("B3", "", "empty"),
        ("B3", "5-Jan", "date"),
        ("B3", "3/4/2026", "date"),
        ("B3", "=1+1", "not a figure"),
        ("A3", "", "no name"),
        ("A3", "ANIMAL 0", "A2"),
        ("D3", "maybe", "yes or no"),
        ("D3", "2", "yes or no"),
        ("E3", "frog.jpg", "no picture"),
        ("E3", "../frog.jpg", "inside"),
        ("E3", "C:\\Photos\\frog.jpg", "inside"),
        ("E3", "/frog.jpg", "inside"),
    ],
)
def test_a_fault_is_told_with_its_cell_column_and_content(tmp_path, cell, content, says):
    phone_photo(tmp_path / "frog.jpg")
    problem = only_problem(save(tmp_path / "deck", rows(**{cell: content})))
    assert (problem.cell, problem.column, problem.content) == (cell, rows()[0][ord(cell[0]) - 65], content)
    assert says in problem.message
    assert all(part in str(problem) for part in (cell, problem.column, content, says))


def test_all_problems_come_at_once(tmp_path):
    with pytest.raises(PlainError, match=r"(?s)has 7 animals.*B2.*C2.*D5.*A8"):
        read_deck(save(tmp_path, rows(7, B2="x", C2="", D5="?", A8="animal 1")))


@pytest.mark.parametrize(
    ("grid", "says"),
    [
        (rows(201), "has 201 animals"),
        (rows(A1="Who"), 'Row 1 has: "Who", "Size"'),
        (rows(C1=""), "has 1: Size"),
        ([[*row, *("ABCDE" if n == 0 else "12345")] for n, row in enumerate(rows())], "has 7:"),
        (rows(F1="SIZE"), "repeats the one in B1"),
        (rows(F1="Photo"), "repeats the one in E1"),
        ([*rows(), ["Toad", "1", "2", "no", "", "Warty", " not slimy"]], "stray separator"),
        ([], "headed Name"),
    ],
)
def test_faults_of_the_whole_sheet(tmp_path, grid, says):
    assert says in only_problem(save(tmp_path, grid)).message


def test_an_unclosed_quotation_mark_does_not_swallow_animals(tmp_path):
    (tmp_path / "a.csv").write_text("\n".join(map(",".join, rows(12, F10='"Ribbit'))))
    assert "Row 10" in only_problem(tmp_path / "a.csv").message


def test_a_column_with_no_heading_is_left_out_with_one_warning(tmp_path):
    checked = examine(save(tmp_path, rows(F1="", F3="ask Sam", F4="done")))
    assert checked.deck and [warning.cell for warning in checked.warnings] == ["F3"]


def test_ids_are_distinct_and_never_reserved(tmp_path):
    names = ["CPR card", "Endangered Card", "Araña", "Arana", "Arana 2", "蛙", "鳥", "../x"]
    deck = read_deck(save(tmp_path, rows(**{f"A{row}": name for row, name in enumerate(names, 2)})))
    assert [card.name for card in deck.cards] == names
    assert len({card.id for card in deck.cards} - set(SPECIAL_CARDS)) == 8


def test_addresses():
    assert [address(0, column) for column in (0, 25, 26, 99)] == ["A1", "Z1", "AA1", "CV1"]


@pytest.mark.parametrize("written", ["ARAÑA.jpg", "araña", "pictures/Araña.jpg", "PICTURES\\araña.jpg", "./araña.jpg"])
def test_a_picture_is_found_whatever_its_case(tmp_path, written):
    photo = phone_photo(tmp_path / "Pictures" / "Aran\u0303a.JPG")
    assert read_deck(save(tmp_path, rows(E2=written))).cards[0].picture.samefile(photo)


def test_two_pictures_that_both_fit_are_not_guessed_between(tmp_path):
    phone_photo(tmp_path / "frog.jpg"), phone_photo(tmp_path / "frog.png")
    assert "frog.jpg, frog.png" in only_problem(save(tmp_path, rows(E2="frog"))).message


@pytest.mark.skipif(os.name == "nt", reason="making a link needs extra rights")
def test_a_link_cannot_lead_out_of_the_folder(tmp_path):
    sheet = save(tmp_path / "deck", rows(E2="frog.jpg"))
    (sheet.parent / "frog.jpg").symlink_to(phone_photo(tmp_path / "private.jpg"))
    assert "inside" in only_problem(sheet).message


def test_a_folder_must_hold_one_sheet_not_counting_lock_files(tmp_path):
    assert "has no .xlsx" in only_problem(tmp_path).message
    for name in ("pond.CSV", "~$pond.xlsx", "._pond.csv"):
        save(tmp_path, rows(), name)
    assert read_deck(tmp_path).name == tmp_path.name
    save(tmp_path, rows(), "copy.csv")
    assert "copy.csv, pond.CSV" in only_problem(tmp_path).message


def test_the_first_visible_tab_with_a_deck_is_read(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        book.add_worksheet("Read me").write_row(0, 0, ["Name", "What the animal is called"])
        for name in ("Hidden", "Spring", "Autumn"):
            tab = book.add_worksheet(name)
            for number, row in enumerate(rows(A2=name)):
                tab.write_row(number, 0, row)
        book.get_worksheet_by_name("Hidden").hide()
    checked = examine(tmp_path / "a.xlsx")
    assert checked.deck.cards[0].name == "Spring"
    assert [warning.message for warning in checked.warnings] == [
        'The tab "Read me" is left out. Only "Spring" is read.',
        'The hidden tab "Hidden" is left out. Only "Spring" is read.',
        'The tab "Autumn" is left out. Only "Spring" is read.',
    ]


def altered(name, part, old, new):
    stream = io.BytesIO()
    with zipfile.ZipFile(SHEETS / name) as source, zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as copy:
        assert old in source.read(part)
        for member in source.namelist():
            copy.writestr(member, source.read(member).replace(old, new, 1) if member == part else source.read(member))
    return stream.getvalue()


def xlsx_with(xml):
    return altered("pond.xlsx", "xl/worksheets/sheet1.xml", b"</sheetData>", xml + b"</sheetData>")


def ods_with(rows, columns, cell):
    row = b'<table:table-row table:number-rows-repeated="%d"><table:table-cell table:number-columns-repeated="%d" %s'
    xml = row % (rows, columns, cell) + b"</table:table-cell></table:table-row></table:table>"
    return altered("pond.ods", "content.xml", b"</table:table>", xml)


ONE = b'office:value-type="float" office:value="1">'
REFUSED = {
    "far corner.xlsx": (lambda: xlsx_with(b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'), "beyond row"),
    "far corner.ods": (lambda: ods_with(10**6, 16000, ONE), "beyond row"),
    "no such column.xlsx": (lambda: xlsx_with(b'<row r="20"><c r="AAAA20"><v>1</v></c></row>'), "damaged"),
    "far down.csv": (lambda: as_text(rows()).encode() + b"\n" * 6000 + b"x", "beyond row"),
    "crowded.ods": (lambda: ods_with(4000, 90, ONE), "filled cells"),
    "spaces.ods": (lambda: ods_with(1, 1, b'><text:p><text:s text:c="2000000000"/></text:p>'), "letters"),
    "essay.xlsx": (lambda: altered("pond.xlsx", "xl/sharedStrings.xml", b"Newt", b"x" * 6000), "letters"),
    "zip bomb.xlsx": (lambda: xlsx_with(b" " * 31 * 2**20), "unpacks"),
    "large.csv": (lambda: b" " * (10 * 2**20 + 1), "10 MB"),
    "cut off.csv": (lambda: as_text(rows()).encode("utf-16")[:-1], "cannot be read"),
    "cut off.xlsx": (lambda: (SHEETS / "pond.xlsx").read_bytes()[:3000], "damaged"),
    "bad XML.xlsx": (lambda: xlsx_with(b"<row>"), "damaged"),
    "locked.xlsx": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "password"),
    "deck.numbers": (lambda: b"PK", "Save it as .xlsx"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_files_that_are_refused_whole(tmp_path, name):
    make, says = REFUSED[name]
    (tmp_path / name).write_bytes(make())
    assert says in only_problem(tmp_path / name).message


def test_formatting_to_the_edge_of_the_sheet_is_not_content(tmp_path):
    (tmp_path / "a.xlsx").write_bytes(xlsx_with(b'<row r="1048576"><c r="XFD1048576" s="0"/></row>'))
    (tmp_path / "a.ods").write_bytes(ods_with(10**6, 1024, b">"))
    assert len(read_deck(tmp_path / "a.xlsx").cards) == len(read_deck(tmp_path / "a.ods").cards) == 8
