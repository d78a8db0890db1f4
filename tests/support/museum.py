"""A museum's own content, and the way into a kiosk's staff panel."""

import json

from PIL import Image, ImageDraw

from game.kiosk.host import STAFF_HOLD
from game.kiosk.watch import LOOK_EVERY
from game.storage.pin_hash import hash_pin

PIN = f'[kiosk]\npin = "{hash_pin("2468")}"\n'
ANIMALS = ("Sea Otter", "Crab", "Seal", "Back", "Octopus", "Pelican", "Urchin", "Eel")
EXHIBIT = (
    'decks = ["Bay"]\nlogo = "bay.png"\nwelcome = "Hello, bay!"\nwelcome_es = "¡Hola, bahía!"\nclosing = "See Hall 2"\n'
)


def furnish(data):
    """The deck Bay, in both languages, and a logo."""
    (pictures := data / "decks" / "Bay" / "pictures").mkdir(parents=True)
    rows = ["Name,Name (es),Picture,Size [es: Talla],Speed [es: Prisa],Fact,Fact (es),Credit"]
    for number, name in enumerate(ANIMALS):
        Image.new("RGB", (400, 300), (30 * number, 90, 200)).save(pictures / f"{number}.jpg")
        rows.append(
            f"{name},El {name},{number}.jpg,{number + 1},{8 - number},{name} swims.,{name} nada.,Photo {number}"
        )
    (pictures.parent / "deck.csv").write_text("\n".join(rows), encoding="utf-8")
    logo((600, 200), (0, 0, 0, 0), "navy").save(data / "bay.png")


def logo(size, ground, ink, margin=0.1):
    image = Image.new("RGBA", size, ground)
    (w, h), edge = size, margin * min(size)
    ImageDraw.Draw(image).ellipse((edge, edge, w - edge, h - edge), ink)
    return image


def corner(hand):
    return 30, hand.stage.viewport.screen.h - 30


def enter(hand, digits):
    hand.tap(*(f"key-{digit}" for digit in digits), "enter")


def open_panel(hand):
    hand.hold(corner(hand), STAFF_HOLD + 0.1)
    enter(hand, "2468")


def problems(hand):
    """As a monitor reads them, once the kiosk has had time to notice."""
    hand.wait(LOOK_EVERY + 0.1)
    status = json.loads((hand.services.folders.data / "status.json").read_text(encoding="utf-8"))
    return [(problem["kind"], problem["name"]) for problem in status["problems"]]
