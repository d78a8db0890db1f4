"""Takes the manual's pictures from the real scenes: python -m tools.screenshots"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame
from PIL import Image

from game.app.games import game_named
from game.app.launch import Launch
from game.play.routes import HOME
from game.selftest.hand import AppHand, open_app
from game.selftest.tour import SEED
from game.selftest.visits import arrive
from game.storage.folders import Folders
from tests.support.drawn_photos import drawn_photo

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def keep(hand: AppHand, name: str, *, settled: bool = True) -> None:
    if settled:
        hand.settle()
    picture_of(hand).save(IMAGES / f"{name}.png", optimize=True)


def picture_of(hand: AppHand) -> Image.Image:
    window = hand.look()
    return Image.frombytes("RGB", window.size, pygame.image.tobytes(window, "RGB"))


def up_to_a_three(hand: AppHand) -> None:
    """By hints, until a tile is lined up to make one on a well-grown land."""
    session = hand.stage.scene.session  # type: ignore[attr-defined]
    while session.view.turns_played(0) < 5 or "makes three" not in hand.stage.scene.prompt().shown:
        if hand.next_step == "tile-0" and not hand.stage.scene.advice:  # type: ignore[attr-defined]
            hand.tap("hint")
        hand.follow()
        hand.settle()


def photograph(hand: AppHand) -> None:
    keep(hand, "home")
    hand.tap("cascadia", "add", "computer-2")
    keep(hand, "setup")
    hand.tap("play")
    up_to_a_three(hand)
    keep(hand, "cascadia")
    hand.follow_until(lambda: "anywhere" in hand.controls)
    for _token in range(3):
        hand.follow()
        hand.settle()
    keep(hand, "finale")
    hand.stage.go(HOME)
    for game, sights in (
        ("champions", {"champions-pick": "champions"}),
        ("redwood", {"duel-call": "call", "duel-compare": "redwood"}),
    ):
        hand.services.rng.seed(SEED)
        hand.tap(game)
        for sight in game_named(game).screens().tour(hand):
            if sight in sights:
                keep(hand, sights[sight], settled=False)
        hand.stage.go(HOME)
    hand.tap("trail", "owl")
    hand.follow_until(lambda: hand.next_step == "stop-4")
    keep(hand, "trail")
    hand.tap("stop-4")
    keep(hand, "puzzle")
    hand.stage.go(HOME)
    hand.unlock("lock")
    hand.tap("print")
    keep(hand, "print")
    hand.tap("back", "decks")
    photos = hand.services.folders.data / "Room 12"
    photos.mkdir()
    for seed, name in ((506, "Hill bird"), (503, "Lava beetle"), (502, "Moon bird"), (500, "Snow fox")):
        drawn_photo(seed, (2400, 1800)).save(photos / f"{name} by Maya.jpg")
    hand.send(pygame.DROPFILE, file=str(photos))
    hand.step()
    hand.settle()
    hand.tap("card-0", "figure-0")
    hand.send(pygame.TEXTINPUT, text="7\t9\t4")
    hand.key(pygame.K_ESCAPE)
    keep(hand, "deck")
    hand.tap("done", "back", "back", "museum")
    keep(hand, "museum")


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        app = open_app(Launch(Folders.find(Path(folder)), window=(1280, 720), seed=8, workers=False))
        photograph(AppHand(app))
        app.close()
        app = open_app(Launch(Folders.find(Path(folder)), True, window=(1280, 720), seed=8, workers=False))
        app.services.preferences.store_kiosk(welcome="Welcome to the forest gallery!")
        arrive(hand := AppHand(app), 2)
        keep(hand, "kiosk")
        app.close()
