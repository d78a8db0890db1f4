"""How long a kiosk's visits last, from the waking touch to the end of the goodbye, on the game's own clock.

The modelled visitor hears every line out, takes at least two seconds over each tap, turns each tile once, and skips
no animation.

python -m tools.visit_length [--deals 10] [--language es]
"""

import argparse
import os
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from game.app.games import game_names
from game.app.launch import Launch
from game.engine.sound import Sound
from game.language.speech import clip
from game.language.translation import current_language
from game.play.trail import PUZZLES
from game.selftest.hand import AppHand, open_app
from game.selftest.visits import arrive
from game.storage.folders import Folders

LONGEST = 240  # seconds
TAP = 2.0


@cache
def _seconds(path: Path) -> float:
    return pygame.Sound(path).get_length() if path.exists() else 0


def give_the_voice_the_games_clock(hand: AppHand) -> None:
    class TimedSound(Sound):
        until = 0.0

        def speak(self, sentences: Iterable[str]) -> None:
            self.until = hand.stage.time + sum(_seconds(clip(each, current_language())) for each in sentences)

        @property
        def speaking(self) -> bool:
            return hand.stage.time < self.until

    pygame.mixer.init()
    hand.stage.sound.__class__ = TimedSound


def visit(hand: AppHand, game: str, players: int) -> float:
    stage, began = hand.stage, hand.stage.time

    def listen(least: float) -> None:
        start = stage.time
        stage.paint()  # which is when a line begins
        while stage.time < start + least or stage.sound.speaking:
            hand.wait(0.1)
            stage.paint()

    arrive(hand, players)
    listen(2 * TAP)
    hand.tap(game)
    turned = False
    while hand.scene != "Farewell":
        if "skip" in hand.controls or (stage.scene.busy and "anywhere" not in hand.controls):
            stage.paint()
            hand.wait(0.1)
            continue
        listen(TAP)
        if hand.scene == "Puzzle" and "hint" in hand.controls and not getattr(stage.scene, "advice", None):
            hand.tap("hint")
        elif hand.next_step == "confirm" and hand.scene != "Puzzle" and not turned:
            turned = True
            hand.tap("turn")
        elif hand.scene != "Farewell":
            turned = False
            hand.follow()
    listen(0)
    return stage.time - began


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deals", type=int, default=10)
    parser.add_argument("--language", default="en")
    args, longest = parser.parse_args(), 0.0
    with TemporaryDirectory() as folder:
        app = open_app(Launch(Folders.find(Path(folder)), True, False, (320, 180), args.language, 1, False))
        hand = AppHand(app)
        give_the_voice_the_games_clock(hand)
        for game, players in (*((name, count) for name in game_names() for count in (1, 2, 3, 4)), (PUZZLES, 1)):
            lengths = [visit(hand, game, players) for _ in range(args.deals)]
            longest = max(longest, *lengths)
            print(f"{game:10} {players} {median(lengths):4.0f} s, at most {max(lengths):.0f}", flush=True)
        app.close()
    return int(longest > LONGEST)


if __name__ == "__main__":
    sys.exit(main())
