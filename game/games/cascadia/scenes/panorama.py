"""Putting tokens in a panorama, and keeping it as a postcard."""

from collections.abc import Sequence
from functools import partial
from math import sin

from game.art.geometry import Box, Point, clamp
from game.art.picture import Drawing
from game.engine.avatars import seat_buttons
from game.engine.canvas import Canvas
from game.engine.controls import BACK, TARGET, Control, switching
from game.engine.sparkles import draw_glow
from game.engine.widgets import button, draw_buttons
from game.engine.worker import Job
from game.games.cascadia.art.land import perked
from game.games.cascadia.art.panorama import draw_bounding, draw_token
from game.games.cascadia.art.postcard import Postcard, save_postcard
from game.games.cascadia.box import PANORAMAS
from game.games.cascadia.scenery import arrangement, depth, places_for, token_size
from game.games.cascadia.scenes.layout import LandLayout, corner, own_corner, waiting_row
from game.games.cascadia.scenes.place import PlaceScene, resident_name
from game.games.cascadia.state.pieces import ANIMALS
from game.games.cascadia.state.view import CascadiaView
from game.games.cascadia.words.lines import LandLine
from game.language.lines import name_of
from game.language.speech import Prompt
from game.language.translation import _
from game.play.services import Services
from game.state.session import Place, Session

_NUDGE = 0.06
_JOURNEY = 0.8  # seconds


