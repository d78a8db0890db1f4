"""A start that can be won, with the fewest turns that win it."""

from typing import NamedTuple

from game.state.contract import Record


class Puzzle(NamedTuple):
    id: str  # journals keep it, so it never changes
    par: int
    record: Record
    solution: tuple[str, ...]
    region: str = ""  # of the trail
    animal: str = ""  # whose sticker it gives
    tip: str = ""  # the idea that it brings in
