"""The installers, packed from a tiny app. `python build/make.py --test` tries the real ones."""

import importlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import game
from tests.support.folders import ROOT


@pytest.fixture
def recipe(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "build")
    return importlib.import_module


@pytest.fixture
def app(tmp_path):
    (tmp_path / "app/_internal").mkdir(parents=True)
    (tmp_path / "app/_internal/words.txt").write_text("otter")
    (tmp_path / "app/LICENCES.txt").write_text("licences")
    return tmp_path / "app"


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("dpkg-deb"), reason="needs dpkg-deb")
def test_the_deb_has_the_command_a_menu_entry_and_its_icon(recipe, app, tmp_path):
    shutil.copy(shutil.which("echo"), app / "conifer-table")
    deb = recipe("debian").pack_deb(app, tmp_path / "app.deb")
    command = recipe("downloads").unpack(deb, root := tmp_path / "root")
    assert subprocess.check_output([command, "hello"]) == b"hello\n"
    entry = (root / "usr/share/applications/conifer-table.desktop").read_text("utf-8").splitlines()
    assert entry[0] == "[Desktop Entry]" and {"Exec=conifer-table", "Icon=conifer-table"} <= set(entry)
    assert (root / "usr/share/icons/hicolor/48x48/apps/conifer-table.png").exists()
    unit = root / "usr/share/doc/conifer-table/examples/conifer-table.service"
    assert "ExecStart=/usr/bin/conifer-table --kiosk" in unit.read_text()
    fields = subprocess.check_output(["dpkg-deb", "--field", deb], text=True)
    assert f"Version: {game.__version__}\n" in fields and "Depends: libc6 (>= 2." in fields


def test_the_deb_depends_on_what_the_app_links_to_and_does_not_hold(recipe):
    headers = "NEEDED  libXft.so.2\nNEEDED  libc.so.6\nNEEDED  libtk8.6.so\n0x06 GLIBC_2.35\n0x07 GLIBC_2.4"
    depends = recipe("debian").depends(headers, ["libtk8.6.so"])
    assert depends[0] == "libc6 (>= 2.35)" and "libxft2" in depends and "zlib1g" not in depends
    with pytest.raises(SystemExit, match=r"libtk8\.6\.so"):
        recipe("debian").depends(headers, [])


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
def test_the_windows_installer_asks_for_no_administrator(recipe, app, tmp_path):
    (app / "conifer-table.exe").write_text("a program")
    recipe("badges").write_icon(app / "_internal/icon.ico")
    recipe("badges").write_banner(app / "_internal/banner.bmp")
    setup = recipe("setup_exe").pack_setup(app, tmp_path / "game-setup.exe")
    assert b'requestedExecutionLevel level="asInvoker"' in setup.read_bytes()


def test_a_download_that_is_made_later_joins_the_checksums(recipe, tmp_path):
    for name in ("game-1.zip", "game-1-setup.exe"):
        (tmp_path / name).write_text(name)
        recipe("publishing").publish([tmp_path / name], tmp_path / "dist", "game-1")
    assert (tmp_path / "dist/game-1.sha256").read_text().split()[1::2] == ["game-1-setup.exe", "game-1.zip"]


def test_only_the_very_same_app_is_spared_a_second_self_test(recipe, app, tmp_path):
    (app / "conifer-table").write_text("a program")
    copy = Path(shutil.copytree(app, tmp_path / "copy"))
    fingerprint = recipe("trial").fingerprint
    assert fingerprint(copy / "conifer-table") == fingerprint(app / "conifer-table")
    (copy / "_internal/words.txt").write_text("beaver")
    assert fingerprint(copy / "conifer-table") != fingerprint(app / "conifer-table")


def test_a_busy_disk_image_is_tried_again_but_not_for_ever(recipe, monkeypatch, tmp_path):
    disk_image, statuses = recipe("disk_image"), [0, 1, 1, 0]

    def run(command, check=False):
        if command[0] == "ditto":
            command[2].mkdir(parents=True)
        return subprocess.CompletedProcess(command, statuses.pop(0) if statuses else 1)

    monkeypatch.setattr(disk_image.subprocess, "run", run)
    monkeypatch.setattr(disk_image.time, "sleep", lambda _seconds: None)
    disk_image.pack_image(tmp_path / "A.app", tmp_path / "a.dmg")
    assert not statuses
    with pytest.raises(SystemExit, match="hdiutil create failed 6 times"):
        disk_image.pack_image(tmp_path / "A.app", tmp_path / "a.dmg")
