"""What can be wrong with a kiosk, and how each is put to staff."""

from dataclasses import dataclass

from game.decks.problems import brief
from game.language.translation import N_, _

_WORDING = {
    "unknown": N_("{name}: there is no such setting, so it is ignored."),
    "invalid": N_('{name}: "{value}" is not allowed, so the default is in use.'),
    "repeated": N_("{name} is given twice."),
    "not-found": N_('{name}: "{value}" was not found.'),
    "line": N_("{name}: line {value} is not a setting, so it is ignored."),
    "damaged": N_("{name} cannot be read. A copy or the defaults are in use."),
    "newer": N_("{name} was written by a later version."),
    "restored": N_("{name} was lost, and has been restored from a copy."),
    "pin-in-clear": N_("{name} can still be read in the file, because the disk is full or locked."),
    "deck": N_('The deck "{name}" is not in use. {value}'),
    "picture": N_('The picture "{name}" is not shown. {value}'),
    "recording": N_('A recording in "{name}" is not played. {value}'),
    "logo": N_('The logo "{name}" is not shown. {value}'),
    "drawing": N_("One of the game's own pictures cannot be drawn: {name}. Install the game again."),
    "disk-full": N_("The disk is full, or nearly: it has less than {value} MB free."),
    "not-saving": N_("{name} is not being saved: the disk is full or locked."),
    "no-sound": N_("No sound device was found."),
    "no-screen": N_("Screen {value} was not found, so the first is in use."),
    "hidden": N_("The window is hidden, and is trying to come back."),
    "was-hidden": N_("The window lost the screen in the last ten minutes, and took it back."),
    "restarts": N_("The game has had to restart {value} times in ten minutes. The log says why."),
    "second-kiosk": N_("Another kiosk is using this data folder, so counts can be lost. Give each its own."),
}
_EXPLAINED = ("deck", "picture", "recording", "logo")  # their value is a sentence


@dataclass(frozen=True)
class Fault:
    """As the status file lists it."""

    kind: str
    name: str
    value: str = ""

    def __str__(self) -> str:
        value = self.value if self.kind in _EXPLAINED else brief(self.value)
        return _(_WORDING[self.kind]).format(name=brief(self.name), value=value)
