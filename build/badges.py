"""What the desktop shows about the app: its icon, name and version."""

from io import BytesIO
from pathlib import Path

import resvg_py
from PIL import Image
from product import COPYRIGHT, NAME, NUMBERS, ROOT, TITLE, VERSION

ICON = ROOT / "assets/art/props/app-icon.svg"
_SKY = "#bfe3f5"

MACOS_PROPERTIES = {
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": COPYRIGHT,
}


def write_icon(path: Path) -> str:
    """An .ico or an .icns file, in all of its sizes."""
    Image.open(BytesIO(_png(1024))).save(path)
    return str(path)


def write_banner(path: Path) -> None:
    """The side of the Windows installer's first and last pages, at twice its size."""
    banner, icon = Image.new("RGB", (328, 628), _SKY), Image.open(BytesIO(_png(248)))
    banner.paste(icon, (40, 70), icon)
    banner.save(path)


def write_png(path: Path, side: int) -> None:
    path.write_bytes(_png(side))


def _png(side: int) -> bytes:
    return resvg_py.svg_to_bytes(svg_string=ICON.read_text("utf-8"), width=side, height=side, skip_system_fonts=True)


def windows_version() -> object:
    from PyInstaller.utils.win32 import versioninfo as info  # only Windows has what this imports

    strings = {
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    english, unicode = 0x409, 1200
    table = info.StringTable(f"{english:04X}{unicode:04X}", [info.StringStruct(*pair) for pair in strings.items()])
    translation = info.VarStruct("Translation", [english, unicode])
    return info.VSVersionInfo(
        info.FixedFileInfo(NUMBERS, NUMBERS), [info.StringFileInfo([table]), info.VarFileInfo([translation])]
    )
