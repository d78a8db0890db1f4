"""Gamepads and arcade buttons: by SDL's mapping where it has one, and otherwise by their raw numbers."""

import logging
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from game.engine.commands import Command

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

_MAPPED_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Command.CHOOSE,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_X: Command.TURN,
    pygame.CONTROLLER_BUTTON_Y: Command.NEXT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
}
_RAW_BUTTONS = {0: Command.CHOOSE, 1: Command.BACK, 2: Command.TURN, 3: Command.NEXT}
_MAPPED_REACH = 32767
_PUSHED, _RETURNED = 0.6, 0.3  # a stick must come most of the way back before it counts again

log = logging.getLogger(__name__)


def listen_to_pads() -> None:
    """Each pad then arrives as an event."""
    from pygame._sdl2 import controller  # the home screen does not wait for it

    try:
        pygame.joystick.init()
        controller.init()
    except pygame.error as error:
        log.warning("Playing without pads: %s", error)


class Pads:
    def __init__(self) -> None:
        self._open: dict[int, pygame.joystick.JoystickType] = {}
        self._mapped: dict[int, Controller] = {}
        self._pushed: set[tuple[int, int]] = set()  # pad and axis

    def command(self, event: pygame.Event) -> Command | None:
        pad: int = getattr(event, "instance_id", -1)
        match event.type:
            case pygame.JOYDEVICEADDED:
                with suppress(pygame.error):  # unplugged again already
                    self._add(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._remove(pad)
            case pygame.CONTROLLERBUTTONDOWN:
                return _MAPPED_BUTTONS.get(event.button)
            case pygame.CONTROLLERAXISMOTION:
                return self._stick(pad, event.axis, event.value / _MAPPED_REACH)
            case _ if pad in self._mapped:
                pass  # SDL reports each of its presses raw as well
            case pygame.JOYBUTTONDOWN:
                return _RAW_BUTTONS.get(event.button)
            case pygame.JOYHATMOTION if abs(event.value[0]) + abs(event.value[1]) == 1:
                return Command((event.value[0], -event.value[1]))
            case pygame.JOYAXISMOTION:
                return self._stick(pad, event.axis, event.value)
        return None

    def _add(self, index: int) -> None:
        from pygame._sdl2 import controller

        stick = pygame.Joystick(index)
        pad = stick.get_instance_id()
        self._open[pad] = stick
        if controller.is_controller(index):
            self._mapped[pad] = controller.Controller(index)
        how = "its mapping" if pad in self._mapped else "raw numbers"
        log.info("Reading the pad %r (%s) by %s", stick.get_name(), stick.get_guid(), how)

    def _remove(self, pad: int) -> None:
        if mapped := self._mapped.pop(pad, None):
            mapped.quit()
        self._open.pop(pad, None)
        self._pushed -= {(pad, 0), (pad, 1)}

    def _stick(self, pad: int, axis: int, value: float) -> Command | None:
        """The first two axes, which in a mapping are the left stick's."""
        if abs(value) < _RETURNED:
            self._pushed.discard((pad, axis))
        if axis > 1 or abs(value) < _PUSHED or (pad, axis) in self._pushed:
            return None
        self._pushed.add((pad, axis))
        sign = 1 if value > 0 else -1
        return Command((0, sign) if axis else (sign, 0))
