"""The PyInstaller recipe for every system. Run it through make.py."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, CONF["specpath"])

import badges
import contents
from notices import notices
from product import FOLDER, NAME, NOTICES, RECIPES, ROOT, SINGLE_FILE, SYSTEM, VERSION

work = Path(CONF["workpath"])
fonts = [file for package in contents.FONT_PACKAGES for file in collect_data_files(package, includes=["**/*.ttf"])]
found = Analysis(
    [str(RECIPES / "launch.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.game_modules() + contents.HIDDEN_MODULES,
    excludes=contents.UNUSED_MODULES,
    datas=contents.assets() + fonts,
)
files = [entry for entry in found.binaries + found.datas if contents.is_wanted(entry[0])]

libraries = [name for name, _, kind in files if kind == "BINARY"]
modules = ["PyInstaller", *(name for name, _, _ in found.pure)]  # its loader is in every app
if missing := set(contents.OPTIONAL_MODULES) - set(modules):
    raise SystemExit(f"This Python lacks {', '.join(sorted(missing))}, or it does not work. See docs/building.md.")
(work / NOTICES).write_text(notices(modules, libraries), "utf-8")
files.append((NOTICES, str(work / NOTICES), "DATA"))

code = (PYZ(found.pure), found.scripts)
options = {"console": False, "upx": False}  # antivirus programs distrust UPX
if SYSTEM == "windows":
    options |= {"icon": badges.write_icon(work / "icon.ico"), "version": badges.windows_version()}
    EXE(*code, files, name=SINGLE_FILE, **options)
folder = COLLECT(EXE(*code, exclude_binaries=True, name=NAME, **options), files, name=NAME, upx=False)
if SYSTEM == "macos":
    BUNDLE(
        folder,
        name=FOLDER,
        icon=badges.write_icon(work / "icon.icns"),
        bundle_identifier=f"org.{NAME}.game",
        version=VERSION,
        info_plist=badges.MACOS_PROPERTIES,
    )
