"""From what PyInstaller made to the files that people download, and back."""

import shutil
import subprocess
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from badges import ICON, write_banner, write_icon
from debian import COMMAND, pack_deb
from disk_image import pack_image, unpack_image
from product import FOLDER, NAME, NOTICES, PROGRAM, RECIPES, SETUP_ENDING, SINGLE_FILE, STEM, SYSTEM
from setup_exe import find_nsis, pack_setup


def pack(made: Path) -> list[Path]:
    """The archive first, then any other downloads, all in the same folder."""
    return {"macos": _for_macos, "windows": _for_windows}.get(SYSTEM, _for_linux)(made, made / FOLDER)


def _for_macos(made: Path, folder: Path) -> list[Path]:
    archive = made / f"{STEM}.zip"
    subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)  # keeps links and signature
    return [archive, pack_image(folder, made / f"{STEM}.dmg")]


def _for_windows(made: Path, folder: Path) -> list[Path]:
    notices = (folder / "_internal" / NOTICES).rename(folder / NOTICES)
    # For the installer, which may be made elsewhere from the zip.
    write_icon(folder / "_internal/icon.ico")
    write_banner(folder / "_internal/banner.bmp")
    shutil.copytree(RECIPES / "kiosk", folder / "kiosk", ignore=shutil.ignore_patterns("*.service"))
    archive = Path(shutil.make_archive(str(made / STEM), "zip", made, FOLDER))
    downloads = [archive, made / SINGLE_FILE, Path(shutil.copy(notices, made / f"{STEM}-{NOTICES}"))]
    if not find_nsis():
        print("NSIS is not here, so there is no installer yet. setup_exe.py makes one from the zip.", flush=True)
        return downloads
    return [*downloads, pack_setup(folder, made / f"{STEM}{SETUP_ENDING}")]


def _for_linux(made: Path, folder: Path) -> list[Path]:
    (folder / "_internal" / NOTICES).rename(folder / NOTICES)
    _strip_python(folder / "_internal")
    shutil.copytree(RECIPES / "kiosk", folder / "kiosk", ignore=shutil.ignore_patterns("*.ps1"))
    shutil.copytree(RECIPES / "linux", folder, dirs_exist_ok=True)
    shutil.copy(ICON, folder / f"{NAME}.svg")
    with ThreadPoolExecutor() as pool:
        jobs = [pool.submit(_pack_tar, folder, made / f"{STEM}.tar.gz")]
        if shutil.which("dpkg-deb"):
            jobs.append(pool.submit(pack_deb, folder, made / f"{STEM}.deb"))
        else:
            print("dpkg-deb is not here, so there is no .deb.", flush=True)
    return [job.result() for job in jobs]


def _strip_python(libraries: Path) -> None:
    """Only Python's own files, because `strip` can break the patched libraries that wheels bring."""
    files = [*libraries.glob("libpython*"), *libraries.glob("**/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *files], check=True)


def _pack_tar(folder: Path, archive: Path) -> Path:
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(folder, FOLDER, filter=_without_owner)
    return archive


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def unpack(download: Path, folder: Path) -> Path:
    """Gives the program."""
    if download.suffix == ".exe":
        return Path(shutil.copy(download, folder))
    if download.suffix == ".deb":
        subprocess.run(["dpkg-deb", "--extract", download, folder], check=True)
        return folder / COMMAND
    if download.suffix == ".dmg":
        unpack_image(download, folder)
    elif SYSTEM == "macos":
        subprocess.run(["ditto", "-x", "-k", download, folder], check=True)
    elif SYSTEM == "windows":
        shutil.unpack_archive(download, folder)
    else:
        subprocess.run(["tar", "-xzf", download, "-C", folder], check=True)
    return folder / FOLDER / PROGRAM
