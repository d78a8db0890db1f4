"""Effects, the voice and the sounds of the place. While there is no sound device, they are silent."""

import logging
import time
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from math import inf
from threading import Event

import pygame

from game.assets import ASSETS
from game.engine.ambience import PLACE_CHANNELS, Ambience
from game.engine.sound_device import open_mixer
from game.language.speech import clip
from game.language.translation import current_language

SOUNDS = ASSETS / "sounds"
UNDER_THE_VOICE = 0.35  # the share of their volume that other sounds keep while a line is spoken
HIGHEST_COUNT = 28
RETRY_EVERY = 3.0  # seconds
_COMPLAIN_EVERY = 600.0  # seconds at most, about a device that comes and goes
_EFFECT_CHANNELS = 8
_LISTEN_EVERY = 0.03  # seconds, for the end of a sentence

log = logging.getLogger(__name__)


class Sound:
    def __init__(self) -> None:
        self.voice_volume = self.effects_volume = self.nature_volume = 0.0
        self.available = False
        self.missing = False  # unlike `not available`, only once a device has been looked for
        self._opening: Future[str] | None = None
        self._retry_at = self._complain_at = -inf
        self._removed = self._complained = False
        self._effects: dict[str, pygame.Sound] = {}
        self._reader = ThreadPoolExecutor(1)  # no frame waits for a sound file
        self._speech: Future[None] | None = None
        self._hush = Event()
        self._share = 1.0
        self._ambience = Ambience()

    def open(self) -> None:
        """Tries once, and waits for the answer."""
        self._opened(self._reader.submit(_open_device).result())

    def keep_open(self) -> bool:
        """For every frame: looks for a device in the background while there is none. True when one has just opened."""
        if self.available:
            if self._removed:
                self._let_go()
        elif self._opening:
            if self._opening.done():
                opening, self._opening = self._opening, None
                self._opened(opening.result())
                return self.available
        elif time.monotonic() >= self._retry_at:
            self._removed, self._retry_at = False, time.monotonic() + RETRY_EVERY
            self._opening = self._reader.submit(_open_device)
        return False

    def notice(self, event: pygame.Event) -> None:
        """SDL never reopens a device that it has lost. One that was not open has the number 0."""
        if event.type == pygame.AUDIODEVICEREMOVED and event.which and not event.iscapture:
            self._removed = True

    def close(self) -> None:
        self.available, self._opening, self._retry_at = False, None, inf
        self._hush.set()
        self._reader.shutdown(cancel_futures=True)
        self._ambience.close()

    def effect(self, name: str) -> None:
        if self.available and self.effects_volume and (effect := self._effects.get(name)):
            effect.set_volume(self.effects_volume * self._share)
            effect.play()

    def count(self, number: int) -> None:
        """A note of a rising scale, from 1. Past the top it stays there."""
        self.effect(f"count-{min(number, HIGHEST_COUNT)}")

    def be_in(self, place: str) -> None:
        """The quiet sounds of this place; with none, they fade away. Each call is one step of a fade."""
        if self.available:
            self._ambience.step(place, self.nature_volume, self._share)

    def speak(self, sentences: Iterable[str]) -> None:
        """In place of whatever is being said: the voice never falls behind the game."""
        self._hush.set()
        self._hush, self._speech = Event(), None
        if self.available and self.voice_volume:
            self._speech = self._reader.submit(self._say, tuple(sentences), current_language(), self._hush)

    @property
    def speaking(self) -> bool:
        return self._speech is not None and not self._speech.done()

    def _opened(self, failure: str) -> None:
        if failure:
            self._go_without(failure)
            return
        if self._complained:
            log.info("Sound is back")
        self.available, self.missing, self._complained = True, False, False
        self._reader.submit(self._read_effects)

    def _go_without(self, why: str) -> None:
        if not self._complained and time.monotonic() >= self._complain_at:
            log.warning("Playing without sound: %s", why)
            self._complained, self._complain_at = True, time.monotonic() + _COMPLAIN_EVERY
        self.available, self.missing = False, True

    def _let_go(self) -> None:
        self._go_without("the device was lost")
        self._hush.set()
        ambience, self._ambience = self._ambience, Ambience()
        self._reader.submit(self._close_device, ambience)

    def _close_device(self, ambience: Ambience) -> None:
        """Every sound goes with it, because each was read in that device's format."""
        ambience.close()
        self._effects.clear()
        pygame.mixer.quit()

    def _read_effects(self) -> None:
        for path in SOUNDS.glob("*.ogg"):
            try:
                self._effects[path.stem] = pygame.Sound(path)
            except (pygame.error, OSError) as error:
                log.warning("Could not read %s: %s", path.name, error)

    def _say(self, sentences: tuple[str, ...], language: str, hush: Event) -> None:
        music = pygame.mixer.music
        for sentence in sentences:
            if not hush.is_set() and (path := clip(sentence, language)).exists():
                try:
                    self._lower_effects(UNDER_THE_VOICE)
                    music.load(path)
                    music.set_volume(self.voice_volume)
                    music.play()
                    while music.get_busy() and not hush.wait(_LISTEN_EVERY):
                        pass
                    music.stop()
                except (pygame.error, OSError) as error:
                    log.warning("Could not speak: %s", error)
        self._lower_effects(1.0)

    def _lower_effects(self, share: float) -> None:
        """Also those that are already playing."""
        self._share = share
        for effect in self._effects.values():
            effect.set_volume(self.effects_volume * share)


def _open_device() -> str:
    """Why it failed, if it did."""
    try:
        open_mixer()
        pygame.mixer.set_num_channels(PLACE_CHANNELS + _EFFECT_CHANNELS)
        pygame.mixer.set_reserved(PLACE_CHANNELS)
    except (pygame.error, NotImplementedError) as error:
        return str(error) or "it did not open"
    return ""
