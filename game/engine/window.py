"""The real window, and the painter that fills it."""

import logging
import os
import sys
import warnings
from contextlib import suppress

import pygame

from game.engine.painter import Painter
from game.engine.painter_choice import PainterChoice
from game.engine.repaint import Mark
from game.engine.surface_painter import SurfacePainter

TITLE = "Conifer Table"
_BLANK = pygame.Cursor((8, 8), (0, 0), (0,) * 8, (0,) * 8)

log = logging.getLogger(__name__)


class Window:
    def __init__(self, size: tuple[int, int] | None, choice: PainterChoice, *, fullscreen: bool) -> None:
        for hint, value in {
            "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows blurs and crops a scaled window
            "SDL_TOUCH_MOUSE_EVENTS": "0",
            "SDL_GRAB_KEYBOARD": "1",  # a grab keeps Alt+Tab and the like from the desktop
            "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",  # or SDL itself minimises the window
            "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
            "SDL_RENDER_BATCHING": "1",  # naming a driver would turn it off
            "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
            "SDL_VIDEO_X11_WMCLASS": "conifer-table",
        }.items():
            os.environ.setdefault(hint, value)
        pygame.display.init()
        if pygame.display.get_driver() == "x11":
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # X11 can then update just what changed
        pygame.display.set_allow_screensaver(True)
        w, h = self._desktop = pygame.display.get_desktop_sizes()[0]
        self._size = size or (int(w * 0.85), int(min(h * 0.85, w * 0.85 * 9 / 16)))
        self.fullscreen, self._pointer_shown, self._taken_over = fullscreen, True, False
        self._icon: pygame.Surface | None = None
        self._own: pygame.Window | None = None  # or it is `pygame.display`'s
        self._painter: Painter = SurfacePainter(None)
        if objection := choice.objection() or self._try_renderer(choice):
            self._use_surfaces(objection)

    @property
    def uses_renderer(self) -> bool:
        return not isinstance(self._painter, SurfacePainter)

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
        self.close()
        self._use_surfaces(f"the Renderer failed: {failure}")
        if not self.fullscreen:
            self._handle().position = position
        if self._icon:
            self.set_icon(self._icon)
        if self._taken_over:
            self.take_over()

    def take_over(self) -> None:
        """Keeps the screen on, and the pointer and keys from the desktop."""
        self._taken_over = True
        os.environ.setdefault("SDL_ENABLE_SCREEN_KEYBOARD", "0")  # the system's own is a way out
        pygame.display.set_allow_screensaver(False)
        if self._own:
            self._own.grab_mouse = self._own.grab_keyboard = True
        else:
            pygame.event.set_grab(True)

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
                window.resizable, window.size, window.position = True, self._size, pygame.WINDOWPOS_CENTERED

    def show_pointer(self, shown: bool) -> None:
        """A blank pointer, because a hidden one in a grabbed window stops reporting where it really is."""
        if shown != self._pointer_shown:
            self._pointer_shown = shown
            with suppress(pygame.error):  # some video drivers have no pointer
                pygame.mouse.set_cursor(pygame.Cursor(pygame.SYSTEM_CURSOR_ARROW) if shown else _BLANK)

    def set_icon(self, icon: pygame.Surface) -> None:
        self._icon = icon
        (self._own or pygame.display).set_icon(icon)

    def close(self) -> None:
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
            self.close()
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
            pygame.display.set_mode(size, flags, display=0)
        self._painter = SurfacePainter(self._own)

    def _open_own(self) -> pygame.Window:
        """Hidden, in case it is not kept. At the desktop's size it fills the screen even with no window manager."""
        size = self._desktop if self.fullscreen else self._size
        return pygame.Window(TITLE, size, hidden=True, resizable=not self.fullscreen, allow_high_dpi=True)

    def _show(self, window: pygame.Window) -> None:
        window.show()
        if self.fullscreen:
            window.set_fullscreen(desktop=True)

    def _handle(self) -> pygame.Window:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            return self._own or pygame.Window.from_display_module()
