"""What is wrong with a deck, told by cell."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from game.decks.cards import Deck
from game.errors import PlainError
from game.language.translation import _

_LONGEST_QUOTE, _CELLS_LISTED = 60, 12


@dataclass(frozen=True)
class Problem:
    """A fault or a warning. `cell`, `column` and `content` are empty where it is not about one cell."""

    message: str
    cell: str = ""
    column: str = ""
    content: str = ""
    also: tuple[str, ...] = ()  # the other cells that have it
    files: tuple[str, ...] = ()  # the picture or recording that it is about, and then that of each other cell

    def __str__(self) -> str:
        if not self.cell:
            return self.message
        if self.column and self.content:
            line = _('{cell} ({column}), "{content}": {message}')
        elif self.content:
            line = _('{cell}, "{content}": {message}')
        else:
            line = _("{cell} ({column}): {message}") if self.column else _("{cell}: {message}")
        line = line.format(cell=self.cell, column=brief(self.column), content=brief(self.content), message=self.message)
        if not self.also:
            return line
        named = [f"{cell} ({brief(file)})" for cell, file in zip(self.also, self.files[1:], strict=False)]
        cells = first_few(named or self.also, _CELLS_LISTED)
        return f"{line} " + _("The same goes for {count} more cells: {cells}").format(count=len(self.also), cells=cells)


def gathered(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Repeats of one problem become one."""
    alike: dict[str, list[Problem]] = {}
    for problem in problems:
        alike.setdefault(problem.message, []).append(problem)
    found: list[Problem] = []
    for first, *others in alike.values():
        repeats = len(others) > 1 and first.cell and first.column != first.content
        also, files = (
            tuple(other.cell for other in others),
            tuple(file for each in (first, *others) for file in each.files),
        )
        found += [replace(first, also=also, files=files)] if repeats else [first, *others]
    return tuple(found)


@dataclass(frozen=True)
class Checked:
    """`deck` is None exactly when there are problems. `folder` is where an added deck is kept."""

    deck: Deck | None
    problems: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()
    folder: Path | None = None


class DeckError(PlainError):
    """A file or a cell that cannot be used, and why."""


def refusal(path: Path, problems: Iterable[Problem]) -> DeckError:
    heading = _('The deck "{name}" cannot be used yet:').format(name=brief(path.absolute().name))
    return DeckError(f"{heading}\n{listed(problems)}")


def listed(problems: Iterable[Problem]) -> str:
    return "\n".join(f"  {problem}" for problem in problems)


def first_few(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + (", …" if names[most:] else "")


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def brief(text: str) -> str:
    """A user's text, short and harmless enough to quote in a one-line message."""
    return "".join(letter if letter.isprintable() else "?" for letter in shortened(text, _LONGEST_QUOTE))
