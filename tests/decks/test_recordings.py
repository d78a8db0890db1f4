"""A deck's own recordings, from its folder to the voice."""

import json
import shutil
from pathlib import Path
from random import Random

import numpy as np
import pygame
import pytest
import soundfile

from game.decks.cards import Card
from game.decks.check import check_deck
from game.decks.deck import built_in_deck, read_deck
from game.decks.languages import deck_in
from game.decks.library import add_deck, copy_deck, export_deck
from game.decks.saved_deck import deck_key, saved_deck
from game.decks.speaking import say_fact, say_name
from game.engine.sound import Sound
from game.games.redwood.dealing import deal
from game.language.speech import VOICE, clip
from game.language.translation import in_language
from tests.support.deck_sheets import rows, save
from tests.support.folders import SAMPLES

ESTUARY = SAMPLES / "decks" / "Estuary"
SAVE = SAMPLES / "saved-redwood-two-languages-1.json"


def tone(path, seconds=0.2, **kind):
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, 0.2 * np.sin(np.arange(int(16000 * seconds)) / 9), 16000, **kind)
    return path


def heard(deck):
    """Each recording that is played, by card, words and language."""
    return {
        (card.id, part, language): clip(spoken, language)
        for language in ("en", "es")
        for card in deck_in(deck, language).cards
        for part, say in (("name", say_name), ("fact", say_fact))
        for spoken in say(card).spoken
        if not clip(spoken, language).is_relative_to(VOICE)
    }


def reopened(record, decks, language):
    record = json.loads(json.dumps(record))
    return saved_deck(record["deck"], record["categories"], record["cards"], decks, language)


@pytest.fixture
def home(tmp_path):
    return save(tmp_path / "Pond", rows(A2="Red-legged Frog", E1="Nombre", E2="Rana común", F2="It hops.")).parent


@pytest.mark.parametrize(
    ("file", "uses"),
    [
        ("recordings/en/Red-legged Frog.mp3", ["name en"]),
        ("recordings/es/red_legged_frog.WAV", ["name es"]),
        ("Recordings/Spanish/RANA COMUN - fact.ogg", ["fact es"]),
        ("grabaciones/inglés/Rana comu\u0301n dato.mp3", ["fact en"]),
        ("recordings/es-MX/facts/RedLeggedFrog.flac", ["fact es"]),
        ("recordings/Red-legged Frog name (es).mp3", ["name es"]),
        ("recordings/red-legged-frog_en_fact.mp3", ["fact en"]),
        ("recordings/Red-legged Frog.mp3", ["name en"]),
        ("recordings/Rana común.mp3", ["name es"]),
        ("recordings/Red-legged Frog fact.mp3", ["fact en", "fact es"]),  # the fact has no translation
    ],
)
def test_a_recording_is_found_by_its_name_and_folder(home, file, uses):
    path = tone(home / file)
    (path.parent / ".DS_Store").touch()
    checked = check_deck(home)
    assert checked.warnings == ()
    assert heard(checked.deck) == {("red-legged-frog", *use.split()): path for use in uses}


def test_names_that_are_alike_keep_their_own_recordings(tmp_path):
    names = ("Araña", "Arana", "Fox", "Fox Fact")
    save(tmp_path, rows(**{f"A{row}": name for row, name in enumerate(names, 2)}))
    files = [tone(tmp_path / "recordings" / "en" / f"{name}.wav") for name in names]
    assert list(heard(read_deck(tmp_path)).values()) == files


