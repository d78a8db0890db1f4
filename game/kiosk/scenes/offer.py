"""For staff: which games, modes, lengths, languages and decks a kiosk offers."""

from functools import partial

from game.decks.cards import BUILT_IN_LABEL
from game.decks.listing import list_decks
from game.decks.problems import brief
from game.engine.canvas import Canvas
from game.engine.pages import Pager
from game.engine.widgets import Button, caption, draw_buttons
from game.kiosk.scenes.staff_page import StaffPage
from game.language.speech import Prompt, heading
from game.language.translation import _, languages
from game.play.services import Services
from game.play.trail import PUZZLES

ACROSS, _ROW = 3, 140


class KioskOfferScene(StaffPage):
    def __init__(self, services: Services) -> None:
        self._preferences, self._pager = services.preferences, Pager()
        self._games = services.games
        self._decks = [folder.name for folder in list_decks(services.folders.decks)]

    def prompt(self) -> Prompt:
        return heading(_("What visitors play"))

    def draw(self, ui: Canvas) -> None:
        settings = (
            ("games", _("Games"), {name: game.title for name, game in self._games.items()} | {PUZZLES: _("Puzzles")}),
            ("modes", _("Players"), {"alone": _("Alone"), "together": _("With others")}),
            ("lengths", _("Length"), {"short": _("Short game"), "full": _("Long game")}),
            ("languages", _("Languages"), {code: code.upper() for code in languages()}),
            ("decks", _("Decks"), {"built-in": _(BUILT_IN_LABEL), **{name: brief(name) for name in self._decks}}),
        )
        lines = [
            (setting, "" if start else label, list(choices.items())[start : start + ACROSS])
            for setting, label, choices in settings
            for start in range(0, len(choices), ACROSS)
        ]
        down = 6 if ui.body.h >= 6 * _ROW else 5
        shown, room = self._pager.leaf(ui, ui.body, lines, down)
        for (setting, label, choices), row in zip(shown, room.at_most(1700, 900).rows(down, 18), strict=False):
            name, rest = row.cut_left(row.w * 0.2, 16)
            if label:
                caption(ui, label, name, 42, align="left")
            offered = getattr(self._preferences.stored.kiosk, setting)
            buttons = [
                Button(f"{setting}-{value}", "", partial(self._switch, setting, value), text, chosen=value in offered)
                for value, text in choices
            ]
            draw_buttons(ui, rest.columns(ACROSS, 18)[: len(buttons)], buttons)

    def _switch(self, setting: str, value: str) -> None:
        offered = getattr(self._preferences.stored.kiosk, setting)
        # The first is the default, and a deck is switched on in order to be seen.
        added = (value, *offered) if setting == "decks" else (*offered, value)
        changed = tuple(each for each in offered if each != value) if value in offered else added
        if changed:
            self._preferences.store_kiosk(**{setting: changed})
        else:
            self._preferences.notify(_("At least one must stay on."))
