"""The real window, and the painter that fills it."""

import logging
import os
import sys
import time
import warnings
from contextlib import suppress

import pygame

from game.engine.desktop_view import DesktopView, bounds
from game.engine.native import sdl
from game.engine.painter import Painter
from game.engine.painter_choice import PainterChoice
from game.engine.repaint import Mark
from game.engine.surface_painter import SurfacePainter
from game.engine.text_keys import want_text
from game.engine.window_guard import Loss, Remedy, WindowGuard
from game.engine.window_place import PlaceWatch, WindowPlace, go_to

TITLE = "Conifer Table"
_BLANK = pygame.Cursor((8, 8), (0, 0), (0,) * 8, (0,) * 8)
_LOOK_EVERY = 0.25  # seconds, at the screens and the window's place on them

log = logging.getLogger(__name__)


class Window:
    def __init__(
        self,
        size: tuple[int, int] | None,
        choice: PainterChoice,
        *,
        fullscreen: bool,
        screen: int = 1,
        place: WindowPlace | None = None,
    ) -> None:
        """Screens are numbered from 1, with the system's main one first. A `place` counts only without a `size`."""
        for hint, value in {
            "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows blurs and crops a scaled window
            "SDL_TOUCH_MOUSE_EVENTS": "0",
            "SDL_GRAB_KEYBOARD": "1",  # a grab keeps Alt+Tab and the like from the desktop
            "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",  # or SDL itself minimises the window
            "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
            "SDL_RENDER_BATCHING": "1",  # naming a driver would turn it off
            "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
            "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
        }.items():
            os.environ.setdefault(hint, value)
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "conifer-table"  # importing pygame has set it to the script's name
        pygame.display.init()
        if pygame.display.get_driver() == "x11":
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # X11 can then update just what changed
        self._choice, self._chosen_screen = choice, screen
        self._screen = self._screen_to_use()  # from 0, as SDL counts
        w, h = self._desktop
        fits = place and not size and place.fits(list(map(bounds, range(self.screens))))
        self._places = PlaceWatch(place if fits else None)
        self._size = size or (self.place and self.place.size) or (int(w * 0.85), int(min(h * 0.85, w * 0.85 * 9 / 16)))
        self.fullscreen, self._pointer_shown, self._taken_over = fullscreen, True, False
        self._icon: pygame.Surface | None = None
        self._own: pygame.Window | None = None  # or it is `pygame.display`'s
        self._painter: Painter = SurfacePainter(None)
        self._blank = False  # a new window, which the stage takes for the old one
        self._guard, self._look_at, self._ungrabbed = WindowGuard(), 0.0, False
        self._view = DesktopView()
        self._screens_seen = self._view.screens()
        self._open(choice.objection())
        if self.place and not fullscreen:
            go_to(self._handle(), self.place)

    @property
    def uses_renderer(self) -> bool:
        return not isinstance(self._painter, SurfacePainter)

    @property
    def place(self) -> WindowPlace | None:
        """Where it last stood as an ordinary window."""
        return self._places.place

    @property
    def screens(self) -> int:
        return pygame.display.get_num_displays()

    @property
    def screen_missing(self) -> bool:
        return not 1 <= self._chosen_screen <= self.screens

    @property
    def hidden(self) -> bool:
        """Only once it has taken over. Where being covered cannot be seen, losing the focus is the one sign of it."""
        loss = self._guard.loss
        return loss in (Loss.HIDDEN, Loss.COVERED) or (loss is Loss.UNFOCUSED and not self._view.sees_covering)

    @property
    def restorations(self) -> int:
        return self._guard.restorations

    @property
    def size(self) -> tuple[int, int]:
        """In the units of mouse events, which on a dense screen are not pixels."""
        return self._own.size if self._own else pygame.display.get_window_size()

    @property
    def pixels(self) -> tuple[int, int]:
        return self._painter.pixels

    @property
    def surface(self) -> pygame.Surface:
        """What it shows. Slow with the Renderer, so not for every frame."""
        return self._painter.picture()

    def paint(self, before: list[Mark], marks: list[Mark]) -> None:
        if self._blank:
            before, self._blank = [], False
        try:
            return self._painter.paint(before, marks)
        except Exception as error:
            if not self.uses_renderer:
                raise
            failure = repr(error)
        self.give_up_renderer(failure)  # only here, since the error's traceback holds textures
        return self._painter.paint([], marks)

    def give_up_renderer(self, failure: str) -> None:
        """A new window takes this one's place, because SDL gives no surface to one that has a Renderer."""
        if not (self._own and self.uses_renderer):
            return
        position = self._own.position
        if not self.fullscreen:
            self._size = self._own.size
        self._close_window()
        self._use_surfaces(f"the Renderer failed: {failure}")
        if not self.fullscreen:
            self._handle().position = position
        self._carry_over()

    def take_over(self) -> None:
        """Keeps the screen on, and the pointer and keys from the desktop. From now on `tend` keeps it in front."""
        self._taken_over = True
        os.environ.setdefault("SDL_ENABLE_SCREEN_KEYBOARD", "0")  # the system's own is a way out
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")  # read when the pads are opened
        pygame.display.set_allow_screensaver(False)
        self._grab()
        self._view.watch(self._handle())
        self._guard.opened(time.perf_counter())

    def use_screen(self, number: int) -> None:
        """The first stands in while that one is absent. A window that is not full screen stays where it is."""
        self._chosen_screen = number
        if self.fullscreen and self._screen != self._screen_to_use():
            self._reopen()

    def tend(self, now: float) -> None:
        """For every frame: follows screens as they come and go, and takes the screen back. `now` is `perf_counter`."""
        if now < self._look_at:
            return
        self._look_at = now + _LOOK_EVERY
        self._places.look(None if self.fullscreen else self._handle())
        if not (self._taken_over or self._chosen_screen != 1):
            return
        if self.fullscreen and (screens := self._view.screens()) and screens != self._screens_seen:
            log.info("The screens have changed: there are now %d", len(screens))
            self._reopen()
        self.use_screen(self._chosen_screen)
        if self._taken_over:
            self._keep_in_front(now)

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Not by `set_mode`, which races the window manager and leaves the window too large for the screen."""
        if fullscreen == self.fullscreen:
            return
        self.fullscreen, window = fullscreen, self._handle()
        if fullscreen:
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()
            if not window.resizable:  # it began full screen, and has no size to go back to
                window.resizable, window.size = True, self._size
                window.position = self.place.position if self.place else pygame.WINDOWPOS_CENTERED

    def show_pointer(self, shown: bool) -> None:
        """A blank pointer, because a hidden one in a grabbed window stops reporting where it really is."""
        if shown != self._pointer_shown:
            self._pointer_shown = shown
            _set_pointer(shown)

    def set_icon(self, icon: pygame.Surface) -> None:
        self._icon = icon
        (self._own or pygame.display).set_icon(icon)

    def close(self) -> None:
        pygame.display.set_allow_screensaver(True)
        self._view.close()
        self._close_window()

    @property
    def _desktop(self) -> tuple[int, int]:
        sizes = pygame.display.get_desktop_sizes()
        return sizes[self._screen if self._screen < len(sizes) else 0]

    def _screen_to_use(self) -> int:
        return 0 if self.screen_missing else self._chosen_screen - 1

    def _keep_in_front(self, now: float) -> None:
        self._ungrabbed |= not self._handle().focused
        loss = self._view.loss(self._handle(), self._screen if self.fullscreen else None)
        match self._guard.remedy(loss, now):
            case Remedy.RAISE:
                self._view.bring_forward(self._handle())
            case Remedy.REOPEN:
                self._reopen()
            case Remedy.GRAB if self._ungrabbed:  # not otherwise, since a grab has the window manager restack it
                self._ungrabbed = False
                self._grab()

    def _open(self, objection: str) -> None:
        if objection := objection or self._try_renderer(self._choice):
            self._use_surfaces(objection)

    def _reopen(self) -> None:
        """With SDL's video started afresh, which is the only time that it reads every screen's place and size."""
        objection = "" if self.uses_renderer else "the last window did"
        typing = bool(sdl().SDL_IsTextInputActive())
        os.environ["SDL_VIDEODRIVER"] = pygame.display.get_driver()  # or SDL may settle for one with no screen
        self._screens_seen = self._view.screens()
        self._close_window()
        pygame.display.quit()
        pygame.display.init()
        self._screen = self._screen_to_use()
        self._open(objection)
        want_text(typing)
        self._carry_over()

    def _carry_over(self) -> None:
        """Gives a new window what the old one had."""
        self._blank = True
        _set_pointer(self._pointer_shown)
        if self._icon:
            self.set_icon(self._icon)
        if self._taken_over:
            self.take_over()

    def _grab(self) -> None:
        window = self._handle()
        window.grab_keyboard = False  # SDL does not notice a grab that was refused, and would not ask again
        window.grab_mouse = window.grab_keyboard = True

    def _close_window(self) -> None:
        self._painter.close()
        self._painter = SurfacePainter(None)
        if self._own:
            self._own.destroy()
            self._own = None

    def _try_renderer(self, choice: PainterChoice) -> str:
        """Why it will not do, if it will not. A driver that crashes or hangs leaves the first note behind."""
        if not choice.remember("the Renderer never finished starting") and choice.setting == "auto":
            return f"{choice.note} cannot be written, so a driver that crashes would crash every start"
        try:
            objection = self._use_renderer(choice)
        except Exception as error:
            objection = f"the Renderer could not start: {error!r}"
        if objection:
            self._close_window()
        if objection and choice.setting == "auto":
            choice.remember(objection)
        else:
            choice.forget()
        return objection

    def _use_renderer(self, choice: PainterChoice) -> str:
        from game.engine.renderer_painter import RendererPainter  # a start with surfaces does not wait for it

        self._own = self._open_own()
        self._painter = painter = RendererPainter(self._own, choice.drivers)
        if not choice.accepts(painter.device):
            return f"{painter.device} is software"
        self._show(self._own)
        painter.paint([], [(pygame.Surface((1, 1), pygame.SRCALPHA), (0, 0, 1, 1), 255, 1)])  # a fault shows now
        why = "the settings ask for it" if choice.setting == "renderer" else "it is a graphics card"
        log.info("Painting with the Renderer on %s, because %s", painter.device, why)
        return ""

    def _use_surfaces(self, why: str) -> None:
        log.info("Painting with surfaces, because %s", why)
        # Only pygame.Window gets a Retina screen's real pixels; only pygame.display can update part of a window.
        if sys.platform == "darwin":
            self._own = self._open_own()
            self._show(self._own)
        else:
            pygame.display.set_caption(TITLE)
            size, flags = (self._desktop, pygame.FULLSCREEN) if self.fullscreen else (self._size, pygame.RESIZABLE)
            pygame.display.set_mode(size, flags, display=self._screen)
        self._painter = SurfacePainter(self._own)

    def _open_own(self) -> pygame.Window:
        """Hidden, in case it is not kept. At the desktop's size it fills the screen even with no window manager."""
        size = self._desktop if self.fullscreen else self._size
        place = (pygame.WINDOWPOS_CENTERED | self._screen,) * 2
        return pygame.Window(TITLE, size, place, hidden=True, resizable=not self.fullscreen, allow_high_dpi=True)

    def _show(self, window: pygame.Window) -> None:
        window.show()
        if self.fullscreen:
            window.set_fullscreen(desktop=True)

    def _handle(self) -> pygame.Window:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            return self._own or pygame.Window.from_display_module()


def _set_pointer(shown: bool) -> None:
    """A console has no arrow of the system's, and some video drivers have no pointer at all."""
    for cursor in (pygame.Cursor(pygame.SYSTEM_CURSOR_ARROW), pygame.cursors.arrow) if shown else (_BLANK,):
        with suppress(pygame.error):
            return pygame.mouse.set_cursor(cursor)
    return None
