"""From a grid of cells to cards, noting every problem on the way."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import count, pairwise
from math import inf
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.decks.cards import MAIN, RESERVED_IDS, Card, Deck, Wording
from game.decks.choices import Choices
from game.decks.numbers import Numbers, numbers_of
from game.decks.pictures import Pictures
from game.decks.problems import DeckError, Problem
from game.decks.sheets import cells
from game.decks.sheets.blocks import AnimalBlock
from game.decks.sheets.category_names import category_names
from game.decks.sheets.cells import Cell, address, folded, text
from game.decks.sheets.columns import (
    CATEGORY,
    CREDIT,
    ENDANGERED,
    FACT,
    LEFT_OUT,
    NAME,
    PICTURE,
    SCIENTIFIC,
    filled,
    has_name,
)
from game.decks.sheets.files import Tab
from game.decks.sheets.guesses import guess, is_total
from game.decks.sheets.left_out import rows_above, rows_left_out
from game.decks.sheets.measures import stray_among_scores
from game.decks.sheets.translated import Translated, among_repeats, among_spare
from game.decks.sound_files import SoundFile
from game.language.translation import _, languages, ngettext

MIN_ANIMALS, MAX_ANIMALS = 8, 200
MIN_CATEGORIES, MAX_CATEGORIES = 2, 6
T = TypeVar("T")


class AnimalRow(NamedTuple):
    block: AnimalBlock
    row: int


class SheetReading:
    """A sheet, read. `cards` holds a card for each row, and can be trusted only if there are no `problems`."""

    def __init__(self, tab: Tab, blocks: list[AnimalBlock], pictures: Pictures, choices: Choices) -> None:
        self._tab, self._pictures, self._choices = tab, pictures, choices
        self._names: dict[str, AnimalRow] = {}
        self._pasted = dict(tab.pictures)  # that no card has taken yet
        self.rows: dict[str, AnimalRow] = {}  # by id
        self.totals: list[AnimalRow] = []
        self.recordings: tuple[SoundFile, ...] = ()  # that its cards use, once they are added
        self.recorded_as: dict[str, str] = {}  # by id: what that cell must hold for a card to keep them if renamed
        self.problems: list[Problem] = []
        self.warnings = list(tab.warnings)
        self.blocks, self.kept_pictures = blocks, pictures.kept
        found = self._animal_rows()
        self.blocks = self._with_meanings(found)
        animals = self._without_totals([AnimalRow(self.blocks[blocks.index(block)], row) for block, row in found])
        for block in self.blocks:
            self._check_headings(block)
        first = self.blocks[0]
        self.headings = tuple(first.headings[column] for column in first.categories.values())  # of the categories
        self.categories, self.category_wordings = self._category_names(first)
        icons = tuple(choices.categories.get(heading, "") for heading in self.headings)
        self.icons = icons if any(icons) else ()
        self._count_categories()
        self._count_animals(animals)
        del animals[2 * MAX_ANIMALS :]
        self.cards = tuple(map(self._card, animals, self._numbers(animals)))
        if self._pasted:
            message = ngettext(
                "{count} picture in the sheet is not used. Put one picture in each animal's row.",
                "{count} pictures in the sheet are not used. Put one picture in each animal's row.",
                len(self._pasted),
            )
            self.warnings.append(Problem(message.format(count=len(self._pasted)), address(*min(self._pasted))))

    def deck(self, name: str) -> Deck:
        return Deck(name, self.categories, self.cards, icons=self.icons, category_wordings=self.category_wordings)

    def about(self, card: Card, heading: str, message: str) -> Problem:
        """A remark on one of a card's cells, such as its PICTURE."""
        block, row = self.rows[card.id]
        problem = self._at(block, row, block.roles.get(heading, block.roles[NAME]), message)
        if heading == PICTURE and card.picture:  # one that was pasted in has no cell of its own
            written = problem.files or (card.picture.name,)
            return replace(problem, content=written[0], files=written)
        return problem

    def cell(self, row: int, column: int) -> Cell:
        line = self._tab.grid[row]
        return line[column] if column < len(line) else ""

    def _at(self, block: AnimalBlock, row: int, column: int, message: str) -> Problem:
        content = text(self.cell(row, column))
        files = (content,) if content and column == block.roles.get(PICTURE) and row != block.top else ()
        return Problem(message, address(row, column), block.headings.get(column, ""), content, files=files)

    def _with_meanings(self, rows: list[AnimalRow]) -> list[AnimalBlock]:
        """The teacher's choices stand, and the other columns are guessed from what they hold."""
        first, choices = self.blocks[0], self._choices
        meanings = {heading.casefold(): CATEGORY for heading in choices.categories}
        meanings |= {heading.casefold(): LEFT_OUT for heading in choices.left_out}
        taken, warnings = dict(first.roles), dict[int, str]()
        spare: dict[int, list[Cell]] = {}
        for key, column in first.categories.items():
            if key not in meanings:
                cells = [self.cell(row, block.categories[key]) for block, row in rows if not self._is_total(block, row)]
                meanings[key], warnings[column] = guess(first.headings[column], cells, taken)
                taken[meanings[key]] = column
                spare |= {column: cells} if meanings[key] == LEFT_OUT else {}
        # Last, so that a translation never takes a column that has another use.
        for column, cells in spare.items():
            if found := among_spare(column, cells, first.headings, taken):
                meanings[first.headings[column].casefold()], warnings[column] = found
                taken[found[0]] = column
        warnings |= {column: warning for column, (_meaning, warning) in among_repeats(first.headings).items()}
        self.warnings += (self._at(first, first.top, *each) for each in sorted(warnings.items()) if each[1])
        return [replace(block, meanings=meanings) for block in self.blocks]

    def _is_total(self, block: AnimalBlock, row: int) -> bool:
        """Its label may be in the column of row numbers instead."""
        label = self.cell(row, block.roles[NAME]) or self.cell(row, min(block.headings))
        return is_total(label) and text(label) not in self._choices.cards

    def _without_totals(self, rows: list[AnimalRow]) -> list[AnimalRow]:
        self.totals = [row for row in rows if self._is_total(*row)]
        for block, row in self.totals:
            self.warnings.append(
                self._at(block, row, block.roles[NAME], _("This row sums up the others, so it is left out."))
            )
        return [row for row in rows if row not in self.totals]

    def _check_headings(self, block: AnimalBlock) -> None:
        for column, meaning in block.column_meanings.items():
            first = block.categories[block.headings[column].casefold()] if meaning == CATEGORY else block.roles[meaning]
            if meaning != LEFT_OUT:
                self._check_repeat(block, column, first)

    def _check_repeat(self, block: AnimalBlock, column: int, first: int) -> None:
        if first != column:
            message = _("This heading repeats the one in {cell}. Rename or delete one of the columns.")
            self.problems.append(self._at(block, block.top, column, message.format(cell=address(block.top, first))))

    def _category_names(self, first: AnimalBlock) -> tuple[tuple[str, ...], tuple[tuple[str, tuple[str, ...]], ...]]:
        names, columns = category_names(self.headings), list(first.categories.values())
        self.warnings += (self._at(first, first.top, columns[index], message) for index, message in names.warnings)
        for column, name in zip(columns, names.main, strict=True):
            self._check_repeat(first, column, columns[names.main.index(name)])
        return names.main, names.wordings

    def _numbers(self, animals: list[AnimalRow]) -> list[Numbers]:
        keys = list(self.blocks[0].categories)
        cells = [[self.cell(row, block.categories[key]) for block, row in animals] for key in keys]
        numbers, faults = numbers_of(self.categories, cells, len(animals))
        for (place, category), message in sorted(faults.items()):
            block, row = animals[place]
            self.problems.append(self._at(block, row, block.categories[keys[category]], message))
        for key, stray in zip(keys, map(stray_among_scores, cells), strict=True):
            if stray is not None:
                message = _("This is the only number in its column that is not a score from 0 to 10. Is it a slip?")
                self.warnings.append(self._at(*animals[stray], animals[stray].block.categories[key], message))
        return numbers

    def _count_categories(self) -> None:
        if not MIN_CATEGORIES <= len(self.categories) <= MAX_CATEGORIES:
            message = _("A deck needs {fewest} to {most} categories, and this sheet has {count}: {names}.")
            names = ", ".join(category[:30] for category in self.categories) or "-"
            found = message.format(fewest=MIN_CATEGORIES, most=MAX_CATEGORIES, count=len(self.categories), names=names)
            more = " " + _("Drop the sheet on the game's window to choose among them.")
            self.problems.append(Problem(found + more * (len(self.categories) > MAX_CATEGORIES)))

    def _count_animals(self, animals: list[AnimalRow]) -> None:
        if MIN_ANIMALS <= len(animals) <= MAX_ANIMALS:
            return
        message = ngettext(
            "A deck needs {fewest} to {most} animals, and this sheet has {count} animal.",
            "A deck needs {fewest} to {most} animals, and this sheet has {count} animals.",
            len(animals),
        ).format(fewest=MIN_ANIMALS, most=MAX_ANIMALS, count=len(animals))
        if len(animals) < MIN_ANIMALS:
            self.problems.append(Problem(message))
        else:
            block, row = animals[MAX_ANIMALS]
            self.problems.append(self._at(block, row, block.roles[NAME], message))

    def _animal_rows(self) -> list[AnimalRow]:
        """Block by block. Every other filled row is a title, holds headings, or is named in a remark."""
        grid, tops = self._tab.grid, {block.top for block in self.blocks}
        rows = [row for row in range(min(tops), len(grid)) if filled(grid[row])]
        captions = {row for row, below in pairwise(rows) if below in tops and filled(grid[row]) == 1}
        animals: list[AnimalRow] = []
        left_out, unheaded = set(rows_above(grid, min(tops))), set[int]()
        for row in (row for row in rows if row not in tops):
            blocks = [block for block in self.blocks if block.top < row < block.end]
            # A column of tick boxes says FALSE all the way down, past the last animal.
            used = {column for column, cell in enumerate(grid[row]) if text(cell)} - self._unticked(blocks, row)
            found = [AnimalRow(block, row) for block in blocks if used & block.headings.keys() and row not in captions]
            loose = sorted(used.difference(*(block.headings for block in blocks)))
            width = max((len(grid[block.top]) for block in blocks), default=len(grid[row]))
            extra = [column for column in loose if self._tab.separated and column >= width]
            if found and self._other_headings(found[0]):
                continue
            if extra:
                message = _("This row has more cells than there are headings. Look for a stray separator in it.")
                self.problems.append(self._at(blocks[0], row, extra[0], message))
            elif found:
                for column in (column for column in loose if column not in unheaded):
                    message = _("This column has no heading, so it is left out.")
                    self.warnings.append(self._at(blocks[0], row, column, message))
                unheaded.update(loose)
            elif used:
                left_out.add(row)
            animals += found
        self.warnings += rows_left_out(grid, left_out)
        return sorted(animals, key=lambda animal: (animal.block.top, animal.block.roles[NAME]))

    def _unticked(self, blocks: list[AnimalBlock], row: int) -> set[int]:
        columns = (block.roles[ENDANGERED] for block in blocks if ENDANGERED in block.roles)
        return {column for column in columns if text(self.cell(row, column)) in ("FALSE", "FALSO")}

    def _other_headings(self, animal: AnimalRow) -> bool:
        """Headings for other categories are one mistake, not one in every cell."""
        block, row = animal
        line = self._tab.grid[row]
        if not has_name(line) or any(text(self.cell(row, column))[:1].isdigit() for column in block.headings):
            return False
        message = _("These headings differ from those in row {row}. Give all the animals the same categories.")
        column = next(column for column, cell in enumerate(line) if text(cell))
        self.problems.append(self._at(block, row, column, message.format(row=block.top + 1)))
        return True

    def _read(self, animal: AnimalRow, column: int | None, meaning: Callable[[Cell], T], otherwise: T) -> T:
        if column is None:
            return otherwise
        try:
            return meaning(self.cell(animal.row, column))
        except DeckError as error:
            self.problems.append(self._at(*animal, column, str(error)))
            return otherwise

    def _card(self, animal: AnimalRow, numbers: Numbers) -> Card:
        roles = animal.block.roles
        name = self._read(animal, roles[NAME], lambda cell: self._name(cell, animal), "")
        picture = self._read(animal, roles.get(PICTURE), self._picture, None) or self._pasted_picture(animal)
        card = Card(
            id=self._new_id(name, animal),
            name=name,
            values=numbers.values,
            endangered=self._read(animal, roles.get(ENDANGERED), cells.yes_or_no, False),
            picture=picture,
            scientific=self._read(animal, roles.get(SCIENTIFIC), cells.words, ""),
            fact=self._read(animal, roles.get(FACT), cells.words, ""),
            credit=self._read(animal, roles.get(CREDIT), text, ""),
            figures=numbers.figures,
            framing=self._pictures.framing(picture),
        )
        every = (
            Wording(
                each,
                self._translation(animal, Translated(NAME, each)),
                self._translation(animal, Translated(FACT, each)),
            )
            for each in languages()
        )
        others = [each for each in every if each.name or each.fact]
        return replace(card, wordings=(Wording(MAIN, name, card.fact), *others)) if others else card

    def _translation(self, animal: AnimalRow, translated: Translated) -> str:
        """A fault here is only a warning, since the main words can stand in."""
        if (column := animal.block.roles.get(translated.meaning)) is None:
            return ""
        try:
            return cells.words(self.cell(animal.row, column))
        except DeckError as error:
            self.warnings.append(self._at(*animal, column, str(error)))
            return ""

    def _pasted_picture(self, animal: AnimalRow) -> Path | None:
        """Where blocks stand side by side, each has those from its own first column on."""
        block, row = animal
        starts = sorted(min(each.headings) for each in self.blocks if each.top == block.top)
        left, right = min(block.headings), next((start for start in starts if start > min(block.headings)), inf)
        places = [place for place in self._pasted if place[0] == row and (left == starts[0] or place[1] >= left)]
        place = min((place for place in places if place[1] < right), default=None)
        return self._pictures.pasted(self._pasted.pop(place)) if place else None

    def _name(self, cell: Cell, animal: AnimalRow) -> str:
        name = cells.words(cell)
        if not name:
            raise DeckError(_("This animal has no name. Type one, or delete the row."))
        first = self._names.setdefault(name.casefold(), animal)
        if first != animal:
            message = _("This name is already used in {cell}. Give each animal its own name.")
            raise DeckError(message.format(cell=self.place_of(first)))
        return name

    def place_of(self, animal: AnimalRow) -> str:
        return address(animal.row, animal.block.roles[NAME])

    def _picture(self, cell: Cell) -> Path | None:
        return self._pictures.named(written) if (written := text(cell)) else None

    def _new_id(self, name: str, animal: AnimalRow) -> str:
        """Plain letters and digits, so that an id is also safe in a file's name."""
        stem = "-".join(re.findall("[a-z0-9]+", folded(name)))[:40] or "animal"
        numbered = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
        new = next(one for one in numbered if one not in self.rows and one not in RESERVED_IDS)
        self.rows[new] = animal
        return new
