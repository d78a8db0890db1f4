"""What a finished game adds to its players' journals, win or lose."""

from random import Random
from typing import Any

from game.play.screens import Screens
from game.state.session import Session
from game.storage.journal_values import Arrangement


def reward(screens: Screens[Any]) -> dict[int, str]:
    """Returns the new stickers, by seat. A picture that is rearranged afterwards changes in the journal too."""
    journals, session = screens.services.journals, screens.session
    seats = {number: seat for number, seat in enumerate(session.seats) if journals.keeps(seat)}
    kept: dict[int, Arrangement] = {}
    save = session.on_change

    def keep_pictures() -> None:
        for number, seat in seats.items():
            if (picture := screens.picture(number)) and picture.pieces and picture != kept.get(number):
                journals.keep_picture(seat, picture, kept.get(number))
                kept[number] = picture

    def changed(session: Session[Any]) -> None:
        save(session)
        keep_pictures()

    rng = Random(" ".join(session.moves))  # not the dealer's, so that a seed deals the same games to anyone
    stickers = {number: journals.stick_any(seat, screens.animals_met(number), rng) for number, seat in seats.items()}
    keep_pictures()
    session.on_change = changed
    return {number: animal for number, animal in stickers.items() if animal}
