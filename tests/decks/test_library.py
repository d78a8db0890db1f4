"""Making, checking and keeping decks, and the `deck` command."""

import errno
import json
import pickle
import shutil
from dataclasses import replace
from unittest.mock import ANY

import pytest
from PIL import Image

from game.cli import main
from game.decks import library, store
from game.decks.check import check_deck
from game.decks.deck import built_in_deck, read_deck
from game.decks.library import add_deck, export_built_in, write_deck
from game.decks.listing import list_decks
from game.decks.template import template
from game.language.translation import in_language, languages
from tests.support.deck_sheets import UPRIGHT, corners, phone_photo, rows, save
from tests.support.folders import SAMPLES


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def faces(deck):
    return deck.categories, [replace(card, id="", picture=None) for card in deck.cards]


@pytest.mark.parametrize("language", languages())
def test_the_template_is_a_deck_with_nothing_to_mend(tmp_path, language):
    with in_language(language):
        folder, expected = write_deck(template(), tmp_path / "deck"), template()
    checked = check_deck(folder)
    assert (checked.problems, checked.warnings) == ((), ())
    assert faces(checked.deck) == faces(expected) and (folder / "pictures").is_dir()


def test_decks_are_listed_by_name_without_drafts_or_strays(tmp_path):
    assert list_decks(tmp_path / "none yet") == []
    for name in ("my DECK", "Árboles", ".draft-1"):
        save(tmp_path / name, rows())
    save(tmp_path, rows()), (tmp_path / "empty").mkdir()
    save(tmp_path / "My deck 2", rows())
    assert [path.name for path in list_decks(tmp_path)] == ["Árboles", "my DECK", "My deck 2"]


def test_the_built_in_deck_is_exported_with_its_pictures(tmp_path, monkeypatch):
    few = replace(built_in_deck(), cards=built_in_deck().cards[:8])  # drawing all of them is slow
    monkeypatch.setattr(library, "built_in_deck", lambda language: few)
    folder = export_built_in(tmp_path)
    deck = read_deck(folder)
    assert faces(deck) == faces(few) and not deck.built_in
    assert [card.picture for card in deck.cards] == [folder / "pictures" / f"{card.id}.jpg" for card in few.cards]


def test_the_stored_format_still_opens():
    deck = check_deck(SAMPLES / "decks" / "Pond").deck
    assert (deck.name, faces(deck)) == ("Pond", faces(read_deck(SAMPLES / "sheets" / "pond.ods")))
    assert deck.cards[1].picture.name == "Heron.jpg"


def test_an_added_deck_stands_alone_with_small_upright_photos_that_say_nothing(tmp_path):
    source = tmp_path / "Our pond"
    save(source, rows(E2="frog.jpg", E3="FROG.png", E4="frog.heic", E5="frog.jpg"))
    phone_photo(source / "pictures" / "frog.jpg", 2000, 3000), phone_photo(source / "frog.png")
    shutil.copy(SAMPLES / "photos" / "turned.heic", source / "frog.heic")
    before, steps = contents(source), []
    checked = add_deck(source, tmp_path / "decks", lambda *step: steps.append(step))
    assert contents(source) == before and steps == [(done, 4) for done in range(1, 5)]
    assert pickle.loads(pickle.dumps(checked)) == checked
    assert list((tmp_path / "decks").iterdir()) == [checked.folder] == [tmp_path / "decks" / "Our pond"]
    shutil.rmtree(source)
    moved = checked.folder.rename(tmp_path / "moved")
    pictures = [card.picture for card in read_deck(moved).cards[:4]]
    assert [path.name for path in pictures] == ["frog.jpg", "frog 2.jpg", "frog 3.jpg", "frog.jpg"]
    for path, size in zip(pictures, [(1200, 1800), (128, 192), (128, 192)], strict=False):
        with Image.open(path) as photo:
            assert (photo.size, corners(photo)) == (size, UPRIGHT)
        assert b"Exif" not in path.read_bytes() and b"GPSLatitude" not in path.read_bytes()


