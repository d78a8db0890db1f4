"""The units that people type, in English and Spanish. Converting between them is pint's job."""

import re
from fractions import Fraction
from functools import cache
from typing import Any

from game.decks.sheets.cells import folded

PERCENT = "percent"
# By pint's name. A word also counts with "s" or "es" after it. pint's own list would take "points" for a length.
_SPELLINGS = {
    "microgram": "μg mcg microgram microgramo",
    "milligram": "mg milligram miligramo",
    "gram": "g gr gm gram gramme gramo",
    "kilogram": "kg kilo kilogram kilogramme kilogramo",
    "metric_ton": "t tonne tonelada",
    "short_ton": "ton",
    "ounce": "oz ounce onza",
    "pound": "lb pound libra",
    "stone": "st stone",
    "micrometer": "μm micron micra",
    "millimeter": "mm millimeter millimetre milimetro",
    "centimeter": "cm centimeter centimetre centimetro",
    "decimeter": "dm decimeter decimetre decimetro",
    "meter": "m mt meter metre metro",
    "kilometer": "km kilometer kilometre kilometro",
    "inch": 'in inch pulgada pulg "',
    "foot": "ft foot feet pie '",
    "yard": "yd yard yarda",
    "mile": "mi mile milla",
    "millisecond": "ms millisecond milisegundo",
    "second": "s sec second seg segundo",
    "minute": "min minute minuto",
    "hour": "h hr hour hora",
    "day": "d day dia",
    "week": "wk week sem semana",
    "month": "mo mth month mes",
    "year": "y yr year ano",
    "decade": "decade decada",
    "century": "century centuries siglo",
    "mile / hour": "mph",
    "kilometer / hour": "kph kmh kmph",
    "foot / second": "fps",
    "knot": "kn kt knot nudo",
    PERCENT: "% percent porciento",
}
_UNITS = {
    word + ending: name.replace("decade", "decayear")
    for ending in ("es", "s", "")
    for name, words in _SPELLINGS.items()
    for word in words.split()
}
_PER = re.compile(r" ?/ ?| (?:per|por|an?|al|a la|each) ")


def unit_of(words: str) -> str:
    """pint's name for the unit that these words begin with, as "m" does in "m long"; empty if there is none."""
    words = re.sub(r"^(?:metric ton|toneladas? metrica)s?", "t", words.replace(".", "").strip())
    words = re.sub(r"^(?:per cent|por ciento)", "%", words.removeprefix("de "))
    top, bottom, *_others = (part.partition(" ")[0] for part in (*_PER.split(words), ""))
    if top not in _UNITS:
        return ""
    return f"{_UNITS[top]} / {_UNITS[bottom]}" if bottom in _UNITS else _UNITS[top]


def heading_unit(heading: str) -> str:
    """As in "Weight (kg)", "Weight in kg" and "weight_kg"; but "Eggs per year" has none."""
    plain = folded(heading).replace("_", " ")
    if bracketed := re.search(r"[(\[](?:in |en )?([^)\]]+)", plain):
        return unit_of(bracketed[1])
    last = re.search(rf"([^\s,/]+(?:(?:{_PER.pattern})\S+)?)$", plain)
    return unit_of(last[1]) if last else ""


@cache
def registry() -> Any:
    """In fractions, so that 12 inches are exactly a foot."""
    from pint import UnitRegistry  # most decks need no conversion, and this takes half a second

    return UnitRegistry(non_int_type=Fraction)


@cache
def size_of(unit: str) -> tuple[Fraction, str]:
    """In the base unit of what it measures, and that unit."""
    base = registry().Quantity(Fraction(1), unit).to_root_units()
    return Fraction(base.magnitude), str(base.units)


def is_another_unit(label: str) -> bool:
    """Such as litres or degrees, which cannot be compared as if they were a count."""
    return not label.replace(" ", "").isalpha() or (len(label) > 1 and label in registry()) or len(label) < 3
