"""The headings of a deck's sheet, and the row that holds them."""

import re
from collections.abc import Mapping
from functools import cache

from game.decks.sheets.category_names import split_heading
from game.decks.sheets.cells import Cell, Grid, folded, spellings, text
from game.decks.sheets.language_names import split_language
from game.language.translation import N_

NAME, SCIENTIFIC, ENDANGERED = N_("Name"), N_("Scientific name"), N_("Endangered")
PICTURE, FACT, CREDIT = N_("Picture"), N_("Fact"), N_("Credit")
RECORDED_AS = N_("Recorded as")  # the names that a card's recordings go by, where they are not its own
_ALSO = {
    NAME: ("common name", "animal name", "nombre", "nombre común"),
    SCIENTIFIC: ("latin name", "nombre científico"),
    ENDANGERED: ("en peligro", "en peligro de extinción", "amenazado", "amenazada"),
    PICTURE: ("pictures", "photo", "image", "imagen", "foto", "fotografía"),
    FACT: ("facts", "fun fact", "dato", "dato curioso", "curiosidad"),
    CREDIT: ("credits", "photo credit", "crédito", "créditos"),
    RECORDED_AS: (),
}


# These have the role only where no column is headed as above, and what they hold suits it.
_PERSON = (
    "(artist|student|pupil|child|kid|author|illustrator|photographer"
    "|alumn[oa]|estudiante|nin[oa]|autora?|artista|dibujante)"
)
_LOOSELY = {
    CREDIT: rf"{_PERSON}s?(name)?|(nameof|nombredel?)(the|la)?{_PERSON}|yourname|(drawn|made|created|photo|picture)?by"
    r"|whodrewit|(dibujado|hecho)por",
    SCIENTIFIC: r"(scientific|latin|binomial|cientifico).*",
    NAME: r"animal(e?s)?|species|especies?|creatures?|criaturas?|cards?|cartas?|title|titulo|characters?|personajes?"
    r"|(?!file|first|last|sur|user).+name|name(of|in|en).+|nombrede.+",
    ENDANGERED: r".*(endangered|threatened|enpeligro|amenazad).*"
    r"|(conservation|iucn)?status|iucn|atrisk|estado(deconservacion)?",
    PICTURE: r"(picture|photo|image|drawing)s?(file|name)*|file(name)?|dibujos?|archivo|imagenes|fotos",
    FACT: r".*facts?|descriptions?|descripcion|about|info(rmation|rmacion)?"
    r"|didyouknow|sabiasque|datos?.*|trivia|notes?|notas?",
}
CATEGORY, LEFT_OUT = "category", "left out"


def _key(heading: str) -> str:
    """Without a remark in brackets, as in "Endangered (1/0)", or a translation."""
    return re.sub(r"\(.*\)|[\s_\-?¿:*.'’]", "", folded(split_heading(heading[:200])[0]))


@cache
def _roles() -> dict[str, str]:
    return {_key(spelling): name for name, others in _ALSO.items() for spelling in spellings(name, others)}


def role(heading: Cell) -> str | None:
    """NAME, PICTURE and so on; None for a category."""
    return _roles().get(_key(text(heading)))


def loose_role(heading: Cell) -> str | None:
    key = _key(text(heading))
    return next((name for name, pattern in _LOOSELY.items() if re.fullmatch(pattern, key)), None)


def name_columns(row: Mapping[int, Cell]) -> list[int]:
    """Several, if blocks stand side by side."""
    if exact := [column for column, cell in row.items() if cell and role(cell) == NAME]:
        return exact
    loose = [column for column, cell in row.items() if cell and not role(cell) and loose_role(cell) == NAME]
    loose = loose or [column for column, cell in row.items() if cell and role(split_language(text(cell))[0]) == NAME]
    return [column for column in loose if _key(text(row[column])) == _key(text(row[loose[0]]))]


def filled(row: list[Cell]) -> int:
    return sum(bool(text(cell)) for cell in row)


def has_name(row: list[Cell]) -> bool:
    return bool(name_columns(dict(enumerate(row))))


def heading_row(grid: Grid) -> int | None:
    """The fullest row with a Name heading: a title above it may say "Name:" too."""
    named = [index for index, row in enumerate(grid) if has_name(row)]
    # An animal may be called Creature, but its row has numbers.
    return max(
        named,
        key=lambda index: sum(bool(text(cell)) and not text(cell)[0].isdigit() for cell in grid[index]),
        default=None,
    )