def test_text_stays_text(tmp_path):
    names = ["=1+1", "<b>A & B</b>", "../x", "007", "{=SUM(1)}", "mailto:a", "<r>x</r>", "_x0041_ ʻiʻiwi", "1/2"]
    grid = rows(9, B1="=Size", **{f"{column}{row}": name for row, name in enumerate(names, 2) for column in "AF"})
    deck = add_deck(save(tmp_path, grid), tmp_path / "decks").deck
    assert deck.categories[0] == "=Size"
    assert [card.name for card in deck.cards] == [card.fact for card in deck.cards] == names


@pytest.mark.parametrize(("name", "safe"), [("../a:b", "a-b"), ("..", "x"), ("NUL", "_NUL"), ("Río 1.5", "Río 1.5")])
def test_file_names_are_safe_on_every_system(name, safe):
    assert store.safe_name(name, "x") == safe


def test_adding_never_overwrites_and_a_library_deck_is_not_copied_again(tmp_path):
    decks = tmp_path / "decks"
    first = add_deck(save(tmp_path, rows()), decks).folder
    before = contents(first)
    second = add_deck(save(tmp_path, rows(9)), decks)
    assert (second.deck.name, len(second.deck.cards), contents(first)) == ("pond 2", 9, before)
    assert add_deck(first, decks).folder == add_deck(first / "deck.xlsx", decks).folder == first
    assert list_decks(decks) == [first, second.folder]


def test_a_cut_off_photo_is_found_with_the_other_problems_and_nothing_is_added(tmp_path):
    photo = phone_photo(tmp_path / "frog.jpg", 600, 900)
    photo.write_bytes(photo.read_bytes()[:3000])
    sheet = save(tmp_path, rows(B2="big", E3="frog.jpg"))
    for checked in (check_deck(sheet), add_deck(sheet, tmp_path / "decks")):
        assert (checked.deck, checked.folder) == (None, None)
        assert [problem.cell for problem in checked.problems] == ["B2", "E3"]
    assert list((tmp_path / "decks").iterdir()) == []


@pytest.mark.parametrize("step", ["replacing", "write"])
def test_a_full_disk_is_a_problem_and_leaves_nothing(tmp_path, monkeypatch, step):
    def full(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(store, step, full)
    phone_photo(tmp_path / "frog.jpg")
    [problem] = add_deck(save(tmp_path, rows(E2="frog.jpg")), tmp_path / "decks").problems
    assert "No space left" in problem.message and list((tmp_path / "decks").iterdir()) == []


def test_text_that_will_not_print_warns_by_card_and_a_category_warns_once(tmp_path):
    checked = check_deck(save(tmp_path, rows(A2="ʻIʻiwi ñ ʷ", F3="Very long. " * 90, A4="蛙", B1="Size " * 40)))
    assert checked.deck and [warning.cell for warning in checked.warnings] == ["", "A3", "A4"]


def test_new_check_and_add_on_the_command_line(tmp_path, capsys):
    folder = tmp_path / "our pond"
    assert main(["deck", "new", str(folder)]) == 0
    assert main(["deck", "check", str(folder / "deck.xlsx")]) == 0
    assert "usually takes" in (report := capsys.readouterr().out) and "#####" in report
    assert main(["deck", "add", str(folder), "--data-dir", str(tmp_path / "data")]) == 0
    assert list_decks(tmp_path / "data" / "decks")[0].name == "our pond"


def test_new_fills_an_empty_folder_but_no_other(tmp_path, capsys):
    assert main(["deck", "new", str(tmp_path)]) == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["deck.xlsx", "pictures", "studio.json"]
    (tmp_path / "deck.xlsx").write_bytes(b"edited")
    assert main(["deck", "new", str(tmp_path), "--built-in"]) == 1
    assert (
        contents(tmp_path) == {"deck.xlsx": b"edited", "studio.json": ANY}
        and "already exists" in capsys.readouterr().err
    )


def test_json(tmp_path, capsys):
    assert main(["deck", "check", str(save(tmp_path, rows(D3="yes"))), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["categories"] == ["Size", "Speed"] and len(report["cards"]) == 8
    assert report["cards"][1] == {"name": "Animal 1", "values": [1, 3], "endangered": True, "credit": ""}
    assert main(["deck", "check", str(save(tmp_path, rows(B2="x", C9=""))), "--json"]) == 1
    printed = capsys.readouterr()
    assert [problem["cell"] for problem in json.loads(printed.out)["problems"]] == ["B2", "C9"]
    assert 'B2 (Size), "x"' in printed.err and "C9 (Speed)" in printed.err
