"""`print --deck`, with a deck that holds phone photos and awkward words."""

import csv
import pickle
from io import BytesIO
from zipfile import ZipFile

import pypdfium2 as pdfium
import pytest
from PIL import ExifTags, Image

from game.app.games import game_named
from game.art.picture import Drawing
from game.art.text import Setting
from game.cli import main
from game.decks.art.faces import CardFace
from game.decks.deck import read_deck
from game.printing.job import PrintJob
from game.printing.marks import Stamp
from game.printing.rules_sheet import rules_page
from tests.support.deck_sheets import UPRIGHT, corners, phone_photo
from tests.support.folders import SAMPLES

NAMES = ["<b>Newt</b>", "Salt & &amp;", "=1+1", "../x", "Araña", "ʻIʻiwi", "sqʷəlałʷ", "{name} %s"]
PHOTOS = ["phone.jpg", "phone.png", "phone.webp"]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


def make_deck(folder, names=NAMES):
    for name in PHOTOS:
        phone_photo(folder / name, 384, 256)
    with (folder / "deck.csv").open("w", encoding="utf-8", newline="") as stream:
        rows = ([name, n, 10 - n, PHOTOS[n] if n < len(PHOTOS) else ""] for n, name in enumerate(names))
        csv.writer(stream).writerows([["Name", "Size", "Speed", "Picture"], *rows])
    return folder


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    return make_deck(tmp_path_factory.mktemp("deck"))


def command(deck, out, home, layout="fronts"):
    return main(["print", "redwood", "--layout", layout, "--deck", str(deck), "-o", str(out), "--data-dir", str(home)])


def has_metadata(data):
    with Image.open(BytesIO(data)) as image:
        image.load()
        return bool(image.getexif() or set(image.info) - {"dpi"})


def test_photos_are_upright_in_the_pdf_and_nothing_says_where_they_were_taken(deck, home, tmp_path):
    for name in PHOTOS:
        with Image.open(deck / name) as photo:
            assert photo.getexif().get_ifd(ExifTags.IFD.GPSInfo)
    assert command(deck, tmp_path / "kit.pdf", home) == 0
    data = (tmp_path / "kit.pdf").read_bytes()
    assert [word for word in (b"Exif", b"GPSLatitude", b"/Metadata", str(deck).encode()) if word in data] == []
    cards = list(pdfium.PdfDocument(data)[0].get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
    for card in cards[: len(PHOTOS)]:
        assert card.get_filters() == ["FlateDecode"]
        assert corners(card.get_bitmap().to_pil().convert("RGB").crop((50, 50, 700, 450))) == UPRIGHT
    assert {has_metadata(path.read_bytes()) for path in home.rglob("*.png")} == {False}


@pytest.mark.parametrize(("layout", "count"), [("print-shop", 11), ("tabletop", 2)])
def test_exported_images_carry_no_metadata(deck, home, tmp_path, layout, count):
    assert command(deck, tmp_path / "cards.zip", home, layout) == 0
    with ZipFile(tmp_path / "cards.zip") as archive:
        assert [has_metadata(archive.read(name)) for name in archive.namelist()] == [False] * count


def test_names_become_harmless_file_names(deck, home, tmp_path):
    assert command(deck, tmp_path / "out", home, "print-shop") == 0
    written = sorted(path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.png"))
    stems = ["b-newt-b", "salt-amp", "1-1", "x", "arana", "iiwi", "sqw-la-w", "name-s", "endangered-card", "cpr-card"]
    assert written == [*(f"out/{n:03}-{stem}.png" for n, stem in enumerate(stems, 1)), "out/back.png"]


def test_every_name_is_drawn_letter_for_letter(deck, monkeypatch):
    drawn, mask = [], Setting.mask
    monkeypatch.setattr(Setting, "mask", lambda setting, *how: drawn.append(setting.lines) or mask(setting, *how))
    read = read_deck(deck)
    for card in read.cards:
        CardFace(card, read.categories, "en", "paper").draw(150, 210)
    assert [name for name in NAMES if (name,) not in drawn] == []


def test_a_letter_that_no_font_has_is_a_warning_by_cell(home, tmp_path, capsys):
    assert command(make_deck(tmp_path, [*NAMES[:7], "Bear 熊"]), tmp_path / "kit.pdf", home) == 0
    (warning,) = capsys.readouterr().err.splitlines()
    assert "A9" in warning and "Bear 熊" in warning
    assert len(pdfium.PdfDocument((tmp_path / "kit.pdf").read_bytes())) == 3


def test_a_photo_that_was_cut_off_is_named_and_nothing_is_printed(home, tmp_path, capsys):
    photo = make_deck(tmp_path) / "phone.jpg"
    photo.write_bytes(photo.read_bytes()[:-600])
    assert command(tmp_path, tmp_path / "kit.pdf", home) == 1
    assert "D2" in capsys.readouterr().err and not (tmp_path / "kit.pdf").exists()


@pytest.mark.parametrize("game", ["redwood", "champions"])
def test_a_kit_in_spanish_has_the_decks_spanish_words(game):
    kit = game_named(game).kit()
    job = PrintJob(kit, deck=read_deck(SAMPLES / "decks" / "Estuary"), language="es")
    faces = [face for _name, face in kit.cards(job, "paper")]
    assert (faces[0].card.name, faces[0].card.fact) == ("Garza", "La garza se queda muy quieta.")
    assert {face.categories for face in faces if hasattr(face, "categories")} == {("Peso (kg)", "Velocidad")}


@pytest.mark.parametrize("game", ["redwood", "champions"])
@pytest.mark.parametrize(("unit", "explained"), [("", "a score from 0 to 10"), (" kg", "The star marks")])
def test_the_rules_explain_this_decks_numbers_and_not_ours(tmp_path, home, game, unit, explained):
    lines = [f"Animal {n},{n + 1}{unit},{9 - n}" for n in range(8)]
    (tmp_path / "deck.csv").write_text("\n".join(["Name,Weight,Speed", *lines]))
    main(["print", game, "--deck", str(tmp_path), "-o", str(tmp_path / "kit.pdf"), "--data-dir", str(home)])
    with pdfium.PdfDocument(tmp_path / "kit.pdf") as pdf:
        words = " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())
    assert explained in words and "Rarity" not in words


@pytest.mark.parametrize("game", ["redwood", "champions"])
def test_a_worker_prints_the_same_rules(game):
    job = PrintJob(game_named(game).kit(), deck=read_deck(SAMPLES / "decks" / "Estuary"))
    assert rules_page(pickle.loads(pickle.dumps(job))) == rules_page(job)


@pytest.mark.parametrize("game", ["redwood", "champions"])
def test_the_rules_show_each_category_in_its_cards_colour(game):
    job = PrintJob(game_named(game).kit(), deck=read_deck(SAMPLES / "decks" / "Estuary"))
    shown = {mark.picture.picture for mark in rules_page(job).marks if isinstance(mark, Stamp)}
    assert {Drawing("categories/size", "#1764ab"), Drawing("categories/speed", "#0b6e75")} <= shown
