"""Sound, motion, text and pace."""

from functools import partial

from game.engine.canvas import Canvas
from game.engine.controls import TARGET
from game.engine.scene import Scene
from game.engine.widgets import Button, chooser, draw_buttons
from game.language.lines import Line
from game.language.speech import Prompt, heading
from game.language.translation import N_, _
from game.play.services import Services

_PACES = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast")}
_SWITCHES = {
    "reduced_motion": ("motion", N_("Less motion")),
    "larger_text": ("text", N_("Larger text")),
    "hints": ("hint", N_("Hints")),
    "fullscreen": ("fullscreen", N_("Full screen")),
}


class SettingsScene(Scene):
    def __init__(self, services: Services) -> None:
        self._services, self._preferences = services, services.preferences

    def prompt(self) -> Prompt:
        return heading(_("Settings"))

    def draw(self, ui: Canvas) -> None:
        settings, change = self._preferences.settings, self._preferences.change
        room, gap = (ui.reach, 12) if ui.low else (ui.body.inset(16), 28)
        height = 4 * TARGET + 3 * gap
        left, right = room.cut_top(height, 30) if ui.tall else room.at_most(2100, 720).columns(2, 50)
        voice, effects, nature, pace = left.at_most(left.w, height).rows(4, gap)
        for name, box, icon, label in (
            ("voice_volume", voice, "speaker", _("Voice")),
            ("effects_volume", effects, "music", _("Sounds")),
            ("nature_volume", nature, "leaf", _("Nature")),
        ):
            levels = range(self._preferences.loudest + 1)
            chooser(ui, name, box, icon, label, levels, getattr(settings, name), str, partial(self._hear, name))
        paces = {name: _(label) for name, label in _PACES.items()}
        chooser(ui, "pace", pace, "clock", _("Pace"), [*paces], settings.pace, paces.__getitem__, self._set_pace)
        buttons = [
            Button(
                name,
                icon,
                partial(change, **{name: not getattr(settings, name)}),
                _(label),
                chosen=getattr(settings, name),
            )
            for name, (icon, label) in _SWITCHES.items()
            if name != "fullscreen" or self._services.offer.computer
        ]
        draw_buttons(ui, right.grid(len(buttons), 1.3, 28, widest=320), buttons)

    def _set_pace(self, pace: str) -> None:
        self._preferences.change(pace=pace)

    def _hear(self, name: str, level: int) -> None:
        self._preferences.change(**{name: level})
        if name == "voice_volume":
            self._services.sound.speak(Line.PICK_GAME().spoken)
        elif name == "effects_volume":  # nature is heard all the while
            self._services.sound.effect("token")
