"""Where a token looks at home on a panorama. Places and sizes are fractions of the picture."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot

from game.games.cascadia.state.pieces import ANIMALS
from game.state.session import Place
from game.storage.journal_values import Arrangement

# The heights at which each kind's centre may stand.
_GROUND = (0.6, 0.71)
_HEIGHTS = {
    "hawk": (0.24,),
    "mountain": (0.44,),
    "forest": (0.5, 0.58),
    "salmon": (0.82,),
    "river": (0.7,),
    "wetland": (0.72,),
}
_ACROSS = sorted((step / 24 for step in range(3, 22)), key=lambda x: abs(x - 0.48))
_CLEAR = 0.3  # of the picture's height, between two tokens


def token_size(kind: str) -> float:
    return 0.21 if kind in ANIMALS else 0.28


def depth(kind: str, height: float) -> tuple[bool, float]:
    """The order of drawing. No habitat hides an animal."""
    return kind in ANIMALS, height


def good_place(kind: str, taken: Sequence[Place]) -> Place:
    """Clear of the others."""

    def room(place: Place) -> float:
        return min([_CLEAR, *(hypot(2 * (place[0] - x), place[1] - y) for x, y in taken)])

    return max(((x, y) for x in _ACROSS for y in _HEIGHTS.get(kind, _GROUND)), key=room)


@lru_cache(maxsize=16)
def places_for(kinds: tuple[str, ...], chosen: tuple[Place, ...]) -> tuple[Place, ...]:
    """The places that the player chose, then good ones for the remaining tokens."""
    places = list(chosen[: len(kinds)])
    for kind in kinds[len(places) :]:
        places.append(good_place(kind, places))
    return tuple(places)


def arrangement(panorama: str, kinds: tuple[str, ...], chosen: tuple[Place, ...]) -> Arrangement:
    tokens = sorted(zip(kinds, places_for(kinds, chosen), strict=True), key=lambda token: depth(token[0], token[1][1]))
    return Arrangement(panorama, tuple((kind, x, y, token_size(kind)) for kind, (x, y) in tokens))
