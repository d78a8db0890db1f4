"""One seat: its animal, its name, and whether a person or a computer sits in it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.art.geometry import Box
from game.art.picture import Drawing
from game.engine.canvas import Canvas
from game.engine.controls import BACK, Go
from game.engine.scene import Scene
from game.engine.widgets import Button, button, caption, draw_buttons, with_toolbar
from game.engine.wildlife import Touches
from game.language.lines import Line, name_of
from game.language.speech import Prompt
from game.language.translation import N_, _
from game.play.names import draw_name_field, retyped
from game.play.routes import EditSeat
from game.play.services import Services
from game.play.stand import STAND_ASPECT, draw_table, draw_toy
from game.play.stickers import BOOK, BOOK_ASPECT
from game.state.session import AVATARS, Seat

_FIELD_HEIGHT, _GAP = 110, 24
_LEVELS = {"easy": N_("Easy"), "normal": N_("Normal"), "expert": N_("Expert")}


class SeatScene(Scene):
    lively = True
    typing = True

    def __init__(self, services: Services, editing: EditSeat) -> None:
        self._services, self._editing, self._seat = services, editing, editing.seat
        self._journals = services.journals
        self._said: Callable[[], Prompt] = Line.PICK_AVATAR
        self._touches = Touches(services.sound, services.clock)

    def prompt(self) -> Prompt:
        return Prompt((), self._seat.avatar) + self._said()

    @property
    def _named(self) -> bool:
        """By their journal, which only a grown-up can rename."""
        return bool(self._journals.of(self._seat).name)

    def typed(self, text: str) -> None:
        if not self._named:
            self._change(name=retyped(self._seat.name, text))

    def draw(self, ui: Canvas) -> None:
        # The bin keeps its place even when it cannot be used, so that nothing moves from one game to the next.
        remove = Button("remove", "trash", self._remove if self._editing.remove else None)
        room = with_toolbar(ui, [remove, Button("done", "check", BACK, primary=True)])
        player, room = room.cut_top(room.h * 0.36, _GAP) if ui.tall else room.cut_left(room.w * 0.32, 2 * _GAP)
        self._draw_player(ui, player.at_most(620, 640))
        row, room = room.cut_bottom(min(room.h * 0.3, 220), _GAP)
        self._draw_levels(ui, row)
        for avatar, cell in zip(AVATARS, room.grid(len(AVATARS), gap=_GAP, widest=260), strict=True):
            pick = None if avatar in self._editing.taken else partial(self._pick, avatar)
            button(ui, avatar, cell, Drawing(f"avatars/{avatar}"), pick, chosen=avatar == self._seat.avatar)
            if avatar in self._journals.kept:
                ui.picture(BOOK, cell.part(0.72, 0.62, 0.36 * BOOK_ASPECT, 0.36))

    def _draw_player(self, ui: Canvas, room: Box) -> None:
        seat = self._seat
        field, above = room.cut_bottom(_FIELD_HEIGHT, 10)
        place = draw_table(ui, above.fit(STAND_ASPECT), aspect=1)
        draw_toy(ui, self._touches, place, Drawing(f"avatars/{seat.avatar}"))
        if self._named:
            caption(ui, name_of(seat), field, 52)
            return
        draw_name_field(ui, field, seat.name)

    def _draw_levels(self, ui: Canvas, row: Box) -> None:
        now, guest = self._seat.level, self._seat.guest
        person = partial(self._change, level=None, guest=False)
        players = [
            Button("person", "person", person, _("Person"), chosen=not now and not guest),
            Button("guest", Drawing("props/guest"), self._be_a_guest, _("Guest"), chosen=guest and not now),
        ]
        for level, label in _LEVELS.items():
            choose = partial(self._change, level=level)
            players.append(Button(level, Drawing(f"computers/{level}"), choose, _(label), chosen=level == now))
        draw_buttons(ui, row.grid(len(players), 1.15, _GAP), players)

    def _pick(self, avatar: str) -> None:
        self._said = partial(Line.AVATAR_PICKED, Seat(avatar))
        self._touches.touch("toy", "lift")
        self._change(avatar=avatar)

    def _be_a_guest(self) -> None:
        self._said = Line.AS_A_GUEST
        self._change(level=None, guest=True)

    def _change(self, **changes: Any) -> None:
        self._seat = self._journals.changed(self._seat, **changes)
        self._editing.keep(replace(self._seat, name=self._seat.name.strip()))
        self._services.sound.effect("tap")

    def _remove(self) -> Go:
        assert self._editing.remove
        self._editing.remove()
        return BACK
