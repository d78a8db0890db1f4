"""What an installed app must do. Each check gives a line about what it saw, or fails an assertion."""

import json
import time
from pathlib import Path

import pypdfium2
from PIL import ImageChops, ImageStat

from game.decks.pictures import cut_out_of
from game.language.speech import clip
from game.language.translation import current_language
from game.selftest.hand import AppHand
from tests.support.drawn_photos import drawn_photo
from tests.support.real_window import eventually, picture_of, rehearse
from tests.support.studio import drop, type_in
from tools.trial.hearing import HEARD, likeness
from tools.trial.installed import Installed
from tools.trial.rehearsal import SEED, rehearsing, taps

_SEEDED = ("--seed", str(SEED))
_OTHER_ANIMALS = ("Heron", "Duck", "Frog", "Newt", "Otter", "Beaver", "Toad")


def self_test(app: Installed) -> str:
    lines = app.output("self-test").splitlines()
    assert "The self-test passed." in lines, "\n".join(lines)
    return "passed"


def games(app: Installed) -> str:
    clicks = []
    for game in ("cascadia", "redwood"):
        with rehearsing(data := app.folder / game) as hand:
            steps = rehearse(hand, game, "short", "seat-1", "normal", "done")
        with app.running(data, *_SEEDED):
            app.screen.perform(steps)
        clicks.append(f"{game} in {len(steps) - 1} clicks")
    return f"played to the result: {', '.join(clicks)}"


def voices(app: Installed) -> str:
    with rehearsing(data := app.folder / "voices") as hand:
        hand.settle()
        english = _first_clip(hand)
        steps = taps(hand, "language")
        spanish = _first_clip(hand)
    output = app.folder / "sound.raw"
    with app.running(data, *_SEEDED, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=app.path(output)):
        eventually(lambda: likeness(english, output) > HEARD, "the English clip in the sound")
        early = likeness(spanish, output)
        assert early < HEARD, "Spanish was spoken before it was chosen"
        app.screen.perform(steps)
        eventually(lambda: likeness(spanish, output) > HEARD, "the Spanish clip in the sound")
    both = f"English {likeness(english, output):.3f}, Spanish {likeness(spanish, output):.3f}"
    return f"correlation with the clips: {both} ({early:.3f} before it was chosen)"


def _first_clip(hand: AppHand) -> Path:
    return clip(hand.stage.scene.prompt().spoken[0], current_language())


def deck(app: Installed) -> str:
    drawn_photo(0).save(photo := app.folder / "Fox-by-Maya.jpg")
    rows = [f"{name}\t{n + 1}\t{9 - n}\t{n * 3 % 8 + 1}" for n, name in enumerate(_OTHER_ANIMALS)]
    typed = "5\t5\t5\t\t\t" + "\n".join(rows)  # past the fox's artist and fact, to the next card's name
    with rehearsing(data := app.folder / "deck") as hand:
        to_chooser = taps(hand, "lock")[:-1]
        to_chooser += taps(hand, *(f"key-{digit}" for digit in hand.stage.scene.code), "decks")[:-1]
        choose = [side * hand.stage.viewport.scale for side in hand.controls["choose"].box.centre]
        to_chooser.append((picture_of(hand), choose))
        drop(hand, photo)
        to_grid = taps(hand, "grid")
        type_in(hand, typed)
        to_kit = taps(hand, "share", "print", "make")[:-1]  # the last picture shows the file's path
        (rehearsed,) = hand.services.folders.prints.glob("*.pdf")
    with app.running(data, *_SEEDED):
        app.screen.perform(to_chooser)
        _choose(app, photo)
        app.screen.perform(to_grid)
        app.screen.xdotool("type", "--delay", 60, typed.replace("\n", "\r"))
        app.screen.perform(to_kit)
        (kit,) = eventually(lambda: list(data.glob("prints/[!.]*.pdf")), "the kit")
    assert any(cut_out_of(picture).exists() for picture in data.glob("decks/*/pictures/*.jpg")), "nothing was cut out"
    return f"chose a photo, typed 8 cards, and printed {_same_pages(kit, rehearsed)} pages that match the checkout's"


def _choose(app: Installed, file: Path) -> None:
    search = ("search", "--onlyvisible", "--name", "Choose photos")
    chooser = eventually(lambda: app.screen.xdotool(*search), "the file chooser").split()[0]
    eventually(lambda: app.screen.xdotool("getactivewindow") == chooser, "the file chooser in front")
    time.sleep(2)  # its box for the name takes the keys a moment later
    app.screen.xdotool("type", "--delay", 40, app.path(file) + "\r")


def _same_pages(kit: Path, rehearsed: Path) -> int:
    pages = list(zip(pypdfium2.PdfDocument(kit), pypdfium2.PdfDocument(rehearsed), strict=True))
    for number, pair in enumerate(pages, 1):
        difference = ImageChops.difference(*(page.render().to_pil().convert("L") for page in pair))
        assert ImageStat.Stat(difference).mean[0] < 0.1, f"page {number} of {kit} differs from {rehearsed}"
    return len(pages)


def kiosk(app: Installed) -> str:
    with rehearsing(data := app.folder / "kiosk", kiosk=True) as hand:
        hand.tap_at((500, 500))
        home = picture_of(hand)

    def window_after(restarts: int) -> int:
        file = data / "status.json"
        eventually(
            lambda: file.exists() and json.loads(file.read_bytes())["restarts"] == restarts, "the kiosk's status"
        )
        return int(json.loads(file.read_bytes())["pid"])

    def wake() -> None:
        eventually(lambda: len(app.screen.photograph().getcolors(1 << 24)) > 1000, "the attract screen")
        app.screen.click((20, 200))
        app.screen.wait_for(home, "the kiosk's first screen")

    with app.running(data, "--kiosk", *_SEEDED):
        first = window_after(0)
        wake()
        app.kill(first)
        killed = time.monotonic()
        window_after(1)
        seconds = time.monotonic() - killed
        wake()
    return f"back {seconds:.1f} s after a kill, and woke at a click"


CHECKS = {check.__name__.replace("_", "-"): check for check in (self_test, games, voices, deck, kiosk)}
