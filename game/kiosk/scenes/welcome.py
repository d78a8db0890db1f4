"""For staff: the museum's logo, and its lines in each language."""

from functools import partial
from itertools import product
from pathlib import Path

from game.art.geometry import Box
from game.art.palette import SOFT_INK
from game.decks.problems import DeckError, brief, shortened
from game.engine.canvas import Canvas
from game.engine.controls import TARGET, opening
from game.engine.widgets import chooser, tappable
from game.kiosk.logo import keep_logo
from game.kiosk.scenes.line import LONGEST, LineScene
from game.kiosk.scenes.staff_page import WatchingPage
from game.kiosk.sign import draw_sign
from game.kiosk.watch import Watch
from game.language.speech import Prompt, heading
from game.language.translation import N_, _, current_language, languages
from game.play.services import Services

_PICTURES = (".png", ".jpg", ".jpeg", ".webp")
_LINES = {"welcome": N_("Welcome line"), "closing": N_("Closing line")}


class WelcomeScene(WatchingPage):
    def __init__(self, services: Services, watch: Watch) -> None:
        super().__init__(watch)
        self._services, self._preferences = services, services.preferences
        self._logos = {"", *(path.name for path in services.folders.data.glob("*") if path.suffix.lower() in _PICTURES)}
        self._languages = [code for code in languages() if hasattr(self._preferences.stored.kiosk, f"welcome_{code}")]

    def prompt(self) -> Prompt:
        return heading(_("Logo and welcome"))

    def dropped(self, paths: tuple[Path, ...]) -> None:
        try:
            self._choose_logo(keep_logo(paths[0], self._services.folders.data))
        except DeckError as error:
            self._preferences.notify(f"{brief(paths[0].name)}: {error}")
        except OSError:
            self._preferences.notify(_("The file could not be saved: the disk is full or locked."))

    def draw(self, ui: Canvas) -> None:
        kiosk, count = self._preferences.stored.kiosk, len(_LINES) * len(self._languages)
        rows = count if ui.tall else len(_LINES)
        lines, room = ui.body.at_most(1800, 1500).cut_bottom(rows * (TARGET + 24), 10)
        logo, sign = room.cut_bottom(TARGET, 16)
        draw_sign(ui, sign.at_most(1240, 300), self.watch.content.logo, kiosk.line("welcome", current_language()))
        label = (
            _("Logo: drop one here, or put it in the data folder")
            if self._services.offer.computer
            else _("Logo, from the data folder")
        )
        self._logos.add(kiosk.logo)
        chooser(
            ui,
            "logo",
            logo.at_most(1300, TARGET),
            "picture",
            label,
            sorted(self._logos),
            kiosk.logo,
            lambda name: brief(name) or "–",
            self._choose_logo,
        )
        cells = [cell for row in lines.inset(0, 6).rows(rows, 18) for cell in row.columns(count // rows, 18)]
        for (name, code), cell in zip(product(_LINES, self._languages), cells, strict=True):
            self._draw_line(ui, cell, name, code)
        ui.controls[f"welcome-{self._languages[0]}"].primary = True  # or Enter, after a line, would change the logo

    def _draw_line(self, ui: Canvas, cell: Box, name: str, language: str) -> None:
        title, text = f"{_(_LINES[name])} ({language.upper()})", self._own_line(name, language)
        edit = opening(partial(LineScene, title, text, partial(self._keep, name, language)))
        icon, words = tappable(ui, f"{name}-{language}", cell, edit).inset(22, 6).cut_left(50, 18)
        label, value = words.cut_top(38)
        ui.icon("pencil", icon)
        ui.text(title, label, 28, SOFT_INK, align="left", bold=False)
        ui.text(shortened(text, LONGEST) or "–", value, 38, align="left")

    def _own_line(self, name: str, language: str) -> str:
        kiosk = self._preferences.stored.kiosk
        return str(getattr(kiosk, f"{name}_{language}") or getattr(kiosk, name))

    def _keep(self, name: str, language: str, text: str) -> None:
        """A line for all languages becomes each one's own, so that any of them can be changed or rubbed out."""
        lines = {f"{name}_{code}": text if code == language else self._own_line(name, code) for code in self._languages}
        self._preferences.store_kiosk(**lines, **{name: ""})

    def _choose_logo(self, name: str) -> None:
        self._preferences.store_kiosk(logo=name)
        self.watch.look_now()
