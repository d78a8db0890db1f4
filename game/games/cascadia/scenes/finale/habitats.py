"""A player's habitat groups, lit and counted one by one."""

from collections.abc import Iterator, Sequence
from math import pi, sin
from typing import Literal, NamedTuple

from game.art.geometry import Box
from game.art.palette import GO, PAPER
from game.engine.canvas import Canvas
from game.engine.sparkles import draw_burst
from game.engine.timeline import Beat, bounce, ease, span
from game.games.cascadia.art.camera import Camera
from game.games.cascadia.art.land import draw_ground, draw_land, overlay
from game.games.cascadia.art.panorama import draw_token
from game.games.cascadia.art.plates import LIT
from game.games.cascadia.state.land import Land
from game.games.cascadia.state.moves import HabitatScored
from game.games.cascadia.words.lines import LandLine
from game.language.lines import words
from game.language.speech import Prompt
from game.state.session import Seat


class Counting(NamedTuple):
    kind: Literal["look", "count", "earn", "sink", "settle"]
    seat: int
    earned: int  # habitat tokens, before this group's
    group: HabitatScored | None = None
    lit: int = 0  # of its hexagons


def counting_beats(seat: int, player: Seat, groups: Sequence[HabitatScored]) -> Iterator[Beat[Counting]]:
    about, earned = Prompt((), player.avatar), 0
    yield Beat(Counting("look", seat, 0), 0.8, "", LandLine.HABITATS_OF(player), listens=True)
    for group in groups:
        for lit in range(1, len(group.cells) + 1):
            yield Beat(
                Counting("count", seat, earned, group, lit), 0.45, "", about + words(str(lit)), listens=True, count=lit
            )
        said = about + (LandLine.ONE_TOKEN if group.tokens == 1 else LandLine.TWO_TOKENS)(group.habitat)
        yield Beat(Counting("earn", seat, earned, group, len(group.cells)), 1.5, "token", said, listens=True)
        earned += group.tokens
    yield Beat(Counting("sink", seat, earned), 0.5, "slide", about)
    if player.level and earned:
        yield Beat(Counting("settle", seat, earned), 1.0, "bound", about)


def draw_group(ui: Canvas, land: Land, camera: Camera, moment: Counting, t: float) -> None:
    """The rest of the land pales, and each hexagon gets its number as it is said."""
    if not moment.group:
        draw_land(ui, land, camera)
        return
    cells = sorted(moment.group.cells, key=lambda cell: cell[::-1])
    draw_ground(ui, land, camera, opacity=0.4)
    draw_ground(ui, Land((), given=tuple((cell, land.hexagons[cell]) for cell in cells)), camera)
    overlay(ui, LIT, cells[: moment.lit], camera)
    for number, cell in enumerate(cells[: moment.lit], 1):
        newest = number == moment.lit and moment.kind == "count"
        x, y = camera.point(cell)
        badge = Box.around(
            (x, y - (0.35 * camera.radius * sin(pi * span(t, 0, 0.6)) if newest else 0)), 0.9 * camera.radius
        )
        ui.panel(badge, GO if newest else PAPER, badge.w / 2)
        ui.text(str(number), badge, 0.56 * camera.radius)


def draw_earning(ui: Canvas, camera: Camera, group: HabitatScored, homes: Sequence[Box], t: float) -> None:
    """Its tokens grow out of it, and go up to wait."""
    middle = camera.point(sorted(group.cells)[len(group.cells) // 2])
    for order, home in enumerate(homes):
        large = Box.around((middle[0] + (order - (len(homes) - 1) / 2) * 200, middle[1] - 90), 280)
        if (grown := bounce(span(t, 0, 0.3))) > 0.05:
            draw_token(
                ui,
                group.habitat,
                large.scaled(grown).towards(home, ease(span(t, 0.6, 1))),
                like=large.w if t < 1 else 0,
            )
    draw_burst(ui, (middle[0], middle[1] - 90), 300, span(t, 0, 0.6))
