"""An exhibit, carried as one file."""

import zipfile
from pathlib import Path

import pygame
import pytest

from game.app.games import settings_file
from game.cli import main
from game.decks.deck import read_deck
from game.decks.languages import deck_in
from game.storage.folders import Folders
from game.storage.settings import SettingsFile
from tests.support.museum import ANIMALS, EXHIBIT, PIN, furnish, logo, open_panel, problems
from tests.support.playing import shown

SAMPLE = Path(__file__).parent.parent / "samples" / "exhibit-1.exhibit"
FLOOR = PIN + 'enabled = true\nlayout = "table"\nvolume_ceiling = 3\nclosing_es = "Old"\ndecks = ["Gone"]\n'


def run(action, file, data):
    return main(["exhibit", action, str(file), "--data-dir", str(data)])


def everything(folder):
    """But the copy of the settings that reading them keeps."""
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def exhibit(tmp_path):
    furnish(desk := tmp_path / "desk")
    (desk / "settings.toml").write_text(f'[kiosk]\nnew_pin = "9999"\ngames = ["redwood"]\n{EXHIBIT}', encoding="utf-8")
    assert run("save", tmp_path / "bay.exhibit", desk) == 0
    return tmp_path / "bay.exhibit"


@pytest.fixture
def floor(tmp_path):
    (data := tmp_path / "data").mkdir()
    (data / "settings.toml").write_text(FLOOR)
    settings_file(Folders.find(data)).load()
    return data


def altered(exhibit, name, change):
    with zipfile.ZipFile(exhibit) as archive:
        parts = {part: archive.read(part) for part in archive.namelist()}
    with zipfile.ZipFile(exhibit, "w") as archive:
        for part, data in parts.items():
            if (data := change(data) if part.startswith(name) else data) is not None:
                archive.writestr(part, data)


@pytest.mark.parametrize("released", [False, True])
def test_it_carries_the_content_and_leaves_a_kiosk_its_own_pin_layout_and_volume(exhibit, floor, released):
    before = settings_file(Folders.find(floor)).load().kiosk
    assert run("load", SAMPLE if released else exhibit, floor) == 0
    file = settings_file(Folders.find(floor))
    kiosk = file.load().kiosk
    assert file.problems == ()
    assert (kiosk.pin, kiosk.enabled, kiosk.layout, kiosk.volume_ceiling) == (before.pin, True, "table", 3)
    assert (kiosk.games, kiosk.decks) == (("redwood",), ("Bay",))
    assert (kiosk.line("welcome", "es"), kiosk.line("closing", "es")) == ("¡Hola, bahía!", "See Hall 2")
    assert (floor / kiosk.logo).is_file()
    cards = deck_in(read_deck(floor / "decks" / "Bay"), "es").cards
    assert [(card.name, card.credit, card.picture.is_file()) for card in cards] == [
        (f"El {name}", f"Photo {number}", True) for number, name in enumerate(ANIMALS)
    ]


def test_it_holds_no_pin(exhibit):
    assert b"pin" not in zipfile.ZipFile(exhibit).read("exhibit.toml")


def test_loading_it_again_replaces_the_deck_and_keeps_the_old_one_in_the_bin(exhibit, floor):
    for _ in range(2):
        assert run("load", exhibit, floor) == 0
    assert [path.name for path in floor.glob("decks/[!.]*")] == ["Bay"]
    assert len(list(floor.glob("decks/.deleted/*/Bay/deck.xlsx"))) == len(list(floor.glob("logo-*"))) == 1


@pytest.mark.parametrize(
    ("part", "change", "why"),
    [
        ("", None, "not an exhibit file"),
        ("exhibit.toml", lambda data: None, "not an exhibit file"),
        ("exhibit.toml", lambda data: b"\xff" + data, "not an exhibit file"),
        ("exhibit.toml", lambda data: b"format = 1\nkiosk = 3", "not an exhibit file"),
        ("exhibit.toml", lambda data: data.replace(b"format = 1", b"format = 2"), "later version"),
        ("exhibit.toml", lambda data: data.replace(b'"redwood"', b'"chess"'), 'kiosk.games: "chess" is not allowed'),
        ("deck-", lambda data: None, "not an exhibit file"),
        ("deck-", lambda data: data[:200], 'The deck "Bay" cannot be used'),
        ("logo-", lambda data: data[:60], "The logo"),
    ],
)
def test_a_bad_file_changes_nothing_and_says_why(exhibit, floor, capsys, part, change, why):
    before = everything(floor)
    if change:
        altered(exhibit, part, change)
    else:
        exhibit.write_bytes(exhibit.read_bytes()[:-100])
    assert run("load", exhibit, floor) == 1
    assert why in capsys.readouterr().err
    assert everything(floor) == before


def test_a_file_cannot_set_what_is_the_kiosks_own(exhibit, floor):
    before = settings_file(Folders.find(floor)).load().kiosk
    altered(exhibit, "exhibit.toml", lambda data: data + b'\nnew_pin = "1111"\npin = ""\nenabled = false\n')
    assert run("load", exhibit, floor) == 0
    kiosk = settings_file(Folders.find(floor)).load().kiosk
    assert (kiosk.pin, kiosk.enabled) == (before.pin, True)


def test_a_disk_that_refuses_the_settings_puts_the_old_deck_back(exhibit, floor, monkeypatch):
    furnish(floor)
    before = everything(floor)
    monkeypatch.setattr(SettingsFile, "save", lambda *_args, **_whole: False)
    assert run("load", exhibit, floor) == 1
    assert everything(floor) == before


def test_an_exhibit_with_a_damaged_picture_is_not_saved(exhibit, tmp_path, capsys):
    (tmp_path / "desk" / "decks" / "Bay" / "pictures" / "1.jpg").write_bytes(b"noise")
    before = exhibit.read_bytes()
    assert run("save", exhibit, tmp_path / "desk") == 1
    assert "1.jpg" in capsys.readouterr().err
    assert exhibit.read_bytes() == before


def test_staff_set_it_up_on_a_desktop_and_load_it_on_the_panel(start, tmp_path, floor):
    furnish(desk := tmp_path / "desktop")
    logo((200, 500), "black", "white").save(tmp_path / "Ours.png")
    hand = start("", data=desk)
    hand.unlock("lock")
    hand.tap("museum", "offer", "decks-Bay", "back", "welcome")
    hand.send(pygame.DROPFILE, file=str(tmp_path / "Ours.png"))
    hand.step()
    hand.tap("welcome-en", "key-h", "key-i", "done", "back", "exhibit", "save")
    [saved] = desk.glob("exports/*.exhibit")
    saved.rename(floor / saved.name)
    hand = start(data=floor)
    open_panel(hand)
    hand.tap("exhibit", "load-0", "yes")
    assert "The exhibit is loaded." in shown(hand)
    hand.stage.host.recover()
    assert problems(hand) == []
    assert {"Hi"} < set(shown(hand)) & {"Hi", *ANIMALS}
    assert hand.services.watch.content.logo.aspect < 1
