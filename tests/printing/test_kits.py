"""These read the finished files, and turn the paper over with their own arithmetic."""

import os
import pickle
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops, ImageStat

from game.app.games import GAMES, game_named, game_names
from game.art.cache import FaceCache
from game.art.picture import Drawing
from game.cli import main
from game.decks.art.faces import CardBack, CardFace
from game.decks.cards import Card, Deck
from game.decks.deck import built_in_deck
from game.errors import PlainError
from game.games.cascadia.art.tiles import HexFace, ScoringAid, TokenBack, TokenFace, WildlifeCard
from game.games.cascadia.box import tile_set
from game.games.cascadia.state.pieces import ANIMALS, KINDS
from game.games.champions.art.question import QuestionFace
from game.games.redwood.art.special_cards import SpecialFace
from game.language.translation import languages
from game.printing import rules_sheet
from game.printing.exports import exports
from game.printing.job import PrintJob, suggested_name
from game.printing.marks import Label, Stamp
from game.printing.output import write_kit
from game.printing.pages import page_count, page_marks
from game.printing.pdf import image_of
from game.printing.preview import PagePreview, page_aspect
from game.printing.second_painter import second_painter
from tests.support.kits import CASCADIA_KIT, REDWOOD_KIT
from tests.support.real_window import eventually

MM = 72 / 25.4
FINE = 10  # pixels to a millimetre
# With the two special cards, one full page and three cards over.
POND = Deck("Pond", ("Size", "Speed"), tuple(Card(f"c{n}", f"Frog {n}", (n, 10 - n)) for n in range(9)))
SMALL = PrintJob(REDWOOD_KIT, deck=POND)
FLIPS = {"duplex-long": Image.Transpose.FLIP_TOP_BOTTOM, "duplex-short": Image.Transpose.FLIP_LEFT_RIGHT}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("printing")


@pytest.fixture(scope="module")
def faces(home):
    return FaceCache(home / "cache" / "faces")


@pytest.fixture
def make(faces, tmp_path):
    def made(job):
        write_kit(job, tmp_path / "kit.pdf", faces)
        return pdfium.PdfDocument((tmp_path / "kit.pdf").read_bytes())

    return made


def raster(page, per_mm=FINE):
    return page.render(per_mm / MM).to_pil().convert("RGB")


def extent(image):
    """The edges of the block of cards in millimetres, along a line across the top row and one down the first column."""
    dark = image.convert("L").point(lambda level: 255 * (level < 200))
    x, y, start = dark.width // 2 - 100 * FINE, dark.height // 2 - 45 * FINE, dark.height // 2 - 93 * FINE
    left, _, right, _ = dark.crop((0, y, dark.width, y + 1)).getbbox()
    _, top, _, bottom = dark.crop((x, start, x + 1, start + 186 * FINE)).getbbox()
    return left / FINE, (start + top) / FINE, right / FINE, (start + bottom) / FINE


def unlike(one, other):
    small = [image.convert("RGB").resize((100, 100), Image.Resampling.BOX) for image in (one, other)]
    return max(ImageStat.Stat(ImageChops.difference(*small)).mean)


def found_near(page, picture, x, y):
    """The corner, in millimetres and within one of x, y, at which the picture best matches the page."""
    page, picture = page.convert("L"), picture.convert("L")

    def difference(left, top):
        window = page.crop((left, top, left + picture.width, top + picture.height))
        return ImageStat.Stat(ImageChops.difference(window, picture)).mean[0]

    left, top = round(x * FINE), round(y * FINE)
    left = min(range(left - FINE, left + FINE + 1), key=lambda n: difference(n, top))
    top = min(range(top - FINE, top + FINE + 1), key=lambda n: difference(left, n))
    assert difference(left, top) < 6  # the picture itself, the right way up
    return left / FINE, top / FINE


def text(page):
    return page.get_textpage().get_text_range()


class Piece(NamedTuple):
    picture: object
    page: int
    x: float
    y: float
    upside_down: bool


