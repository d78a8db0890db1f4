"""The sounds of the pieces, the rewards and the count."""

import numpy as np

from tools.sounds.instruments import (
    BAR,
    Mode,
    Wave,
    bar,
    brush,
    chord,
    fade,
    felt,
    glide,
    knock,
    mix,
    pitch,
    room,
    run,
    sing,
    strike,
    times,
)

# Twenty-eight pentatonic notes would span over five octaves. The whole major scale fits them in four, from G to G.
COUNT = (*[f"{name}{octave}" for octave in range(3, 8) for name in "CDEFGAB"][4:31], "G7")
# A strong octave carries the low notes on small speakers.
BRIGHT_BAR: tuple[Mode, ...] = ((1, 1, 1), (2, 0.6, 0.8), (3.98, 0.3, 0.35))


def fanfare() -> Wave:
    """Play the tune that ends a game: a call, an answer, and a roll that lands on the home chord."""
    beat = 0.125
    tune = ((0, "G4"), (1, "C5"), (2, "E5"), (3, "G5"), (5, "E5"), (6, "A5"), (8, "G5"), (9, "A5"))
    bass = ((0, "C4"), (3, "E4"), (6, "A3"), (8, "G3"), (10, "C4"))
    return mix(
        *((when * beat, 0.9, bar(note, 0.13)) for when, note in tune),
        *((when * beat, 0.5, felt(note, 0.2)) for when, note in bass),
        *(((10 + i / 2) * beat, 0.65 - 0.04 * i, bar("G5" if i % 2 else "C6", 0.08)) for i in range(7)),
        (14 * beat, 0.5, chord("C4 G4 E5 C6", 0.24)),
    )


def effects() -> dict[str, Wave]:
    """Return the effects by name. Those heard on every turn are short and dry; rewards are tunes."""
    return {
        "tap": mix((0, 1, knock(pitch("E5"), 0.014)), (0, 0.5, bar("E5", 0.022))),
        "lift": mix((0, 0.2, brush(0.1, 700, 1500)), (0, 0.6, bar("G4", 0.03)), (0.055, 1, bar("D5", 0.045))),
        "turn": mix((0, 0.6, knock(620, 0.01)), (0.04, 0.75, knock(700, 0.01)), (0.08, 1, knock(784, 0.016))),
        "place": mix((0, 1, knock(294, 0.03)), (0, 0.5, felt("G3", 0.05)), (0.05, 0.25, knock(392))),
        "token": room(run("C5 E5 G5 C6", 0.075)),
        "flip": mix((0, 0.8, brush(0.12, 900, 2400)), (0.09, 1, knock(523, 0.013))),
        "slide": mix((0, 1, brush(0.3, 1500, 600)), (0.24, 0.3, knock(330))),
        "call": run("G4 D5", 0.11, 0.07, 0.12),
        "win": room(mix((0, 1, run("G4 C5 E5", 0.09, last=0.1)), (0.3, 0.65, chord("C5 E5 G5", 0.17)))),
        "tie": room(mix((0, 1, chord("A4 D5", 0.07)), (0.2, 1, chord("A4 D5", 0.13)))),
        "aside": room(mix((0, 1, felt("E5")), (0.17, 0.9, felt("D5")), (0.34, 0.9, felt("A4", 0.17)))),
        "rescue": room(
            mix(
                (0, 0.8, run("C4 G4 C5 D5 E5 G5 A5", 0.07, last=0.1)),
                (0.54, 0.6, chord("C5 G5 C6", 0.22)),
                (0.72, 0.25, run("E6 G6", 0.1)),
            )
        ),
        "cone": mix(
            (0, 0.8, knock(880, 0.012)),
            (0.09, 0.6, knock(988, 0.012)),
            (0.15, 0.45, knock(1109, 0.01)),
            (0.2, 0.9, run("G5 C6", 0.08, 0.06, 0.12)),
        ),
        "fanfare": room(fanfare()),
        "undo": mix((0, 0.15, brush(0.14, 1500, 700)), (0, 1, bar("D5", 0.035)), (0.075, 0.85, bar("G4", 0.055))),
        "nope": mix((0, 1, felt("E4", 0.04)), (0.14, 0.85, felt("D4", 0.06))),
    }


def hop(note: str) -> Wave:
    """Spring up to a note, and tap it."""
    spring = sing(pitch(note) * glide(0.06, 0.7, 0.92, 1), 1, 0.15)
    return mix((0, 0.45, fade(spring, 0.015, 0.03)), (0.035, 1, bar(note, 0.035)))


def leap() -> Wave:
    """Push off, wobble upwards like a spring, and land lightly."""
    t = times(0.36)
    wobble = 1 + 0.11 * np.sin(2 * np.pi * 17 * t) * np.exp(-t / 0.18)
    spring = sing(glide(0.36, pitch("C4"), pitch("A4"), pitch("E5"), pitch("G5")) * wobble, 1, 0.3, 0.08)
    return mix((0, 0.5, knock(262)), (0.01, 1, fade(spring, 0.02, 0.26)), (0.35, 0.4, bar("G5", 0.04)))


def rattle() -> Wave:
    """Shake a few cones to and fro, twice."""
    random = np.random.default_rng(1)
    return mix(
        *(
            (
                0.12 * swing + 0.014 * cone + random.uniform(0, 0.01),
                level * random.uniform(0.5, 1),
                knock(random.uniform(750, 1350), 0.007),
            )
            for swing, level in enumerate((0.8, 0.65, 1, 0.55))
            for cone in range(5)
        )
    )


def movements() -> dict[str, tuple[Wave, float]]:
    """Return the sounds of things on the move, each with its level in decibels."""
    return {
        "thud": (mix((0, 0.6, knock(147, 0.05)), (0, 1, knock(330, 0.05)), (0.018, 0.7, knock(440, 0.03))), -19),
        "snap": (knock(pitch("D6"), 0.006), -32),
        "whoosh": (mix((0, 0.8, brush(0.3, 350, 1100)), (0.14, 1, brush(0.38, 1200, 400))), -25),
        "gather": (mix((0, 0.75, hop("E5")), (0.12, 0.85, hop("G5")), (0.24, 1, hop("C6"))), -19),
        "bound": (leap(), -19),
        "shake": (rattle(), -23),
    }


def count() -> dict[str, tuple[Wave, float]]:
    """Return the notes of a count with their levels. The ear is keener for the high ones, so they are softer."""
    return {
        f"count-{i + 1}": (
            strike(pitch(note), 0.085 - 0.0012 * i, BRIGHT_BAR if pitch(note) < 400 else BAR, 0.004),
            -18 - 0.15 * i,
        )
        for i, note in enumerate(COUNT)
    }
