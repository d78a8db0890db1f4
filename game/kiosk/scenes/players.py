"""Who is playing, on a kiosk's first screen."""

from functools import partial

from game.art.geometry import Box
from game.art.palette import GO, LEAF, PAPER, WHITE
from game.art.picture import Drawing
from game.engine.canvas import Canvas
from game.engine.controls import Control
from game.engine.sides import PLACES, Place, station_of
from game.engine.widgets import tappable
from game.kiosk.visit import KioskServices
from game.language.lines import AVATAR_NAMES
from game.language.translation import _, ngettext

_AVATARS = tuple(PLACES)
_LABEL = 250


class Players:
    """At a wall they are a number, and at a table they are the places that people have taken."""

    def __init__(self, services: KioskServices) -> None:
        self._services = services

    @property
    def may_choose(self) -> bool:
        return "together" in self._services.kiosk.modes

    @property
    def _fewest(self) -> int:
        return 1 if "alone" in self._services.kiosk.modes else 2

    def at_a_wall(self) -> tuple[str, ...]:
        return self._services.players or _AVATARS[: self._fewest]

    def at_a_table(self, asking: Place) -> tuple[str, ...]:
        """Clockwise from whoever picked the game, who need not have joined first."""
        joined = set(self._services.players)
        beside = sorted(
            (each for each in joined if PLACES[each].far == asking.far), key=lambda each: PLACES[each] != asking
        )
        first = _AVATARS.index(beside[0]) if beside else list(PLACES.values()).index(asking)
        order = _AVATARS[first:] + _AVATARS[:first]
        joined.add(order[0])
        if len(joined) < self._fewest:
            joined.add(order[2])
        self._services.players = tuple(each for each in order if each in joined)
        return self._services.players

    def draw_row(self, ui: Canvas, room: Box) -> None:
        count, row = len(self.at_a_wall()), room.at_most(len(_AVATARS) * room.h + _LABEL, room.h)
        ui.panel(row, PAPER, row.h / 2)
        label, faces = row.cut_right(_LABEL)
        ui.text(
            ngettext("{count} player", "{count} players", count).format(count=count),
            label.inset(16, 0).moved(-12, 0),
            42,
        )
        for number, box in enumerate(faces.columns(len(_AVATARS)), 1):
            name = f"players-{number}"
            ui.add(Control(name, box, partial(self._count, number), box.h / 2))
            _draw_face(ui, box.fit().inset(9).moved(0, 5 * (name in ui.pressed)), _AVATARS[number - 1], number <= count)

    def draw_places(self, ui: Canvas) -> None:
        for avatar, place in PLACES.items():
            joined, box = avatar in self._services.players, station_of(ui.screen, place).inset(0, 10)
            with ui.turned(ui.screen, place.far):
                join = partial(self._join, avatar)
                face = tappable(ui, f"place-{avatar}", box, join, colour=GO if joined else PAPER, radius=box.h / 2)
                picture, words = face.inset(6).cut_left(face.h - 12, 10)
                _draw_face(ui, picture, avatar, joined)
                ui.text(_(AVATAR_NAMES[avatar]) if joined else _("Join in"), words.cut_right(24)[1], 44)

    def _count(self, number: int) -> None:
        """A tap on the last one who is playing lets them go."""
        number -= number == len(self.at_a_wall())
        self._services.players = _AVATARS[: max(number, self._fewest)]
        self._services.sound.effect("lift")

    def _join(self, avatar: str) -> None:
        self._services.players = tuple(sorted(set(self._services.players) ^ {avatar}))
        self._services.sound.effect("lift")


def _draw_face(ui: Canvas, box: Box, avatar: str, playing: bool) -> None:
    if playing:
        ui.fill(box.inset(-5), LEAF, box.w / 2 + 5)
    ui.picture(Drawing(f"avatars/{avatar}"), box, opacity=1 if playing else 0.45)
    badge = Box.around(box.at(0.86, 0.84), 44)
    ui.fill(badge, LEAF if playing else WHITE, 22)
    ui.icon("check" if playing else "plus", badge.scaled(0.64), WHITE if playing else LEAF)