def pieces(pdf, job, faces):
    """Every image in the file, known by its pixels, which must be exactly those that were drawn."""
    stamps = {mark for n in range(len(pdf)) for mark in page_marks(job, n) if isinstance(mark, Stamp)}
    drawn = {}
    for picture, *size in set(map(image_of, stamps)):
        drawn[sha256(faces.image(picture, *size).convert("RGB").tobytes()).digest()] = picture.picture
    known, found = {}, []
    for number, page in enumerate(pdf):
        for image in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]):
            data = bytes(image.get_data())
            left, bottom, right, top = image.get_bounds()
            if data not in known:
                pixels = image.get_bitmap().to_pil().convert("RGB")
                assert min(pixels.width / (right - left), pixels.height / (top - bottom)) * 72 > 299.99
                known[data] = drawn[sha256(pixels.tobytes()).digest()]
            centre = (left + right) / 2 / MM, (bottom + top) / 2 / MM
            found.append(Piece(known[data], number, *centre, image.get_matrix().a < 0))
    return found


@pytest.mark.parametrize(("paper", "size"), [("a4", (297, 210)), ("letter", (279.4, 215.9))])
def test_pages_cards_and_the_ruler_are_their_exact_size(make, paper, size):
    pdf = make(replace(SMALL, paper=paper))
    assert all(page.get_size() == pytest.approx((size[0] * MM, size[1] * MM), abs=0.01) for page in pdf)
    for page, columns, rows in ((0, 4, 2), (1, 3, 1)):
        left, top, right, bottom = extent(raster(pdf[page]))
        assert (right - left, bottom - top) == pytest.approx((63.5 * columns, 88.9 * rows), abs=0.2)
    paths = [path.get_bounds() for path in pdf[2].get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH])]
    ruler = max(right - left for left, bottom, right, top in paths if top - bottom < 2) / MM
    assert ruler == pytest.approx(100 if paper == "a4" else 101.6, abs=0.45)  # the bounds include the pen


def test_cut_marks_are_vectors_on_the_cards_edges(make):
    page = make(SMALL)[0]
    paths = [[edge / MM for edge in p.get_bounds()] for p in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH])]
    above = sorted((left + right) / 2 for left, bottom, right, _top in paths if bottom > 197.3)
    assert above == pytest.approx([12.7 + 63.5 * n for n in range(5)], abs=0.01)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    "job",
    [
        replace(SMALL, layout="fold"),
        *(PrintJob(CASCADIA_KIT, layout=name) for name in ("duplex-long", "straight-cuts")),
    ],
)
def test_nothing_is_outside_the_printable_area(make, job, paper):
    for page in make(replace(job, paper=paper, offset=(3, -3))):
        image = raster(page, 2)
        left, top, right, bottom = ImageChops.invert(image).getbbox() or (50, 50, 50, 50)
        assert min(left, top, image.width - right, image.height - bottom) >= 12


@pytest.mark.parametrize("layout", FLIPS)
@pytest.mark.parametrize(("paper", "offset"), [("a4", (0, 0)), ("letter", (1.5, -3))])
def test_backs_lie_behind_the_fronts_of_a_part_filled_page(make, layout, paper, offset):
    pdf = make(replace(SMALL, layout=layout, paper=paper, offset=offset))
    # A printer that needs this offset puts the back of the page that far the other way.
    printed = ImageChops.offset(raster(pdf[5]), round(-offset[0] * FINE), round(-offset[1] * FINE))
    through = printed.transpose(FLIPS[layout])
    left, top, right, bottom = extent(raster(pdf[4]))
    assert extent(through) == pytest.approx((left - 2, top - 2, right + 2, bottom + 2), abs=0.25)
    back = CardBack("paper").draw(635, 889).transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    for column in range(3):
        x, y = left + 63.5 * column, top
        assert found_near(through, back, x, y) == pytest.approx((x, y), abs=0.2)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_folding_a_part_filled_page_puts_a_back_behind_each_front(make, paper):
    page = raster(make(replace(SMALL, layout="fold", paper=paper))[2])
    left, top, right, _bottom = extent(page)
    assert right - left == pytest.approx(3 * 63.5, abs=0.2)
    back = CardBack("paper").draw(635, 889).transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    folded = page.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    for x in (left, left + 63.5, left + 127):
        assert found_near(folded, back, x, top) == pytest.approx((x, top), abs=0.2)


@pytest.mark.parametrize("layout", FLIPS)
def test_the_calibration_cross_meets_the_dot_when_the_offset_is_right(make, layout):
    pdf = make(replace(SMALL, layout=layout, offset=(2, -1)))
    body = (0, 800, 2794, 1900)
    left, top, right, bottom = ImageChops.invert(raster(pdf[0]).crop(body)).getbbox()
    through = ImageChops.offset(raster(pdf[1]), -20, 10).transpose(FLIPS[layout]).crop(body)
    red, _green, blue = through.split()
    dot = ImageChops.subtract(red, blue).point(lambda level: 255 * (level > 180)).getbbox()
    assert (dot[0] + dot[2], dot[1] + dot[3]) == pytest.approx((left + right, top + bottom), abs=4)


