"""A family's unfinished games, as sessions that save themselves."""

from collections.abc import Iterator
from typing import Any
from weakref import WeakKeyDictionary

from game.engine.preferences import Preferences
from game.language.translation import _
from game.play.game import Game
from game.state.contract import Record, RecordError
from game.state.fields import number
from game.state.replay import game_name
from game.state.session import Seat, Session, seats_of
from game.storage.records import read_record
from game.storage.saves import Saves, SaveSlot


class SavedGames:
    def __init__(self, files: Saves, preferences: Preferences) -> None:
        self.files, self._preferences = files, preferences
        self._slots: WeakKeyDictionary[Session[Any], SaveSlot] = WeakKeyDictionary()
        self._players: tuple[Seat, ...] = ()  # also here, in case the disk refuses them

    def add(self, game: Game, session: Session[Any]) -> None:
        self.latest(game)  # if that one is damaged, its earlier copy is the one to keep
        self._keep_saving(session, SaveSlot(game.name))
        session.on_change(session)

    def finish(self, session: Session[Any]) -> None:
        if slot := self._slots.get(session):
            session.on_change = lambda done: self.files.finish(slot, done.record())
            session.on_change(session)

    def latest(self, game: Game) -> Session[Any] | None:
        return next(self.each(game), None)

    def each(self, game: Game) -> Iterator[Session[Any]]:
        """The last one played first. Each is read when it is asked for."""

        def resume(record: Record) -> Session[Any]:
            game_name(record, [game.name])
            return Session(game.rules(), record)

        for session, slot in self.files.load(game.name, resume):
            self._tell_of_damage()
            yield self._keep_saving(session, slot)
        self._tell_of_damage()

    def players(self, game: Game) -> list[tuple[Seat, ...]]:
        """Of each unfinished game. Quick, since none is replayed; a damaged one has nobody."""
        found: list[tuple[Seat, ...]] = []
        for path in self.files.paths(game.name):
            try:
                found.append(seats_of(read_record(path)))
            except RecordError:
                found.append(())
        return found

    def last_players(self) -> tuple[Seat, ...]:
        """Nobody, if none were kept or their file cannot be used."""
        self._players = self._players or self.files.load_players(_players_of) or ()
        return self._players

    def keep_players(self, seats: tuple[Seat, ...]) -> None:
        self._players = seats
        self.files.save_players({"format": 1, "players": len(seats), "seats": [seat.written() for seat in seats]})

    def _keep_saving(self, session: Session[Any], slot: SaveSlot) -> Session[Any]:
        self._slots[session] = slot
        session.on_change = lambda changed: self.files.save(slot, changed.record())
        return session

    def _tell_of_damage(self) -> None:
        if self.files.damaged:
            self.files.damaged = False
            self._preferences.notify(_("A saved game was damaged, so it has been set aside."))


def _players_of(record: Record) -> tuple[Seat, ...]:
    number(record, "format", 1, 1)
    seats = seats_of(record)
    if len({seat.avatar for seat in seats}) < len(seats):
        raise RecordError("two players have the same animal")
    return seats
