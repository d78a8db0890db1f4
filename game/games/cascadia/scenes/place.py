"""A player's place: their panorama with those who live in it, and their table."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.art.geometry import Box
from game.art.picture import Drawing
from game.art.puppets import Pose
from game.engine.canvas import Canvas
from game.engine.scene import Scene
from game.engine.timeline import bounce, ease, span
from game.engine.wildlife import Touches, draw_living, every_pose, pose_at
from game.games.cascadia.art.camera import Camera
from game.games.cascadia.art.land import draw_land, draw_table, every_piece
from game.games.cascadia.art.panorama import Panorama, draw_token, foot_of, token_box
from game.games.cascadia.box import PANORAMAS
from game.games.cascadia.scenery import depth, places_for
from game.games.cascadia.scenes.aside import in_sight
from game.games.cascadia.scenes.layout import LandLayout, lay_out
from game.games.cascadia.state.grid import Cell
from game.games.cascadia.state.land import Land
from game.games.cascadia.state.pieces import ANIMALS
from game.play.services import Services
from game.state.session import Session

_FACE = 400  # the next player's, as the view moves to them


class PlaceScene(Scene):
    """A screen that stands in someone's place."""

    backdrop = ("", "#a9d8ee")
    lively = True

    def __init__(self, services: Services, session: Session[Any]) -> None:
        self.services, self.session = services, session
        self.touches = Touches(services.sound, services.clock)
        self._left_at = 0.0  # when the view began to pass from one place to the next

    def be_at(self, seat: int) -> None:
        self.place, self.far_side = self.panorama(seat), seat % 2 == 1
        self._left_at = self.services.clock()

    def panorama(self, seat: int) -> str:
        return PANORAMAS[seat]

    def layout(self, ui: Canvas) -> LandLayout:
        return lay_out(ui.screen, ui.body, ui.tall, len(self.session.seats))

    def homes(self, layout: LandLayout, seat: int, kinds: tuple[str, ...], table_up: float = 0) -> list[Box]:
        """Where each token stands, with the table this far up."""
        places = places_for(kinds, self.session.scenery[seat])
        boxes = tuple(token_box(layout.board, kind, place) for kind, place in zip(kinds, places, strict=True))
        aside = in_sight(layout, boxes) if table_up else boxes
        return [box.towards(spot, table_up) for box, spot in zip(boxes, aside, strict=True)]

    def draw_picture(self, ui: Canvas, seat: int, tokens: Mapping[int, tuple[str, Box]], table_up: float = 0) -> None:
        """With these tokens, by their number."""
        ui.picture(Panorama(self.panorama(seat)), ui.screen)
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
        layout = self.layout(ui)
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
