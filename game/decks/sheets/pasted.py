"""Pictures that were pasted over or into an .xlsx's cells. The survey has already passed its XML."""

from collections.abc import Iterator
from posixpath import basename, dirname, join, normpath
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from xlsxwriter.utility import xl_cell_to_rowcol  # type: ignore[import-untyped]

Place = tuple[int, int]  # row and column
_TO_A_POINT, _USUAL_ROW = 12_700, "15"


def pasted_pictures(archive: ZipFile, tab_part: str) -> dict[Place, str]:
    """The part that holds each."""
    names = archive.namelist()
    path = f"xl/worksheets/{tab_part}"
    if path not in names or not any(name.startswith("xl/media/") for name in names):
        return {}
    tab = fromstring(archive.read(path))
    found = (*_over_cells(archive, path, tab), *_in_cells(archive, tab))
    return {place: part for place, part in found if part in names}


def _links(archive: ZipFile, path: str) -> dict[str, str]:
    listed = f"{dirname(path)}/_rels/{basename(path)}.rels"
    links = fromstring(archive.read(listed)) if listed in archive.namelist() else ()
    return {link.get("Id", ""): normpath(join(dirname(path), link.get("Target", ""))).lstrip("/") for link in links}


def _link(element: Element) -> str:
    return next((value for name, value in element.items() if name.endswith(("}id", "}embed"))), "")


def _over_cells(archive: ZipFile, path: str, tab: Element) -> Iterator[tuple[Place, str]]:
    """Each belongs to the row under its middle, since few are dropped exactly on a corner."""
    usual = next((each.get("defaultRowHeight") for each in tab.iterfind("{*}sheetFormatPr")), None) or _USUAL_ROW
    heights = {int(row.get("r", 0)) - 1: row.get("ht") for row in tab.iterfind(".//{*}row")}

    def height(row: int) -> float:
        return max(float(heights.get(row) or usual), 1) * _TO_A_POINT

    def corner(anchor: Element, name: str) -> tuple[float, int]:
        row, down, column = (int(anchor.findtext(f"{{*}}{name}/{{*}}{part}") or 0) for part in ("row", "rowOff", "col"))
        return row + down / height(row), column

    for drawing in tab.iterfind("{*}drawing"):
        part = _links(archive, path)[_link(drawing)]
        links = _links(archive, part)
        for anchor in fromstring(archive.read(part)):
            if (picture := anchor.find(".//{*}blip")) is not None:
                (top, column), size = corner(anchor, "from"), anchor.find("{*}ext")
                bottom = corner(anchor, "to")[0] if size is None else top + int(size.get("cy", 0)) / height(int(top))
                # One that was never shrunk to fit hangs down from its row.
                yield (
                    (int((top + bottom) / 2 if bottom - top < 2 else top + 0.3), column),
                    links.get(_link(picture), ""),
                )


def _in_cells(archive: ZipFile, tab: Element) -> Iterator[tuple[Place, str]]:
    """A cell leads through three lists to its picture."""
    listed = "xl/richData/richValueRel.xml"
    if listed not in archive.namelist():
        return
    links, notes = _links(archive, listed), fromstring(archive.read("xl/metadata.xml"))
    parts = [links.get(_link(each), "") for each in fromstring(archive.read(listed))]
    values = [value.findtext("{*}v") or "" for value in fromstring(archive.read("xl/richData/rdrichvalue.xml"))]
    blocks = [int(block.get("i", 0)) for block in notes.iterfind(".//{*}rvb")]
    cells = [int(each.get("v", 0)) for each in notes.iterfind("{*}valueMetadata//{*}rc")]
    for cell in tab.iterfind(".//{*}c[@vm]"):
        value = values[blocks[cells[int(cell.get("vm", 1)) - 1]]]
        if value.isdecimal() and int(value) < len(parts):
            yield xl_cell_to_rowcol(cell.get("r", "")), parts[int(value)]
