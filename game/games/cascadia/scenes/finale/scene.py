"""The finale, from the first habitat to the last cone."""

from collections.abc import Callable, Iterator
from functools import partial
from math import dist, sin, tau
from typing import NamedTuple

from game.art.geometry import Box, Point, clamp
from game.engine.canvas import Canvas
from game.engine.controls import TARGET, Control, Go, opening, switching
from game.engine.sparkles import draw_burst
from game.engine.timeline import Beat, Timeline, ease
from game.engine.widgets import button
from game.engine.wildlife import pose_at, resting
from game.games.cascadia.art.camera import Camera
from game.games.cascadia.art.land import draw_table
from game.games.cascadia.art.panorama import draw_bounding, draw_token
from game.games.cascadia.scenery import depth
from game.games.cascadia.scenes.finale.cones import (
    Shaking,
    draw_flying,
    draw_hidden_cones,
    draw_others,
    draw_row,
    draw_total,
    shaking_beats,
    shaking_turns,
)
from game.games.cascadia.scenes.finale.habitats import Counting, counting_beats, draw_earning, draw_group
from game.games.cascadia.scenes.layout import LandLayout, waiting_row
from game.games.cascadia.scenes.panorama import PanoramaScene
from game.games.cascadia.scenes.place import PlaceScene
from game.games.cascadia.state.moves import HabitatScored
from game.games.cascadia.state.pieces import ANIMALS
from game.games.cascadia.state.view import CascadiaView
from game.games.cascadia.words.lines import LandLine
from game.language.lines import Line, words
from game.language.speech import Prompt
from game.play.routes import Menu, Results
from game.play.services import Services
from game.play.table_scene import offer_skip
from game.state.session import Session


class Passing(NamedTuple):
    leaving: "Counting | Shaking"
    arriving: "Counting | Shaking"

    @property
    def seat(self) -> int:
        return self.arriving.seat


