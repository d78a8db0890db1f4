"""Journals on disk: kills, damage, a full disk, and the released format."""

import errno
import json
import os
import shutil
from itertools import count
from pathlib import Path
from threading import Event

import pytest

from game.storage.journal_files import JournalFiles
from game.storage.journal_values import Arrangement, Attempt, Journal
from tests.support.folders import SAMPLES

FIRST, SECOND, THIRD = (Journal("Wren", ("beaver", "bobcat", "coyote")[:count]) for count in (1, 2, 3))


def stored(folder, *journals):
    files = JournalFiles(folder)
    for journal in journals:
        files.save("owl", journal)
    files.wait()
    return files


def test_a_slow_disk_does_not_hold_up_a_result_for_four(tmp_path):
    files, handed_over, waited = JournalFiles(tmp_path), Event(), []
    files.later(lambda: waited.append(handed_over.wait(10)))
    for avatar in ("owl", "fox", "bear", "frog"):
        files.save(avatar, FIRST)
    handed_over.set()
    assert (files.load("frog"), waited) == (FIRST, [True])


def test_format_1_opens_whole(tmp_path):
    shutil.copy(SAMPLES / "journal-1.json", tmp_path / "owl.json")
    assert JournalFiles(tmp_path).load("owl") == Journal(
        "Zoë",
        ("coho-salmon", "raccoon"),
        {"three-salmon": 3, "three-bears": 1, "day-2027-03-14": 2},
        ("three-elk",),
        Attempt("hawk-in-the-nook", ("place 0 3,0 4,0",)),
        Arrangement("coast", (("raccoon", 0.5, 0.6, 0.3),)),
        (Arrangement("alpine", (("forest", 0.4, 0.5, 0.28), ("bear", 0.5, 0.6, 0.21))),),
    )


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_at_any_step_of_a_write_leaves_the_old_journal_or_the_new(tmp_path):
    found = []
    for fatal in count():
        stored(folder := tmp_path / str(fatal), FIRST, SECOND)
        if not (child := os.fork()):
            steps = count()

            def dying(real, fatal=fatal, steps=steps):
                return lambda *args, **how: os._exit(9) if next(steps) == fatal else real(*args, **how)

            os.fsync, Path.replace, Path.unlink = dying(os.fsync), dying(Path.replace), dying(Path.unlink)
            stored(folder, THIRD)
            os._exit(0)
        killed = os.waitpid(child, 0)[1]
        files = JournalFiles(folder)
        found.append(files.load("owl"))
        assert not files.damaged
        if not killed:
            break
    assert found == [SECOND, SECOND, SECOND, THIRD, THIRD]


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\0" * 200,
        b'{"format": 1, "name": "Wr',
        b"[]",
        b'{"format": 2}',
        b'{"format": 1, "cones": {"three-elk": 4}}',
        b'{"format": 1, "stickers": ["../../secret"]}',
        b'{"format": 1, "name": "\\ud800"}',
        b'{"format": 1, "scene": {"pieces": [["beaver", NaN, 0, 0]]}}',
        b"[" * 100_000,
    ],
    ids=range(10),
)
def test_a_damaged_journal_is_set_aside_and_its_last_good_copy_used(tmp_path, damage):
    stored(tmp_path, FIRST, SECOND)
    (tmp_path / "owl.json").write_bytes(damage)
    files = JournalFiles(tmp_path)
    assert files.load("owl") == FIRST and files.damaged
    files.save("owl", THIRD)
    assert files.load("owl") == THIRD and (tmp_path / "owl.json.damaged").read_bytes() == damage


def test_one_that_cannot_be_moved_is_not_written_over(tmp_path, monkeypatch):
    (tmp_path / "owl.json").write_bytes(b"{")
    monkeypatch.setattr("game.storage.journal_files.set_aside", lambda _path: False)
    assert stored(tmp_path, FIRST).refused and (tmp_path / "owl.json").read_bytes() == b"{"


def test_a_full_disk_keeps_the_last_journal_and_the_next_write_catches_up(tmp_path, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    stored(tmp_path, FIRST)
    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", full)
        files = stored(tmp_path, SECOND)
    assert files.refused and files.load("owl") == FIRST and [path.name for path in tmp_path.iterdir()] == ["owl.json"]
    files.save("owl", THIRD)
    assert files.load("owl") == THIRD


def test_two_windows_lose_no_sticker_or_cone(tmp_path):
    files = stored(tmp_path, Journal("", ("beaver",), {"a": 3, "b": 1}), Journal("", ("coyote",), {"a": 1, "c": 2}))
    assert files.load("owl") == Journal("", ("beaver", "coyote"), {"a": 3, "b": 1, "c": 2})


def test_deleting_leaves_no_copy_and_spares_the_others(tmp_path):
    files = stored(tmp_path, FIRST, SECOND)
    for name in ("owl.json.damaged", "owl.json-2.damaged", ".owl.json.part", "otter.json"):
        (tmp_path / name).write_text(json.dumps({"format": 1}))
    files.delete("owl")
    assert files.load("owl") is None and [path.name for path in tmp_path.iterdir()] == ["otter.json"]
