"""The one place that opens a user's photo: within limits, upright, in sRGB and with no metadata."""

import io
import math
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from PIL import ExifTags, Image, ImageCms, ImageOps

from game.decks.pictures import cut_out_of, file_of
from game.decks.problems import DeckError
from game.language.translation import _

MAX_MEGAPIXELS, MAX_PHOTO_MB = 60, 50
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_HEIC_LIBRARIES = ("pi_heif", "pillow_heif")  # neither is installed on some systems: see pyproject.toml
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_LARGEST_FIGURE = 2000
_PAPER = "#fbf4e2"  # shows through a transparent picture
# By EXIF orientation. `exif_transpose` would turn the full-size photo, and rewrite metadata that may be damaged.
_UPRIGHT: dict[object, Image.Transpose] = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def check_photo(path: Path) -> tuple[int, int]:
    """Its size, from the header alone. Raises a DeckError for a file of the wrong kind or size."""
    with _opened(path) as image:
        return image.size


def shrunk_photo(path: Path, side: int) -> Image.Image:
    """The whole photo in RGB, its shorter side no longer than this and its longer side than eight times this."""
    with _opened(path) as image:
        return _reduced(image, min(side / min(image.size), 8 * side / max(image.size)))


def clear_photo(path: Path, longest: int) -> Image.Image:
    """The whole picture in RGBA, for one whose clear parts must stay clear."""
    with _opened(path) as image:
        whole = ImageOps.exif_transpose(image).convert("RGBA")
    whole.thumbnail((longest, longest))
    whole.info.clear()
    return whole


def figure_of(picture: Path) -> Image.Image | None:
    """The figure that was cut out of it, if that can be read."""
    with suppress(DeckError), _opened(cut_out_of(picture)) as image:
        return (
            image.convert("RGBA")
            if max(image.size) <= _LARGEST_FIGURE and not cut_out_of(picture).is_symlink()
            else None
        )
    return None


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    reads_heic = _register_heic()
    formats = (*_FORMATS, "HEIF") if reads_heic else _FORMATS
    too_many = _("This picture has more than {limit} megapixels. Save a smaller copy.").format(limit=MAX_MEGAPIXELS)
    try:
        if file_of(path).stat().st_size > MAX_PHOTO_MB * 2**20:
            raise DeckError(
                _("This picture is larger than {limit} MB. Save a smaller copy.").format(limit=MAX_PHOTO_MB)
            )
        source = _source(path)
        if not reads_heic and _is_heic(source):
            raise DeckError(_("This copy of the game cannot read HEIC photos. Save the photo as a JPEG."))
        # Pillow warns of odd metadata, which is dropped anyway, and of sizes that are refused here.
        with warnings.catch_warnings(action="ignore"), Image.open(source, formats=formats) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 10**6:
                raise DeckError(too_many)
            yield image
    except Image.DecompressionBombError:
        raise DeckError(too_many) from None
    except (OSError, ValueError, SyntaxError, EOFError, struct.error, RuntimeError, KeyError, BadZipFile, zlib.error):
        raise DeckError(_("This picture is damaged, or is not a JPEG, PNG, WebP, GIF or HEIC file.")) from None


def _register_heic() -> bool:
    for name in _HEIC_LIBRARIES:
        with suppress(ImportError):
            import_module(name).register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
            return True
    return False


def _is_heic(source: Path | io.BytesIO) -> bool:
    """By its first bytes, since a phone may give it the name of a JPEG."""
    with source.open("rb") if isinstance(source, Path) else io.BytesIO(source.getvalue()) as stream:
        start = stream.read(12)
    return start[4:8] == b"ftyp" and start[8:] in _HEIC_BRANDS


def _source(path: Path) -> Path | io.BytesIO:
    if (file := file_of(path)) == path:
        return path
    with ZipFile(file) as sheet, sheet.open(path.relative_to(file).as_posix()) as part:
        return io.BytesIO(part.read(MAX_PHOTO_MB * 2**20))


def _reduced(image: Image.Image, scale: float) -> Image.Image:
    size = (math.ceil(image.width * min(scale, 1)), math.ceil(image.height * min(scale, 1)))
    image.draft(None, size)  # a JPEG decodes straight to a half, a quarter or an eighth
    image.load()
    orientation, profile = image.getexif().get(ExifTags.Base.Orientation), image.info.get("icc_profile")
    small = _in_srgb(_opaque(image, size), profile)
    bare = Image.frombytes("RGB", size, small.tobytes())  # only the pixels, so no metadata can follow
    return bare.transpose(_UPRIGHT[orientation]) if orientation in _UPRIGHT else bare


def _opaque(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    if image.mode == "I;16":  # `convert` would clip it to white
        image = image.point(lambda level: level / 257).convert("L")
    if image.mode != "RGBA" and (image.mode in ("P", "1") or image.has_transparency_data):
        image = image.convert("RGBA")
    if image.mode != "RGBA":
        return _resized(image, size)
    # In place and band by band, because resizing with transparency makes a second full-size copy.
    image.paste(_PAPER, mask=ImageOps.invert(image.getchannel("A")))
    return Image.merge("RGB", [_resized(image.getchannel(band), size) for band in "RGB"])


def _resized(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    return image.resize(size, Image.Resampling.LANCZOS, reducing_gap=1.5)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones shoot in a wider gamut, which looks dull if its profile is just dropped."""
    if profile:
        with suppress(ImageCms.PyCMSError):  # a bad profile is no reason to refuse a photo
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGB")
