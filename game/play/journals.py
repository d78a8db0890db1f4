"""The players that a family's computer remembers: a journal for each animal."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

from game.engine.preferences import Preferences
from game.language.guide import guide
from game.language.translation import _
from game.state.session import AVATARS, Seat
from game.storage.journal_files import JournalFiles
from game.storage.journal_values import LONGEST_NAME, MOST_PICTURES, Arrangement, Journal


class Journals:
    def __init__(self, files: JournalFiles, preferences: Preferences, *, kept: bool) -> None:
        self.files, self._preferences, self._keeping = files, preferences, kept
        self._passing = Journal()  # a guest's way along the trail, which is never written

    @cached_property
    def kept(self) -> dict[str, Journal]:
        """By avatar."""
        found = {avatar: journal for avatar in AVATARS if self._keeping and (journal := self.files.load(avatar))}
        if self.files.damaged:
            self._preferences.notify(
                _("A journal was damaged, so it has been set aside. Its last good copy is in use.")
            )
        return found

    def keeps(self, seat: Seat) -> bool:
        return self._keeping and not seat.level and not seat.guest

    def of(self, seat: Seat) -> Journal:
        return self.kept.get(seat.avatar, Journal()) if self.keeps(seat) else self._passing

    def named(self, seat: Seat) -> Seat:
        """With the name in its journal, if that has one."""
        return replace(seat, name=self.of(seat).name or seat.name)

    def changed(self, seat: Seat, **changes: Any) -> Seat:
        """A journal's name stays with the journal when its seat becomes another animal, a guest or a computer."""
        return self.named(replace(replace(seat, name="") if self.of(seat).name else seat, **changes))

    def guest(self) -> Seat:
        """A new one, as an animal that nobody has taken if there is one."""
        self._passing = Journal()
        return Seat(next((avatar for avatar in reversed(AVATARS) if avatar not in self.kept), AVATARS[-1]), guest=True)

    def change(self, seat: Seat, **changes: Any) -> None:
        """The first change starts the journal."""
        if not self.keeps(seat):
            self._passing = replace(self._passing, **changes)
            return
        journal = replace(self.of(seat), **{"name": self.named(seat).name[:LONGEST_NAME], **changes})
        if journal != self.kept.get(seat.avatar):
            self.kept[seat.avatar] = journal
            self.files.save(seat.avatar, journal)

    def stick(self, seat: Seat, animals: Iterable[str]) -> str:
        """Gives the first of these that is new, and returns it."""
        stickers = self.of(seat).stickers
        new = next((animal for animal in animals if animal in guide() and animal not in stickers), "")
        if new:
            self.change(seat, stickers=(*stickers, new))
        return new

    def stick_any(self, seat: Seat, met: Iterable[str], rng: Random) -> str:
        """One of those just met if any is new, and otherwise a surprise."""
        return self.stick(seat, (*met, *rng.sample(list(guide()), len(guide()))))

    def keep_picture(self, seat: Seat, picture: Arrangement, instead_of: Arrangement | None) -> None:
        pictures = self.of(seat).pictures
        earlier = pictures[:-1] if pictures[-1:] == (instead_of,) else pictures
        self.change(seat, pictures=(*earlier, picture)[-MOST_PICTURES:])

    def delete(self, avatar: str) -> None:
        del self.kept[avatar]
        self.files.delete(avatar)
