"""Languages as people name them in a heading or a file's name: "es", "es-MX", "Spanish" or "español"."""

import re
from functools import cache

from game.decks.sheets.cells import folded
from game.language.translation import N_, _, languages

# Those that the game lacks are here so that a warning can say why they are left out.
_NAMES = {
    "en": "english ingles eng ing",
    "es": "spanish espanol castellano spa esp sp",
    "ar": "arabic arabe",
    "ca": "catalan catala",
    "de": "german aleman deutsch",
    "fr": "french frances francais",
    "hi": "hindi",
    "it": "italian italiano",
    "ja": "japanese japones",
    "ko": "korean coreano",
    "nl": "dutch neerlandes nederlands",
    "pl": "polish polaco polski",
    "pt": "portuguese portugues",
    "ru": "russian ruso",
    "tl": "tagalog tagalo filipino",
    "vi": "vietnamese vietnamita",
    "zh": "chinese chino mandarin",
}
_REGION = "(?: (?:us|gb|uk|ca|mx|es|419|br|cn))?"
_LABELS = {"en": N_("English"), "es": N_("Spanish")}


def plain_words(words: str) -> str:
    """Without letter case, accents or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", folded(words[:300])))


@cache
def _codes() -> dict[str, str]:
    known = {name: code for code, names in _NAMES.items() for name in (code, *names.split())}
    return known | {plain_words(code): code for code in languages()}


@cache
def _patterns() -> tuple[re.Pattern[str], ...]:
    language = f"(?P<language>{'|'.join(_codes())}){_REGION}"
    forms = ("(?P<rest>){}", "(?P<rest>.+?) (?:in |en )?{}", "{} (?P<rest>.+)")
    return tuple(re.compile(form.format(language)) for form in forms)


def split_language(words: str) -> tuple[str, str]:
    """The other words, made plain, and the code of any language that is named before or after them."""
    plain = plain_words(words)
    found = next(filter(None, (pattern.fullmatch(plain) for pattern in _patterns())), None)
    return (found["rest"], _codes()[found["language"]]) if found else (plain, "")


def language_named(words: str) -> str:
    """Its code, if the words name a language and say nothing else."""
    rest, language = split_language(words)
    return "" if rest else language


def language_label(language: str) -> str:
    return _(_LABELS.get(language, language))


def lacking(language: str) -> str:
    return _('The game has no language called "{language}", so this is left out.').format(language=language)
