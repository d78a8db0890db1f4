"""The parts of the build that need no PyInstaller. `python build/make.py --test` tries the app itself."""

import hashlib
import importlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import game
from tests.support.folders import ROOT

RECIPES = ROOT / "build"


@pytest.fixture
def recipe(monkeypatch):
    monkeypatch.syspath_prepend(RECIPES)
    return importlib.import_module


def test_downloads_are_published_with_their_checksums(recipe, tmp_path):
    (tmp_path / "app.zip").write_bytes(b"an app")
    recipe("publishing").publish([tmp_path / "app.zip"], tmp_path / "dist")
    (sums,) = (tmp_path / "dist").glob(f"conifer-table-{game.__version__}-*.sha256")
    assert sums.read_bytes() == f"{hashlib.sha256(b'an app').hexdigest()}  app.zip\n".encode()
    assert (tmp_path / "dist/app.zip").read_bytes() == b"an app"


def test_a_download_over_100_mb_fails_the_build(recipe, tmp_path):
    with (tmp_path / "app.zip").open("wb") as file:
        file.truncate(100_000_001)
    with pytest.raises(SystemExit, match="the limit is 100 MB"):
        recipe("publishing").publish([tmp_path / "app.zip"], tmp_path / "dist")
    assert not (tmp_path / "dist").exists()


def test_the_app_holds_what_is_only_imported_late(recipe):
    modules = recipe("contents").game_modules()
    assert {"game", "game.scenes", "game.printing.prints_folder", "game.app.directory"} <= set(modules)
    assert "game.__main__" not in modules


def test_the_app_holds_compiled_translations_and_not_their_sources(recipe):
    files = {Path(folder, Path(file).name).as_posix() for file, folder in recipe("contents").assets()}
    assert "game/_assets/locale/es/LC_MESSAGES/messages.mo" in files
    assert not [file for file in files if file.endswith(".po")]


def test_the_game_imports_nothing_that_the_app_leaves_out(recipe):
    source = "\n".join(path.read_text("utf-8") for path in Path(game.__file__).parent.rglob("*.py"))
    used = set(re.findall(r"^\s*(?:import|from) ([\w.]+)", source, re.MULTILINE))
    used |= set(re.findall(r"\bpygame\.\w+", source))
    assert "pygame.mixer" in used
    left_out = tuple(f"{name}." for name in recipe("contents").UNUSED_MODULES)
    assert not [name for name in used if f"{name}.".startswith(left_out)]


@pytest.mark.parametrize(
    ("system", "file", "wanted"),
    [
        ("linux", "libstdc++.so.6", False),
        ("linux", "libmvec.so.1", False),
        ("linux", "pillow.libs/libzstd-40ad5e7e.so.1.5.7", True),
        ("windows", "libstdc++-6.dll", True),
        ("windows", "SDL2_ttf.dll", False),
        ("windows", "SDL2.dll", True),
        ("windows", "pygame/SDL2.dll", False),
        ("macos", "pygame/freesansbold.ttf", False),
    ],
)
def test_files_that_stay_out(recipe, system, file, wanted):
    assert recipe("contents").is_wanted(file, system) == wanted


@pytest.mark.parametrize("heif", ["pi_heif.libs/libheif-7a3e.so.1.23.0", "libheif-7512.dll", "libheif.1.23.0.dylib"])
def test_the_notices_hold_the_licences_of_what_is_bundled(recipe, heif):
    text = recipe("notices").notices(["pygame.mixer", "fontpkg_noto_sans", "json"], [heif])
    assert re.search(r"GNU LESSER GENERAL PUBLIC LICENSE\s+Version 3", text)
    assert re.search(r"GNU LESSER GENERAL PUBLIC LICENSE\s+Version 2\.1", text)
    assert "SIL OPEN FONT LICENSE" in text
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text
    assert "FluidSynth" not in text


def test_a_library_with_no_known_licence_fails_the_build(recipe):
    with pytest.raises(SystemExit, match=r"libreadline\.so\.8"):
        recipe("notices").notices([], ["libffi.so.8", "libreadline.so.8"])


def test_every_systems_libraries_have_their_texts(recipe):
    notices = recipe("notices")
    named = {text for library in notices.LIBRARIES.values() for text in library["texts"]}
    assert named == {path.stem for path in notices.LICENCES.glob("*.txt")}


@pytest.mark.parametrize(("suffix", "largest"), [("ico", 256), ("icns", 1024)])
def test_icons(recipe, tmp_path, suffix, largest):
    with Image.open(recipe("badges").write_icon(tmp_path / f"icon.{suffix}")) as icon:
        assert icon.size == (largest, largest)
        alpha = icon.convert("RGBA").getchannel("A")
    assert (alpha.getpixel((0, 0)), alpha.getpixel((largest // 2, largest // 2))) == (0, 255)


@pytest.mark.parametrize("code", ["print('passed'); raise SystemExit(1)", "pass"])
def test_a_trial_fails_on_a_wrong_status_or_on_silence(recipe, tmp_path, code):
    run = recipe("trial").run
    assert run([sys.executable, "-c", "print('passed')"], tmp_path, says="passed") == "passed\n"
    with pytest.raises(SystemExit, match="should say 'passed' and end with status 0"):
        run([sys.executable, "-c", code], tmp_path, says="passed")


def test_an_error_with_no_console_gives_status_1(recipe, monkeypatch, caplog):
    launch = recipe("launch")
    monkeypatch.setattr(launch, "main", lambda: 1 / 0)
    monkeypatch.setattr(sys, "argv", ["conifer-table"])
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert launch.launch() == 1
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
def test_the_menu_entry_names_the_apps_folder(tmp_path):
    folder = shutil.copytree(RECIPES / "linux", tmp_path / "Año 100% $5")
    subprocess.run([folder / "add-to-menu.sh"], env={**os.environ, "XDG_DATA_HOME": str(tmp_path)}, check=True)
    lines = (tmp_path / "applications/conifer-table.desktop").read_text("utf-8").splitlines()
    assert lines[0] == "[Desktop Entry]"
    assert [line for line in lines if line.startswith(("Path=", "Exec=", "Icon="))] == [
        f"Path={folder}",
        "Exec=env ./conifer-table",
        f"Icon={folder}/conifer-table.svg",
    ]
