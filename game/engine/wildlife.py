"""Animals on the screen: standing, living in a place in their own way, and answering a touch."""

from collections.abc import Callable, Iterator
from functools import partial
from math import cos, sin, tau

from game.art.geometry import Box, Point, clamp
from game.art.picture import Picture
from game.art.puppets import FOOT, FRAMES, SECONDS, Motion, Pose
from game.engine.canvas import Canvas
from game.engine.sound import Sound
from game.engine.timeline import span

WILD_ANIMALS = ("bear", "elk", "fox", "hawk", "salmon")
ANSWER_SECONDS = SECONDS["cheer"]
_MASTER = Box(0, 0, 250, 250)
_FIDGET_EVERY = 4.3  # seconds
_STROLL_EVERY = 11.0


class Touches:
    """Which animals were touched, and when."""

    def __init__(self, sound: Sound, clock: Callable[[], float]) -> None:
        self._sound, self._clock = sound, clock
        self._when: dict[object, float] = {}

    def touch(self, who: object, animal: str) -> None:
        now = self._clock()
        self._when = {other: when for other, when in self._when.items() if now - when < ANSWER_SECONDS} | {who: now}
        self._sound.effect(animal)

    def answering(self, who: object) -> float | None:
        """For how many seconds, if it still is."""
        seconds = self._clock() - self._when.get(who, -ANSWER_SECONDS)
        return seconds if seconds < ANSWER_SECONDS else None


def animal_box(foot: Point, size: float) -> Box:
    return Box(foot[0] - size / 2, foot[1] - size * FOOT, size, size)


def every_pose() -> Iterator[tuple[Picture, Box]]:
    """For fetching ahead, the first frames first."""
    poses = (
        Pose(animal, motion, frame) for motion in FRAMES for frame in range(FRAMES[motion]) for animal in WILD_ANIMALS
    )
    return ((pose, _MASTER) for pose in poses)


def pose_at(ui: Canvas, animal: str, motion: Motion, seconds: float) -> Pose:
    """With less motion a cheer is held at its height."""
    if ui.still:
        return Pose(animal, "cheer", FRAMES["cheer"] // 2) if motion == "cheer" else Pose(animal)
    return Pose(animal, motion, int(seconds / SECONDS[motion] * FRAMES[motion]) % FRAMES[motion])


def resting(ui: Canvas, animal: str, phase: float) -> Pose:
    """Still, but for a blink or a flick now and then. `phase`, from 0 to 1, keeps neighbours out of step."""
    seconds = (ui.time + phase * _FIDGET_EVERY) % _FIDGET_EVERY
    return pose_at(ui, animal, "rest", seconds) if ui.life and seconds < SECONDS["rest"] else Pose(animal)


def draw_pose(
    ui: Canvas, pose: Pose, foot: Point, size: float, *, left: bool = False, opacity: float = 1, like: float = 0
) -> None:
    """`like` is the size to stretch from while it grows or shrinks."""
    box, usual = animal_box(foot, size), animal_box(foot, like or size)
    if not ui.picture(pose, box, opacity=opacity, like=usual, master=_MASTER, mirrored=left):
        ui.picture(Pose(pose.animal), box, opacity=opacity, like=usual, master=_MASTER, mirrored=left)


def draw_living(
    ui: Canvas,
    touches: Touches,
    name: str,
    animal: str,
    home: Point,
    size: float,
    phase: float,
    *,
    left: bool = False,
    room: float = 1,
) -> None:
    """Near its home, or nearer with less `room`, and on it once the scenery has settled. `name` is its control's."""
    pose, (across, down), turned = _roaming(ui, animal, phase) if ui.life else (Pose(animal), (0, 0), False)
    reach = size * room * ui.life
    on_screen = min(home[0], size / 2), max(home[0], ui.screen.w - size / 2)
    foot = clamp(home[0] + (-across if left else across) * reach, *on_screen), home[1] + down * reach
    if (seconds := touches.answering(name)) is not None:
        pose = pose_at(ui, animal, "cheer", seconds)
    draw_pose(ui, pose, foot, size, left=left != turned)
    ui.scenery(name, animal_box(foot, size).scaled(0.8), partial(touches.touch, name, animal))


def _roaming(ui: Canvas, animal: str, phase: float) -> tuple[Pose, Point, bool]:
    """Its pose, how far it is from home in its own lengths, and whether it has turned round."""
    if animal == "hawk":
        angle = tau * (ui.time / 9 + phase)
        return pose_at(ui, animal, "move", ui.time * 0.7), (0.7 * sin(angle), -0.2 * cos(angle)), cos(angle) < 0
    if animal == "salmon":
        leaps, seconds = divmod(ui.time + phase * _STROLL_EVERY, 3.4)
        along, turned = span(seconds, 0, SECONDS["move"] * 1.4), leaps % 2 == 1
        pose = pose_at(ui, animal, "move", along * SECONDS["move"]) if along < 1 else Pose(animal)
        return pose, (0.6 * (1 - along if turned else along) - 0.3, 0), turned
    # There, a pause, and back.
    seconds = (ui.time + phase * _STROLL_EVERY) % _STROLL_EVERY
    walk = 1.4 if animal == "fox" else 2.8
    there, back = span(seconds, 0, walk), span(seconds, _STROLL_EVERY / 2, _STROLL_EVERY / 2 + walk)
    walking = 0 < there < 1 or 0 < back < 1
    pose = pose_at(ui, animal, "move", seconds) if walking else resting(ui, animal, phase)
    return pose, (0.7 * (there - back) - 0.35, 0), back > 0
