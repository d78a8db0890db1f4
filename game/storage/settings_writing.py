"""Makes the text to save: a new settings file, or an existing one with values changed in place."""

from typing import Any

_TEMPLATE = """\
# Conifer Table's settings. Save your changes, then start the game again.
# Your own comments are kept. A mistake costs only its own setting.
format = 1

# "en" or "es"
language = "en"
# From 0 (silent) to 10
voice_volume = 8
effects_volume = 6
nature_volume = 4
# true or false
reduced_motion = false
larger_text = false
hints = true
fullscreen = false
# How quickly computer players move: "slow", "normal" or "fast"
pace = "normal"

# "auto" uses a graphics card if there is one. "surfaces" never does, and "renderer" always tries.
painter = "auto"
# Lessons that have been offered. Empty the list to be offered them again.
learned = []

[kiosk]
# true starts the game locked and full screen, for a museum. Only false undoes it.
enabled = false
# To set the staff PIN, type 4 to 8 digits between the quotes of new_pin.
# The next start moves it to the line below, in a scrambled form.
new_pin = ""
pin = ""
# One or more of {games}
games = [{games}]
# One or both of "alone" and "together"
modes = ["alone", "together"]
# One or both of "short" and "full". The first is the default.
lengths = ["short"]
# "built-in", or names of folders in the decks folder beside this file. The first is the default.
decks = ["built-in"]
# Seconds without a touch before the countdown to a reset, from 5 to 3600
idle_seconds = 60
# One or both of "en" and "es". The first is the default.
languages = ["en", "es"]
# The loudest that a visitor can make it, from 0 to 10
volume_ceiling = 8
# On the 24-hour clock, such as "09:30" and "17:00". Leave both empty to stay open.
opens = ""
closes = ""
# "standard", "low-reach" (controls in the lower half) or "table" (facing each side)
layout = "standard"
# A picture beside this file, such as "logo.png", or its whole path
logo = ""
# A line to welcome visitors, and one to send them on their way
welcome = ""
closing = ""
# The same for one language, in place of the lines above
welcome_en = ""
welcome_es = ""
closing_en = ""
closing_es = ""
# Which screen to fill, counting from 1
screen = 1
"""


def template(games: tuple[str, ...]) -> str:
    """A new file: every setting at its default, with a comment that gives its choices."""
    return _TEMPLATE.format(games=", ".join(f'"{game}"' for game in games))


def edited(text: str, changes: dict[str, Any]) -> str:
    """Valid TOML with these values, by name, and everything else as it was."""
    import tomlkit  # slow to import, and most starts write nothing

    document = tomlkit.parse(text)
    for name, value in changes.items():
        table, _, key = name.rpartition(".")
        if table and table not in document:
            document[table] = tomlkit.table()
        holder: Any = document[table] if table else document
        holder[key] = list(value) if isinstance(value, tuple) else value
    return document.as_string()
