"""A teacher's way from photos or a spreadsheet to a game and a kit, with no terminal."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import pygame
import pypdfium2
import pytest
import xlsxwriter
from PIL import Image

from game.decks.art.standing import Portrait
from game.decks.deck import read_deck
from game.decks.library import add_deck
from game.engine.worker import Job
from game.games.redwood.grove.contest import spread
from tests.support.deck_sheets import phone_photo, rows, save
from tests.support.drawn_photos import drawn_photo
from tests.support.playing import begin, pixels, session, shown
from tests.support.studio import drop, let_go, stored, type_in

ROWS = "".join(f"Animal {n};{n};{10 - n};{'pond.png' * (n == 0)}\n" for n in range(9))


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "Pond").mkdir()
    Image.new("RGB", (60, 40), "red").save(tmp_path / "Pond" / "pond.png")
    path = tmp_path / "Pond" / "pond.csv"
    path.write_text("Name;Size;Speed;Picture\n" + ROWS)
    return path


@pytest.fixture
def opened(monkeypatch):
    paths = []
    monkeypatch.setattr("game.play.services.reveal", lambda path: paths.append(path) or (lambda: True))
    return paths


@pytest.mark.parametrize("name", ["missing.xlsx", __file__, "."])
def test_dropping_something_else_says_what_is_wrong(start, tmp_path, name):
    hand = start()
    drop(hand, tmp_path / Path(name))
    assert hand.scene == "NewDeck" and "done" in hand.controls
    assert list(hand.services.folders.decks.iterdir()) == []


def test_a_game_goes_on_after_its_deck_is_deleted(start, sheet):
    hand = start()
    drop(hand, sheet)
    hand.tap("play", "short", "play")
    hand.follow_until(lambda: session(hand).moves)
    shutil.rmtree(hand.services.folders.decks)
    hand = start()
    hand.tap("continue-redwood")
    hand.follow_to("Results")
    hand.tap("again")
    assert len(session(hand).view.animals) == 9


def test_the_print_screen_makes_and_opens_the_kit_that_was_chosen(start, sheet, opened):
    hand = start(workers=True)
    drop(hand, sheet)
    hand.tap("share", "print", "paper-more", "copies-more")
    hand.look()
    pages = next(text for text in shown(hand) if text.startswith("1/"))
    hand.tap("make", "open")
    with pypdfium2.PdfDocument(opened[0]) as pdf:
        assert f"1/{len(pdf)}" == pages
        assert pdf[0].get_size() == pytest.approx((841.9, 595.3), abs=0.1)
    hand.tap("copies-less")
    assert "open" not in hand.controls


def test_a_kit_that_cannot_be_written_gets_a_plain_message(start, sheet):
    hand = start()
    drop(hand, sheet)
    hand.services.folders.prints.touch()
    hand.tap("share", "print", "make")
    assert "cannot be written" in hand.services.preferences.notice
    assert "make" in hand.controls


@pytest.fixture
def photos(tmp_path):
    """A drawing, and seven ordinary photos."""
    for n in range(2, 9):
        phone_photo(tmp_path / "Room 12" / (f"{n:02}_toad_{'abcdefghi'[n]}.jpg" if n > 2 else "2.jpg"), 400, 300)
    drawn_photo(500, (800, 600)).save(tmp_path / "Room 12" / "1 snow fox by Maya.jpg")
    return tmp_path / "Room 12"


def test_from_a_folder_of_photos_to_a_game(start, photos):
    hand = start()
    drop(hand, photos)
    assert "A draft. It still needs: 1 name, 24 numbers." in shown(hand) and "play" not in hand.controls
    cards = stored(hand).cards
    assert [(card.name, card.credit, card.framing.cut_out) for card in cards[:3]] == [
        ("Snow fox", "Maya", True),
        ("", "", False),
        ("Toad d", "", False),
    ]
    hand.tap("grid")
    type_in(hand, "".join(f"{n + 1}.5 kg\t{n}\t{9 - n}\n" for n in range(8)))
    hand.tap("cell-1-0")
    type_in(hand, "Araña")
    hand.settle()
    hand.tap("play", "play")
    faces = session(hand).about("deck")["faces"]
    assert (faces["arana"]["figures"][0][0], faces["snow-fox"]["framing"]["cut_out"]) == ("2.5 kg", True)
    hand.follow_until(lambda: len(session(hand).moves) > 1)
    assert len(begin(start(), "champions", "deck").about("cards")) == 8


def test_deck_add_cuts_drawings_out_too(photos, tmp_path):
    cards = add_deck(save(photos, rows(E2="1 snow fox by Maya.jpg", E3="2.jpg")), tmp_path / "decks").deck.cards
    assert [card.framing.cut_out for card in cards[:2]] == [True, False]


def test_a_card_is_edited_on_the_card_and_every_change_can_be_undone(start, sheet):
    hand = start()
    drop(hand, sheet)
    before = stored(hand).cards
    hand.tap("card-0", "name")
    type_in(hand, "Ñandúx\b")
    hand.tap("fact")
    type_in(hand, "=It runs.")
    hand.tap("artist")
    type_in(hand, "Leo")
    hand.tap("endangered", "larger", "turn")
    x, top = hand.controls["stump-0"].box.at(0.5, 0)
    hand.finger(pygame.FINGERDOWN, hand.controls["stump-0"].box.centre)
    hand.finger(pygame.FINGERMOTION, (x, top))
    hand.finger(pygame.FINGERUP, (x, top))
    card = stored(hand).cards[0]
    assert (card.name, card.fact, card.credit, card.endangered) == ("Ñandú", "=It runs.", "Leo", True)
    assert (card.values, card.framing.zoom, card.framing.turn) == ((10, 10), 1.2, 90)
    hand.tap("copy")
    assert [card.name for card in stored(hand).cards[:2]] == ["Ñandú", "Ñandú 2"]
    hand.tap("delete", "delete")
    assert len(stored(hand).cards) == 8
    hand.tap(*["undo"] * 10)
    assert stored(hand).cards == before and "undo" not in hand.controls


def test_cells_pasted_from_a_spreadsheet_fill_the_grid(start, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Heron\t9\t6\t4\r\nFrog\t2\t3\t1\r\n")
    hand = start()
    hand.unlock("lock")
    hand.tap("decks", "new")
    hand.settle()
    hand.tap("grid")
    hand.send(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LCTRL)
    assert [(card.name, card.values) for card in stored(hand).cards] == [("Heron", (9, 6, 4)), ("Frog", (2, 3, 1))]


def test_guesses_can_be_overruled_and_six_columns_chosen_from_more(start, tmp_path):
    grid = [["Animal", *"ABCDEFG"], *([f"Animal {n}", *[str(n)] * 7] for n in range(8)), ["Total", *"3333333"]]
    hand = start()
    drop(hand, save(tmp_path, grid))
    assert (stored(hand).categories, len(stored(hand).cards)) == (tuple("ABCDEF"), 8)
    hand.tap("columns", "meaning-1", "left-out", "meaning-12", "category", "total-8", "heading-2")
    type_in(hand, "Smell\n")
    hand.tap("icon-2", "sleep")
    table = stored(hand)
    assert (table.categories, table.icons[0], table.cards[-1].name) == (("Smell", *"CDEFG"), "sleep", "Total")


def test_an_edit_made_outside_is_picked_up_and_its_other_tabs_are_kept(start, sheet):
    hand = start()
    drop(hand, sheet)
    [ours] = hand.services.folders.decks.glob("*/deck.xlsx")
    hand.tap("card-0", "name")
    with xlsxwriter.Workbook(ours) as book:
        tab = book.add_worksheet()
        for number, row in enumerate(rows(A2="Kestrel")):
            tab.write_row(number, 0, row)
        book.add_worksheet("Marks").write(0, 0, "Keep me")
    theirs = ours.read_bytes()
    type_in(hand, "X")
    hand.wait(2)
    hand.settle()
    assert ours.read_bytes() == theirs and "changed outside" in hand.services.preferences.notice
    hand.tap("endangered")
    assert (stored(hand).cards[0].name, stored(hand).cards[0].endangered) == ("Kestrel", True)
    assert [path.read_bytes() for path in (ours.parent / "originals").iterdir()] == [theirs]


def test_a_photo_that_is_replaced_outside_is_shown(start, sheet):
    hand = start()
    drop(hand, sheet.parent)
    before = pixels(hand)
    [photo] = hand.services.folders.decks.glob("*/pictures/*.jpg")
    Image.new("RGB", (80, 50), "blue").save(photo)
    hand.wait(2)
    hand.settle()
    assert pixels(hand) != before


def test_a_sheet_dropped_with_its_pictures_folder_is_one_deck(start, tmp_path):
    folder = phone_photo(tmp_path / "pictures" / "frog.jpg").parent
    hand = start()
    drop(hand, folder, save(tmp_path, rows(E2="frog.jpg")))
    assert stored(hand).cards[0].picture.name == "frog.jpg" and not stored(hand).problems


def test_decks_are_renamed_copied_and_deleted_with_undo(start, sheet):
    hand = start()
    drop(hand, sheet)
    hand.tap("deck-name")
    type_in(hand, "Río/2\n")
    hand.tap("back")
    hand.unlock("lock")

    def after(*taps):
        hand.tap(*taps)
        hand.settle()
        return sorted(path.name for path in hand.services.folders.decks.glob("[!.]*"))

    assert after("decks") == ["Río-2"]
    assert after("copy-Río-2") == ["Río-2", "Río-2 2"]
    assert after("delete-Río-2") == ["Río-2 2"]
    assert after("undo", "undo") == ["Río-2"]


def test_an_export_has_no_camera_data_and_opens_by_a_drop_elsewhere(start, tmp_path, opened):
    phone_photo(tmp_path / "data" / "decks" / "Pond" / "frog.jpg")
    home = save(tmp_path / "data" / "decks" / "Pond", rows(E2="frog.jpg"), "deck.csv").parent
    hand = start("")
    drop(hand, home)
    hand.tap("share", "export")
    hand.settle()
    [file] = opened[0].iterdir()
    with ZipFile(file) as archive:
        assert not any(mark in archive.read(name) for name in archive.namelist() for mark in (b"Exif", b"GPS"))
    other = start(data=tmp_path / "other")
    drop(other, file)
    cards = stored(other).cards
    assert [card.name for card in cards] == [card.name for card in read_deck(home).cards] and cards[0].picture.is_file()


def test_a_cancelled_import_leaves_nothing(start, photos):
    hand = start()
    hand.unlock("lock")
    hand.tap("decks")
    let_go(hand, photos)
    hand.until(lambda: "Picture 3 of 8" in shown(hand))
    assert list(hand.services.folders.decks.glob("[!.]*")) == []  # which is all that a kill would leave
    hand.touch(hand.controls["cancel"].box.centre)
    hand.settle()
    assert (hand.scene, list(hand.services.folders.decks.iterdir())) == ("Decks", [])


def test_more_than_200_photos_are_refused_at_once(start, tmp_path):
    (tmp_path / "all").mkdir()
    for n in range(201):
        (tmp_path / "all" / f"{n}.jpg").touch()
    hand = start()
    drop(hand, tmp_path / "all")
    assert any("at most 200 cards" in text for text in shown(hand))


def test_the_drawing_sheet_is_one_page(start, sheet, opened):
    hand = start()
    drop(hand, sheet)
    hand.tap("share", "a4")
    hand.settle()
    with pypdfium2.PdfDocument(opened[0]) as pdf:
        assert len(pdf) == 1 and sorted(pdf[0].get_size()) == pytest.approx([595.3, 841.9], abs=0.1)


def test_unfinished_cards_do_not_hold_up_the_rest(start, sheet):
    hand = start()
    drop(hand, sheet)
    hand.tap("add", "done", "notes")
    hand.settle()
    assert {"Play with 9", "These cards still need a name or a number: Card 10"} <= set(shown(hand))
    hand.tap("play", "play")
    assert len(session(hand).view.animals) == 9


def test_enter_on_a_cards_last_field_stays_on_that_card(start, sheet):
    hand = start()
    drop(hand, sheet)
    hand.tap("card-0", "fact")
    type_in(hand, "It hops.\n")
    assert "Card 1 of 9" in shown(hand) and not hand.stage.scene.typing


def test_the_drawing_sheet_needs_no_deck(start, opened):
    hand = start()
    hand.unlock("lock")
    hand.tap("decks", "sheet", "a4")
    hand.settle()
    assert opened[0].suffix == ".pdf" and not any(hand.services.folders.decks.glob("*"))


def test_close_ranks_stand_a_whole_ring_apart():
    assert spread({0: 2.0, 1: 5.33, 2: 5.5, 3: 5.33}) == {0: 2, 1: 5, 2: 6, 3: 5}
    assert spread({0: 9.8, 1: 10.0}) == {0: 9, 1: 10}


def test_a_draft_that_is_renamed_by_the_tap_on_play_keeps_its_pictures(start, sheet):
    hand = start()
    drop(hand, sheet)
    hand.tap("add", "done", "deck-name")
    type_in(hand, "Lake")
    hand.tap("play", "play")
    picture = session(hand).about("deck")["faces"]["animal-0"]["picture"]
    assert "Lake" in picture and (hand.services.folders.decks / picture).exists()


def test_an_unclear_endangered_cell_shows_and_a_tap_on_it_ends_the_typing_elsewhere(start, tmp_path):
    lines = [f"Animal {n},{n},{10 - n},{'Protected' * (n == 2)}" for n in range(9)]
    (sheet := tmp_path / "pond.csv").write_text("\n".join(["Name,Size,Speed,Endangered", *lines]))
    hand = start()
    drop(hand, sheet)
    hand.tap("grid", "cell-0-1")
    assert "Protected" in shown(hand)
    hand.tap("endangered-2")
    type_in(hand, "no")
    cards = stored(hand).cards
    assert (cards[0].values, cards[2].endangered) == ((0, 10), True)


def test_a_repeated_name_is_traced_to_a_card_and_stays_in_view(start, sheet):
    hand = start()
    drop(hand, sheet)
    hand.tap("card-4", "name")
    type_in(hand, "\b" * 10 + "Animal 2")
    hand.key(pygame.K_ESCAPE)
    assert {"Animal 2", "Name: This name is already used in card 3. Give each animal its own name."} <= {*shown(hand)}


def test_a_drawings_paper_shows_beside_its_row(start, photos):
    hand = start()
    drop(hand, photos)
    hand.tap("grid", "cell-0-0")
    hand.look()
    papers = [key[0].card for key in hand.stage.sprites._used if isinstance(key, tuple) and type(key[0]) is Portrait]
    assert [(card.name, card.framing.cut_out) for card in papers] == [("Snow fox", False)]


def test_the_studio_waits_for_the_file_chooser_which_then_remembers_its_folder(start, photos, monkeypatch):
    hand, asked, chooser = start(), [], Job()
    hand.unlock("lock")
    hand.tap("decks")
    monkeypatch.setattr(hand.services.worker, "submit", lambda _choose, *given: asked.append(given) or chooser)
    hand.tap("choose", "back")
    chooser.set_result((photos / "2.jpg",))
    hand.settle()
    assert len(stored(hand).cards) == 1
    hand.tap("photos")
    assert asked == [(True, None), (True, photos)]


@pytest.mark.parametrize("endangered", ["", "yes"])
def test_a_deck_starts_with_rescue_cards_only_if_it_has_someone_to_rescue(start, tmp_path, endangered):
    lines = [f"Animal {n},{n},{10 - n},{endangered * (n == 2)}" for n in range(9)]
    (sheet := tmp_path / "pond.csv").write_text("\n".join(["Name,Size,Speed,Endangered", *lines]))
    hand = start()
    drop(hand, sheet)
    hand.tap("play", "play")
    assert session(hand).view.options.specials == bool(endangered)
