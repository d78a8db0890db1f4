"""`replay` on records that are odd, damaged or impossible, and the story that it tells."""

import copy
import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest

from game.cli import main
from game.games.cascadia.state.pieces import ANIMALS
from game.state.contract import RecordError
from tests.support.any_game import replay
from tests.support.folders import ROOT
from tests.support.rule_games import CPR, E, Json, duel, lands

DUEL = duel("911 111", "100 222", calls="x", turns=3)
LANDS = lands(turns=1, shapes=dict.fromkeys(ANIMALS, "line"), moves=["place 0 2,0 3,0"])
TEXT = json.dumps(DUEL)
GONE = object()

Place = tuple[str | int, ...]
Replay = Callable[..., tuple[int, list[str]]]


@pytest.fixture
def run(tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]) -> Replay:
    """The exit status and lines of `replay`. Records and bytes become the files 0.json, 1.json and so on."""
    monkeypatch.chdir(tmp_path)

    def command(*given: str | bytes | Json) -> tuple[int, list[str]]:
        arguments = [item if isinstance(item, str) else f"{n}.json" for n, item in enumerate(given)]
        for name, item in zip(arguments, given, strict=True):
            if not isinstance(item, str):
                Path(name).write_bytes(item if isinstance(item, bytes) else json.dumps(item).encode())
        status = main(["replay", *arguments])
        out, err = capsys.readouterr()
        assert not err
        return status, out.splitlines()

    return command


def error_of(run: Replay, file: str | bytes | Json) -> str:
    status, [line] = run(file, "--json")
    [(key, message)] = json.loads(line).items()
    assert (status, key) == (1, "error")
    return str(message)


def changed(record: Json, place: Place, value: object) -> Json:
    inner = record = copy.deepcopy(record)
    for key in place[:-1]:
        inner = inner[key]
    if value is GONE:
        del inner[place[-1]]
    else:
        inner[place[-1]] = value
    return record


