"""A move, as it is seen to happen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import dist, pi, sin
from typing import Literal, NamedTuple

from game.art.geometry import Box, Point, between, mix
from game.art.puppets import SECONDS, Pose
from game.engine.canvas import Canvas
from game.engine.sparkles import draw_burst, draw_glow
from game.engine.timeline import Beat, arc, bounce, ease, span
from game.engine.wildlife import animal_box, draw_pose, pose_at
from game.games.cascadia.art.camera import Camera, angle_of, position
from game.games.cascadia.art.land import ANIMAL_SIZE, draw_animals, draw_ground, draw_land, draw_tile, foot_at
from game.games.cascadia.art.panorama import draw_bounding
from game.games.cascadia.scenes.layout import LandLayout
from game.games.cascadia.scenes.table.drawing import HOVER
from game.games.cascadia.scenes.table.surroundings import draw_market
from game.games.cascadia.state.grid import Cell, Spot
from game.games.cascadia.state.land import Land
from game.games.cascadia.state.moves import Covered, Placed, Refilled
from game.games.cascadia.state.view import CascadiaView
from game.games.cascadia.words.lines import LandLine
from game.language.lines import Line
from game.language.speech import Prompt
from game.state.contract import Event
from game.state.session import Seat


class TurnMoment(NamedTuple):
    kind: Literal[
        "choose", "fly", "drop", "land", "gather", "cheer", "bound", "earn", "refill", "end", "sink", "rise", "pass"
    ]
    view: CascadiaView  # the table as the moment begins
    seat: int
    event: Event | None = None
    leaving: int = 0  # whose place the view passes from


def beats(
    before: CascadiaView,
    after: CascadiaView,
    events: Sequence[Event],
    player: Seat,
    praise: Callable[[str], Prompt],
    *,
    brisk: bool,
) -> Iterator[Beat[TurnMoment]]:
    seat = before.to_move
    assert seat is not None
    said = Prompt((), player.avatar)
    moved = replace(before, lands=after.lands)
    for event in events:
        if isinstance(event, Placed):
            if player.level:
                said = Line.THINKING(player)
                yield Beat(TurnMoment("choose", before, seat, event), 0.7, "lift", said)
                yield Beat(TurnMoment("fly", before, seat, event), 1.1, "slide", said)
            elif not brisk:
                said += LandLine.PLACED()
            yield Beat(TurnMoment("drop", before, seat, event), 0.14, "", said)
            yield Beat(TurnMoment("land", before, seat, event), 0.9, "thud", said)
            moved = replace(
                moved, market=tuple(None if slot == event.slot else tile for slot, tile in enumerate(before.market))
            )
        elif isinstance(event, Covered):
            said = LandLine.THREE(event.animal) + praise(event.animal)
            yield Beat(TurnMoment("gather", before, seat, event), 1.0, "gather", said)
            yield Beat(TurnMoment("cheer", moved, seat, event), 1.1, event.animal, said)
            yield Beat(TurnMoment("bound", moved, seat, event), 1.3, "bound", said, listens=True)
            moved = replace(moved, sightings=after.sightings)
        elif isinstance(event, Refilled):
            yield Beat(TurnMoment("refill", moved, seat, event), 0.45, "slide", said, listens=True)


def draw_laying(ui: Canvas, layout: LandLayout, moment: TurnMoment, event: Placed, t: float) -> None:
    land = moment.view.lands[moment.seat]
    camera = Camera.fitting(land, layout.table, growing=True)
    slid = {"choose": 0, "fly": ease(span(t, 0, 0.8))}.get(moment.kind, 1)
    camera = camera.towards(camera.showing(event.spot, layout.table), slid)
    home, small, spot = layout.market_point(event.slot), layout.market_radius, camera.middle(event.spot)
    angle = (angle_of(event.spot) + 2) % 6 - 2  # the short way round
    draw_market(ui, layout, moment.view, but=event.slot)
    if moment.kind == "land":
        _draw_landing(ui, layout, land.placing(event.spot, event.tile), event.spot, camera, t)
        return
    far = ease(span(t, 0, 0.8)) if moment.kind == "fly" else moment.kind == "drop"
    if moment.kind == "choose":
        draw_glow(ui, layout.slots[event.slot].inset(-30, -20))
    lift = {"choose": HOVER * bounce(2 * t), "drop": HOVER * (1 - t * t)}.get(moment.kind, HOVER + 1.2 * sin(pi * far))
    radius, like = mix(small, camera.radius, far), camera.radius if moment.kind == "fly" else 0
    tile = partial(draw_tile, ui, event.tile, between(home, spot, far), radius, angle * far, lift=lift, like=like)
    draw_ground(ui, land, camera)
    draw_animals(ui, land, camera, among=[(event.spot if far == 1 else None, tile)])


def _draw_landing(ui: Canvas, layout: LandLayout, land: Land, spot: Spot, before: Camera, t: float) -> None:
    """The thud makes the animals hop, the nearest first. Then the view makes room for the next tile."""
    after = Camera.fitting(land, layout.table, growing=True)
    glide = ease(span(t, 0.55, 1))

    def hop(cell: Cell, animal: str) -> tuple[Pose, float]:
        away = min(dist(position(cell), position(end)) for end in spot)
        return Pose(animal), 0.45 / (1 + away / 3) * sin(pi * span(t, 0.03 * away, 0.03 * away + 0.26))

    draw_land(ui, land, before.towards(after, glide), hop, like=before.radius if glide < 1 else 0)
    ui.get_ready("grown land", (land, after), partial(draw_ground, ui, land, after), now=not glide)
    draw_burst(ui, before.middle(spot), 2.2 * before.radius, span(t, 0, 0.55), "puff", flat=0.6)


def draw_three(ui: Canvas, layout: LandLayout, moment: TurnMoment, event: Covered, home: Box, t: float) -> None:
    """The three hop together off their markers and cheer. Two run off, and one bounds to its `home` in the picture."""
    land, animal = moment.view.lands[moment.seat], event.animal
    camera = Camera.fitting(land, layout.table, growing=True)
    radius, starts = camera.radius, sorted(foot_at(camera.point(cell), camera.radius) for cell in event.three)
    small, large = ANIMAL_SIZE * radius, max(2.3 * radius, 1.2 * home.w)
    x, y = (sum(values) / 3 for values in zip(*starts, strict=True))
    draw_land(ui, land.covering(event.three), camera)
    draw_market(ui, layout, moment.view)
    if moment.kind == "cheer":
        draw_glow(ui, Box.around((x, y - large * 0.35), large * 2.2, large * 1.5))
    for order in (0, 2, 1):  # the middle one in front
        side, meeting = order - 1, (x + (order - 1) * large * 0.68, y - abs(order - 1) * large * 0.12)
        if moment.kind == "gather":
            far = span(t, 0.2 * order, 0.2 * order + 0.55)
            pose = pose_at(ui, animal, "move", far * SECONDS["move"]) if 0 < far < 1 else Pose(animal)
            draw_pose(
                ui,
                pose,
                arc(starts[order], meeting, far, radius),
                mix(small, large, far),
                left=side > 0 and far > 0,
                like=large,
            )
        elif moment.kind == "cheer":
            draw_pose(ui, pose_at(ui, animal, "cheer", t * SECONDS["cheer"]), meeting, large, left=side > 0)
        elif side:
            gone = span(t, 0, 0.45)
            running = pose_at(ui, animal, "move", 1.5 * t)
            draw_pose(
                ui, running, (meeting[0] + side * 2 * radius * gone, meeting[1]), large, left=side < 0, opacity=1 - gone
            )
        else:
            draw_bounding(ui, animal, animal_box(meeting, large), home, t)
    if moment.kind == "cheer":
        draw_burst(ui, (x, y - large * 0.4), large * 1.4, t)


def draw_refill(ui: Canvas, layout: LandLayout, event: Refilled, t: float, start: tuple[Point, float] | None) -> None:
    """From off the screen, or from where it lay with this radius."""
    (x, y), radius = layout.market_point(event.slot), layout.market_radius
    point, small = start or ((x - 420 if x < layout.table.right else x + 420, y), radius)
    draw_tile(ui, event.tile, arc(point, (x, y), bounce(t), 60), mix(small, radius, t), like=radius)
