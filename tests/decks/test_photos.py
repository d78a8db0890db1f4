"""Photos come out upright, in RGB and bare, or are refused in plain words."""

import shutil
import sys

import pytest
from PIL import ExifTags, Image, ImageOps

from game.decks.photos import check_photo, shrunk_photo
from game.errors import PlainError
from game.language.translation import in_language
from tests.support.deck_sheets import UPRIGHT, corners, phone_photo, quarters
from tests.support.folders import SAMPLES


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "turned.heic", "upright.heic"])
def test_a_phone_photo_is_upright_and_bare(tmp_path, name):
    path = SAMPLES / "photos" / name if name.endswith(".heic") else phone_photo(tmp_path / name)
    image = shrunk_photo(path, 42)
    assert (image.mode, image.size, corners(image), image.info) == ("RGB", (42, 63), UPRIGHT, {})


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_agrees_with_pillow(tmp_path, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    quarters().save(tmp_path / "a.jpg", exif=exif)
    with Image.open(tmp_path / "a.jpg") as stored:
        assert corners(shrunk_photo(tmp_path / "a.jpg", 50)) == corners(ImageOps.exif_transpose(stored))


@pytest.mark.parametrize(
    ("name", "mode", "colour", "expected"),
    [
        ("a.png", "RGBA", (0, 0, 0, 0), (251, 244, 226)),
        ("a.png", "LA", (0, 0), (251, 244, 226)),
        ("a.png", "I;16", 128 * 257, (128, 128, 128)),
        ("a.png", "P", (9, 99, 199), (9, 99, 199)),
        ("a.jpg", "CMYK", (0, 255, 255, 0), (255, 0, 0)),
    ],
)
def test_colour_modes(tmp_path, name, mode, colour, expected):
    Image.new(mode, (40, 40), colour).save(tmp_path / name)
    assert shrunk_photo(tmp_path / name, 8).getpixel((4, 4)) == pytest.approx(expected, abs=2)


def test_damaged_metadata_is_no_reason_to_refuse(tmp_path):
    quarters().save(tmp_path / "a.jpg", icc_profile=b"nonsense", exif=b"Exif\0\0II*\0\xff\xff\xff\x7f")
    assert corners(shrunk_photo(tmp_path / "a.jpg", 40)) == UPRIGHT


def test_shrinking_keeps_the_whole_photo_and_never_enlarges(tmp_path):
    photo = phone_photo(tmp_path / "a.jpg")
    assert (shrunk_photo(photo, 64).size, shrunk_photo(photo, 1000).size) == ((64, 96), (128, 192))


def test_limits(tmp_path):
    Image.new("1", (10_000, 6001)).save(tmp_path / "wide.png")
    with pytest.raises(PlainError, match="60 megapixels"):
        check_photo(tmp_path / "wide.png")
    with (tmp_path / "heavy.jpg").open("wb") as stream:
        stream.truncate(50 * 2**20 + 1)
    with pytest.raises(PlainError, match="50 MB"):
        check_photo(tmp_path / "heavy.jpg")


def test_other_kinds_of_file_are_refused(tmp_path):
    quarters().save(tmp_path / "a.jpg", "TIFF")
    (tmp_path / "cut.heic").write_bytes((SAMPLES / "photos" / "turned.heic").read_bytes()[:700])
    for name in ("a.jpg", "cut.heic", "gone.png"):
        with pytest.raises(PlainError, match="damaged, or is not"):
            shrunk_photo(tmp_path / name, 8)


@pytest.mark.parametrize(("language", "words"), [("en", "cannot read HEIC"), ("es", "no puede leer fotos HEIC")])
def test_with_no_heic_library_only_heic_is_refused(tmp_path, monkeypatch, language, words):
    for library in ("pi_heif", "pillow_heif"):
        monkeypatch.setitem(sys.modules, library, None)
    assert corners(shrunk_photo(phone_photo(tmp_path / "a.jpg"), 42)) == UPRIGHT
    heic = SAMPLES / "photos" / "turned.heic"
    for path in (heic, shutil.copy(heic, tmp_path / "renamed.jpg")):
        with in_language(language), pytest.raises(PlainError, match=words):
            check_photo(path)
    (tmp_path / "words.heic").write_text("not a photo at all")
    with pytest.raises(PlainError, match="damaged, or is not"):
        check_photo(tmp_path / "words.heic")