class FinaleScene(PlaceScene):
    back_icon = "menu"

    def __init__(self, services: Services, session: Session[CascadiaView]) -> None:
        super().__init__(services, session)
        self._view, self._cones = session.view, session.view.cones or ()
        self._timeline: Timeline[Counting | Shaking | Passing] = Timeline(services.sound)
        self._still: Counting | Shaking = Counting("look", len(session.seats) - 1, 0)  # shown between beats
        self._said: Callable[[], Prompt] = partial(Prompt, ())
        self._shaken: list[set[int]] = [set() for _seat in session.seats]
        self._to_shake = 0  # in this turn
        self._brisk = services.is_brisk(session)  # no habitat is counted out, and one tap shakes every token
        self._script = self._steps()
        self.be_at(self._still.seat)

    def _steps(self) -> Iterator[Go | None]:
        """Each step runs once the beats and the taps of the one before are over."""
        session = self.session
        for seat, player in enumerate(() if self._brisk else session.seats):
            groups = [event for event in session.events if isinstance(event, HabitatScored) and event.seat == seat]
            self._go_to(Counting("look", seat, 0))
            self._timeline.add(partial(counting_beats, seat, player, groups))
            self._still = Counting("settle" if player.level else "sink", seat, len(self._habitats(seat)))
            yield None
            if not player.level and len(session.scenery[seat]) < len(self._view.sightings[seat]):
                yield opening(partial(PanoramaScene, self.services, session, seat))
            self._still = self._still._replace(kind="settle")
        for seat, count in shaking_turns([len(cones) for cones in self._cones], at_once=self._brisk):
            self._said = partial(self._invitation, seat)
            self._go_to(Shaking("wait", seat, self._total(seat)))
            self._to_shake = count
            while self._to_shake:
                self._hold(0.5 if session.seats[seat].level else 0.1)
                yield None
                if session.seats[seat].level:
                    self._shake(self._unshaken[0])
                    yield None
            self._hold(0.9)
            yield None

    def _invitation(self, seat: int) -> Prompt:
        player = self.session.seats[seat]
        if player.level:
            return LandLine.COUNT_CONES(player)
        if not self._shaken[seat]:
            return LandLine.SHAKE(player)
        last = len(self._shaken[seat]) + 1 == len(self._cones[seat])
        return Line.YOUR_TURN(player) + (LandLine.LAST_TOKEN() if last else Prompt(()))

    def _go_to(self, arriving: Counting | Shaking) -> None:
        if arriving.seat != self._still.seat:
            passing, avatar = Passing(self._still, arriving), self.session.seats[arriving.seat].avatar
            self._timeline.add(lambda: [Beat(passing, 1.2, "whoosh", Prompt((), avatar))])
        self._still = arriving
        self.be_at(arriving.seat)

    def _hold(self, seconds: float) -> None:
        still, said = self._still, self._said
        self._timeline.add(lambda: [Beat(still, seconds, "", said(), listens=seconds > 0.1)])

    def _habitats(self, seat: int) -> tuple[str, ...]:
        return tuple(kind for kind in self._view.sightings[seat] if kind not in ANIMALS)

    def _total(self, seat: int) -> int:
        return sum(self._cones[seat][token] for token in self._shaken[seat])

    @property
    def _unshaken(self) -> list[int]:
        seat = self._still.seat
        return [token for token in range(len(self._cones[seat])) if token not in self._shaken[seat]]

    @property
    def _childs_turn(self) -> bool:
        return bool(self._to_shake) and not self.session.seats[self._still.seat].level

    def _shake(self, token: int) -> None:
        """A quick hand need not wait for the last cones to land."""
        seat, before = self._still.seat, self._said()
        player = self.session.seats[seat]
        self._timeline.skip()
        for each in self._unshaken if self._brisk else [token]:
            total, cones = self._total(seat), self._cones[seat][each]
            self._timeline.add(
                partial(shaking_beats, player, Shaking("shake", seat, total, each), cones, before, brisk=self._brisk)
            )
            self._shaken[seat].add(each)
            self._to_shake -= 1
        self._still = Shaking("wait", seat, total + cones)
        self._said = lambda: Prompt((), player.avatar) + words(str(total + cones))

    @property
    def busy(self) -> bool:
        return bool(self._timeline.beat) or not self._childs_turn

    def step(self) -> Go | None:
        self._timeline.step(self.services.preferences.settings)
        return None if self._timeline.beat or self._childs_turn else next(self._script, self._to_results)

    @property
    def _to_results(self) -> Go:
        return switching(Results(self.session))

    def back(self) -> Go:
        return opening(Menu(self.session))

    def prompt(self) -> Prompt:
        return beat.prompt if (beat := self._timeline.beat) else self._said()

    def draw(self, ui: Canvas) -> None:
        beat = self._timeline.beat
        moment, t = (beat.shows, self._timeline.progress) if beat else (self._still, 1.0)
        layout = self.layout(ui, moment.seat)
        if isinstance(moment, Passing):
            ends = {end.seat: end for end in moment}
            self.draw_passing(
                ui, lambda seat: self._draw_moment(ui, ends[seat], 1), moment.leaving.seat, moment.seat, t
            )
        else:
            self._draw_moment(ui, moment, t)
            following = (moment.seat + 1) % len(self.session.seats)
            counting = isinstance(moment, Counting) and following > 0
            coming = Counting("look", following, 0) if counting else Shaking("wait", following, 0)
            ui.get_ready("next place", (self, coming), partial(self._draw_moment, ui, coming, 1))
        shaking = isinstance(moment.arriving if isinstance(moment, Passing) else moment, Shaking)
        self.draw_stations(ui, moment.seat, partial(self._draw_total, ui) if shaking else None)
        if self._childs_turn and not isinstance(moment, Passing):
            self._offer_tokens(ui, layout)
        elif beat:
            offer_skip(ui, self._skip)
        hurry = layout.buttons[1] if ui.at_table else layout.body.cut_bottom(TARGET)[0].cut_right(TARGET)[0]
        button(ui, "hurry", hurry, "skip", self._to_results)

    def _draw_total(self, ui: Canvas, seat: int, room: Box) -> None:
        draw_total(ui, room.cut_left(170)[0].at_most(170, 88), self._total(seat))

    def _skip(self) -> None:
        """To the end of this group's count, or else past this beat."""
        while (beat := self._timeline.beat) and isinstance(beat.shows, Counting) and beat.shows.kind == "count":
            self._timeline.skip_one()
            if not (after := self._timeline.beat) or after.shows[0] == "earn":
                return
        self._timeline.skip_one()

    def _offer_tokens(self, ui: Canvas, layout: LandLayout) -> None:
        """A tap near a token is enough, and on a low screen it may be the nearest that can be reached."""
        homes = self.homes(layout, self._still.seat, self._view.sightings[self._still.seat])
        unshaken = self._unshaken

        def nearest(point: Point) -> None:
            self._shake(min(unshaken, key=lambda token: dist(homes[token].centre, point)))

        ui.add(
            Control("anywhere", ui.body, partial(self._shake, unshaken[0]), touch=nearest, primary=True, hidden=True)
        )
        room = ui.reach.inset(10).cut_bottom(TARGET, 10)[1]
        x, y = homes[unshaken[0]].centre
        ui.point_at((clamp(x, room.x, room.right), clamp(y, room.y, room.bottom)))

    def _draw_moment(self, ui: Canvas, moment: Counting | Shaking, t: float) -> None:
        layout = self.layout(ui, moment.seat)
        if isinstance(moment, Counting):
            self._draw_counting(ui, layout, moment, t)
        else:
            self._draw_shaking(ui, layout, moment, t)

    def _draw_counting(self, ui: Canvas, layout: LandLayout, moment: Counting, t: float) -> None:
        kind, seat, earned, group, _lit = moment
        kinds, habitats, land = self._view.sightings[seat], self._habitats(seat), self._view.lands[seat]
        animals = kinds[: len(kinds) - len(habitats)]
        up = 0 if kind == "settle" else 1 - ease(t) if kind == "sink" else 1
        self.draw_picture(ui, seat, self.residents(layout, seat, animals, up), up)
        camera, waiting = Camera.fitting(land, layout.table), waiting_row(layout, len(habitats))
        if up:
            with ui.shifted(0, round((1 - up) * layout.sunk)):
                draw_table(ui, layout.table)
                draw_group(ui, land, camera, moment, t)
        homes = self.homes(layout, seat, kinds)[len(animals) :]
        for habitat, box, home in zip(habitats[:earned], waiting, homes, strict=False):
            if kind == "settle":
                draw_bounding(ui, habitat, box, home, t)
            else:
                draw_token(ui, habitat, box)
        if kind == "earn" and group:
            draw_earning(ui, camera, group, waiting[earned : earned + group.tokens], t)

    def _draw_shaking(self, ui: Canvas, layout: LandLayout, moment: Shaking, t: float) -> None:
        kind, seat, total, token = moment
        tokens = self.residents(layout, seat, self._view.sightings[seat])
        full = [number for number in tokens if number not in self._shaken[seat]]
        self.draw_picture(ui, seat, {})
        for number, (name, box) in sorted(tokens.items(), key=lambda each: depth(each[1][0], each[1][1].y)):
            left = box.centre[0] > ui.screen.w / 2
            if number == token:
                wobble = 0 if ui.still or kind == "fly" else 16 * sin(5 * tau * t) * (1 - t)
                draw_token(
                    ui,
                    name,
                    box.moved(wobble, 0),
                    pose_at(ui, name, "cheer", t * 0.5 + (0.5 if kind == "fly" else 0)),
                    left=left,
                )
            else:
                draw_token(ui, name, box, resting(ui, name, number * 0.37 % 1), left=left)
        for number in full:
            draw_hidden_cones(ui, tokens[number][1].at(0.5, 0.96), number)
        seats = self.session.seats
        draw_others(ui, layout.rivals, seats, [self._total(each) for each in range(len(seats))], seat)
        draw_row(ui, seats[seat], total + 1 if kind == "fly" and t >= 1 else total)
        if kind == "shake":
            draw_burst(ui, tokens[token][1].centre, 220, t)
        elif kind == "fly" and t < 1:
            draw_flying(ui, tokens[token][1].centre, total + 1, t)
