"""Declares each setting, with its default and the values that it takes, and the problems that a file can have."""

from dataclasses import dataclass, fields
from typing import Annotated, Any, Literal

from msgspec import Meta

FORMAT = 1
_Volume = Annotated[int, Meta(ge=0, le=10)]
_NOT_EMPTY = Meta(min_length=1)


@dataclass(frozen=True)
class KioskSettings:
    enabled: bool = False
    games: Annotated[tuple[str, ...], _NOT_EMPTY] = ()  # loading fills in every game, unless the file chooses
    modes: Annotated[tuple[Literal["alone", "together"], ...], _NOT_EMPTY] = ("alone", "together")
    lengths: Annotated[tuple[Literal["short", "full"], ...], _NOT_EMPTY] = ("short",)
    decks: Annotated[tuple[str, ...], _NOT_EMPTY] = ("built-in",)
    idle_seconds: Annotated[int, Meta(ge=5, le=3600)] = 60
    languages: Annotated[tuple[str, ...], _NOT_EMPTY] = ("en", "es")
    volume_ceiling: _Volume = 8
    opens: str = ""
    closes: str = ""
    layout: Literal["standard", "low-reach", "table"] = "standard"
    logo: str = ""  # absolute, or relative to the data folder
    welcome: str = ""
    pin: str = ""  # a hash
    screen: Annotated[int, Meta(ge=1, le=8)] = 1
    welcome_en: str = ""
    welcome_es: str = ""
    closing: str = ""
    closing_en: str = ""
    closing_es: str = ""

    def line(self, name: str, language: str) -> str:
        """The welcome or the closing line: this language's own, or the one for all, or another language's."""
        keys = (f"{name}_{language}", name, *(f"{name}_{other}" for other in self.languages))
        return next(filter(None, (getattr(self, key, "") for key in keys)), "")


@dataclass(frozen=True)
class Settings:
    language: str = "en"
    voice_volume: _Volume = 8
    effects_volume: _Volume = 6
    reduced_motion: bool = False
    larger_text: bool = False
    pace: Literal["slow", "normal", "fast"] = "normal"
    hints: bool = True
    fullscreen: bool = False
    learned: tuple[str, ...] = ()
    kiosk: KioskSettings = KioskSettings()
    nature_volume: _Volume = 4
    painter: Literal["auto", "surfaces", "renderer"] = "auto"


@dataclass(frozen=True)
class SettingProblem:
    """A mistake in the file. It holds no sentence, so that a screen can word it in any language."""

    kind: Literal[
        "unknown",  # no setting has this name
        "invalid",  # `value` is not allowed
        "repeated",  # the setting is given twice
        "not-found",  # `value` names a deck or a logo that is not there
        "line",  # line number `value` is not a setting
        "damaged",  # the file cannot be read, so a copy or the defaults are in use
        "newer",  # a later version wrote the file
        "restored",  # the setting was lost, and a copy supplied it
        "pin-in-clear",  # the disk refused to replace new_pin with its hash
    ]
    name: str  # a setting, such as "kiosk.opens", or the file
    value: str = ""


def flattened(settings: Settings) -> dict[str, Any]:
    """Each value by its name in the file: "pace", "kiosk.opens"."""
    family = {field.name: getattr(settings, field.name) for field in fields(settings) if field.name != "kiosk"}
    return family | {f"kiosk.{field.name}": getattr(settings.kiosk, field.name) for field in fields(settings.kiosk)}


def assembled(values: dict[str, Any]) -> Settings:
    kiosk = {name.removeprefix("kiosk."): value for name, value in values.items() if name.startswith("kiosk.")}
    return Settings(**{name: value for name, value in values.items() if "." not in name}, kiosk=KioskSettings(**kiosk))


DEFAULTS = flattened(Settings())
LINES = tuple(name for name in DEFAULTS if name.startswith(("kiosk.welcome", "kiosk.closing")))
# Every name that a file may give, with the values that it takes.
TYPES: dict[str, Any] = {
    **{field.name: field.type for field in fields(Settings) if field.name != "kiosk"},
    **{f"kiosk.{field.name}": field.type for field in fields(KioskSettings)},
    "format": Annotated[int, Meta(ge=1, le=10**9)],
    "kiosk.new_pin": str,
}
