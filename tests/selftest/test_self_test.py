from dataclasses import replace

import pytest

from game.cli import main
from game.engine.scene import Scene
from game.errors import PlainError
from game.selftest import run
from game.selftest.hand import open_app
from game.selftest.tour import DESKTOP_TOURS, SEED
from game.selftest.visits import KIOSK_TOURS, VISITOR_TOURS
from tests.support.museum import EXHIBIT, furnish
from tests.support.source import classes_in_the_source


def test_the_screenshots_have_the_same_names_in_both_languages_and_all_differ(tmp_path, cache, monkeypatch, capsys):
    """With pictures that are already drawn. The build runs the self-test as it is."""

    def quickly(launch):
        return open_app(replace(launch, folders=replace(launch.folders, cache=cache), window=(640, 360), workers=False))

    monkeypatch.setattr(run, "open_app", quickly)
    for language in ("en", "es"):
        assert main(["self-test", "--language", language, "--screenshots", str(tmp_path / language)]) == 0
        assert capsys.readouterr().out.endswith("The self-test passed.\n")
    english, spanish = ({path.name for path in (tmp_path / language).iterdir()} for language in ("en", "es"))
    assert english == spanish
    assert len(english) > 50
    assert [
        name for name in english if (tmp_path / "en" / name).read_bytes() == (tmp_path / "es" / name).read_bytes()
    ] == []


def test_the_tours_visit_every_scene(start, tmp_path):
    visited = set()
    for kiosk, tours in ((False, DESKTOP_TOURS), (True, KIOSK_TOURS)):
        hand = start(new=True, kiosk=kiosk, seed=SEED, data=tmp_path / str(kiosk))
        visited |= {type(hand.stage.scene) for tour in tours for _ in tour(hand)}
    furnish(tmp_path / "museum")
    hand = start(f"[kiosk]\n{EXHIBIT}", kiosk=True, seed=SEED, data=tmp_path / "museum")
    visited |= {type(hand.stage.scene) for tour in VISITOR_TOURS for _ in tour(hand)}
    shared_parts = {"Scene", "TableScene", "PlaceScene", "BookPage", "GroveScene", "LayingScene", "StaffPage", "_Pad"}
    shared_parts |= {"StudioPage", "WatchingPage", "WalkScene"}  # the last lies under its puzzles
    scenes = {name for name, kind in classes_in_the_source() if issubclass(kind, Scene)}
    assert scenes - {kind.__name__ for kind in visited} == shared_parts


def test_a_damaged_asset_fails_by_name(tmp_path, monkeypatch):
    (tmp_path / "cut-off.ogg").write_bytes(b"OggS")
    monkeypatch.setattr(run, "ASSETS", tmp_path)
    with pytest.raises(PlainError, match=r"cut-off\.ogg"):
        next(run.self_test("en", None))
