"""Moving, zooming and turning a card's picture, and switching it between a cut-out and a photo."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.art.geometry import Box, Point, clamp
from game.decks.art.portrait import HABITATS, habitat_of
from game.decks.cards import Card, Framing
from game.decks.choices import KeptPicture
from game.decks.draft import Draft
from game.decks.pictures import cut_out_of
from game.decks.store import cut_out
from game.engine.canvas import Canvas
from game.engine.controls import Control
from game.engine.widgets import Button
from game.language.translation import _
from game.play.services import Services
from game.studio.editor import Editor
from game.studio.errand import Errand

_ZOOM, _FARTHEST, _NEAREST = 1.2, 0.4, 5.0
_TILT, _NUDGE = 15, 0.03


class Framer:
    def __init__(self, services: Services, editor: Editor, errand: Errand) -> None:
        self._services, self._editor, self._errand = services, editor, errand
        self._grip: Point | None = None  # from the finger to the picture's offset, in windows

    def offer(self, ui: Canvas, window: Box, card: Card) -> None:
        drag, nudge = partial(self._drag, card, window), partial(self._nudge, card)
        ui.add(Control("picture", window, None, 24, drag=drag, drop=self._drop, nudge=nudge))

    def buttons(self, card: Card, choose: Callable[[], None]) -> list[Button]:
        framing, habitats = card.framing, list(HABITATS)

        def changing(**changes: Any) -> Callable[[], None] | None:
            return partial(self._change, card, **changes) if card.picture else None

        following = habitats[(habitats.index(habitat_of(card)) + 1) % len(habitats)]
        switch = partial(self._switch, card) if card.picture else None
        return [
            Button("cut-out", "sticker", switch, _("Cut out"), chosen=framing.cut_out),
            Button(
                "habitat", "leaf", changing(habitat=following) if framing.cut_out else None, _("Habitat"), repeats=True
            ),
            Button(
                "smaller",
                "minus",
                changing(zoom=round(max(framing.zoom / _ZOOM, _FARTHEST), 3)),
                _("Smaller"),
                repeats=True,
            ),
            Button(
                "larger",
                "plus",
                changing(zoom=round(min(framing.zoom * _ZOOM, _NEAREST), 3)),
                _("Larger"),
                repeats=True,
            ),
            Button("turn", "turn", changing(turn=(framing.turn + 90) % 360), _("Turn"), repeats=True),
            Button("tilt", "again", changing(turn=(framing.turn + _TILT) % 360), _("Tilt"), repeats=True),
            Button("whole", "fullscreen", changing(zoom=1.0, x=0.0, y=0.0), _("Whole")),
            Button("choose", "picture", choose, _("Replace") if card.picture else _("Photo")),
        ]

    def _framed(self, card: Card, framing: Framing) -> Draft:
        assert card.picture
        draft = self._editor.draft
        try:
            kept = KeptPicture(card.picture.stat().st_size, framing)
        except OSError:  # it has just gone, which the next look at the folder will show
            return draft
        return replace(draft, pictures={**draft.pictures, card.picture.name: kept})

    def _change(self, card: Card, **changes: Any) -> None:
        self._editor.change(self._framed(card, replace(card.framing, **changes)))

    def _switch(self, card: Card) -> None:
        """The other kind has another shape, so it starts whole."""
        assert card.picture
        change = partial(self._change, card, cut_out=not card.framing.cut_out, zoom=1.0, x=0.0, y=0.0)
        if card.framing.cut_out or (
            cut_out_of(card.picture).exists() and card.picture.name in self._editor.draft.pictures
        ):
            change()
            return
        nothing = partial(self._services.preferences.notify, _("No drawing could be found in this picture."))
        job = self._services.long_jobs.submit(cut_out, card.picture)
        self._errand.start(_("Cutting it out…"), job, lambda found: change() if found else nothing())

    def _moved(self, card: Card, x: float, y: float) -> Framing:
        reach = min(card.framing.zoom / 2 + 0.2, 3)
        return replace(card.framing, x=round(clamp(x, -reach, reach), 3), y=round(clamp(y, -reach, reach), 3))

    def _drag(self, card: Card, window: Box, point: Point) -> None:
        x, y = point[0] / window.w, point[1] / window.h
        self._grip = self._grip or (card.framing.x - x, card.framing.y - y)
        self._editor.preview(self._framed(card, self._moved(card, x + self._grip[0], y + self._grip[1])), self)

    def _drop(self) -> None:
        self._grip = None
        self._editor.settle()

    def _nudge(self, card: Card, direction: Point) -> None:
        framing = self._moved(card, card.framing.x + direction[0] * _NUDGE, card.framing.y + direction[1] * _NUDGE)
        self._editor.change(self._framed(card, framing), self)
