"""What must hold on every screen: text that fits and can be read, and targets that a child can hit."""

from itertools import combinations

import pygame

from game.engine.controls import FINE, TARGET
from game.engine.repaint import repaint

LEAST_CONTRAST = 4.5
_OVERLAYS = ("land", "picture", "anywhere", "skip", "token-")  # these lie under or over others on purpose


def luminance(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in pygame.Color(colour).normalize()[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def least_contrast(canvas, words):
    """Against what is really painted behind the words."""
    area = pygame.Rect(words.mark[1])
    ground = pygame.Surface((canvas.viewport.width, canvas.viewport.height))
    repaint(ground, canvas.marks[: canvas.marks.index(words.mark)], [area])
    across, down = (range(start + 1, start + size - 1, 3) for start, size in ((area.x, area.w), (area.y, area.h)))
    inked = [(x, y) for x in across for y in down if words.mark[0].get_at((x - area.x, y - area.y)).a > 100]
    behind = {tuple(ground.get_at(point)) for point in inked if ground.get_rect().collidepoint(point)}
    return min((contrast(words.colour, colour) for colour in behind), default=21)


def faults(hand):
    canvas, found = hand.stage.canvas, []
    window = pygame.Rect(0, 0, canvas.viewport.width, canvas.viewport.height)
    for words in canvas.words:
        if not words.fits or not window.contains(words.mark[1]):
            found.append(f"{words.text!r} overflows")
        if (ratio := least_contrast(canvas, words)) < LEAST_CONTRAST:
            found.append(f"{words.text!r} has a contrast of {ratio:.1f}")
    top = canvas.screen.h / 2 * (canvas.viewport.layout == "low-reach")
    controls = {name: control for name, control in canvas.controls.items() if not control.scenery}
    for name, control in controls.items():
        x, y, w, h = control.box
        if min(w, h) < (FINE if control.fine else TARGET) - 0.5:
            found.append(f"{name} is only {w:.0f} by {h:.0f}")
        # A land or a stump may rise out of low reach, if a full target's worth of it is still within.
        low = y >= top - 0.5 or (h > 3 * TARGET and y + h - top >= 2 * TARGET)
        if not name.startswith("token-") and (
            x < 0 or y < 0 or not low or x + w > canvas.screen.w or y + h > canvas.screen.h
        ):
            found.append(f"{name} is out of reach")
    apart = [control for name, control in controls.items() if name not in _OVERLAYS and name[:6] != "token-"]
    for one, other in combinations(apart, 2):
        if pygame.FRect(one.box.inset(1)).colliderect(other.box.inset(1)):
            found.append(f"{one.name} overlaps {other.name}")
    return [f"{hand.scene}: {fault}" for fault in found]
