"""Holds the scenes, hands them input and time, and puts their frames in the window."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame

from game.art.geometry import Point
from game.art.palette import GRASS
from game.engine.canvas import Canvas
from game.engine.controls import Go, Way
from game.engine.focus import Focus
from game.engine.header import body_of, draw_edge, draw_header, draw_notice
from game.engine.host import Host
from game.engine.keys import Command, Keys
from game.engine.nudging import PULSE_FOR, draw_nudge
from game.engine.pointers import MOUSE, Pointers
from game.engine.preferences import Preferences
from game.engine.repaint import Mark
from game.engine.scene import Scene
from game.engine.sound import Sound
from game.engine.sprites import Sprites
from game.engine.text_keys import editing_key, typed_text, want_text
from game.engine.timeline import STEP, ease
from game.engine.viewport import Viewport
from game.engine.widgets import Button
from game.engine.window import Window
from game.language.speech import Narrator, Prompt

LIVELY_FOR, SETTLING = 18.0, 2.0  # seconds without input
_SETTLED = 0.3
_GROUND = ("ground", GRASS)  # a landscape would be upside down for one side of a table
_MOUSE_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
_FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
_UNCOVERED = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.RENDER_TARGETS_RESET)


class Stage:
    def __init__(self, window: Window, sprites: Sprites, sound: Sound, preferences: Preferences) -> None:
        self.window, self.sprites, self.sound, self.preferences = window, sprites, sound, preferences
        self.host: Host
        self.scenes: list[Scene] = []
        self.pointers, self.focus = Pointers(), Focus()
        self.running = True
        self.hold_picture = False  # the window shows an earlier run's, which stays until this one's is whole or moves
        self.time = 0.0
        self.last_press = 0.0
        self._keys = Keys()
        self._from_far = False  # the last touch was on a table's far half
        self._stale = True  # `_canvas` no longer shows the scene
        self._drawn_busy = False  # a worker can finish between a frame and the next step
        self._canvas: Canvas | None = None
        self._painted: list[Mark] = []
        self._narrator, self.prompt = Narrator(), Prompt(())  # the prompt as it is shown and spoken
        self._said: tuple[str, ...] = ()
        self._calm_since = self._opened_at = 0.0
        self._ahead: Iterator[object] = iter(())  # the routes that are still to be got ready
        self._viewport = Viewport(1, 1)
        self._dropped: list[Path] = []
        self._dropping = False
        self._typing: bool | None = None

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def viewport(self) -> Viewport:
        if (now := Viewport(*self.window.pixels, self.host.layout, self.host.compact)) != self._viewport:
            self._viewport, self._painted, self._stale = now, [], True
        return self._viewport

    @property
    def canvas(self) -> Canvas:
        """The frame as it now stands."""
        viewport = self.viewport
        if self._stale or not self._canvas:
            self._canvas = self._compose(viewport)
            self._stale = False
        return self._canvas

    @property
    def resting(self) -> bool:
        return not (
            self._stale
            or self.scene.busy
            or self._pulsing
            or self._living
            or self.sprites.working
            or self.pointers.contacts
        )

    @property
    def settled(self) -> bool:
        """Whether the screen's first frames, which are its slowest, are over."""
        return self.time >= self._opened_at + _SETTLED

    def go(self, go: Go | None) -> None:
        self._stale = True
        if go is None:
            return
        if go.way is Way.QUIT:
            self.running = False
            return
        self.pointers.forget_controls()
        if go.way is Way.BACK:
            self.scenes = self.scenes[:-1] or self.scenes
        else:
            beneath = {Way.OPEN: self.scenes, Way.SWITCH: self.scenes[:-1], Way.START: []}[go.way]
            self.scenes = [*beneath, go.to() if callable(go.to) else self.host.scene_for(go.to)]
            if not self.scene.both_sides:
                self.scene.far_side = self._from_far
        self.focus.reset()
        self._opened_at, self._ahead = self.time, iter(()) if self.sprites.inline else self.scene.likely_next()
        self._calm_since = self.time
        self.preferences.fade_notice()
        self._follow_typing()

    def redraw(self) -> None:
        self._stale = True

    def repeat(self) -> None:
        self._said = self.prompt.spoken
        self.sound.speak(self._said)

    def _remind(self) -> None:
        said = {sentence.line for sentence in self.scene.prompt().sentences}
        earlier = (sentence.spoken for sentence in self.scene.reminder().sentences if sentence.line not in said)
        self.sound.speak((*earlier, *self.prompt.spoken))

    def handle(self, event: pygame.Event) -> None:
        if event.type in _MOUSE_EVENTS:
            if getattr(event, "button", pygame.BUTTON_LEFT) == pygame.BUTTON_LEFT:
                (x, y), (w, h) = event.pos, self.window.size
                self._point(_MOUSE_EVENTS.index(event.type), MOUSE, self.viewport.point(x / w, y / h))
        elif event.type in _FINGER_EVENTS:
            who = (event.touch_id, event.finger_id)
            self._point(_FINGER_EVENTS.index(event.type), who, self.viewport.point(event.x, event.y))
        elif event.type == pygame.QUIT:
            self.host.asked_to_close()
        elif event.type in _UNCOVERED:
            self._painted, self._stale = [], True
        elif event.type == pygame.RENDER_DEVICE_RESET:
            self.window.give_up_renderer("its device was lost")
            self._painted, self._stale = [], True
        elif event.type == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif event.type in (pygame.DROPBEGIN, pygame.DROPCOMPLETE):
            self._dropping = event.type == pygame.DROPBEGIN
        elif self.scene.typing and (text := typed_text(event)):
            self.scene.typed(text)
            self.go(None)
        elif (key := editing_key(event)) and self.scene.edited(key):
            self.go(None)
        elif (command := self._keys.command(event, typing=self.scene.typing)) and self._pressed():
            self._obey(command)

    def step(self) -> None:
        self.time += STEP
        if self._dropped and not self._dropping:  # each file of one drop comes as an event of its own
            paths, self._dropped = tuple(self._dropped), []
            self.host.dropped(paths)
        self._follow_typing()
        was_busy, self._drawn_busy = self._drawn_busy or self.scene.busy, False
        if go := self.scene.step():
            self.go(go)
        self.host.step()
        if was_busy or self.scene.busy:
            self._stale, self._calm_since = True, self.time
        self._stale |= self.preferences.notice_left > 0
        self.preferences.step()
        self._stale |= self.pointers.expire(self.time) or self._pulsing or self._living
        self.sound.be_in(self.scene.place if self.life else "")

    def paint(self) -> None:
        self._stale |= self.sprites.collect()
        marks, (width, height) = self.canvas.marks, self.window.pixels
        self.hold_picture &= self.sprites.waiting and not self.time
        if not self.hold_picture:
            self.window.paint(self._painted, marks)
            self._painted = marks
        if self.prompt.spoken != self._said:
            self.repeat()
        self._look_ahead()
        self.sprites.tidy(width * height)
        self.preferences.save()

    def _look_ahead(self) -> None:
        """At one screen in a frame, while this one has nothing else to wait for."""
        if self.sprites.working or self.scene.busy or self.pointers.contacts or not self.settled:
            return
        if (route := next(self._ahead, None)) is not None:
            scene = self.host.scene_for(route)
            with self.sprites.unseen():
                ui = Canvas(self.viewport, self.sprites, self.preferences.settings, self.time, frozenset(), None)
                self._draw_scene(ui, scene)

    def _follow_typing(self) -> None:
        if self.scene.typing != self._typing:
            self._typing = self.scene.typing
            want_text(self._typing)

    def _pressed(self) -> bool:
        """Notes that someone is there. False if the press only woke the screen."""
        self.last_press = self._calm_since = self.time
        if not self.host.asleep:
            self.canvas  # noqa: B018 (a press acts on the controls as they now stand)
            return True
        self.host.wake()
        return False

    def _point(self, phase: int, who: object, point: Point) -> None:
        if phase == 1:
            if self.pointers.move(who, point, self.time):
                self._stale, self._calm_since = True, self.time
            return
        self.host.pointed(by_mouse=who == MOUSE)
        if phase == 0:
            self._from_far = self._is_far(point)
            hosts_own = self.host.asleep and any(each.box.holds(point) for each in self.canvas.controls.values())
            if not hosts_own and not self._pressed():
                self.pointers.offer({})
                self.pointers.swallow(point, self.time)
            self.pointers.down(who, point, self.time)
            self.focus.visible = self.focus.holding = False
            self._stale = True
        elif who in self.pointers.contacts:
            self.canvas  # noqa: B018
            self.go(self.pointers.up(who, point, self.time))

    def _is_far(self, point: Point) -> bool:
        """A button on a page that faces one side is pressed from that side, wherever it lies."""
        return point[1] < self.viewport.screen.h / 2 if self.scene.both_sides else self.scene.far_side

    def _obey(self, command: Command) -> None:
        if command is Command.FULLSCREEN:
            self.host.asked_for_fullscreen()
        elif command is Command.TURN:
            if turn := self.canvas.controls.get("turn"):
                self.go(turn.act())
        elif command is Command.BACK and not self.focus.holding:
            self.go(self.scene.back())
        else:
            self.go(self.focus.obey(command))

    @property
    def _nudging(self) -> float:
        """Seconds since the next step began to show itself; negative before then."""
        return self.time - self._calm_since - (0 if self.scene.guided else self.host.hesitation)

    @property
    def life(self) -> float:
        """1 while someone is there, easing to 0 as the scenery settles."""
        return 1 - ease((self.time - self._calm_since - LIVELY_FOR) / SETTLING)

    @property
    def _living(self) -> bool:
        return self.scene.lively and self.time - self._calm_since <= LIVELY_FOR + SETTLING + 2 * STEP

    @property
    def _pulsing(self) -> bool:
        return 0 <= self._nudging <= PULSE_FOR + 2 * STEP

    def _compose(self, viewport: Viewport) -> Canvas:
        scene, preferences, asleep = self.scene, self.preferences, self.host.asleep
        self._drawn_busy |= scene.busy
        self.sprites.begin_frame()
        ui = Canvas(viewport, self.sprites, preferences.settings, self.time, self.pointers.pressed, self._canvas)
        self._draw_scene(ui, scene)
        self.prompt = prompt = self._narrator.worded(scene.prompt())
        if asleep:
            ui.controls.clear()
        else:
            self._draw_header(ui, prompt)
            if self._nudging >= 0 and not scene.busy:
                draw_nudge(ui, self._nudging)
            if preferences.notice_left > 0:
                with ui.turned(ui.screen, scene.far_side):
                    draw_notice(ui, preferences.notice)
        self.host.draw(ui)
        self.pointers.offer(ui.controls)
        self.focus.offer({name: control for name, control in ui.controls.items() if not control.scenery})
        self.focus.draw(ui)
        ui.finish()
        return ui

    def _draw_scene(self, ui: Canvas, scene: Scene) -> None:
        ui.body, ui.life = body_of(ui, both_sides=scene.both_sides), 0 if ui.still else self.life
        ui.backdrop(*(_GROUND if ui.at_table else scene.backdrop))
        with ui.turned(ui.screen, scene.far_side):
            scene.draw(ui)

    def _draw_header(self, ui: Canvas, prompt: Prompt) -> None:
        scene = self.scene
        key = (scene, ui.pressed, self.preferences.languages)
        if not (ui.at_table and scene.both_sides):
            with ui.turned(ui.screen, scene.far_side):
                ui.remembered((prompt, key), lambda: draw_header(ui, prompt, *self._header_buttons(prompt)))
            return
        for far in (False, True):
            read = scene.prompt_for(prompt, far=far)
            ui.remembered((prompt, read, far, key), partial(self._draw_edge, ui, prompt, read, far))

    def _draw_edge(self, ui: Canvas, spoken: Prompt, read: Prompt, far: bool) -> None:
        draw_edge(ui, read, *self._header_buttons(spoken), far=far)

    def _header_buttons(self, prompt: Prompt) -> tuple[list[Button], list[Button]]:
        left = [Button("back", self.scene.back_icon, self.scene.back)] if self.scene.back_icon else []
        right = [Button("repeat", "speaker", self._remind)] if prompt.spoken else []
        if len(self.preferences.languages) > 1:
            right.append(Button("language", "language", self.preferences.next_language))
        return left, [*right, *self.scene.corner_buttons()]
