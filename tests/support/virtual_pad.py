"""SDL's virtual joystick, which goes through the same mapping and focus rules as a real one."""

import ctypes

import pygame

from game.engine.native import sdl

GAMEPAD, UNKNOWN = 1, 0  # SDL_JoystickType; SDL makes up a mapping only for the first


class VirtualPad:
    def __init__(self, kind):
        self._index = sdl().SDL_JoystickAttachVirtual(kind, 4, 15, 1)
        self.guid = pygame.Joystick(self._index).get_guid()
        sdl().SDL_JoystickOpen.restype = ctypes.c_void_p
        self._stick = ctypes.c_void_p(sdl().SDL_JoystickOpen(self._index))

    def press(self, button):
        self._set(sdl().SDL_JoystickSetVirtualButton, button, 1, 0)

    def tilt(self, hat):
        self._set(sdl().SDL_JoystickSetVirtualHat, 0, hat, 0)

    def push(self, axis, *values):
        self._set(sdl().SDL_JoystickSetVirtualAxis, axis, *(int(value * 32767) for value in values))

    def unplug(self):
        sdl().SDL_JoystickClose(self._stick)
        sdl().SDL_JoystickDetachVirtual(self._index)

    def _set(self, setter, part, *values):
        for value in values:
            setter(self._stick, part, value)
            pygame.event.pump()
