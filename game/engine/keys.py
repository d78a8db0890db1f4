"""Keyboard, gamepad and arcade buttons, as one small set of commands."""

import pygame

from game.engine.commands import Command
from game.engine.pads import Pads

__all__ = ["Command", "Keys"]

_KEYS = {
    pygame.K_LEFT: Command.LEFT,
    pygame.K_RIGHT: Command.RIGHT,
    pygame.K_UP: Command.UP,
    pygame.K_DOWN: Command.DOWN,
    pygame.K_TAB: Command.NEXT,
    pygame.K_RETURN: Command.CHOOSE,
    pygame.K_KP_ENTER: Command.CHOOSE,
    pygame.K_SPACE: Command.CHOOSE,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_r: Command.TURN,
    pygame.K_F11: Command.FULLSCREEN,
}


class Keys:
    def __init__(self) -> None:
        self._pads = Pads()

    def command(self, event: pygame.Event, *, typing: bool) -> Command | None:
        if event.type != pygame.KEYDOWN:
            return self._pads.command(event)
        if typing and event.key in (pygame.K_SPACE, pygame.K_r):
            return None
        command = _KEYS.get(event.key)
        return Command.PREVIOUS if command is Command.NEXT and event.mod & pygame.KMOD_SHIFT else command
