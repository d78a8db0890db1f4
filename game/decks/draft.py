"""A deck as it is being made: its sheet's cells, finished or not. Every change gives a new one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple, TypeVar

from game.decks.cards import Deck
from game.decks.choices import Choices, KeptPicture
from game.decks.pictures import Pictures
from game.decks.sheet_reading import MAX_CATEGORIES, AnimalRow, SheetReading
from game.decks.sheets.blocks import block_at
from game.decks.sheets.cells import NO, YES, Cell, Grid, text
from game.decks.sheets.columns import (
    CATEGORY,
    CREDIT,
    ENDANGERED,
    FACT,
    LEFT_OUT,
    NAME,
    PICTURE,
    RECORDED_AS,
    SCIENTIFIC,
    role,
)
from game.decks.sheets.files import Tab
from game.decks.sheets.guesses import is_total
from game.decks.sheets.translated import translations
from game.language.translation import _

T = TypeVar("T")

ROLES = (NAME, ENDANGERED, PICTURE, SCIENTIFIC, FACT, CREDIT)  # a draft has one column for each
Row = tuple[Cell, ...]


class Column(NamedTuple):
    heading: str
    meaning: str  # one of ROLES, a translation, RECORDED_AS, CATEGORY or LEFT_OUT
    icon: str = ""


@dataclass(frozen=True)
class Draft:
    columns: tuple[Column, ...]
    rows: tuple[Row, ...] = ()
    pictures: Mapping[str, KeptPicture] = field(default_factory=dict)  # by file name
    not_totals: tuple[str, ...] = ()  # names

    @staticmethod
    def blank(categories: Iterable[str]) -> "Draft":
        name, *others = (Column(_(each), each) for each in ROLES)
        return Draft((name, *(Column(category, CATEGORY) for category in categories), *others))

    @staticmethod
    def of_deck(deck: Deck) -> "Draft":
        """A deck of scores. Its pictures are left to the caller."""
        rows: Iterable[Row] = (
            (card.name, *card.values, _(YES if card.endangered else NO), "", card.scientific, card.fact, card.credit)
            for card in deck.cards
        )
        return replace(Draft.blank(deck.categories), rows=tuple(rows))

    @staticmethod
    def of_sheet(table: SheetReading) -> "Draft":
        """A row for each card, in order, and then the totals. Categories past the sixth start left out."""
        first = table.blocks[0]
        categories = list(first.categories.values())
        draft = Draft.blank(table.headings[:MAX_CATEGORIES])
        columns = [*draft.columns, *(Column("", each) for each in first.roles if _is_role(each) and each not in ROLES)]
        for index, icon in enumerate(table.icons[:MAX_CATEGORIES], 1):
            columns[index] = columns[index]._replace(icon=icon)
        columns = [
            each._replace(heading=first.headings[first.roles[each.meaning]])
            if _is_role(each.meaning) and each.meaning in first.roles
            else each
            for each in columns
        ]
        used = {*categories[:MAX_CATEGORIES], *(column for each, column in first.roles.items() if _is_role(each))}
        spare = [column for column in first.headings if column not in used]

        def cells(animal: AnimalRow) -> Row:
            block, row = animal
            where = {heading.casefold(): column for column, heading in reversed(block.headings.items())}
            places = [
                block.roles.get(each.meaning) if _is_role(each.meaning) else where.get(each.heading.casefold())
                for each in columns
            ]
            places += (column if block is first else where.get(first.headings[column].casefold()) for column in spare)
            return tuple("" if place is None else table.cell(row, place) for place in places)

        others = (Column(first.headings[column], LEFT_OUT) for column in spare)
        not_totals = tuple(card.name for card in table.cards if is_total(card.name))
        return Draft((*columns, *others), tuple(map(cells, (*table.rows.values(), *table.totals))), {}, not_totals)

    def column_of(self, meaning: str) -> int:
        return self.columns_of(meaning)[0]

    def columns_of(self, meaning: str) -> list[int]:
        return [index for index, column in enumerate(self.columns) if column.meaning == meaning]

    def text(self, row: int, meaning: str) -> str:
        return text(self.rows[row][self.column_of(meaning)])

    def is_total(self, row: int) -> bool:
        return is_total(name := self.text(row, NAME)) and name not in self.not_totals

    def with_cell(self, row: int, column: int, cell: Cell) -> "Draft":
        """A name that is typed here is meant as one."""
        changed = replace(self, rows=_with(self.rows, row, _with(self.rows[row], column, cell)))
        return changed.as_a_card(row) if column == self.column_of(NAME) else changed

    def as_a_card(self, row: int) -> "Draft":
        return replace(self, not_totals=(*self.not_totals, self.text(row, NAME))) if self.is_total(row) else self

    def with_card(self, cells: Mapping[str, Cell]) -> "Draft":
        """At the end. Its "no" keeps an empty card's row in the sheet."""
        given = {ENDANGERED: _(NO), **cells}
        draft = replace(self, rows=(*self.rows, tuple(given.get(column.meaning, "") for column in self.columns)))
        return draft.as_a_card(len(self.rows))

    def with_copy(self, row: int) -> "Draft":
        """After it, under the next free name."""
        copy = _with(self.rows[row], self.column_of(NAME), self.free_name(self.text(row, NAME)))
        for column in self.columns_of(RECORDED_AS):  # the recordings stay with the original
            copy = _with(copy, column, "")
        return replace(self, rows=(*self.rows[: row + 1], copy, *self.rows[row + 1 :]))

    def free_name(self, name: str) -> str:
        return _unlike(name, [self.text(row, NAME) for row in range(len(self.rows))]) if name else ""

    def without_card(self, row: int) -> "Draft":
        return replace(self, rows=(*self.rows[:row], *self.rows[row + 1 :]))

    def with_column(self, index: int, column: Column) -> "Draft":
        """Past the end adds one. Each role still has one column afterwards, and an empty one that is left out goes."""
        draft = self if index < len(self.columns) else self._widened(column)
        columns = [
            each._replace(meaning=LEFT_OUT) if each.meaning == column.meaning and _is_role(each.meaning) else each
            for each in draft.columns
        ]
        columns[index] = column
        draft = replace(draft, columns=tuple(columns))
        for meaning in ROLES:
            if not draft.columns_of(meaning):
                draft = draft._widened(Column(_(meaning), meaning))
        if index < len(self.columns) and self.columns[index].meaning == column.meaning:
            return draft
        return draft._only(
            [each for each, one in enumerate(draft.columns) if one.meaning != LEFT_OUT or draft._filled(each)]
        )

    def having(self, meaning: str) -> "Draft":
        """With a column for a role that not every draft has."""
        return self if self.columns_of(meaning) else self._widened(Column(role_heading(meaning), meaning))

    def trimmed(self) -> "Draft":
        """With only what the cards show."""
        cards = replace(self, rows=tuple(row for index, row in enumerate(self.rows) if not self.is_total(index)))
        return cards._only([index for index, column in enumerate(self.columns) if column.meaning != LEFT_OUT])

    def _filled(self, column: int) -> bool:
        return any(text(row[column]) for row in self.rows)

    def _widened(self, column: Column) -> "Draft":
        return replace(self, columns=(*self.columns, column), rows=tuple((*row, "") for row in self.rows))

    def _only(self, kept: Sequence[int]) -> "Draft":
        rows = tuple(tuple(row[index] for index in kept) for row in self.rows)
        return replace(self, columns=tuple(self.columns[index] for index in kept), rows=rows)

    @property
    def headings(self) -> list[str]:
        """As the sheet has them: all different, and with each role under its own name."""
        found: list[str] = []
        for heading, meaning, _icon in self.columns:
            wanted = text(heading) or _("Category")
            found.append(
                role_heading(meaning)
                if _is_role(meaning)
                else _unlike(f"{wanted} 2" if role(wanted) else wanted, found)
            )
        return found

    @property
    def grid(self) -> Grid:
        return [[*self.headings], *map(list, self.rows)]

    def choices(self, written: str = "") -> Choices:
        headings = self.headings
        categories = {headings[index]: self.columns[index].icon for index in self.columns_of(CATEGORY)}
        left_out = tuple(headings[index] for index in self.columns_of(LEFT_OUT))
        return Choices(categories, left_out, self.not_totals, dict(self.pictures), written)

    def read(self, pictures: Pictures) -> SheetReading:
        """As it would be if it were saved and opened. Row n of the draft is row n + 1 of that grid."""
        grid = self.grid
        return _CardsReading(Tab("", grid), [block_at(grid, 0)], pictures._replace(kept=self.pictures), self.choices())


class _CardsReading(SheetReading):
    def place_of(self, animal: AnimalRow) -> str:
        """A cell's address means nothing in the studio."""
        return _("card {number}").format(number=animal.row)


def role_heading(meaning: str) -> str:
    return translations()[meaning].heading if meaning in translations() else _(meaning)


def _is_role(meaning: str) -> bool:
    return meaning not in (CATEGORY, LEFT_OUT)


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _unlike(name: str, others: Iterable[str]) -> str:
    taken = {other.casefold() for other in others}
    return next(
        new for number in count(1) if (new := f"{name} {number}" if number > 1 else name).casefold() not in taken
    )
