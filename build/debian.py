"""The Linux folder as a .deb, with a menu entry and the command."""

import gzip
import hashlib
import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from email.utils import formatdate
from pathlib import Path

from badges import ICON, write_png
from product import NAME, NOTICES, RECIPES, ROOT, TITLE, VERSION

COMMAND = f"usr/bin/{NAME}"
APP = f"usr/lib/{NAME}"  # not /opt, where an unpacked archive may already be

_MAINTAINER = f"The {TITLE} developers <{NAME}@maintainers.invalid>"
_DESCRIPTION = """nature games for children, on screen and on paper
 A tile game and a card duel that a five-year-old can play without reading,
 shown and spoken in English and Spanish. A card studio makes decks from
 children's drawings, and a kiosk mode suits a museum."""
# By the file that the app links to and does not hold.
_PACKAGES = {
    r"ld-linux.*|lib(c|dl|m|mvec|pthread|rt|util)\.so.*": "libc6",
    r"libgcc_s\.so\.1": "libgcc-s1",
    r"libstdc\+\+\.so\.6": "libstdc++6",
    r"libz\.so\.1": "zlib1g",
    r"libX11\.so\.6": "libx11-6",
    r"libXext\.so\.6": "libxext6",
    r"libXft\.so\.2": "libxft2",
    r"libXrender\.so\.1": "libxrender1",
    r"libXss\.so\.1": "libxss1",
    r"libexpat\.so\.1": "libexpat1",
    r"libfreetype\.so\.6": "libfreetype6",
    r"libfontconfig\.so\.1": "libfontconfig1",
}
# SDL and Pillow open these by name as they run, so no file links to them.
_OPENED = [
    *("libasound2t64 | libasound2", "libfribidi0"),
    *("libx11-6", "libxcursor1", "libxext6", "libxfixes3", "libxi6", "libxrandr2"),
]
_RECOMMENDED = ["libgl1", "libpulse0", "libudev1", "xdg-utils"]


def pack_deb(folder: Path, deb: Path) -> Path:
    """`folder` holds the program, its `_internal` and the notices."""
    root = deb.with_suffix(".root")
    shutil.copytree(folder / "_internal", root / APP / "_internal", symlinks=True)
    shutil.copy(folder / NAME, root / APP)
    _place(root, COMMAND).symlink_to(f"../lib/{NAME}/{NAME}")
    _write_menu_entry(root)
    _write_documents(root, folder / NOTICES)
    files = [path for path in sorted(root.rglob("*")) if path.is_file() and not path.is_symlink()]
    _place(root, "DEBIAN/control").write_text(_control(root, files), "utf-8")
    sums = (f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n" for path in files)
    _place(root, "DEBIAN/md5sums").write_text("".join(sums), "utf-8")
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():  # whatever the builder's umask
            path.chmod(0o755 if path.is_dir() or path == root / APP / NAME else 0o644)
    # xz would be smaller, but takes minutes.
    command: list[str | Path] = ["dpkg-deb", "--root-owner-group", "-Zzstd", "-z9", "--build", root, deb]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    shutil.rmtree(root)
    return deb


def depends(headers: str, held: Iterable[str]) -> list[str]:
    """From what `objdump -p` says of the app's files. Ends the build on a library whose package is unknown."""
    packages = set(_OPENED)
    for library in set(re.findall(r"NEEDED +(\S+)", headers)) - set(held):
        found = [package for files, package in _PACKAGES.items() if re.fullmatch(files, library)]
        if not found:
            raise SystemExit(f"The app needs {library}. Add its package to {Path(__file__).name}.")
        packages.update(found)
    newest = max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", headers))
    return [f"libc6 (>= 2.{newest})", *sorted(packages - {"libc6"})]


def _control(root: Path, files: list[Path]) -> str:
    binaries = [root / APP / NAME, *(path for path in files if re.search(r"\.so(\.|$)", path.name))]
    fields = {
        "Package": NAME,
        "Version": re.sub(r"\.?(a|b|rc|dev)", r"~\1", VERSION),  # so that a release follows its candidates
        "Architecture": _output("dpkg", "--print-architecture").strip(),
        "Maintainer": _MAINTAINER,
        "Installed-Size": sum(-(-path.stat().st_size // 1024) for path in files),
        "Depends": ", ".join(depends(_output("objdump", "-p", *binaries), (path.name for path in binaries))),
        "Recommends": ", ".join(_RECOMMENDED),
        "Section": "games",
        "Priority": "optional",
        "Description": _DESCRIPTION,
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())


def _write_menu_entry(root: Path) -> None:
    entry = (RECIPES / f"linux/{NAME}.desktop").read_text("utf-8")
    entry = re.sub(r"(?m)^(Exec|Icon)=.*", rf"\1={NAME}", entry[entry.index("[Desktop Entry]") :])
    _place(root, f"usr/share/applications/{NAME}.desktop").write_text(entry, "utf-8")
    shutil.copy(ICON, _place(root, f"usr/share/icons/hicolor/scalable/apps/{NAME}.svg"))
    for side in (48, 256):
        write_png(_place(root, f"usr/share/icons/hicolor/{side}x{side}/apps/{NAME}.png"), side)


def _write_documents(root: Path, notices: Path) -> None:
    shutil.copy(notices, root / APP)
    documents = f"usr/share/doc/{NAME}"
    licence = (ROOT / "LICENSE").read_text("utf-8")
    others = f"The licences of the libraries, fonts and voices are in\n/{APP}/{NOTICES}.\n"
    _place(root, f"{documents}/copyright").write_text(f"{licence}\n{others}", "utf-8")
    log = f"{NAME} ({VERSION}) unstable; urgency=medium\n\n  * Version {VERSION}.\n\n -- {_MAINTAINER}  "
    log += f"{formatdate(localtime=True)}\n"
    _place(root, f"{documents}/changelog.gz").write_bytes(gzip.compress(log.encode(), mtime=0))
    # As examples, because a system may switch on any unit that it finds among its own.
    for unit in (RECIPES / "kiosk").glob("*.service"):
        text = unit.read_text("utf-8").replace(f"/opt/{NAME}/{NAME}", f"/{COMMAND}")
        _place(root, f"{documents}/examples/{unit.name}").write_text(text, "utf-8")


def _place(root: Path, name: str) -> Path:
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    return root / name


def _output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True, env=os.environ | {"LC_ALL": "C"}).stdout