def test_the_redwood_kit_holds_forty_cards_their_backs_and_the_rules(make, faces):
    job = PrintJob(REDWOOD_KIT, layout="duplex-long")
    pdf = make(job)
    found = [piece.picture for piece in pieces(pdf, job, faces)]
    assert [p.card for p in found if isinstance(p, CardFace)] == list(built_in_deck().cards)
    assert Counter(type(p) for p in found if type(p) is not Drawing) == {CardFace: 38, SpecialFace: 2, CardBack: 40}
    assert len(pdf) == page_count(job) == 14
    assert all(words in text(pdf[12]) for words in ("38 animal", "The rescue", "Save the Redwoods", "unofficial"))


def test_the_champions_kit_holds_an_own_deck_and_two_mosts_for_each_least(make, faces):
    job = PrintJob(game_named("champions").kit(), layout="duplex-long", deck=POND)
    pdf = make(job)
    found = [piece.picture for piece in pieces(pdf, job, faces)]
    assert [p.card for p in found if isinstance(p, CardFace)] == list(POND.cards)
    questions = Counter(tuple(p.question) for p in found if isinstance(p, QuestionFace))
    assert questions == {(0, False): 4, (0, True): 2, (1, False): 4, (1, True): 2}
    assert sum(isinstance(p, CardBack) for p in found) == 21
    assert "9 animal cards and 12 question cards" in text(pdf[len(pdf) - 2])


@pytest.mark.parametrize("layout", ["fronts", *FLIPS])
def test_the_cascadia_kit_holds_every_piece_with_its_own_back(make, faces, layout):
    job = PrintJob(CASCADIA_KIT, "a4", layout)
    pdf = make(job)
    rules = next(number for number, page in enumerate(pdf) if "How to play" in text(page))
    found = [piece for piece in pieces(pdf, job, faces) if piece.page != rules]

    def every(kind):
        return [piece for piece in found if isinstance(piece.picture, kind)]

    def at(page, x, y):
        (piece,) = (p for p in found if p.page == page and abs(p.x - x) < 0.05 and abs(p.y - y) < 0.05)
        return piece

    def back(piece):
        if layout in FLIPS:
            assert piece.page % 2 == 0
        short = layout == "duplex-short"
        other = at(piece.page + (layout in FLIPS), *((297 - piece.x, piece.y) if short else (piece.x, 210 - piece.y)))
        assert other.upside_down != short
        return other.picture

    tiles = [(p.picture.hexagon, at(p.page, p.x + 36.37, p.y).picture.hexagon) for p in every(HexFace)[::2]]
    assert len(every(HexFace)) == 100 and Counter(tiles) == Counter(tile_set().tiles)
    names = Counter(piece.picture.name for piece in every(Drawing))
    assert [names.pop(f"markers/{animal}") for animal in ANIMALS] == [18] * 5
    assert list(names.values()) == [1] * 4 and len(every(ScoringAid)) == 4
    tokens = Counter((piece.picture.kind, back(piece).cones) for piece in every(TokenFace))
    assert tokens == {(kind, cones): 3 for kind in KINDS for cones in (1, 2)} and len(every(TokenBack)) == 60
    sides = [(piece.picture, back(piece)) for piece in every(WildlifeCard) if piece.picture.shape is None]
    assert [(a.animal, b.animal, b.shape) for a, b in sides] == [(a, a, tile_set().shapes[a]) for a in ANIMALS]
    counts = len(tiles), 5 * 18, tokens.total(), len(sides), len(names)
    contents = "{} tiles, {} animal markers, {} tokens, {} wildlife cards and {} picture boards"
    assert contents.format(*counts) in text(pdf[rules])
    assert "Flatout Games" in text(pdf[rules]) and "unofficial" in text(pdf[rules])
    if layout in FLIPS:
        assert [back(p) for p in every(Drawing) if p.picture.name in names] == [ScoringAid("en")] * 4


