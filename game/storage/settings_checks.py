"""Checks the values of a parsed settings file: keeps those that are allowed, and lists the others as problems."""

import datetime
import os.path
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from game.storage.pin_hash import is_hash, is_pin
from game.storage.settings_repair import FILE_NAME, QUOTES
from game.storage.settings_values import DEFAULTS, FORMAT, LINES, TYPES, SettingProblem

Reader = Callable[[Any], Any]  # raises ValueError for a value that it does not take
_SWITCHES = dict.fromkeys(("true", "yes", "on", "1", "sí", "si"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


def checked(
    document: dict[str, Any], folder: Path, languages: tuple[str, ...], games: tuple[str, ...]
) -> tuple[dict[str, Any], list[SettingProblem]]:
    """The usable values by name, and what is wrong with the others. A PIN in the clear is "kiosk.new_pin"."""
    given = dict(document)
    if isinstance(given.get("kiosk"), dict):
        given |= {f"kiosk.{key}": value for key, value in given.pop("kiosk").items()}
    if is_pin(str(given.get("kiosk.pin"))):  # typed on the line next to the right one
        clear = given.pop("kiosk.pin")
        given["kiosk.new_pin"] = given.get("kiosk.new_pin") or clear
    readers = _readers(languages, games)
    values, problems = {}, []
    for name, value in given.items():
        if name not in TYPES:
            problems.append(SettingProblem("unknown", name))
            continue
        try:
            values[name] = _converted(name, value, readers.get(name, _word))
        except (ValueError, msgspec.ValidationError):
            shown = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
            problems.append(SettingProblem("invalid", name, "" if name.endswith("pin") else shown[:60]))
    if values.pop("format", FORMAT) > FORMAT:
        problems.append(SettingProblem("newer", FILE_NAME))
    return values, problems + _drop_half_hours(values) + _drop_absent_files(values, folder)


def _converted(name: str, value: object, read: Reader) -> Any:
    """msgspec checks the type, range and choices. It knows one spelling of each value, so that is found first."""
    default = FORMAT if name == "format" else DEFAULTS.get(name)
    if isinstance(default, bool):
        value = _SWITCHES.get(str(value).strip().lower())
    elif isinstance(default, int):
        value = float(_text(value))
    elif isinstance(default, tuple):
        items = [read(item) for item in _list(value)]
        value = items if name == "learned" else list(dict.fromkeys(items))
    else:
        value = read(value)
    return msgspec.convert(value, TYPES[name], strict=False)


def _readers(languages: tuple[str, ...], games: tuple[str, ...]) -> dict[str, Reader]:
    """For text that is not one of the words in its setting's type. A list's reader is given each item."""
    return {
        "language": partial(_choice, languages),
        "learned": _text,
        "kiosk.games": partial(_choice, games),
        "kiosk.decks": _deck,
        "kiosk.languages": partial(_choice, languages),
        "kiosk.opens": _time,
        "kiosk.closes": _time,
        "kiosk.logo": _text,
        **dict.fromkeys(LINES, lambda value: " ".join(_text(value).split())),
        "kiosk.pin": partial(_empty_or, is_hash),
        "kiosk.new_pin": partial(_empty_or, is_pin),
    }


def _drop_half_hours(values: dict[str, Any]) -> list[SettingProblem]:
    """One time without the other says nothing about when to close."""
    for name, other in (("kiosk.opens", "kiosk.closes"), ("kiosk.closes", "kiosk.opens")):
        if values.get(name) and not values.get(other):
            return [SettingProblem("invalid", name, values.pop(name))]
    return []


def _drop_absent_files(values: dict[str, Any], folder: Path) -> list[SettingProblem]:
    # Unlike Path's methods, these answer False for a name that is too long or not permitted.
    is_file, is_folder = os.path.isfile, os.path.isdir
    problems = []
    if values.get("kiosk.logo") and not is_file(folder / values["kiosk.logo"]):
        problems.append(SettingProblem("not-found", "kiosk.logo", values.pop("kiosk.logo")))
    decks = values.pop("kiosk.decks", ())
    if present := tuple(deck for deck in decks if deck == "built-in" or is_folder(folder / "decks" / deck)):
        values["kiosk.decks"] = present
    return problems + [SettingProblem("not-found", "kiosk.decks", deck) for deck in decks if deck not in present]


def _text(value: object) -> str:
    if isinstance(value, list | dict | bool):
        raise ValueError
    return str(value).strip()


def _word(value: object) -> str:
    return re.sub(r"[\s_]+", "-", _text(value).lower())


def _choice(choices: tuple[str, ...], value: object) -> str:
    return choices[[_word(choice) for choice in choices].index(_word(value))]


def _list(value: object) -> tuple[str, ...]:
    if isinstance(value, list):
        return tuple(_text(item) for item in value)
    items = (item.strip(QUOTES + "[] \t") for item in re.split("[,;]", _text(value)))
    return tuple(item for item in items if item)


def _deck(name: str) -> str:
    if not name.strip(".") or re.search(r"[/\\]", name):
        raise ValueError
    return "built-in" if _word(name) == "built-in" else name


def _time(value: object) -> str:
    if isinstance(value, datetime.time):
        return f"{value:%H:%M}"
    if not (text := _text(value).lower()):
        return ""
    parts = re.fullmatch(r"([0-9]{1,2})(?:[:.h]([0-5][0-9])(?::00)?)?\s*(?:([ap])\.? ?m\.?)?", text)
    # A bare 5 could be morning or afternoon.
    if not parts or not (parts[2] or parts[3]):
        raise ValueError
    hour, minute = int(parts[1]), int(parts[2] or 0)
    if parts[3]:
        if not 1 <= hour <= 12:
            raise ValueError
        hour = hour % 12 + (12 if parts[3] == "p" else 0)
    return f"{datetime.time(0 if (hour, minute) == (24, 0) else hour, minute):%H:%M}"


def _empty_or(is_valid: Callable[[str], bool], value: object) -> str:
    if (text := _text(value)) and not is_valid(text):
        raise ValueError
    return text
