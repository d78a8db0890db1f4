"""A sound device that is late, or drops out: SDL's disk driver, writing down a pipe that can be cut."""

import logging
import os
import sys
import time
from contextlib import suppress

import pygame
import pytest

from game.app.loop import Loop
from game.games.redwood.words.lines import DuelLine
from tests.support.real_window import eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")


class Speaker:
    def __init__(self, path):
        self.path, self._pipe = path, None

    def plug_in(self):
        self.path.parent.mkdir(exist_ok=True)
        if not self.path.exists():
            os.mkfifo(self.path)
        self._pipe = os.open(self.path, os.O_RDONLY | os.O_NONBLOCK)

    def unplug(self):
        if self._pipe is not None:
            self.path.parent.rename(self.path.parent.with_name(f"gone-{time.monotonic()}"))
            os.close(self._pipe)
            self._pipe = None

    def sounding(self):
        """Since it was last asked."""
        with suppress(BlockingIOError):
            return self._pipe is not None and any(os.read(self._pipe, 1 << 20))
        return False


@pytest.fixture
def speaker(tmp_path, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    pygame.mixer.quit()
    speaker = Speaker(tmp_path / "device" / "pipe")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(speaker.path))
    monkeypatch.setattr("game.engine.sound.RETRY_EVERY", 0.05)
    yield speaker
    speaker.unplug()
    pygame.mixer.quit()


class Table:
    """The real loop's frames, with the place's sounds left to the test."""

    def __init__(self, hand, speaker):
        self.sound, self.speaker, self.loop = hand.stage.sound, speaker, Loop(hand.stage)
        self.be_in, self.sound.be_in = self.sound.be_in, lambda _place: None
        self.loop._open_devices()
        pygame.event.clear()

    def until(self, done, what):
        def looked():
            self.loop.frame()
            self.heard = self.speaker.sounding()
            return done()

        eventually(looked, what)

    def goes_on_for(self, seconds):
        end = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > end, "time pass")

    def hears_everything(self):
        sound = self.sound
        for name, play in {
            "an effect": lambda: sound.effect("tap"),
            "the voice": lambda: sound.speaking or sound.speak(DuelLine.TIE_EXPLAINED().spoken),
            "a place": lambda: [self.be_in("coast") for _ in range(30)],
        }.items():
            sound.speak(())
            self.until(lambda: not (sound.speaking or pygame.mixer.get_busy() or self.heard), "silence")
            self.until(lambda play=play: (play(), self.heard)[1], name)


@pytest.fixture
def table(speaker, start):
    return Table(start(), speaker)


def test_sound_that_is_late_or_drops_out_comes_back_whole(table, speaker, caplog):
    sound = table.sound
    assert (sound.available, sound.missing) == (False, False)
    for _ in range(3):
        table.until(lambda: sound.missing, "the device missed")
        table.goes_on_for(0.2)
        sound.effect("tap"), sound.speak(["1"]), table.be_in("coast")
        assert not sound.available
        speaker.plug_in()
        table.until(lambda: sound.available, "the device")
        assert not sound.missing
        table.hears_everything()
        sound.speak(DuelLine.TIE_EXPLAINED().spoken)
        speaker.unplug()
    assert (caplog.text.count("without sound"), caplog.text.count("Sound is back")) == (1, 1)


def test_frames_go_on_while_a_device_is_slow_to_answer(table, speaker):
    speaker.path.parent.mkdir()
    os.mkfifo(speaker.path)  # opening it waits for a reader, which this process can give only if it is still running
    table.goes_on_for(0.5)
    assert not table.sound.available
    speaker.plug_in()
    table.until(lambda: table.sound.available, "the device")


def test_a_bad_file_or_another_device_going_is_no_loss(table, speaker, monkeypatch, caplog):
    speaker.plug_in()
    table.until(lambda: table.sound.available, "the device")
    (noise := speaker.path.with_name("noise.ogg")).write_bytes(b"no sound")
    monkeypatch.setattr("game.engine.sound.clip", lambda *_: noise)
    table.sound.speak(["1"])
    table.until(lambda: "Could not speak" in caplog.text, "the warning")
    for which, iscapture in ((0, 0), (3, 1)):
        pygame.event.post(pygame.Event(pygame.AUDIODEVICEREMOVED, which=which, iscapture=iscapture))
    table.goes_on_for(0.2)
    assert table.sound.available and "without sound" not in caplog.text


def test_alsa_does_not_fill_the_journal(table, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", "no-such-card")
    table.until(lambda: table.sound.missing, "the device missed")
    assert capfd.readouterr().err == ""
