"""Painting with SDL's Renderer: the whole frame, whenever any of it changes."""

import ctypes
from weakref import ref

import pygame
from pygame._sdl2 import sdl2
from pygame._sdl2.video import SCALEQUALITY_LINEAR, SCALEQUALITY_NEAREST, Renderer, Texture, get_drivers

from game.engine.native import sdl
from game.engine.repaint import Mark

_ONE, _ONE_MINUS_ALPHA, _ADD = 2, 6, 1  # SDL_BlendFactor and SDL_BlendOperation
_OVER = (_ONE, _ONE_MINUS_ALPHA, _ADD)
_PREMULTIPLIED = Renderer.compose_custom_blend_mode(_OVER, _OVER)
_GL_RENDERER = 0x1F01


class RendererPainter:
    def __init__(self, window: pygame.Window, drivers: tuple[str, ...]) -> None:
        """With the first of these drivers that works."""
        self._renderer, driver = _first_renderer(window, drivers)
        self.device = _opengl_device() if driver.startswith("opengl") else driver
        # Smoothing leaves dark fringes unless colours are premultiplied, which SDL's software driver cannot blend.
        self._smooth = driver != "software"
        self._textures: dict[ref[pygame.Surface], Texture] = {}
        self._gone: list[ref[pygame.Surface]] = []  # a surface can end on any thread, and a texture only on this one
        self._marks: list[Mark] = []

    @property
    def pixels(self) -> tuple[int, int]:
        return self._renderer.get_viewport().size

    def paint(self, before: list[Mark], marks: list[Mark]) -> None:
        self._marks = marks
        while self._gone:
            self._textures.pop(self._gone.pop(), None)
        if marks is not before and marks != before:
            self._draw()
            self._renderer.present()

    def picture(self) -> pygame.Surface:
        self._draw()  # a frame cannot be read once it has been presented
        return self._renderer.to_surface()

    def close(self) -> None:
        self._textures.clear()
        del self._renderer

    def _draw(self) -> None:
        self._renderer.draw_color = "black"
        self._renderer.clear()
        for source, rect, opacity, _ in self._marks:
            if isinstance(source, str):
                self._renderer.draw_color = source
                self._renderer.fill_rect(rect)
                continue
            texture = self._textures.get(ref(source)) or self._upload(source)
            if opacity == 255:
                texture.draw(None, rect)
            else:
                self._fade(texture, opacity)
                texture.draw(None, rect)
                self._fade(texture, 255)

    def _fade(self, texture: Texture, opacity: int) -> None:
        texture.alpha = opacity
        if self._smooth:
            texture.color = (opacity, opacity, opacity)

    def _upload(self, source: pygame.Surface) -> Texture:
        quality = SCALEQUALITY_LINEAR if self._smooth else SCALEQUALITY_NEAREST
        texture = Texture(self._renderer, source.size, 32, static=True, scale_quality=quality)
        texture.blend_mode = _PREMULTIPLIED if self._smooth else pygame.BLENDMODE_BLEND
        blended = source.get_flags() & pygame.SRCALPHA and source.get_masks()[3]
        texture.update(source.premul_alpha() if self._smooth and blended else source)
        self._textures[ref(source, self._gone.append)] = texture
        return texture


def _first_renderer(window: pygame.Window, drivers: tuple[str, ...]) -> tuple[Renderer, str]:
    known, refusal = [driver.name for driver in get_drivers()], "SDL has no driver for it"
    for driver in filter(known.__contains__, drivers):
        try:
            return Renderer(window, known.index(driver), vsync=True), driver
        except (pygame.error, sdl2.error) as error:
            refusal = str(error)
    raise pygame.error(refusal)


def _opengl_device() -> str:
    """What the current OpenGL context calls itself. SDL counts any OpenGL as accelerated, and pygame cannot ask."""
    find = sdl().SDL_GL_GetProcAddress
    find.restype = ctypes.c_void_p
    get_string = ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_uint)(find(b"glGetString"))
    name: bytes = get_string(_GL_RENDERER)
    return name.decode(errors="replace")
