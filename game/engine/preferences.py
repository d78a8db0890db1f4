"""The settings in force, and notices for the user."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import Any

from game.engine.sound import Sound
from game.engine.timeline import STEP
from game.language.translation import N_, _, languages, set_language
from game.storage.settings import SettingsFile
from game.storage.settings_values import Settings

NOTICE_SECONDS = 8.0
_VOLUMES = ("voice_volume", "effects_volume", "nature_volume")
_NOT_SAVING = N_("Nothing is being saved: the disk is full or locked. You can still play.")


class Preferences:
    def __init__(self, file: SettingsFile, stored: Settings, sound: Sound, language: str | None = None) -> None:
        self.file, self.stored = file, stored
        self.muted = False
        self.notice, self.notice_left = "", 0.0
        self._sound = sound
        self._language = language  # from the command line
        self._warned = self._unsaved = False
        self._writer = ThreadPoolExecutor(1)
        self._saving: Future[bool] | None = None
        self.reset()

    @property
    def languages(self) -> tuple[str, ...]:
        return languages()

    @property
    def loudest(self) -> int:
        return 10

    def reset(self) -> None:
        self.settings = self.stored
        self.try_out(language=self._language or self.stored.language)

    def change(self, **changes: Any) -> None:
        """What someone at the table has chosen."""
        self.store(**changes)

    def try_out(self, **changes: Any) -> None:
        """Change settings for this run only."""
        now = replace(self.settings, **changes)
        held_down: dict[str, Any] = {name: min(getattr(now, name), self.loudest) for name in _VOLUMES}
        self.settings = now = replace(now, **held_down)
        set_language(now.language)
        self._sound.voice_volume = 0 if self.muted else now.voice_volume / 10
        self._sound.effects_volume = 0 if self.muted else now.effects_volume / 10
        self._sound.nature_volume = 0 if self.muted else now.nature_volume / 10

    def store(self, **changes: Any) -> None:
        """Change settings for good."""
        self.stored = replace(self.stored, **changes)
        self.try_out(**changes)
        self._unsaved = True

    def save(self) -> None:
        """After the frame and in a thread, so that neither the writing nor a slow disk holds it up."""
        if self._unsaved:
            self._unsaved, self._saving = False, self._writer.submit(self.file.save, self.stored)

    def step(self) -> None:
        self.notice_left = max(self.notice_left - STEP, 0)
        if self._saving and self._saving.done():
            saving, self._saving = self._saving, None
            if not saving.result():
                self.not_saving()

    def wait(self) -> None:
        self.save()
        if self._saving:
            self._saving.exception()

    def read_again(self) -> None:
        """The file has been changed from outside."""
        self.wait()
        self.stored = self.file.load()
        self.try_out(kiosk=self.stored.kiosk)

    def store_kiosk(self, **changes: Any) -> None:
        self.store(kiosk=replace(self.stored.kiosk, **changes))

    def mute(self, muted: bool) -> None:
        self.muted = muted
        self.try_out()

    def next_language(self) -> None:
        offered, now = self.languages, self.settings.language
        self.change(language=offered[(offered.index(now) + 1) % len(offered) if now in offered else 0])

    def first_time(self, lesson: str) -> bool:
        """True once for each lesson."""
        new = lesson not in self.settings.learned
        if new:
            self.change(learned=(*self.settings.learned, lesson))
        return new

    def notify(self, text: str) -> None:
        self.notice, self.notice_left = text, NOTICE_SECONDS

    def fade_notice(self) -> None:
        """On a new screen, a notice about the last one soon goes."""
        if self.notice_left < NOTICE_SECONDS:
            self.notice_left = min(self.notice_left, 1.0)

    def not_saving(self) -> None:
        if not self._warned:
            self.notify(_(_NOT_SAVING))
        self._warned = True
