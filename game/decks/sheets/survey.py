"""A pass over a workbook's XML before calamine reads it.

Calamine lays a whole tab out in memory before it tells its size, so one stray cell far from A1 can take gigabytes. It
also reads a failed formula as empty and knows no merged cells in an .ods, which in the Endangered column would pass
for "no".
"""

import io
import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import product
from posixpath import basename
from xml.parsers import expat
from zipfile import ZipFile

from xlsxwriter.utility import xl_cell_to_rowcol  # type: ignore[import-untyped]

from game.decks.problems import DeckError
from game.decks.sheets.files import check_extent
from game.language.translation import _

MAX_UNPACKED_MB, MAX_PARTS = 30, 2000
_ODS_CELLS = ("table-cell", "covered-table-cell")


@dataclass
class Marks:
    """What calamine leaves out of one tab. Rows and columns count from 0."""

    failed: dict[tuple[int, int], str] = field(default_factory=dict)
    merged: list[tuple[int, int, int]] = field(default_factory=list)  # row, column and number of rows
    percentages: set[tuple[int, int]] = field(default_factory=set)
    pictures: dict[tuple[int, int], str] = field(default_factory=dict)  # an .ods's
    part: str = ""  # an .xlsx's


def survey(data: bytes) -> dict[str, Marks]:
    """By tab name. Raises a DeckError for a workbook that is past a limit."""
    walk = _Walk()
    with ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_MB * 2**20:
            message = _("This file unpacks to more than {limit} MB or {parts} parts. Copy the animals to a new file.")
            raise DeckError(message.format(limit=MAX_UNPACKED_MB, parts=MAX_PARTS))
        if "encrypted-package" in archive.namelist():
            raise DeckError(_("This file has a password. Save it again with no password."))
        if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
            raise ValueError("neither .xlsx nor .ods")
        for part in sorted(parts, key=lambda part: basename(part.filename) not in ("styles.xml", "sharedStrings.xml")):
            with archive.open(part) as stream:
                # Reading to the end makes zipfile catch a part that understates its size.
                content = stream.read(part.file_size + 1)
            if content.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"<") and not part.filename.endswith((".vml", ".svg")):
                walk.part(basename(part.filename), content)
    parts_of = {name: walk.targets.get(link, "") for name, link in walk.links.items()}
    return {name: replace(walk.marks[part], part=part) for name, part in parts_of.items()} or walk.marks


class _Walk:
    def __init__(self) -> None:
        self.marks: defaultdict[str, Marks] = defaultdict(Marks)  # by part in an .xlsx, by tab in an .ods
        self.links: dict[str, str] = {}  # tab name to relationship
        self.targets: dict[str, str] = {}  # relationship to part
        self._shared: list[int] = []  # the length of each shared string
        self._all_letters = 0
        self._percent_formats, self._styles = {"9", "10"}, list[str]()
        self._tab = self._text = ""
        self._cell: dict[str, str] | None = None
        self._row = self._column = self._cells = 0
        self._rows = self._columns = 1  # how often an .ods repeats this row and this cell

    def part(self, name: str, content: bytes) -> None:
        self._tab, self._row, self._column, self._cell = name, 0, 0, None
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._letters, self._entity
        parser.Parse(content, True)

    def _entity(self, *declaration: object) -> None:
        raise ValueError("no spreadsheet declares entities")

    def _start(self, tag: str, prefixed: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        given = {name.rpartition(":")[2]: value for name, value in prefixed.items()}
        if tag == "sheet" and "id" in given:
            self.links[given.get("name", "")] = given["id"]
        elif tag == "Relationship" and self._tab == "workbook.xml.rels":
            self.targets[given.get("Id", "")] = basename(given.get("Target", ""))
        elif tag == "table" and "table:name" in prefixed:
            self._tab, self._row = given.get("name", ""), 0
        elif tag == "row" and self._cell is None:
            self._row, self._column = int(given.get("r", self._row + 1)), 0
        elif tag == "table-row":
            self._rows = abs(int(given.get("number-rows-repeated", 1)))
            self._row, self._column = self._row + self._rows, 0
        elif tag == "c":
            self._column += 1
            if "r" in given:
                if not re.fullmatch(r"[A-Za-z]{1,3}\d+", given["r"]):  # xlsxwriter would take it for A1
                    raise ValueError(given["r"])
                self._row, self._column = (index + 1 for index in xl_cell_to_rowcol(given["r"].upper()))
            self._cell, self._text = given, ""
        elif tag in _ODS_CELLS:
            self._columns = abs(int(given.get("number-columns-repeated", 1)))
            self._column += self._columns
            self._cell, self._text = given, given.get("string-value", "")
            if "number-rows-spanned" in given:
                self.marks[self._tab].merged.append(
                    (self._row - 1, self._column - 1, int(given["number-rows-spanned"]))
                )
        elif tag == "numFmt" and given.get("formatCode", "").endswith("0%"):
            self._percent_formats.add(given.get("numFmtId", ""))
        elif tag == "cellXfs":
            self._styles.clear()
        elif tag == "xf":
            self._styles.append(given.get("numFmtId", ""))
        elif tag == "si":  # a shared string, which is copied into every cell that uses it
            self._cell, self._text = {}, ""
        elif self._cell is not None:
            self._within(tag, given, self._cell)

    def _within(self, tag: str, given: dict[str, str], cell: dict[str, str]) -> None:
        if tag == "s":  # a run of spaces
            check_extent(0, 0, 0, spaces := int(given.get("c", 1)))
            self._letters(" " * spaces)
        elif tag == "v":  # a formula's result takes the formula's place
            cell["formula"], self._text = self._text, ""
            cell["filled"] = ""
        elif tag == "image" and "href" in given:
            self.marks[self._tab].pictures.setdefault((self._row - 1, self._column - 1), given["href"])
        elif tag in ("f", "is"):
            cell["filled"] = ""

    def _letters(self, letters: str) -> None:
        if self._cell is not None:
            self._text += letters
            check_extent(0, 0, 0, len(self._text))

    def _end(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        if self._cell is None or tag not in ("c", "si", *_ODS_CELLS):
            return
        cell, self._cell = self._cell, None
        if tag == "si":
            self._shared.append(len(self._text))
        if tag == "si" or not (self._text.strip() or cell.keys() & {"filled", "value-type", "value", "formula"}):
            return
        self._cells += self._rows * self._columns
        shared = self._shared[(at := int(self._text)) : at + 1] if cell.get("t") == "s" and self._text else ()
        self._all_letters += self._rows * self._columns * (len(self._text) + sum(shared))
        check_extent(self._row, self._column, self._cells, self._all_letters)
        style = self._styles[(at := int(cell.get("s", 0))) : at + 1]
        if cell.get("value-type") == "percentage" or self._percent_formats.intersection(style):
            rows, columns = range(self._row - self._rows, self._row), range(self._column - self._columns, self._column)
            self.marks[self._tab].percentages.update(product(rows, columns))
        never_worked_out = tag == "c" and cell.get("formula", "").strip() and not self._text and cell.get("t") != "str"
        if never_worked_out or cell.get("t") == "e" or cell.get("value-type") == "error":
            self.marks[self._tab].failed[self._row - 1, self._column - 1] = self._text or f"={cell.get('formula', '')}"
