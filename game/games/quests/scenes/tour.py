"""The self-test's way through the quests' own screens."""

from game.engine.hand import Hand, Tour


def tour(hand: Hand) -> Tour:
    hand.tap("climb", "play")
    for turn in range(100):
        hand.settle()
        if hand.scene == "Results":
            return
        if turn == 4:
            yield "together"
        hand.tap("hint")
        hand.settle()
        hand.follow_until(lambda: "skip" in hand.controls)


def trail_tour(hand: Hand) -> Tour:
    """From the map, and back to it."""
    yield "trail"
    hand.follow_to("Puzzle")
    yield "puzzle"
    hand.follow_to("Prize")
    hand.settle()
    yield "prize"
    hand.tap("done")
    hand.settle()
    hand.tap("days")
    yield "days"
    hand.tap("today")
    yield "puzzle-of-the-day"
    hand.tap("back", "back")
