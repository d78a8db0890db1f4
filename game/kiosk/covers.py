"""The card games' covers, with a museum's own animals on them."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from game.art.card_frame import CARD_ASPECT
from game.art.geometry import Box
from game.art.picture import Drawing, Picture
from game.art.stumps import ROUNDNESS, StumpPart
from game.decks.art.faces import CardFace
from game.decks.art.portrait import portrait_sources
from game.decks.art.standing import figure_for
from game.decks.cards import Card

_FAN = ((-0.21, 13), (0.21, -13), (0, 0))  # each card's offset in widths, and its tilt
_PODIUM = ((0.18, 2), (0.82, 1), (0.5, 4))  # how far across each stump stands, and its rings
_RING, _STUMP, _ANIMAL = 0.095, 0.27, 0.37  # of the height, the width and the width


@dataclass(frozen=True)
class _Cover:
    cards: tuple[Card, ...]

    def sources(self) -> tuple[Path, ...]:
        return tuple(path for card in self.cards for path in portrait_sources(card))


@dataclass(frozen=True)
class OwnCards(_Cover):
    categories: tuple[str, ...]
    icons: tuple[str, ...]
    language: str

    def draw(self, width: int, height: int) -> Image.Image:
        image, tall = Image.new("RGBA", (width, height)), 0.78 * height
        for card, (aside, tilt) in zip(self.cards[::-1], _FAN, strict=False):
            face = CardFace(card, self.categories, self.language, icons=self.icons)
            tilted = face.draw(round(2 * tall * CARD_ASPECT), round(2 * tall)).rotate(
                tilt, Image.Resampling.BICUBIC, True
            )
            tilted = tilted.resize((tilted.width // 2, tilted.height // 2), Image.Resampling.LANCZOS)
            image.alpha_composite(tilted, (round(width * (0.5 + aside) - tilted.width / 2), height - tilted.height))
        return image


@dataclass(frozen=True)
class OwnChampions(_Cover):
    def draw(self, width: int, height: int) -> Image.Image:
        image = Image.new("RGBA", (width, height))

        def lay(picture: Picture, box: Box) -> None:
            drawn = picture.draw(max(round(box.w), 1), max(round(box.h), 1))
            image.alpha_composite(drawn, (round(box.x), round(box.y)))

        stump, ring, animal = _STUMP * width, _RING * height, _ANIMAL * width
        curve = ROUNDNESS * stump
        for card, (across, rings) in zip(self.cards, _PODIUM, strict=False):
            x, top = across * width, height - 2 * curve - rings * ring
            for number in reversed(range(rings)):
                lay(
                    StumpPart("pale ring" if number % 2 else "ring"),
                    Box(x - stump / 2, top + number * ring, stump, ring + curve),
                )
            lay(StumpPart("top"), Box.around((x, top), stump, 2 * curve))
            lay(figure_for(card), Box(x - animal / 2, top - 0.76 * animal, animal, 0.8 * animal))
        lay(Drawing("props/crown"), Box.around((width / 2, 0.72 * height), 0.6 * stump))
        return image
