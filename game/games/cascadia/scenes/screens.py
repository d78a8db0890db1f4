"""Cascadia Junior on the shared screens."""

from functools import partial

from game.art.covers import Cover
from game.art.geometry import Box
from game.art.palette import PAPER
from game.art.puppets import SECONDS
from game.engine.avatars import draw_avatar
from game.engine.canvas import Canvas
from game.engine.controls import Go, opening
from game.engine.scene import Scene
from game.engine.wildlife import pose_at
from game.games.cascadia.art.camera import Camera
from game.games.cascadia.art.land import (
    draw_animals,
    draw_ground,
    draw_land,
    draw_table,
    draw_tile,
    overlay,
)
from game.games.cascadia.art.panorama import draw_token, token_box
from game.games.cascadia.art.plates import LANDING
from game.games.cascadia.box import PANORAMAS, SPECIES
from game.games.cascadia.scenery import arrangement, depth, places_for
from game.games.cascadia.scenes.panorama import PanoramaScene
from game.games.cascadia.scenes.table.laying import LandView
from game.games.cascadia.scenes.table.preview import advised_tile, draw_reason
from game.games.cascadia.scenes.table.scene import CascadiaScene
from game.games.cascadia.scenes.tour import tour
from game.games.cascadia.state.moves import Covered, Placed
from game.games.cascadia.state.view import CascadiaView
from game.games.cascadia.words.lines import LandLine, reason
from game.language.speech import Prompt
from game.play.screens import Screens
from game.state.bots import Advice
from game.storage.journal_values import Arrangement

_CHEER_EVERY = 3.0  # seconds
_FACE = 280


class LandScreens(Screens[LandView]):
    """For any game on a land."""

    def panorama(self, seat: int) -> str:
        return PANORAMAS[seat]

    def animals_met(self, seat: int) -> list[str]:
        return [SPECIES[kind] for kind in self.session.view.sightings[seat] if kind in SPECIES]

    def draw_glimpse(self, ui: Canvas, room: Box) -> None:
        """The place that the game opens at."""
        view, seat = self.session.view, self.session.view.to_move or 0
        ui.picture(Cover(f"panoramas/{self.panorama(seat)}"), room)
        table = room.inset(4).fit(1.7)
        draw_table(ui, table)
        draw_land(ui, view.lands[seat], Camera.fitting(view.lands[seat], table))

    def draw_move(self, ui: Canvas, room: Box, index: int, instead: Advice | None) -> None:
        (view, _), (after, events) = self.session.position(index), self.session.position(index + 1)
        seat, event = view.to_move or 0, events[0]
        side, rest = room.cut_top(_FACE) if ui.tall else room.cut_left(_FACE)
        face, market = side.cut_left(_FACE) if ui.tall else side.cut_top(_FACE)
        draw_avatar(ui, self.session.seats[seat], face.inset(30))
        for slot, (tile, box) in enumerate(zip(view.market, market.at_most(700, 380).grid(2, 1.7, 4), strict=True)):
            if tile:
                taken = isinstance(event, Placed) and slot == event.slot and not instead
                draw_tile(ui, tile, box.centre, box.w / 4, opacity=0.35 if taken else 1)
        table = rest.at_most(rest.h * 2, rest.w / 1.4)
        camera = Camera.fitting(self.session.view.lands[seat], table, growing=bool(instead))
        land = view.lands[seat] if instead else after.lands[seat]
        draw_table(ui, table)
        draw_ground(ui, land, camera)
        if instead:
            draw_reason(ui, instead, land, camera)
        elif isinstance(event, Placed | Covered):
            overlay(ui, LANDING, event.spot if isinstance(event, Placed) else event.three, camera)
        draw_animals(ui, land, camera, among=advised_tile(ui, instead, view, camera))


class CascadiaScreens(LandScreens[CascadiaView]):
    tour = staticmethod(tour)

    def table(self) -> Scene:
        return CascadiaScene(self.services, self.session)

    def total(self, seat: int) -> int:
        cones = self.session.view.cones
        return sum(cones[seat]) if cones else 0

    def draw_winnings(self, ui: Canvas, room: Box, seat: int) -> None:
        """Their picture, with its animals cheering in turn."""
        kinds = self.session.view.sightings[seat]
        ui.picture(Cover(f"panoramas/{PANORAMAS[seat]}"), room)
        boxes = map(partial(token_box, room), kinds, places_for(kinds, self.session.scenery[seat]))
        for number, (kind, box) in enumerate(
            sorted(zip(kinds, boxes, strict=True), key=lambda token: depth(token[0], token[1].y))
        ):
            seconds = (ui.time + 0.4 * (number + seat)) % _CHEER_EVERY
            cheering = ui.life and seconds < SECONDS["cheer"]
            draw_token(
                ui, kind, box, pose_at(ui, kind, "cheer", seconds) if cheering else None, left=box.x > room.centre[0]
            )
        ui.remembered((room, seat, self), partial(self._draw_cones, ui, room.part(0.25, 0.84, 0.73, 0.16), seat))

    def _draw_cones(self, ui: Canvas, row: Box, seat: int) -> None:
        """Every row has the same spacing, so the longest wins."""
        cone, most = row.cut_left(row.h)[0], max(map(self.total, range(len(self.session.seats))))
        step = min(cone.w * 0.7, (row.w - cone.w) / max(most - 1, 1))
        if total := self.total(seat):
            ui.fill(row.cut_left(cone.w + step * (total - 1))[0], PAPER, row.h / 2)
        for number in range(total):
            ui.picture(self.counter, cone.moved(number * step, 0).scaled(0.86))

    def picture(self, seat: int) -> Arrangement:
        return arrangement(PANORAMAS[seat], self.session.view.sightings[seat], self.session.scenery[seat])

    def keepsake(self, seat: int) -> Go:
        return opening(partial(PanoramaScene, self.services, self.session, seat))

    def reason(self, view: CascadiaView, advice: Advice) -> Prompt:
        return reason(advice)

    def praise(self) -> Prompt:
        return LandLine.WELL_DONE()
