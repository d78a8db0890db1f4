"""The journal, through real input."""

import errno
import json
import os

import pygame
import pypdfium2
import pytest

from game.language.guide import guide
from game.storage.journal_values import MOST_PIECES
from tests.support.audit import faults
from tests.support.playing import begin, said, shown


@pytest.fixture
def with_journal(start, tmp_path):
    def with_journal(window=(640, 360), **journal):
        (folder := tmp_path / "data" / "journals").mkdir(parents=True)
        (folder / "owl.json").write_text(json.dumps({"format": 1, "stickers": ["beaver"], **journal}))
        return start("", window=window)

    return with_journal


def owl(hand):
    return hand.services.journals.kept["owl"]


def type_in(hand, text):
    hand.send(pygame.TEXTINPUT, text=text)


def test_every_person_gets_one_new_sticker_of_an_animal_in_the_game_but_no_guest_or_computer(start):
    hand = start()
    played = begin(hand, "champions", "add", "add", "computer-2", "seat-3", "guest", "done")
    hand.follow_to("Results")
    assert hand.stage.scene.prompt().spoken[-1] == "Here is a new sticker for your journal!"
    hand.settle()
    hand.tap("review", "back")
    hand = start()
    kept = hand.services.journals.kept
    assert list(kept) == ["owl", "otter"]
    assert all(len(each.stickers) == 1 and each.stickers[0] in played.about("cards") for each in kept.values())
    assert [seat.guest for seat in hand.services.last_players()] == [False, False, False, True]


def test_a_finished_panorama_is_kept_as_it_was_last_arranged(start):
    hand = start()
    hand.tap("cascadia", "learn")
    hand.follow_to("Results")
    [before] = owl(hand).pictures
    hand.settle()
    hand.tap("postcard")
    hand.tap_at((300, 700))
    [after] = owl(start()).pictures
    assert before != after and len(before.pieces) == len(after.pieces) > 0


def test_a_sticker_opens_its_page_and_a_shadow_does_not_but_the_guide_is_whole(with_journal):
    hand = with_journal()
    hand.tap("journal", "owl", "grizzly-bear")
    assert (hand.scene, said(hand)) == ("Stickers", "You have not met this animal yet.")
    hand.tap("beaver")
    assert hand.stage.scene.prompt().spoken[0] == guide()["beaver"].introduction
    hand.tap("done", "back", "guide", "grizzly-bear")
    assert hand.scene == "GuidePage"


def test_stickers_are_stuck_moved_grown_and_peeled_in_a_scene_that_is_kept(with_journal, start):
    hand = with_journal()
    hand.tap("journal", "owl", "scene", "beaver", "peel")
    assert owl(hand).scene.pieces == ()
    hand.finger(pygame.FINGERDOWN, hand.controls["beaver"].box.centre)
    for kind in (pygame.FINGERMOTION, pygame.FINGERUP):
        hand.finger(kind, (700, 500))
    assert hand.controls["token-0"].box.centre == pytest.approx((700, 500), abs=1)
    hand.wait(0.5)
    hand.tap("size", "panorama")
    hand.stage.focus.name = "token-0"
    hand.key(pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN)
    assert hand.controls["token-0"].box.centre[0] > 720
    scene = owl(hand).scene
    assert owl(start()).scene == scene and (scene.panorama, scene.pieces[0][3]) == ("alpine", 0.44)


@pytest.mark.parametrize("window", [(1024, 600), (576, 1024)])
def test_a_full_journal_with_names_from_a_later_version_fits_and_keeps_them(with_journal, start, window):
    picture = {
        "panorama": "moon",
        "pieces": [["yeti", 0.5, 0.5, 0.3], *[["beaver", 0.5, 0.5, 0.3]] * (MOST_PIECES - 1)],
    }
    small = {"panorama": "moon", "pieces": picture["pieces"][:2]}
    hand = with_journal(
        window, stickers=["yeti", *guide()], scene=picture, pictures=[small] * 9, cones={"moon-walk": 2}
    )
    hand.tap("journal", "owl")
    for page in ("stickers", "cones", "pictures", "scene"):
        hand.tap(page)
        assert faults(hand) == []
    hand.tap("turret-spider", "panorama")
    kept = owl(start())
    assert (len(kept.scene.pieces), kept.stickers[0], kept.cones) == (MOST_PIECES, "yeti", {"moon-walk": 2})


def test_a_name_comes_with_its_face_and_only_a_grown_up_changes_it(with_journal, start):
    hand = with_journal(name="Wren")
    hand.tap("cascadia", "seat-0")
    type_in(hand, "x")
    assert "Wren" in shown(hand)
    hand.tap("frog")
    assert "Wren" not in shown(hand)
    hand.tap("owl", "done", "play", "back", "home")
    hand.unlock("lock")
    hand.tap("journals")
    hand.key(*[pygame.K_BACKSPACE] * 4)
    hand = start()
    assert (owl(hand).name, hand.services.last_players()[0].name, owl(hand).stickers) == ("", "", ("beaver",))


def test_deleting_is_behind_the_lock_asks_first_and_forgets_the_name(with_journal, start):
    hand = with_journal(name="Wren")
    hand.tap("champions", "play", "back", "home", "journal", "owl")
    hand.unlock("poster")
    hand.tap("delete", "no")
    assert owl(hand)
    hand.tap("delete", "yes", "back")
    hand = start()
    assert not list(hand.services.folders.journals.iterdir()) and hand.services.last_players()[0].name == ""


def test_the_poster_has_the_name_as_text_and_names_only_the_animals_met(with_journal):
    hand = with_journal(name="<b>../Zoë", cones={"three-elk": 2, "day-2027-01-01": 3})
    hand.unlock("journal", "owl", "poster")
    hand.tap("a4")
    hand.settle()
    [path] = hand.services.folders.prints.iterdir()
    with pypdfium2.PdfDocument(path) as pdf:
        [text] = (" ".join(page.get_textpage().get_text_range().split()) for page in pdf)
    assert path.name == "journal-b-zoe-a4.pdf" and "<b>../Zoë's journal Animals met: 1 of 43 5" in text
    assert "Beaver" in text and "Bobcat" not in text


def test_damage_and_a_full_disk_are_told_and_play_goes_on(with_journal, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    hand = with_journal(cones="three")
    hand.tap("trail", "owl")
    assert hand.services.preferences.notice.startswith("A journal was damaged")
    monkeypatch.setattr(os, "fsync", full)
    hand.follow_until(lambda: hand.next_step == "stop-1")
    assert hand.services.preferences.notice.startswith("Nothing is being saved")


def test_a_kiosk_neither_reads_nor_keeps_one(with_journal, start):
    folder = with_journal(name="Wren").services.folders.journals
    before = [(path, path.read_bytes()) for path in folder.iterdir()]
    hand = start("", kiosk=True)
    hand.tap_at((500, 500))
    assert not {"journal", "trail"} & set(hand.controls)
    hand.tap("champions")
    hand.follow_to("KioskResults")
    assert "Wren" not in " ".join(shown(hand))
    assert "journal" not in hand.controls and [(path, path.read_bytes()) for path in folder.iterdir()] == before
