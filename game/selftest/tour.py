"""A visit to every screen of a desktop."""

import pygame
from PIL import Image, ImageDraw

from game.app.games import GAMES
from game.engine.controls import starting
from game.engine.hand import Tour
from game.errors import PlainError
from game.play.routes import Screen
from game.selftest.hand import AppHand

SEED = 3  # deals a duel with a tie and a rescue in it
_POND = ("Heron", "Duck", "Frog", "Newt", "Otter", "Beaver", "Turtle", "Toad")


def family(hand: AppHand) -> Tour:
    game = GAMES[0].name
    yield "home"
    hand.tap(game, "seat-1", "normal")
    hand.send(pygame.TEXTINPUT, text="Ranger")
    yield "seat"
    hand.tap("done", "rules")
    yield "rules"
    hand.tap("back", "play", "back")
    yield "menu"
    hand.tap("quit")
    yield "ask"
    hand.tap("no", "home", game, "seat-1", "person")
    hand.key(*[pygame.K_BACKSPACE] * len("Ranger"))
    hand.tap("done", "play", "back", "home")
    yield "home-continue"
    hand.tap(f"continue-{game}")
    yield "unfinished"
    hand.tap("back")


def games(hand: AppHand) -> Tour:
    for game in GAMES:
        hand.services.rng.seed(SEED)
        hand.tap(game.name)
        yield f"setup-{game.name}"
        yield from game.screens().tour(hand)
        hand.settle()
        yield f"results-{game.name}"
        hand.tap("review", "better")
        hand.settle()
        yield f"review-{game.name}"
        hand.tap("back", "back")


def lessons(hand: AppHand) -> Tour:
    for game in GAMES:
        if game.lesson:
            hand.tap(game.name, "learn")
            hand.follow()
            hand.settle()
            yield f"lesson-{game.name}"
            hand.follow_to("Results")
            hand.tap("back")


def remembering(hand: AppHand) -> Tour:
    for game in GAMES:
        if game.trail:
            hand.tap("trail")
            yield "who"
            hand.tap("owl")
            yield from game.screens().trail_tour(hand)
            hand.tap("back")
    hand.tap("journal", "owl")
    yield "journal-stickers"
    hand.tap("scene")
    hand.follow()
    yield "journal-scene"
    for page in ("cones", "pictures"):
        hand.tap(page)
        yield f"journal-{page}"
    hand.unlock("poster")
    hand.tap("a4")
    hand.settle()
    yield "journal-care"
    if "open" not in hand.controls:
        raise PlainError(f"The poster was not made. {hand.services.preferences.notice}")
    hand.tap("back")


def _drawing_of_a_snail() -> Image.Image:
    photo = Image.new("RGB", (800, 600), "#8a6844")
    pen = ImageDraw.Draw(photo)
    pen.polygon([(70, 50), (740, 70), (720, 560), (50, 530)], "#efe9dc")
    pen.line([(190, 420), (560, 420), (600, 300), (580, 220), (600, 300), (650, 230)], "#2f7d4f", 12, "curve")
    for radius in (30, 75, 120):
        pen.circle((380, 295), radius, None, "#c2452a", 9)
    return photo


def teaching(hand: AppHand) -> Tour:
    hand.tap("lock")
    yield "lock"
    hand.unlock()
    yield "grown-ups"
    hand.tap("decks", "new")
    hand.settle()
    yield "deck-empty"
    photo = hand.services.folders.data / "snail by Sam.png"
    _drawing_of_a_snail().save(photo)
    hand.send(pygame.DROPFILE, file=str(photo))
    hand.step()
    hand.settle()
    hand.tap("card-0", "stump-0")
    hand.settle()
    if "habitat" not in hand.controls:
        raise PlainError("The drawing was not cut out.")
    yield "deck-card"
    hand.tap("done", "columns", "icon-1")
    yield "deck-icons"
    hand.tap("speed")
    hand.settle()
    yield "deck-columns"
    hand.tap("back")
    sheet = hand.services.folders.data / "Pond.csv"
    rows = (
        f"{name},{2 + 3 * number} {'oz' if number % 2 else 'g'},{number * 7 % 10},Pond"
        for number, name in enumerate(_POND)
    )
    sheet.write_text("\n".join(("Animal,Weight,Speed,Habitat", *rows)), encoding="utf-8")
    hand.send(pygame.DROPFILE, file=str(sheet.with_name("nothing.csv")))
    hand.step()
    hand.settle()
    yield "deck-refused"
    hand.send(pygame.DROPFILE, file=str(sheet))
    hand.step()
    for tab in ("cards", "grid", "notes", "share"):
        hand.settle()
        hand.tap(tab)
        if tab == "grid":
            hand.key(pygame.K_ESCAPE)
        yield f"deck-{tab}"
    hand.tap("print", "make")
    hand.settle()
    yield "print-deck"
    if "open" not in hand.controls:
        raise PlainError(f"The kit was not made. {hand.services.preferences.notice}")
    hand.tap("back", "back")
    hand.wait(1.1)
    hand.settle()
    yield "decks"
    hand.tap("back", "print", "kit-more", "layout-more", "next", "next")
    yield "print"
    hand.tap("back", "museum")
    yield "museum"
    hand.tap("pin", "key-1")
    yield "new-pin"
    hand.tap("back", "back", "back")


def reading(hand: AppHand) -> Tour:
    hand.tap("guide")
    yield "guide"
    hand.tap("grizzly-bear")
    yield "guide-page"
    hand.tap("done", "back")
    hand.unlock("lock")
    hand.tap("settings")
    yield "settings"
    hand.stage.go(starting(Screen.OOPS))
    yield "error"
    hand.tap("home")


DESKTOP_TOURS = (family, games, lessons, remembering, teaching, reading)