def parts(value: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    inside = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, part in inside:
        yield (*place, key), part
        yield from parts(part, (*place, key))


def with_note(note: str) -> bytes:
    return f'{TEXT[:-1]}, "note": {note}}}'.encode()


UNREADABLE = {
    "empty": (b"", "the file is empty"),
    "blank": (b" \r\n", "the file is empty"),
    "zeroed": (bytes(4096), "the file holds only zeros"),
    "only a BOM": (b"\xef\xbb\xbf", "the file is not valid JSON"),
    "cut off": (TEXT[:14].encode(), "line 1 column 15"),
    "zeroed end": (TEXT[:60].encode() + bytes(60), "the file is not valid JSON"),
    "two records": (2 * TEXT.encode(), "the file is not valid JSON: Extra data"),
    "Latin-1": ('{"ñ": 1}'.encode("latin-1"), "the file is not UTF-8 text, at byte 3"),
    "picture": (b"\x89PNG\r\n\x1a\n", "the file is not UTF-8 text, at byte 1"),
    "deep lists": (b"[" * 200_000, "the file is nested too deeply"),
    "deep note": (with_note('{"a":' * 100_000 + "1" + "}" * 100_000), "the file is nested too deeply"),
    "long number": (with_note("9" * 5000), "the file holds a number with too many digits"),
    "list": (b"[1]", "a record must be an object, not [1]"),
    "null": (b"null", "a record must be an object, not null"),
}


@pytest.mark.parametrize("name", UNREADABLE)
def test_a_file_that_is_no_record(run: Replay, name: str) -> None:
    data, expected = UNREADABLE[name]
    message = error_of(run, data)
    assert message.startswith("0.json: ")
    assert expected in message


@pytest.mark.parametrize("name", [".", "missing.json", "missing/inside.json", "x" * 300], ids=lambda name: name[:20])
def test_a_folder_or_a_missing_file(run: Replay, name: str) -> None:
    assert error_of(run, name).startswith(f"{name}: the file cannot be read: ")


def test_five_megabytes_is_the_limit(run: Replay) -> None:
    assert run(TEXT.ljust(5_000_000).encode(), "--json")[0] == 0
    assert "larger than 5 MB" in error_of(run, TEXT.ljust(5_000_001).encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_as_notepad_or_powershell_saves_it(run: Replay, encoding: str) -> None:
    record = {**DUEL, "categories": ["tamaño", "y", "z"], "moves": []}
    text = json.dumps(record, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    status, [line] = run(text.encode(encoding), "--json")
    assert (status, json.loads(line)["legal"]) == (0, ["call tamaño"])


@pytest.mark.parametrize(
    ("record", "place", "value", "expected"),
    [
        (DUEL, ("format",), 2, "format 2 is newer than this program reads: update Conifer Table"),
        (DUEL, ("format",), 0, "format must be at least 1, not 0"),
        (DUEL, ("format",), True, "format must be a whole number, not true"),
        (DUEL, ("game",), "chess", "game must be one of cascadia, quest, champions, redwood, not 'chess'"),
        (DUEL, ("players",), None, "players must be a whole number, not null"),
        (DUEL, ("players",), float("inf"), "players must be a whole number, not Infinity"),
        (DUEL, ("players",), 1, "players must be from 2 to 4, not 1"),
        (DUEL, ("players",), 3, "deal must have 3 entries, not 2"),
        (DUEL, ("options", "turns"), 0, "options.turns must be at least 1, not 0"),
        (DUEL, ("options", "advanced"), 1, "options.advanced must be true or false, not 1"),
        (DUEL, ("categories",), ["x"], "categories must be 2 to 6 different, non-empty names"),
        (DUEL, ("categories",), list("abcdefg"), "categories must be 2 to 6"),
        (DUEL, ("categories", 1), "x", "categories must be 2 to 6"),
        (DUEL, ("categories", 1), "", "categories must be 2 to 6"),
        (DUEL, ("categories", 1), "\ud800", "each category is not valid Unicode text"),
        (DUEL, ("cards", "\udc00"), {}, "a card id is not valid Unicode text"),
        (DUEL, ("cards", CPR), DUEL["cards"]["111"], "cards['cpr-card'] uses an id that is reserved"),
        (DUEL, ("cards", "111", "values"), [1, 1], "cards['111'].values must have 3 entries, not 2"),
        (DUEL, ("deal", 1), [], "deal[1] is empty"),
        (DUEL, ("deal", 1, 0), "911", "deal holds '911' 2 times"),
        (DUEL, ("deal", 1, 0), "yeti", "deal[1] holds 'yeti', but cards does not list it"),
        (DUEL, ("deal", 1, 0), E, "deal[1] holds 'endangered-card', but options.specials is false"),
        (DUEL, ("moves",), ["call x", "call w"], "move 2, 'call w', is illegal: seat 1 must play 'call x' or"),
        (DUEL, ("moves", 0), 7, "move 1 must be text, not 7"),
        (LANDS, ("players",), 0, "players must be from 1 to 4, not 0"),
        (LANDS, ("players",), 5, "players must be from 1 to 4, not 5"),
        (LANDS, ("options", "turns"), 11, "options.turns must be from 1 to 10, not 11"),
        (LANDS, ("options", "turns"), 2, "tiles must have 4 entries, not 3"),
        (LANDS, ("options", "shapes", "fox"), "ring", "options.shapes.fox must be one of line, bend, triangle"),
        (LANDS, ("tiles", 2), ["forest-fox"], "tiles[2] must have 2 entries, not 1"),
        (LANDS, ("tiles", 2, 0), "fox-forest", "a habitat in tiles[2] must be one of forest,"),
        (LANDS, ("tiles", 2, 0), "forest-fox-fox", "an animal in tiles[2] must be one of bear,"),
        (LANDS, ("tokens", "elk"), [1, 2], "tokens.elk must have 6 entries, not 2"),
        (LANDS, ("tokens", "elk", 5), 3, "tokens.elk must hold only 1s and 2s, not 3"),
    ],
)
def test_an_error_says_what_and_where(run: Replay, record: Json, place: Place, value: object, expected: str) -> None:
    assert error_of(run, changed(record, place, value)).startswith(f"0.json: {expected}")


def test_a_newer_format_asks_for_an_update_whatever_else_it_holds(run: Replay) -> None:
    assert "update" in error_of(run, {"format": 2, "game": "a third"})


@pytest.mark.parametrize(("record", "may_be_null"), [(DUEL, "turns"), (LANDS, "shapes")], ids=["redwood", "cascadia"])
def test_every_value_of_the_wrong_type_and_every_missing_key_is_refused(record: Json, may_be_null: str) -> None:
    replay(record)  # so that each refusal below is for the one change
    for place, right in parts(record):
        wrong = [value for value in (True, 1, 1.0, "1", [1], {"1": 1}) if type(value) is not type(right)]
        wrong += [None] * (place != ("options", may_be_null))
        for value in wrong + [GONE] * isinstance(place[-1], str):
            with pytest.raises(RecordError):
                replay(changed(record, place, value))


@pytest.mark.parametrize(
    "value",
    [10**4000, "x" * 100_000, [[[[["long" * 20] * 6] * 6] * 6] * 6] * 6, json.loads("[" * 200 + "]" * 200)],
    ids=["number", "text", "wide", "deep"],
)
def test_a_huge_value_makes_a_short_message(run: Replay, value: object) -> None:
    for place in (("format",), ("game",), ("players",), ("deal", 0, 0), ("moves", 0)):
        assert len(error_of(run, changed(DUEL, place, value))) < 150


def test_huge_numbers_are_played_where_the_format_allows_any(run: Replay) -> None:
    record = duel("911", "100", calls="x", seed=-(10**400), turns=10**400)
    record["cards"]["911"]["values"][0], record["cards"]["100"]["values"][0] = 10**400, 10**400 + 1
    status, [line] = run(record, "--json")
    assert (status, json.loads(line)["winners"]) == (0, [1])


@pytest.mark.parametrize(
    ("twenty", "one_more", "kind"),
    [
        ("river-fox river-hawk", "river-elk forest-elk", "river"),
        ("river-fox forest-fox", "prairie-fox prairie-elk", "fox"),
    ],
)
def test_at_most_twenty_of_a_kind(run: Replay, twenty: str, one_more: str, kind: str) -> None:
    other = "prairie-bear wetland-bear"
    assert run(lands(*[twenty] * 10, other, other, turns=10), "--json")[0] == 0
    assert f"tiles show {kind} 21 times" in error_of(run, lands(*[twenty] * 10, one_more, other, turns=10))


@pytest.mark.parametrize("record", [DUEL, LANDS], ids=["redwood", "cascadia"])
def test_unknown_keys_are_ignored_at_any_depth(run: Replay, record: Json) -> None:
    more = {**record, "seats": 7, "stopped": "maybe", "deck": None, "note": [{}]}
    for place, part in parts(record):
        if isinstance(part, dict) and place != ("cards",):
            more = changed(more, (*place, "note"), "hello")
    status, (plain, annotated) = run(record, more, "--json")
    assert (status, annotated) == (0, plain)


def test_cards_may_be_left_out_of_the_deal(run: Replay) -> None:
    record = duel("911 111", f"100 {CPR}", specials=True) | {"deal": [["911"], ["100"]]}
    status, [line] = run(record, "--json")
    assert (status, [seat["pile"] for seat in json.loads(line)["seats"]]) == (0, record["deal"])


def test_the_other_files_are_still_read(run: Replay) -> None:
    status, lines = run(DUEL, b"{", LANDS, "missing.json", DUEL, "--json")
    assert status == 1
    assert [json.loads(line).get("over") for line in lines] == [False, None, True, None, False]


def test_the_real_process_fails_without_a_traceback(tmp_path: Path) -> None:
    (tmp_path / "deep.json").write_text("[" * 200_000)
    command = [sys.executable, "-m", "game", "replay", str(tmp_path / "deep.json"), str(tmp_path), "--json"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=False)
    assert (done.returncode, done.stderr) == (1, "")
    assert [list(json.loads(line)) for line in done.stdout.splitlines()] == [["error"]] * 2


def test_a_duel_in_words(run: Replay) -> None:
    record = duel(f"{E} 511 {CPR}", "100! 522 111", calls="xxy", specials=True, advanced=True)
    assert run(record) == (
        0,
        [
            "0.json:",
            "  Seat 0 calls x: seat 0 shows endangered-card, seat 1 shows 100! (1).",
            "  The Endangered card is set aside.",
            "  100! goes to the endangered pile.",
            "  Nobody wins the flip.",
            "  Seat 0 calls x: seat 0 shows 511 (5), seat 1 shows 522 (5).",
            "  Seats 0 and 1 tie.",
            "  Seat 0 calls y: seat 0 shows cpr-card, seat 1 shows 111 (1).",
            "  Seat 0 makes the rescue and takes 511, 522, 100!, endangered-card, 111.",
            "  Seat 0 shuffles their winnings into a new pile.",
            "  Seat 1 is out of cards.",
            "  Seat 0: cards 5.",
            "  Seat 1: cards 0.",
            "  Seat 0 wins.",
        ],
    )


def test_a_tile_game_in_words(run: Replay) -> None:
    moves = ["place 0 2,0 3,0", "cover 0,0 1,0 2,0"]
    assert run(lands("forest-bear forest-bear", "forest-bear river-elk", turns=1, moves=moves))[1][1:] == [
        "  Seat 0 places forest-bear and river-elk on 2,0 3,0.",
        "  Seat 0 covers 0,0 1,0 2,0 and takes the bear token.",
        "  Seat 0's group of 3 forest hexagons earns a token.",
        "  Seat 0: tokens 2, cones 2.",
        "  Seat 0 wins.",
    ]


def test_a_story_ends_with_who_moves_or_who_shares_the_win(run: Replay) -> None:
    assert run(DUEL)[1][-1] == "  Seat 1 is to move."
    assert run(duel("511", "522", "533", calls="x"))[1][-1] == "  Seats 0, 1 and 2 share the win."


def test_a_bad_record_is_not_half_told(run: Replay) -> None:
    status, lines = run(duel("911", "111", calls="xx"), DUEL)
    assert status == 1
    assert lines[:2] == ["0.json: error: move 2, 'call x', is illegal: the game is over", "1.json:"]


def test_names_cannot_break_a_line_or_steer_the_terminal(run: Replay) -> None:
    record = {**DUEL, "categories": ["a\x1b[2J\nb", "y", "z"], "moves": ["call a\x1b[2J\nb"]}
    _status, lines = run(record, "no\nfile")
    assert lines[1].startswith(r"  Seat 0 calls a\x1b[2J\nb: ")
    assert lines[-1].startswith(r"no\nfile: error: ")
