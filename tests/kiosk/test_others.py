import errno
import os
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from game.kiosk.others import OtherKiosks
from tests.support.folders import ROOT
from tests.support.real_window import eventually

# Without the modules that the double-click app leaves out. It answers each line that it is sent.
OTHER = """import pathlib, sys
sys.modules.update(dict.fromkeys(["asyncio", "sqlite3", "ssl", "multiprocessing"]))
from game.kiosk.others import OtherKiosks
others = OtherKiosks(pathlib.Path(sys.argv[1]))
for line in sys.stdin:
    print(others.present(), flush=True)"""


@contextmanager
def other_kiosk(folder):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", OTHER, folder], cwd=ROOT, text=True, **pipes) as process:
        yield process


def sees_another(process):
    print(file=process.stdin, flush=True)
    return {"True\n": True, "False\n": False}[process.stdout.readline()]


@pytest.mark.parametrize("killed", [False, True])
def test_two_kiosks_see_each_other_until_one_ends(tmp_path, killed):
    with other_kiosk(tmp_path) as first:
        assert not sees_another(first)
        with closing(OtherKiosks(tmp_path)) as second, closing(OtherKiosks(tmp_path / "elsewhere")) as apart:
            assert second.present() and sees_another(first) and not apart.present()
            first.kill() if killed else first.stdin.close()
            first.wait()
            eventually(lambda: not second.present(), "the other gone")
            with other_kiosk(tmp_path) as third:
                assert sees_another(third) and second.present()
                second.close()
                assert not second.present() and not sees_another(third)


def test_what_a_power_cut_leaves_is_no_kiosk_and_does_not_pile_up(tmp_path):
    for _ in range(3):
        with other_kiosk(tmp_path) as kiosk:
            assert not sees_another(kiosk)
            kiosk.kill()
    assert len(list(tmp_path.rglob("*.lock"))) <= 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a held file")
def test_they_still_see_each_other_after_their_files_are_deleted(tmp_path):
    with closing(OtherKiosks(tmp_path)) as first, closing(OtherKiosks(tmp_path)) as second:
        for order in ((first, second), (second, first)):
            shutil.rmtree(tmp_path / "running")
            for kiosk in order:
                kiosk.present()
            assert first.present() and second.present()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows opens a lock another way")
@pytest.mark.parametrize("refusal", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_disk_that_refuses_raises_nothing_and_is_tried_again(tmp_path, monkeypatch, refusal):
    def refuse(*_arguments, **_options):
        raise OSError(refusal, os.strerror(refusal))

    with monkeypatch.context() as disk:
        disk.setattr(os, "open", refuse)
        first = OtherKiosks(tmp_path)
        assert not first.present()
    with closing(first), closing(OtherKiosks(tmp_path)) as second:
        assert first.present() and second.present()


def test_a_data_folder_that_cannot_be_made_raises_nothing(tmp_path):
    (tmp_path / "file").touch()
    with closing(OtherKiosks(tmp_path / "file" / "data")) as others:
        assert not others.present()
