"""What the people at the table may choose and do. The defaults are a family's."""

from dataclasses import dataclass

from game.play.game import Game


@dataclass(frozen=True)
class Offer:
    games: tuple[Game, ...]
    alone: bool = True  # one person, by themselves or with computer players
    together: bool = True
    lengths: tuple[str, ...] = ("full", "short")  # the first is the usual one
    decks: tuple[str, ...] | None = None  # by name, with "built-in" for ours; None for all
    names: bool = True  # may type a name
    saves: bool = True  # may leave a game and find it again
    journals: bool = True  # are remembered, and so may walk a trail
    files: bool = True  # may keep a postcard, and mend a deck
    lock: bool = True  # must ask a grown-up before changing the settings
    computer: bool = True  # may change the window, set up a museum, and quit