class PanoramaScene(PlaceScene):
    def __init__(
        self, services: Services, session: Session[CascadiaView], seat: int, *, animals_only: bool = False
    ) -> None:
        super().__init__(services, session)
        self._seat = seat
        self._kinds = tuple(kind for kind in session.view.sightings[seat] if kind in ANIMALS or not animals_only)
        placed = len(self._kinds) if session.seats[seat].level else len(session.scenery[seat])
        self._new = self._waiting = tuple(range(placed, len(self._kinds)))
        self._picked = self._waiting[0] if self._waiting else len(self._kinds) - 1
        self._journey: tuple[int, Box, float] | None = None  # which token, from where, and when it set out
        self._boxes: list[Box] = []  # as last drawn, as is the board
        self._board = Box(0, 0, 2, 1)
        self._saving: Job[object] | None = None
        self._saved = False
        self.be_at(seat)
        self._keep(places_for(self._kinds, session.scenery[seat]))

    @property
    def busy(self) -> bool:
        return self._saving is not None or self._journey is not None

    def step(self) -> None:
        if self._journey and self.services.clock() > self._journey[2] + _JOURNEY:
            token, self._journey = self._journey[0], None
            self._answer(token)
        if self._saving and self._saving.done():
            self._saved, self._saving = not self._saving.exception(), None
            done = _("The postcard is saved. The folder button shows it.")
            self.services.preferences.notify(done if self._saved else _("The postcard could not be saved."))

    def prompt(self) -> Prompt:
        if self._waiting:
            line = LandLine.PLACE_TOKEN if self._kinds[self._waiting[0]] in ANIMALS else LandLine.PLACE_HABITATS
        else:
            line = LandLine.LOVELY_PICTURE if self._new else LandLine.ARRANGE if self._kinds else LandLine.NO_TOKENS
        return Prompt((), self.session.seats[self._seat].avatar) + line()

    def draw(self, ui: Canvas) -> None:
        layout = self.layout(ui, self._seat)
        tokens, self._board = self.residents(layout, self._seat, self._kinds), layout.board
        suggested = tokens[self._waiting[0]][1].centre if self._waiting else None
        habitats = [token for token in self._new if self._kinds[token] not in ANIMALS]
        for token, box in zip(habitats, waiting_row(layout, len(habitats)), strict=True):
            if token in self._waiting:
                tokens[token] = self._kinds[token], box
        self._boxes = [box for _kind, box in tokens.values()]
        apart = {*self._waiting[:1], *(self._journey or ())[:1]}
        self.draw_picture(ui, self._seat, {token: each for token, each in tokens.items() if token not in apart})
        if self._journey and (token := self._journey[0]) not in self._waiting:
            along = 1 if ui.still else (self.services.clock() - self._journey[2]) / _JOURNEY
            draw_bounding(ui, self._kinds[token], self._journey[1], self._boxes[token], along)
        if self._waiting:
            self._draw_eager(ui, *tokens[self._waiting[0]])
        if self._kinds:
            self._offer_tokens(ui)
        if suggested:
            room = ui.body.inset(TARGET + 80, TARGET + 60)
            ui.point_at(
                (clamp(suggested[0], room.x, room.right), clamp(suggested[1], ui.reach.y + 40 * ui.low, room.bottom))
            )
        self.draw_stations(ui, self._seat)
        self._draw_buttons(ui, layout)

    def _draw_eager(self, ui: Canvas, kind: str, box: Box) -> None:
        draw_glow(ui, box.scaled(1.6))
        hop = 14 * ui.life * abs(sin(4 * ui.time))
        draw_token(
            ui,
            kind,
            box.moved(0, -hop),
            perked(ui, kind) if kind in ANIMALS else None,
            left=box.centre[0] > ui.screen.w / 2,
        )

    def _offer_tokens(self, ui: Canvas) -> None:
        drag = partial(self._drag, self._picked)
        ui.add(
            Control("picture", ui.body, self._accept, touch=self._send, drag=drag, drop=self._drop, nudge=self._nudge)
        )
        for token, box in sorted(
            enumerate(() if self._waiting else self._boxes), key=lambda each: depth(self._kinds[each[0]], each[1].y)
        ):
            handle = Box.around(box.centre, max(box.w * 0.7, TARGET))
            pick, drag = partial(self._pick, token), partial(self._drag, token)
            ui.add(Control(f"token-{token}", handle, pick, handle.w / 2, drag=drag, drop=self._drop, nudge=self._nudge))
        if not self._waiting and not self._journey:
            x, y = self._boxes[self._picked].at(0.5, 0)
            ui.picture(Drawing("props/sparkle"), Box.around((x, y - 10 + 6 * ui.life * sin(4 * ui.time)), 64))

    def _draw_buttons(self, ui: Canvas, layout: LandLayout) -> None:
        session, services = self.session, self.services
        button(ui, "done", own_corner(ui, layout), "check", BACK, primary=True)
        if not session.over or self._new:
            return
        if services.offer.files and self._saved:
            button(ui, "folder", corner(ui, 1), "folder", partial(services.reveal, services.folders.postcards))
        elif services.offer.files:
            button(ui, "save", corner(ui, 1), "export", None if self._saving else self._save)
        if len(session.seats) > 1:
            seats = seat_buttons(
                session.seats, self._seat, lambda seat: switching(partial(PanoramaScene, services, session, seat))
            )
            row = ui.body.cut_bottom(TARGET)[0].cut_left(len(seats) * (TARGET + 16) - 16)[0]
            draw_buttons(ui, row.columns(len(seats), 16), seats)

    def _answer(self, token: int) -> None:
        if (kind := self._kinds[token]) in ANIMALS:
            self.touches.touch(resident_name(self._seat, token), kind)
        else:
            self.services.sound.effect("place")

    def _pick(self, token: int) -> None:
        self._picked = token
        self._answer(token)

    def _accept(self) -> None:
        """By key: it goes to a good place, and the arrows move it on from there."""
        if self._waiting:
            self._send(self._board.at(*self.session.scenery[self._seat][self._picked]))

    def _send(self, point: Point) -> None:
        self._journey = self._picked, self._boxes[self._picked], self.services.clock()
        self.services.sound.effect("bound")
        self._move(self._picked, point, save=False)
        self._drop()

    def _drag(self, token: int, point: Point) -> None:
        self._picked, self._journey = token, None
        self._move(token, point, save=False)

    def _drop(self) -> None:
        self.session.arrange(self._seat, self.session.scenery[self._seat])
        self._picked = self._waiting[0] if self._waiting else self._picked

    def _nudge(self, direction: Point) -> None:
        token = self._journey[0] if self._journey else self._picked
        x, y = self._board.at(*self.session.scenery[self._seat][token])
        step = _NUDGE * self._board.h
        self._move(token, (x + direction[0] * step, y + direction[1] * step))

    def _move(self, token: int, point: Point, *, save: bool = True) -> None:
        board, edge = self._board, token_size(self._kinds[token]) / 2
        x = clamp((point[0] - board.x) / board.w, edge / 2, 1 - edge / 2)
        y = clamp((point[1] - board.y) / board.h, edge, 1 - edge)
        places = list(self.session.scenery[self._seat])
        places[token] = round(x, 4), round(y, 4)
        self._waiting, self._saved = tuple(each for each in self._waiting if each != token), False
        if save:
            self._keep(places)
        else:
            self.session.scenery[self._seat] = tuple(places)

    def _keep(self, places: Sequence[Place]) -> None:
        if tuple(places) != self.session.scenery[self._seat]:
            self.session.arrange(self._seat, places)

    def _save(self) -> None:
        picture = arrangement(PANORAMAS[self._seat], self._kinds, self.session.scenery[self._seat])
        caption = _("{name}'s wild land").format(name=name_of(self.session.seats[self._seat]))
        self._saving = self.services.worker.submit(
            save_postcard, Postcard(picture, caption), self.services.folders.postcards
        )