def cut_off(path):
    data = tone(path, 3).read_bytes()
    path.write_bytes(data[: len(data) // 2])


@pytest.mark.parametrize(
    ("file", "make", "reason"),
    [
        ("en/Animal 1.mp3", lambda path: path.write_bytes(Random(1).randbytes(50_000)), "damaged"),
        ("en/Animal 1.wav", Path.touch, "damaged"),
        ("en/Animal 1.mp3", cut_off, "damaged"),
        ("en/Animal 1.mp3", lambda path: tone(path, format="WAV"), "not what its ending says"),
        ("en/Animal 1.wav", lambda path: tone(path, subtype="IMA_ADPCM"), "Save it again"),
        ("en/Animal 1.wav", lambda path: tone(path, 330), "larger than 10 MB"),
        ("en/Animal 1.wav", lambda path: tone(path, 31), "longer than 30 seconds"),
        ("en/Animal 1.m4a", Path.touch, "cannot play this kind"),
        ("en/Animal 1.wav", lambda path: path.symlink_to(tone(path.parents[3] / "outside.wav")), "link"),
        ("en/Animal 12.wav", tone, "matches no card"),
        ("fr/Animal 1.wav", tone, 'no language called "fr"'),
        ("old/Animal 1.wav", tone, 'no language called "old"'),
        ("en/animal_2.wav", tone, "Animal 2.ogg is used"),
    ],
)
def test_a_recording_that_cannot_be_used_is_named_and_the_deck_plays(home, file, make, reason):
    good, path = tone(home / "recordings" / "en" / "Animal 2.ogg"), home / "recordings" / file
    path.parent.mkdir(exist_ok=True)
    make(path)
    checked = check_deck(home)
    [warning] = checked.warnings
    assert warning.files == (f"recordings/{file}",) and file in str(warning) and reason in str(warning)
    assert list(heard(checked.deck).values()) == [good]


def test_repeated_faults_in_pictures_name_each_file(tmp_path):
    [problem] = check_deck(save(tmp_path, rows(E2="a.jpg", E3="b.jpg", E4="c.jpg"))).problems
    assert problem.files == ("a.jpg", "b.jpg", "c.jpg") and all(file in str(problem) for file in problem.files)


@pytest.mark.parametrize(
    ("suffix", "kind"),
    [
        *(
            (".wav", {"subtype": coding})
            for coding in ("PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT", "ULAW", "ALAW")
        ),
        (".wav", {"format": "WAVEX", "subtype": "PCM_24"}),
        (".mp3", {}),
        (".ogg", {}),
        (".opus", {"format": "OGG", "subtype": "OPUS"}),
        (".flac", {"subtype": "PCM_24"}),
    ],
)
def test_the_voice_plays_every_kind_that_is_accepted(home, monkeypatch, caplog, suffix, kind):
    path, loaded, load = tone(home / "recordings" / "es" / f"Rana común{suffix}", **kind), [], pygame.mixer.music.load
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(pygame.mixer.music, "load", lambda file: loaded.append(file) or load(file))
    sound, prompt = Sound(), say_name(deck_in(read_deck(home), "es").cards[0])
    sound.open()
    sound.voice_volume = 1
    with in_language("es"):
        sound.speak(prompt.spoken)
    while sound.speaking:
        pygame.time.wait(10)
    sound.close()
    assert (prompt.shown, loaded, caplog.text) == ("Rana común", [path], "")


def test_our_own_voice_says_words_that_it_has():
    card = Card("a", "Garza", (), fact=built_in_deck("es").cards[0].fact)
    assert clip(say_fact(card).spoken[0], "es").is_file()
    assert not clip(say_name(card).spoken[0], "es").exists()


def test_a_card_cannot_name_a_file(tmp_path):
    path = str(tone(tmp_path / "other.wav"))
    card = Card("a", path, (), fact=path)
    assert [clip(say(card).spoken[0], "en").parent for say in (say_name, say_fact)] == [VOICE / "en"] * 2


@pytest.mark.parametrize("language", ["en", "es"])
def test_words_and_recordings_survive_the_library(tmp_path, language):
    def content(deck):
        words = [
            (each.categories, [(card.name, card.fact) for card in each.cards])
            for each in (deck_in(deck, "en"), deck_in(deck, "es"))
        ]
        return words, {use: path.read_bytes() for use, path in heard(deck).items()}

    source = Path(shutil.copytree(ESTUARY, tmp_path / "Estuary"))
    tone(source / "recordings" / "en" / "Staff meeting.wav")
    with in_language(language):
        copy = copy_deck(add_deck(source, tmp_path / "decks").folder)
        imported = add_deck(export_deck(copy, tmp_path / "exports"), tmp_path / "elsewhere")
    assert content(imported.deck) == content(read_deck(ESTUARY)) and len(heard(imported.deck)) == 6
    assert all(path.is_relative_to(imported.folder) for path in heard(imported.deck).values())
    assert not list((tmp_path / "decks").rglob("Staff*"))


def test_a_save_keeps_every_language_through_another_deal(tmp_path):
    home = Path(shutil.copytree(ESTUARY, tmp_path / "Estuary"))
    record = json.loads(SAVE.read_text())
    for dealt_in in ("es", "en"):
        deck = reopened(record, tmp_path, dealt_in)
        record = deal(2, (), deck, Random(1)) | {"deck": deck_key(deck, tmp_path)}
        assert tmp_path.name not in json.dumps(record)
        for language in ("en", "es"):
            assert reopened(record, tmp_path, language) == deck_in(read_deck(home), language)
    shutil.rmtree(home)
    deck = reopened(record, tmp_path, "es")
    assert (say_name(deck.cards[0]).shown, heard(deck)) == ("Garza", {})


@pytest.mark.parametrize(
    "written", ["../outside.wav", "{tmp}/outside.wav", "notes.txt", "x" * 5000 + ".wav", "\0.wav", 7]
)
def test_a_save_plays_only_recordings_in_the_decks_folder(tmp_path, written):
    tone(tmp_path / "outside.wav")
    tone(tmp_path / "decks" / "notes.txt", format="WAV")
    record = json.loads(SAVE.read_text())
    record["deck"]["categories"]["es"] = ["Peso"]
    path = written.format(tmp=tmp_path) if isinstance(written, str) else written
    record["deck"]["faces"]["heron"]["languages"] = {"es": {"name_recording": path}, "en": []}
    deck = reopened(record, tmp_path / "decks", "es")
    assert (heard(deck), deck.categories) == ({}, ("Weight (kg)", "Speed"))
