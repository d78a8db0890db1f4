"""Where a tab's animals are: under one row of headings, or under several that name the same categories."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

from game.decks.sheets.cells import Grid, text
from game.decks.sheets.columns import CATEGORY, NAME, has_name, name_columns, role
from game.decks.sheets.translated import among_repeats


@dataclass(frozen=True)
class AnimalBlock:
    """Headings in row `top`, and the rows under them that come before `end`."""

    top: int
    end: int
    headings: dict[int, str]  # by column
    meanings: Mapping[str, str] = field(default_factory=dict)  # by heading without letter case, once they are known

    @cached_property
    def column_meanings(self) -> dict[int, str]:
        """NAME, PICTURE and so on, a translation, CATEGORY or LEFT_OUT."""
        names = name_columns(self.headings)
        translated = {column: meaning for column, (meaning, _warning) in among_repeats(self.headings).items()}
        return {
            column: self.meanings.get(heading.casefold())
            or translated.get(column)
            or role(heading)
            or (NAME if column in names else CATEGORY)
            for column, heading in self.headings.items()
        }

    @cached_property
    def roles(self) -> dict[str, int]:
        """The first column of each meaning."""
        return {meaning: column for column, meaning in reversed(self.column_meanings.items())}

    @cached_property
    def categories(self) -> dict[str, int]:
        """The column of each category, by its heading without letter case."""
        found: dict[str, int] = {}
        for column, heading in self.headings.items():
            if self.column_meanings[column] == CATEGORY:
                found.setdefault(heading.casefold(), column)
        return found

    def is_like(self, other: "AnimalBlock") -> bool:
        return bool(self.categories) and self.categories.keys() == other.categories.keys()


def block_at(grid: Grid, top: int) -> AnimalBlock:
    """Everything under this row."""
    return AnimalBlock(top, len(grid), {column: text(cell) for column, cell in enumerate(grid[top]) if text(cell)})


def blocks_like(grid: Grid, top: int) -> list[AnimalBlock]:
    """The block headed in this row and all with its categories, in reading order."""
    model = _side_by_side(block_at(grid, top))[0]
    found: list[AnimalBlock] = []
    next_heading: dict[int, int] = {}  # the nearest row below that has a heading, by column
    for row in reversed(range(len(grid))):
        blocks = _side_by_side(block_at(grid, row)) if has_name(grid[row]) else []
        if row == top or (blocks and blocks[0].is_like(model)):
            for block in reversed(blocks):
                found.append(replace(block, end=min(next_heading.get(column, block.end) for column in block.headings)))
                next_heading |= dict.fromkeys(block.headings, row)
    return found[::-1]


def _side_by_side(whole: AnimalBlock) -> list[AnimalBlock]:
    """Cut before each further Name, if that leaves the same categories in every part."""
    names = name_columns(whole.headings)
    # Each part may have its names in several languages.
    firsts = [column for column in names if whole.headings[column].casefold() == whole.headings[names[0]].casefold()]
    for starts in (names, firsts):
        parts = [
            replace(
                whole,
                headings={column: heading for column, heading in whole.headings.items() if left <= column < right},
            )
            for left, right in pairwise([0, *starts[1:], max(whole.headings) + 1])
        ]
        if all(part.is_like(parts[0]) for part in parts):
            return parts
    return [whole]
