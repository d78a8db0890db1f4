"""From what PyInstaller made to the files that people download, and back."""

import hashlib
import shutil
import subprocess
import tarfile
from pathlib import Path

from badges import ICON
from product import FOLDER, NAME, NOTICES, RECIPES, SINGLE_FILE, STEM, SYSTEM

LIMIT = 100_000_000  # bytes in one download


def pack(made: Path) -> list[Path]:
    """The archive first, then any other downloads, all in the same folder."""
    folder = made / FOLDER
    if SYSTEM == "macos":
        archive = made / f"{STEM}.zip"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)  # keeps links and signature
        return [archive]
    notices = (folder / "_internal" / NOTICES).rename(folder / NOTICES)
    if SYSTEM == "windows":
        shutil.copytree(RECIPES / "kiosk", folder / "kiosk", ignore=shutil.ignore_patterns("*.service"))
        archive = Path(shutil.make_archive(str(made / STEM), "zip", made, FOLDER))
        return [archive, made / SINGLE_FILE, Path(shutil.copy(notices, made / f"{STEM}-{NOTICES}"))]
    _strip_python(folder / "_internal")
    shutil.copytree(RECIPES / "kiosk", folder / "kiosk", ignore=shutil.ignore_patterns("*.ps1"))
    shutil.copytree(RECIPES / "linux", folder, dirs_exist_ok=True)
    shutil.copy(ICON, folder / f"{NAME}.svg")
    archive = made / f"{STEM}.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(folder, FOLDER, filter=_without_owner)
    return [archive]


def _strip_python(libraries: Path) -> None:
    """Only Python's own files, because `strip` can break the patched libraries that wheels bring."""
    files = [*libraries.glob("libpython*"), *libraries.glob("**/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *files], check=True)


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def unpack(download: Path, folder: Path) -> None:
    if SYSTEM == "macos":
        subprocess.run(["ditto", "-x", "-k", download, folder], check=True)
    elif SYSTEM == "windows":
        shutil.unpack_archive(download, folder)
    else:
        subprocess.run(["tar", "-xzf", download, "-C", folder], check=True)


def publish(downloads: list[Path], dist: Path) -> list[Path]:
    """Copies them to `dist` and lists their checksums there, unless one is too large."""
    for path in downloads:
        if (size := path.stat().st_size) > LIMIT:
            raise SystemExit(f"{path.name} is {size / 1e6:.1f} MB, and the limit is {LIMIT / 1e6:.0f} MB.")
    dist.mkdir(parents=True, exist_ok=True)
    copies = [Path(shutil.copy(path, dist)) for path in downloads]
    lines = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in copies]
    (dist / f"{STEM}.sha256").write_text("".join(lines), "utf-8", newline="\n")
    return copies
