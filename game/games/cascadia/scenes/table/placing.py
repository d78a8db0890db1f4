"""One turn of Cascadia Junior as it is being made: picking and lining up a tile, or choosing a three."""

from collections.abc import Callable
from functools import partial
from math import dist

from game.art.geometry import Box, Point
from game.engine.canvas import Canvas
from game.engine.controls import Control
from game.engine.sound import Sound
from game.engine.timeline import Glide
from game.engine.wildlife import Touches
from game.games.cascadia.art.camera import Camera, position
from game.games.cascadia.scenes.layout import LandLayout
from game.games.cascadia.scenes.table.aim import Aim
from game.games.cascadia.scenes.table.earnings import Earnings, earnings
from game.games.cascadia.state.grid import Cell, Spot, Three
from game.games.cascadia.state.moves import cover_move, place_move
from game.games.cascadia.state.view import CascadiaView
from game.state.bots import Advice

_BODY_HEIGHT = 0.25  # how far above its hexagon's middle an animal is touched, in radii


class Placing:
    def __init__(
        self, view: CascadiaView, sound: Sound, touches: Touches, advice: Callable[[], Advice | None], *, guided: bool
    ) -> None:
        self._touches = touches
        self._view, self._sound, self._advice, self._guided = view, sound, advice, guided
        self.aim = Aim(view.lands[view.to_move or 0])
        self.teaches_turning = guided and len(self.aim.land.tiles) == 1
        self.camera = Camera(0, 0, 1)  # as last drawn
        self.three: Three | None = next(iter(self.aim.land.best_cover(view.shapes)), None)
        self.earned: Earnings | None = None
        self.finger: Point | None = None  # while dragging
        self.held = Glide()  # the picked tile's x, y, radius, angle and lift
        self._slide, self._shown = Glide(), self.aim.spot  # the camera's x and y, and the place that it keeps in view

    @property
    def moving(self) -> bool:
        return self.held.moving or self._slide.moving

    def step(self) -> None:
        self.held.step()
        self._slide.step()

    def look_at(self, table: Box, *, at_once: bool) -> None:
        """The land holds still under a finger."""
        self._shown = self._shown if self.finger else self.aim.spot
        x, y, radius = Camera.fitting(self.aim.land, table, growing=True).showing(self._shown, table)
        x, y = self._slide.towards((x, y), at_once=at_once or radius != self.camera.radius)
        self.camera = Camera(x, y, radius)

    def make_way_for_advice(self) -> None:
        """A tile in another place would hide it."""
        if self._ghost and not self.as_advised and not self.finger:
            self.aim.spot = self.aim.pivot = None
            self._aimed("")

    @property
    def advice(self) -> Advice | None:
        """Unless it is to take a move back."""
        advice = self._advice()
        return None if advice and advice.reason == "back" else advice

    @property
    def move(self) -> str | None:
        """The move that the yellow button would make."""
        if self.three:
            return cover_move(self.three)
        aim = self.aim
        return place_move(aim.slot, aim.spot) if aim.slot is not None and aim.spot else None

    @property
    def as_advised(self) -> bool:
        return self.advice is not None and self.move == self.advice.move

    @property
    def next_step(self) -> str:
        """The name of the control that leads towards a move, and towards the advised one if there is one."""
        if not self.advice or self.as_advised:
            return "confirm" if self.move else "tile-0" if self.aim.slot is None else "land"
        if not self._ghost:
            return "turn"
        slot, spot = self._ghost
        return f"tile-{slot}" if self.aim.slot != slot else "turn" if self.aim.after_a_turn() == spot else "land"

    @property
    def inviting(self) -> tuple[int, ...]:
        """The slots of the tray whose tile is the next thing to tap."""
        if self._ghost:
            return () if self.aim.slot == self._ghost[0] else (self._ghost[0],)
        return () if self.three or self.aim.slot is not None else (0, 1)

    @property
    def _ghost(self) -> tuple[int, Spot] | None:
        return self._view.placements.get(self.advice.move) if self.advice else None

    def offer(self, ui: Canvas, layout: LandLayout) -> None:
        """The land and the tray take taps and drags."""
        held = None if self.aim.slot is None else partial(self._drag, self.aim.slot)
        land = layout.table.inset(0, 10)
        ui.add(
            Control(
                "land", land, self._take_up, land.h / 2, touch=self._tap, drag=held, drop=self._drop, nudge=self._nudge
            )
        )
        for slot, box in enumerate(() if self.three else layout.slots):
            ui.add(
                Control(
                    f"tile-{slot}", box, partial(self._pick, slot), 24, drag=partial(self._drag, slot), drop=self._drop
                )
            )

    def point_the_way(self, ui: Canvas, *, across: bool) -> None:
        step = self.next_step
        spot = self.camera.point(self._suggested_cell()) if step == "land" else None
        if spot and not ui.reach.holds(spot) and "onward" in ui.controls:
            step, spot = "onward", None
        for name in {"confirm", step} & ui.controls.keys():
            ui.controls[name].primary = name == step
        if spot:
            with ui.turned(Box.around(spot, 0), across):
                ui.point_at(spot)

    def walk(self, by: int) -> None:
        """Round the land's edge. The first step is onto the land, and to the advised place if there is one."""
        if self.next_step == "land":
            self._take_up()
        else:
            self.aim.walk(by)
            self._aimed("snap")

    def turn(self) -> None:
        if self.three:
            self._next_three(list(self._view.covers.values()))
        else:
            self.aim.turn()
            self._aimed("turn")

    def hold(self, slot: int, spot: Spot) -> None:
        self.aim.slot = slot
        self.aim.lay(spot)
        self._aimed("")

    def _suggested_cell(self) -> Cell:
        cells = self.aim.land.shore.intersection(self._ghost[1] if self._ghost else self.aim.cells)
        return min(sorted(cells), key=lambda cell: dist(position(cell), (0.9, -0.1)))

    def _pick(self, slot: int) -> None:
        if slot != self.aim.slot:
            self.held = Glide()
        self.aim.slot = slot
        self._aimed("lift")

    def _tap(self, point: Point) -> None:
        place = self.camera.position_of(point)
        if self.three:
            threes = list(self._view.covers.values())
            tapped = min({cell for three in threes for cell in three}, key=lambda cell: dist(position(cell), place))
            self._next_three([three for three in threes if tapped in three])
        elif self._on_the_ghost(place):
            self._take_advice()
        elif not self._touch_animal(point) or (self.aim.slot is not None and not self.aim.spot):
            if self.aim.slot is None:
                self._sound.effect("nope")
            else:
                self.aim.point_at(place)
                self._aimed("snap")

    def _touch_animal(self, point: Point) -> bool:
        land = self.aim.land
        x, y = self.camera.position_of(point)
        body = x, y + _BODY_HEIGHT
        cell = min(land.hexagons, key=lambda cell: dist(position(cell), body))
        if touched := dist(position(cell), body) < 0.8 and cell not in land.covered:
            self._touches.touch(cell, land.hexagons[cell].animal)
        return touched

    def _on_the_ghost(self, place: Point) -> bool:
        """A lesson has only one right place, so there any tap is near enough."""
        if not self._ghost:
            return False
        slot, spot = self._ghost
        near = any(dist(position(cell), place) < 1 for cell in spot)
        return self.aim.slot in (None, slot) and (near or (self._guided and self.aim.slot is not None))

    def _take_advice(self) -> None:
        assert self._ghost
        aim = self.aim
        teach_turning = self.teaches_turning and not aim.spot
        aim.slot, spot = self._ghost
        (aim.lay_a_turn_short_of if teach_turning else aim.lay)(spot)
        self._aimed("snap")

    def _take_up(self) -> None:
        if self._ghost and self.next_step == "land":
            self._take_advice()
        elif not self.three and not self.aim.spot:
            self.aim.slot = self.aim.slot or 0
            self.aim.swing_about(self._suggested_cell())
            self._aimed("snap")

    def _nudge(self, direction: Point) -> None:
        if self.three:
            self.turn()
        else:
            self.aim.nudge(direction)
            self._aimed("snap")

    def _drag(self, slot: int, point: Point) -> None:
        before = self.aim.slot, self.aim.spot
        self.aim.slot, self.finger = slot, point
        self.aim.drag_to(self.camera.position_of(point))
        if (slot, self.aim.spot) != before:
            self._aimed("snap" if self.aim.spot else "lift")

    def _drop(self) -> None:
        finger, self.finger = self.finger, None
        if finger and self.aim.spot and self._on_the_ghost(self.camera.position_of(finger)):
            self._take_advice()
        else:
            self._aimed("snap")

    def _next_three(self, threes: list[Three]) -> None:
        self.three = threes[(threes.index(self.three) + 1) % len(threes) if self.three in threes else 0]
        self._sound.effect("tap")

    def _aimed(self, sound: str) -> None:
        aim, view = self.aim, self._view
        tile = None if aim.slot is None else view.market[aim.slot]
        self.earned = earnings(aim.land, aim.spot, tile, view.shapes, view.sought) if tile and aim.spot else None
        if sound:
            self._sound.effect(sound)
