"""A museum's logo, on a plate that suits it."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from zlib import crc32

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from game.art.canvas import rounded
from game.art.geometry import clamp
from game.art.palette import INK, WHITE
from game.decks.photos import clear_photo
from game.decks.problems import DeckError
from game.language.translation import _
from game.storage import files

_LARGEST = 1600
_MARGIN = 0.14  # of the plate's shorter side
_FAINT = 24  # of 255: a difference from the ground that is only noise
_PALE = 205  # of 255: ink that white would hide
_NARROWEST, _WIDEST = 0.6, 5.0


@dataclass(frozen=True)
class Logo:
    path: Path
    aspect: float  # of its plate
    stamp: int  # so that a new file under the old name is a new picture

    @staticmethod
    def read(path: Path) -> "Logo":
        """Raises a DeckError if it cannot be shown."""
        mark, _ground = _mark_and_ground(path)
        margins = min(mark.size) * 2 * _MARGIN / (1 - 2 * _MARGIN)
        aspect = (mark.width + margins) / (mark.height + margins)
        return Logo(path, round(clamp(aspect, _NARROWEST, _WIDEST), 2), path.stat().st_mtime_ns)

    def sources(self) -> tuple[Path, ...]:
        return (self.path,)

    def draw(self, width: int, height: int) -> Image.Image:
        try:
            mark, ground = _mark_and_ground(self.path)
        except DeckError:  # since it was read, which the next look at the files reports
            return Image.new("RGBA", (width, height))
        margins = round(2 * _MARGIN * min(width, height))
        mark = ImageOps.contain(mark, (max(width - margins, 1), max(height - margins, 1)), Image.Resampling.LANCZOS)
        plate = Image.new("RGBA", (width, height), ground)
        plate.alpha_composite(mark, ((width - mark.width) // 2, (height - mark.height) // 2))
        return rounded(plate, 0.16 * min(width, height))


def logo_file(path: Path) -> tuple[str, bytes]:
    """A copy with no camera data, named after what it shows so that it replaces no other logo."""
    Logo.read(path)
    clear_photo(path, _LARGEST).save(copy := BytesIO(), "PNG")
    return f"logo-{crc32(copy.getvalue()):08x}.png", copy.getvalue()


def keep_logo(path: Path, data_folder: Path) -> str:
    name, data = logo_file(path)
    files.write(data_folder / name, data)
    return name


def _mark_and_ground(path: Path) -> tuple[Image.Image, str]:
    """Without its empty margins. A solid picture's own ground carries on to the plate's edge."""
    image = clear_photo(path, _LARGEST)
    cover = image.getchannel("A").point(lambda level: 255 * (level > _FAINT))
    if ImageStat.Stat(image.getchannel("A")).extrema[0][0] > 255 - _FAINT:
        rim = ImageOps.expand(Image.new("L", (max(image.width - 2, 0), max(image.height - 2, 0))), 1, 255)
        red, green, blue = ImageStat.Stat(image.convert("RGB"), rim.crop((0, 0, *image.size))).median
        ground = f"#{red:02x}{green:02x}{blue:02x}"
        apart = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, ground))
        cover = apart.point(lambda level: 255 * (level > _FAINT))
    else:
        # White letters need a dark plate even beside a coloured emblem, so it is their share that counts.
        levels = image.convert("L").histogram(_outline(cover))
        ground = INK if sum(levels[_PALE:]) > 0.25 * sum(levels) else WHITE
    if not (box := cover.getbbox()):
        raise DeckError(_("This picture is blank."))
    return image.crop(box), ground


def _outline(cover: Image.Image) -> Image.Image:
    """The ink that meets the plate. White inside a dark badge does not."""
    return ImageChops.subtract(cover, cover.filter(ImageFilter.MinFilter(5)))
