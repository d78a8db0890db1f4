"""Each category's icon and colour, for children who cannot read its name yet."""

import unicodedata
from functools import lru_cache
from itertools import zip_longest

from game.language.translation import N_, _, in_language, languages

# By icon: the name on our own cards, the colour, and other names that a teacher might give it.
_OURS = {
    "rarity": (N_("Rarity"), "#6a43a8", "rare, rareness, scarcity, rareza, raro, escasez"),
    "predator": (N_("Predator"), "#b93a0b", "predation, hunter, hunting, depredador, depredación, cazador, caza"),
    "size": (N_("Size"), "#1764ab", "weight, mass, body size, tamaño, talla, peso"),
    "lifespan": (
        N_("Lifespan"),
        "#1f6b43",
        "life, age, longevity, lifetime, life expectancy, vida, edad, longevidad, años de vida, esperanza de vida",
    ),
    "babies": (N_("Babies"), "#8f5a00", "young, offspring, eggs, litter, litter size, crías, bebés, huevos, camada"),
}
# These have no colour of their own.
_MORE = {
    "speed": "speed, top speed, fast, fastness, velocidad, velocidad máxima, rapidez",
    "length": "length, body length, wingspan, longitud, largo, envergadura",
    "height": "height, tallness, jump, jumping, altura, estatura, salto",
    "strength": "strength, power, attack, energy, fuerza, poder, ataque, energía",
    "sleep": "sleep, sleepiness, sueño",
    "cuteness": "cuteness, cute, friendliness, kindness, ternura, simpatía",
}
ICONS = (*_OURS, *_MORE, *(f"shape-{number}" for number in range(6)))
OFFERED = ICONS[:-2]  # the last shapes, a heart and a moon, look like two of the others
_SPARE_COLOURS = ("#0b6e75", "#b0246e", "#46506e", *(colour for _name, colour, _synonyms in _OURS.values()))


def category_look(categories: tuple[str, ...], index: int, chosen: tuple[str, ...] = ()) -> tuple[str, str]:
    return category_looks(categories, chosen)[index]


@lru_cache(maxsize=64)
def category_looks(categories: tuple[str, ...], chosen: tuple[str, ...] = ()) -> tuple[tuple[str, str], ...]:
    """The name of each one's drawing, and its colour. No two categories of a deck share either."""
    icons: list[str | None] = []
    for category, choice in zip_longest(categories, chosen[: len(categories)]):
        icon = choice if choice in ICONS else _icon(category)
        icons.append(None if icon in icons or (icon != choice and icon in chosen) else icon)
    shapes = (icon for icon in ICONS if icon.startswith("shape") and icon not in icons)
    names = [icon or next(shapes) for icon in icons]
    taken = {_OURS[name][1] for name in names if name in _OURS}
    spare = (colour for colour in _SPARE_COLOURS if colour not in taken)
    return tuple((f"categories/{name}", _OURS[name][1] if name in _OURS else next(spare)) for name in names)


@lru_cache(maxsize=64)
def _icon(category: str) -> str | None:
    wanted = _plain(category.partition("(")[0])
    for icon, (name, _colour, synonyms) in _OURS.items():
        names = synonyms.split(",")
        for language in languages():
            with in_language(language):
                names.append(_(name))
        if wanted in map(_plain, names):
            return icon
    return next((icon for icon, synonyms in _MORE.items() if wanted in map(_plain, synonyms.split(","))), None)


def _plain(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
