"""What is said: sentences that are both shown and spoken, and where their recordings are."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from game.assets import ASSETS

VOICE = ASSETS / "voice"


class Sentence(NamedTuple):
    shown: str
    spoken: str  # differs where no recording can say what is shown, such as a typed name
    line: object = None  # with `about`, what makes it the same sentence in any language and wording
    about: object = None
    others: tuple[tuple[str, str], ...] = ()  # its other wordings, shown and spoken


@dataclass(frozen=True)
class Prompt:
    sentences: tuple[Sentence, ...]
    avatar: str = ""  # of the player whom it is for or about
    heading: str = ""  # shown in its place when the scene itself shows the sentences

    def __add__(self, other: "Prompt") -> "Prompt":
        return Prompt(self.sentences + other.sentences, self.avatar or other.avatar, self.heading)

    @property
    def shown(self) -> str:
        return " ".join(sentence.shown for sentence in self.sentences)

    @property
    def spoken(self) -> tuple[str, ...]:
        return tuple(sentence.spoken for sentence in self.sentences)


class Narrator:
    """Gives a line its next wording each time that it comes up, so that none is heard twice running."""

    def __init__(self) -> None:
        self._times: Counter[object] = Counter()
        self._saying: dict[tuple[object, object], int] = {}  # which wording each sentence of the last prompt got

    def worded(self, prompt: Prompt) -> Prompt:
        before, self._saying = self._saying, {}
        sentences = []
        for sentence in prompt.sentences:
            key = sentence.line, sentence.about
            if key not in before:
                before[key] = self._times[sentence.line]
                self._times[sentence.line] += 1
            self._saying[key] = before[key]
            wordings = ((sentence.shown, sentence.spoken), *sentence.others)
            sentences.append(Sentence(*wordings[before[key] % len(wordings)]))
        return replace(prompt, sentences=tuple(sentences))


def heading(text: str) -> Prompt:
    """A title for the adult, which is not spoken."""
    return Prompt((), heading=text)


class Recording(str):
    """The path of a sound file, spoken in place of words. Only its type says so: no text can pass for one."""


def clip(spoken: str, language: str) -> Path:
    """Named after its words, so that a changed line can never play the old recording."""
    from hashlib import sha256  # the first frame does not wait for it

    if isinstance(spoken, Recording):
        return Path(spoken)
    return VOICE / language / f"{sha256(spoken.encode()).hexdigest()[:12]}.ogg"
