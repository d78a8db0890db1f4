"""A kiosk's screens: every visitor's, in any layout, and the staff's."""

from datetime import datetime

from game.engine.hand import Tour
from game.engine.sides import PLACES
from game.errors import PlainError
from game.kiosk.host import STAFF_HOLD, KioskHost
from game.kiosk.pin import PinGate
from game.kiosk.visit import KioskServices
from game.play.table_scene import TableScene
from game.play.trail import PUZZLES
from game.selftest.hand import AppHand
from game.storage.pin_hash import hash_pin

_JOINING = {1: (), 2: ("owl", "frog"), 3: ("owl", "otter", "frog"), 4: tuple(PLACES)}  # at a table
_MOST_STEPS = 20_000


def arrive(hand: AppHand, players: int) -> None:
    """From anywhere to the first screen, with so many people."""
    hand.stage.host.recover()
    hand.tap_at((500, 500))
    if hand.stage.canvas.at_table:
        hand.tap(*(f"place-{avatar}" for avatar in _JOINING[players]))
    elif players > 1:
        hand.tap(f"players-{players}")


def around(hand: AppHand) -> Tour:
    """All but the games."""
    hand.stage.host.recover()
    hand.wait(2)
    yield "attract"
    arrive(hand, 2)
    yield "home"
    hand.tap("settings")
    yield "settings"
    hand.tap("back", "guide")
    yield "guide"
    hand.follow()
    yield "guide-page"
    hand.tap("done", "back", hand.services.offer.games[-1].name, "back")
    yield "menu"
    hand.tap("rules")
    yield "rules"
    hand.tap("back", "home")
    yield "leave"
    hand.tap("no", "resume")
    hand.until(lambda: hand.scene == "Countdown")
    yield "countdown"
    hand.tap("keep-playing")


def visits(hand: AppHand) -> Tour:
    for name, players in (
        *((game.name, count) for game in hand.services.offer.games for count in (2, 4)),
        (PUZZLES, 1),
    ):
        arrive(hand, players)
        hand.tap(name)
        yield from (f"{name}-{players}-{order:02}-{sight}" for order, sight in enumerate(sights(hand), 1))


def sights(hand: AppHand) -> Tour:
    """To the goodbye, stopping at each kind of step once, and at a table once for each side."""
    seen = set()
    for _ in range(_MOST_STEPS):
        scene = hand.stage.scene
        beat = scene.timeline.beat if isinstance(scene, TableScene) else None
        if hand.scene in ("KioskResults", "Farewell"):
            hand.settle()
        step = "verdict" if beat and beat.landmark else "" if scene.busy else (hand.next_step or "").split("-")[0]
        far = hand.stage.canvas.at_table and (scene.far_side or hand.stage.canvas.pointing_far)
        sight = "-".join(filter(None, (hand.scene.lower().removeprefix("kiosk"), step, "far" * far)))
        if sight not in seen and (step or hand.scene == "Farewell"):
            seen.add(sight)
            if beat:
                hand.wait(0.7 * beat.seconds)
            elif step == "confirm":
                hand.settle()
            yield sight
        if hand.scene == "Farewell":
            return
        if hand.scene == "Puzzle" and not hand.controls.keys() & {"skip", "confirm"} and "hint" in hand.controls:
            _follow_a_hint(hand)
        elif scene.busy and not (beat and beat.listens):
            hand.wait(0.25)
        else:
            hand.follow()
    raise PlainError(f"The {hand.scene} screen leads nowhere.")


def _follow_a_hint(hand: AppHand) -> None:
    hand.tap("hint")
    hand.settle()
    hand.follow_until(lambda: hand.next_step == "confirm")


def staff(hand: AppHand) -> Tour:
    assert isinstance(hand.services, KioskServices)
    hand.services.gate = PinGate(hash_pin("2468"))
    hand.hold((30, hand.stage.viewport.screen.h - 30), STAFF_HOLD + 0.1)
    hand.tap("key-2", "key-4", "key-6", "key-8")
    yield "staff-pin"
    hand.tap("enter")
    yield "staff"
    for page in ("offer", "running", "welcome", "exhibit", "counts", "test", "problems"):
        hand.tap(page)
        yield f"staff-{page}"
        if page == "welcome":
            hand.tap("closing-es")
            yield "staff-line"
            hand.tap("back")
        hand.tap("back")
    host = hand.stage.host
    assert isinstance(host, KioskHost)
    hand.services.preferences.store_kiosk(opens="09:00", closes="17:00")
    host.now = lambda: datetime(2027, 1, 4, 20)
    host.recover()
    hand.tap_at((500, 500))
    yield "kiosk-closed"


def kiosk(hand: AppHand) -> Tour:
    """The short way, for a self-test that is not of one layout."""
    yield from (f"kiosk-{name}" for name in around(hand))
    arrive(hand, 1)
    hand.tap(PUZZLES)
    yield from (f"kiosk-{sight}" for sight in sights(hand))


KIOSK_TOURS = (kiosk, staff)
VISITOR_TOURS = (around, visits)