@pytest.mark.parametrize("layout", ["fold", "low-ink"])
def test_the_one_sided_cascadia_layouts_hold_the_same_pieces(layout):
    def places(job):
        stamps = [(n, m) for n in range(page_count(job)) for m in page_marks(job, n) if isinstance(m, Stamp)]
        return [(n, m.box, m.picture.sources(), getattr(m.picture.picture, "cones", 0)) for n, m in stamps]

    assert places(PrintJob(CASCADIA_KIT, layout=layout)) == places(PrintJob(CASCADIA_KIT))


def test_low_ink_uses_under_half_the_ink(make):
    deck = replace(built_in_deck(), cards=built_in_deck().cards[:8])
    pages = (raster(make(PrintJob(REDWOOD_KIT, layout=layout, deck=deck))[0], 2) for layout in ("fronts", "low-ink"))
    full, low = (sum(ImageStat.Stat(ImageChops.invert(page)).mean) for page in pages)
    assert low < full / 2


def test_copies_are_numbered_and_share_their_pictures(make, tmp_path):
    make(SMALL)
    one = (tmp_path / "kit.pdf").stat().st_size
    pdf = make(replace(SMALL, copies=12))
    assert len(pdf) == 36 and (tmp_path / "kit.pdf").stat().st_size < 1.15 * one
    assert "Set 12," in text(pdf[33]) and text(pdf[33]).split()[-8:] == ["12"] * 8


@pytest.mark.parametrize(("layout", "page"), [("fronts", 1), ("fronts", 2), ("duplex-long", 5), ("fold", 2)])
def test_the_preview_shows_what_the_pdf_holds(make, layout, page):
    job = replace(SMALL, layout=layout)
    preview = pickle.loads(pickle.dumps(PagePreview(job, page)))
    assert unlike(preview.draw(600, round(600 / page_aspect(job, page))), raster(make(job)[page], 4)) < 3
    assert preview.sources() and all(path.exists() for path in preview.sources())


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", GAMES, ids=game_names())
def test_no_printed_sentence_is_cut_short(game, language):
    for layout in ("fold", "duplex-short"):
        job = PrintJob(game.kit(), "letter", layout, 2, language=language)
        labels = {m.words for n in range(page_count(job)) for m in page_marks(job, n) if isinstance(m, Label)}
        assert [words.text for words in labels if not words.setting().fits] == []


