"""What the people at the table may choose and do. The defaults are a family's."""

from dataclasses import dataclass

from game.play.game import Game


@dataclass(frozen=True)
class Offer:
    games: tuple[Game, ...]
    set_up: bool = True  # may choose seats, names and rules, and take a lesson
    brisk: bool = False  # others may be waiting, so a game for several people has fewer ceremonies
    saves: bool = True  # may leave a game and find it again
    journals: bool = True  # are remembered, and so may walk a trail
    files: bool = True  # may keep a postcard, and mend a deck
    lock: bool = True  # must ask a grown-up before changing the settings
    computer: bool = True  # may change the window, set up a museum, and quit
