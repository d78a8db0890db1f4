"""A few of a deck's cards, spread out."""

from collections.abc import Sequence

from game.art.card_frame import CARD_ASPECT
from game.art.geometry import Box
from game.art.picture import Picture
from game.decks.art.faces import CardBack, CardFace
from game.decks.cards import Deck
from game.engine.canvas import Canvas
from game.language.translation import current_language


def draw_fan(ui: Canvas, room: Box, deck: Deck | None, spread: float) -> None:
    """With no cards to show, a card's back."""
    faces = (
        [CardFace(card, deck.categories, current_language(), icons=deck.icons) for card in deck.cards[:3]]
        if deck
        else []
    )
    cards: Sequence[Picture] = faces or [CardBack()]
    middle = room.fit(CARD_ASPECT)
    step = min(middle.w * spread, (room.w - middle.w * 0.88) / 2)
    for card, side in reversed(list(zip(cards, (0, -1, 1), strict=False))):
        ui.picture(card, middle.scaled(0.88 if side else 1).moved(side * step, 0))