@pytest.mark.parametrize("game", GAMES, ids=game_names())
def test_the_rules_are_short_and_leave_room_for_a_longer_language(game, monkeypatch):
    assert all(len(section.body) <= 320 and 1 <= len(section.drawings) <= 3 for section in game.rulebook.sections)
    monkeypatch.setattr(rules_sheet, "_", lambda words: words + words[: len(words) * 3 // 10])
    marks = rules_sheet.rules_page(PrintJob(game.kit())).marks
    assert [m.words.text for m in marks if isinstance(m, Label) and not m.words.setting().fits] == []


def test_print_shop_files_have_bleed_and_safe_names(faces, tmp_path):
    deck = replace(POND, name="../<b>Étang</b>", cards=(replace(POND.cards[0], name="../x"), *POND.cards[1:2]))
    job = PrintJob(REDWOOD_KIT, layout="print-shop", deck=deck)
    assert suggested_name(job) == "b-etang-b-print-shop.zip"
    write_kit(job, tmp_path / "cards.zip", faces)
    with ZipFile(tmp_path / "cards.zip") as archive:
        images = {name: Image.open(BytesIO(archive.read(name))) for name in archive.namelist()}
    assert list(images) == ["001-x.png", "002-frog-1.png", "003-endangered-card.png", "004-cpr-card.png", "back.png"]
    assert {(i.size, i.mode, round(i.info["dpi"][0])) for i in images.values()} == {((825, 1125), "RGB", 300)}
    trimmed = images["001-x.png"].crop((38, 38, 788, 1088))
    assert unlike(trimmed, CardFace(deck.cards[0], deck.categories, "en", "paper").draw(750, 1050)) < 3


def test_a_tabletop_sheet_has_each_card_in_its_place(faces, tmp_path):
    write_kit(
        PrintJob(REDWOOD_KIT, layout="tabletop", deck=replace(POND, cards=POND.cards[:2])), tmp_path / "out", faces
    )
    with Image.open(tmp_path / "out" / "sheet-1-width-3-height-2-number-4.png") as sheet:
        assert (sheet.mode, sheet.size) == ("RGB", (2250, 2100))
        assert unlike(sheet.crop((0, 1050, 750, 2100)), SpecialFace("cpr-card", "en", "paper").draw(750, 1050)) < 1
        assert unlike(sheet.crop((1500, 1050, 2250, 2100)), Image.open(tmp_path / "out" / "back.png")) < 1


@pytest.mark.parametrize("animals", [8, 38, 67, 68, 200])
def test_tabletop_sheets_stay_within_its_limits(animals):
    *sheets, _back = exports(
        PrintJob(REDWOOD_KIT, layout="tabletop", deck=replace(POND, cards=POND.cards[:1] * animals))
    )
    assert sum(len(sheet.picture.faces) for sheet in sheets) == animals + 2
    for sheet in sheets:
        grid = sheet.picture
        assert max(sheet.size) <= 4096 and grid.columns <= 10 and grid.rows <= 7
        assert len(grid.faces) < grid.columns * grid.rows


def test_a_decks_name_stays_text(make):
    name = r"<b>&amp; =1+1 ) Tj \( ñʻŌʷ"
    pdf = make(replace(SMALL, deck=replace(POND, name=name)))
    assert name in text(pdf[0]) and pdf.get_metadata_value("Title") == name


def test_the_second_painter_fills_the_cache_with_the_same_pictures(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    cache, orders = FaceCache(tmp_path), [(CardBack(), 30 + size, 42) for size in range(12)]
    with second_painter(cache, orders):
        eventually(lambda: all(cache.holds(*order) for order in orders), "the pictures")
    assert cache.cached(*orders[0]).tobytes() == CardBack().draw(30, 42).tobytes()


def test_a_kit_is_whole_when_the_second_painter_cannot_start(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(sys, "executable", "no-such-program")
    deck = built_in_deck("en")
    job = PrintJob(REDWOOD_KIT, layout="low-ink", deck=replace(deck, cards=deck.cards[:12]))
    write_kit(job, tmp_path / "kit.pdf", FaceCache(tmp_path / "cache"))
    assert len(pdfium.PdfDocument(tmp_path / "kit.pdf")) == page_count(job)


def test_progress_only_rises_and_ends_at_one(faces, tmp_path):
    seen = []
    write_kit(SMALL, tmp_path / "kit.pdf", faces, seen.append)
    assert seen == sorted(seen) and len(seen) > 11 and seen[-1] == 1


@pytest.mark.parametrize(
    ("owner", "name", "error", "said"),
    [
        (Path, "replace", PermissionError(13, "In use"), "Close any program"),
        (os, "fsync", OSError(28, "No space left on device"), "No space left"),
    ],
)
def test_a_locked_file_or_full_disk_leaves_the_old_file(faces, tmp_path, monkeypatch, owner, name, error, said):
    def fail(*_arguments):
        raise error

    out = tmp_path / "kit.pdf"
    out.write_bytes(b"old")
    monkeypatch.setattr(owner, name, fail)
    with pytest.raises(PlainError, match=said):
        write_kit(SMALL, out, faces)
    assert list(tmp_path.iterdir()) == [out] and out.read_bytes() == b"old"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("redwood -o .", "is not a file"),
        ("redwood -o file/kit.pdf", "cannot be written"),
        ("redwood -o file --layout tabletop", "cannot be written"),
        ("cascadia -o kit.zip --layout tabletop", "only these layouts"),
        ("redwood -o kit.pdf --layout straight-cuts", "only these layouts"),
        ("cascadia -o kit.pdf --deck file", "Only Redwood"),
        ("redwood -o kit.zip --layout tabletop --copies 2", "Only a PDF"),
        ("redwood -o kit.pdf --copies 0", "from 1 to"),
        ("redwood -o kit.pdf --offset 1 -1", "two-sided"),
        ("redwood -o kit.pdf --layout duplex-long --offset nan 0", "at most 5 mm"),
        ("redwood -o kit.pdf --deck nowhere.csv", "nowhere.csv"),
    ],
)
def test_the_command_refuses_in_plain_words(home, tmp_path, monkeypatch, capsys, arguments, said):
    monkeypatch.chdir(tmp_path)
    Path("file").touch()
    assert main(["print", *arguments.split(), "--data-dir", str(home)]) == 1
    assert said in capsys.readouterr().err and list(tmp_path.iterdir()) == [tmp_path / "file"]


def test_the_print_screen_can_import_what_it_needs_without_reportlab():
    code = "import sys, game.printing.preview, game.printing.output; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
