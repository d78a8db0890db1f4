"""What the stage asks of a screen."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path

from game.art.palette import SKY
from game.engine.canvas import Canvas
from game.engine.controls import BACK, Go
from game.engine.widgets import Button
from game.language.speech import Prompt


class Scene(ABC):
    backdrop = ("meadow", SKY)  # a picture, and the colour to show until it is ready
    back_icon = "back"  # empty for no button
    place = "meadow"  # whose quiet sounds are heard
    lively = False  # its scenery moves, until nobody has touched it for a while
    typing = False  # takes typed text
    guided = False  # the hand shows every step at once, without waiting for hesitation
    far_side = False  # on a table screen, faces the other way
    both_sides = False  # there, has a header for each side; if not, it faces whoever opened it

    @abstractmethod
    def prompt(self) -> Prompt:
        """Shown in the header, and spoken whenever it changes."""

    @abstractmethod
    def draw(self, ui: Canvas) -> None:
        """Lay out `ui.body`."""

    def reminder(self) -> Prompt:
        """What the speaker button says first, unless the prompt has it: something said earlier that still matters."""
        return Prompt(())

    def prompt_for(self, prompt: Prompt, *, far: bool) -> Prompt:
        """What one side of a table reads."""
        return prompt

    @property
    def busy(self) -> bool:
        """Whether the picture is changing by itself. At rest, nothing is drawn."""
        return False

    def step(self) -> Go | None:
        """One sixtieth of a second."""
        return None

    def likely_next(self) -> Iterator[object]:
        """Routes whose screens are worth getting ready. Each is made and drawn unseen, which must change nothing."""
        return iter(())

    def back(self) -> Go | None:
        return BACK

    def corner_buttons(self) -> list[Button]:
        """Its own, in the header beside the language button."""
        return []

    def typed(self, text: str) -> None:
        """Letters, or "\\b" to rub one out."""
        return

    def edited(self, key: str) -> bool:
        """A key from `text_keys`, such as "tab". True if it was used."""
        return False

    def dropped(self, paths: tuple[Path, ...]) -> Go | None:
        """Files or folders were dropped on the window."""
        return None
