"""A player's place: their panorama with those who live in it, and their table."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.art.covers import Cover
from game.art.geometry import Box
from game.art.picture import Drawing
from game.art.puppets import Pose
from game.engine.canvas import Canvas
from game.engine.scene import Scene
from game.engine.sides import places_of
from game.engine.timeline import bounce, ease, span
from game.engine.wildlife import Touches, draw_living, every_pose, pose_at
from game.games.cascadia.art.camera import Camera
from game.games.cascadia.art.land import draw_land, draw_table, every_piece
from game.games.cascadia.art.panorama import draw_token, foot_of, panorama_for, token_box
from game.games.cascadia.box import PANORAMAS
from game.games.cascadia.scenery import depth, places_for
from game.games.cascadia.scenes.aside import in_sight
from game.games.cascadia.scenes.layout import LandLayout, lay_out
from game.games.cascadia.scenes.stations import draw_holding, draw_stations
from game.games.cascadia.state.grid import Cell
from game.games.cascadia.state.land import Land
from game.games.cascadia.state.pieces import ANIMALS
from game.language.speech import Prompt
from game.play.services import Services
from game.play.table_scene import overheard
from game.state.session import Session

_FACE = 400  # the next player's, as the view moves to them


class PlaceScene(Scene):
    """A screen that stands in someone's place."""

    backdrop = ("", "#a9d8ee")
    lively = True
    both_sides = True

    def __init__(self, services: Services, session: Session[Any]) -> None:
        self.services, self.session = services, session
        self.touches = Touches(services.sound, services.clock)
        self.places = places_of(session.seats)
        self._left_at = 0.0  # when the view began to pass from one place to the next

    def be_at(self, seat: int) -> None:
        self.place, self.far_side = self.panorama(seat), self.places[seat].far
        self._left_at = self.services.clock()

    def prompt_for(self, prompt: Prompt, *, far: bool) -> Prompt:
        return prompt if self.busy else overheard(prompt, self.session.seats, far=far)

    def panorama(self, seat: int) -> str:
        return PANORAMAS[seat]

    def layout(self, ui: Canvas, seat: int) -> LandLayout:
        return lay_out(ui, len(self.session.seats), self.places[seat]._replace(far=False))

    def draw_stations(self, ui: Canvas, playing: int, theirs: Callable[[int, Box], None] | None = None) -> None:
        if ui.at_table:
            places = [place.seen_from(self.far_side) for place in self.places]
            draw_stations(ui, self.session.seats, places, playing, theirs or partial(self._draw_holding, ui))

    def _draw_holding(self, ui: Canvas, seat: int, room: Box) -> None:
        view = self.session.view
        draw_holding(ui, room, view.lands[seat], tuple(kind for kind in view.sightings[seat] if kind in ANIMALS))

    def homes(self, layout: LandLayout, seat: int, kinds: tuple[str, ...], table_up: float = 0) -> list[Box]:
        """Where each token stands, with the table this far up."""
        places = places_for(kinds, self.session.scenery[seat])
        boxes = tuple(token_box(layout.board, kind, place) for kind, place in zip(kinds, places, strict=True))
        aside = in_sight(layout, boxes) if table_up else boxes
        return [box.towards(spot, table_up) for box, spot in zip(boxes, aside, strict=True)]

    def draw_picture(self, ui: Canvas, seat: int, tokens: Mapping[int, tuple[str, Box]], table_up: float = 0) -> None:
        """With these tokens, by their number."""
        if not ui.at_table:
            ui.picture(panorama_for(ui.screen, self.panorama(seat)), ui.screen)
        elif table_up < 1:
            board = self.layout(ui, seat).board
            if not table_up:
                ui.panel(board.inset(-10), radius=0.05 * board.h + 10)
            ui.picture(Cover(f"panoramas/{self.panorama(seat)}"), board, opacity=1 - table_up)
        for number, (kind, box) in sorted(tokens.items(), key=lambda token: depth(token[1][0], token[1][1].y)):
            if kind not in ANIMALS:
                draw_token(ui, kind, box)
            else:
                left = box.centre[0] > ui.screen.w / 2
                draw_living(
                    ui,
                    self.touches,
                    resident_name(seat, number),
                    kind,
                    foot_of(box),
                    box.w,
                    number * 0.37 % 1,
                    left=left,
                    room=1 - 0.65 * table_up,
                )

    def residents(
        self, layout: LandLayout, seat: int, kinds: tuple[str, ...], table_up: float = 0
    ) -> dict[int, tuple[str, Box]]:
        return dict(enumerate(zip(kinds, self.homes(layout, seat, kinds, table_up), strict=True)))

    def draw_place(self, ui: Canvas, seat: int, kinds: tuple[str, ...], land: Land, *, growing: bool) -> None:
        """As it is when nothing is happening."""
        layout = self.layout(ui, seat)
        self.draw_picture(ui, seat, self.residents(layout, seat, kinds, 1), 1)
        draw_table(ui, layout.table)
        camera = Camera.fitting(land, layout.table, growing=growing)
        draw_land(ui, land, camera, partial(self.answering, ui))
        for cell in land.hexagons.keys() - land.covered:
            touch = partial(self.touches.touch, cell, land.hexagons[cell].animal)
            ui.scenery(
                f"animal-{cell}", Box.around(camera.point(cell), 1.5 * camera.radius, 1.1 * camera.radius), touch
            )

    def answering(self, ui: Canvas, cell: Cell, animal: str) -> tuple[Pose, float] | None:
        seconds = self.touches.answering(cell)
        return None if seconds is None else (pose_at(ui, animal, "cheer", seconds), 0)

    def draw_passing(self, ui: Canvas, draw: Callable[[int], None], old: int, new: int, t: float) -> None:
        """The view moves from one player's place to the next, whose face is shown large."""
        if ui.at_table:
            self._draw_handing_over(ui, draw, old, new, t)
            return
        along = round(ui.screen.w * ease(span(t, 0, 0.55)))
        if along < ui.screen.w - 1:
            now, ui.time = ui.time, self._left_at  # it stands still as it leaves, so that it need only be scrolled
            with ui.shifted(-along, 0):
                ui.remembered((self, old, self._left_at, ui.life), partial(draw, old))
            ui.time = now
        if along > 1:
            with ui.shifted(ui.screen.w - along, 0):
                draw(new)
        large = _face_box(ui)
        size = 1 if ui.still else bounce(span(t, 0.4, 0.62)) * (1 - ease(span(t, 0.86, 1)))
        if size > 0.05:
            ui.picture(Drawing(f"avatars/{self.session.seats[new].avatar}"), large.scaled(size), like=large)

    def _draw_handing_over(self, ui: Canvas, draw: Callable[[int], None], old: int, new: int, t: float) -> None:
        """One land slides home to its own side, and the next comes out from its."""
        seat, away = (old, ease(span(t, 0, 0.4))) if t < 0.4 else (new, 1 - ease(span(t, 0.4, 0.85)))
        with ui.turned(ui.screen, self.places[seat].far != self.far_side), ui.shifted(0, round(away * ui.body.bottom)):
            draw(seat)

    def prefetch(self, ui: Canvas) -> None:
        def order() -> None:
            ui.prefetch(every_pose())
            ui.prefetch((Drawing(f"avatars/{each.avatar}"), _face_box(ui)) for each in self.session.seats)
            ui.prefetch(every_piece())

        ui.remembered((self, "prefetched"), order)


def resident_name(seat: int, token: int) -> str:
    return f"resident-{seat}-{token}"


def _face_box(ui: Canvas) -> Box:
    return Box.around(ui.body.at(0.5, 0.45), min(_FACE, ui.body.h * 0.6))
