"""Pads and arcade buttons, through SDL itself."""

import ctypes
import os

import pygame
import pytest
from pygame._sdl2 import controller

from game.engine.keys import Command, Keys
from game.engine.native import sdl
from game.engine.pads import listen_to_pads
from game.engine.painter_choice import PainterChoice
from game.engine.window import Window
from tests.support.virtual_pad import GAMEPAD, UNKNOWN, VirtualPad

BACKGROUND = "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"
# As on a Logitech Dual Action, whose confirm button is not its first.
MAPPING = "Shuffled,a:b1,b:b2,x:b0,y:b3,start:b11,dpup:h0.1,dpright:h0.2,leftx:a2,lefty:a3,platform:{},"


def stop_listening():
    controller.quit()
    pygame.joystick.quit()


@pytest.fixture
def window(tmp_path, monkeypatch):
    """A kiosk's, which has lost the focus."""
    stop_listening()
    monkeypatch.delenv(BACKGROUND, raising=False)
    window = Window((640, 360), PainterChoice("surfaces", tmp_path / "note"), fullscreen=False)
    window.take_over()
    pygame.display.set_mode((640, 360), pygame.HIDDEN)
    yield window
    stop_listening()
    window.close()


@pytest.fixture
def commands(window):
    """Gives those since it was last called."""
    keys = Keys()
    listen_to_pads()
    pygame.event.clear()
    return lambda: [command for event in pygame.event.get() if (command := keys.command(event, typing=False))]


def plug_in(commands, kind):
    pad = VirtualPad(kind)
    assert commands() == []
    return pad


def test_a_mapped_pad_gives_each_command_once(commands):
    pad = plug_in(commands, GAMEPAD)
    for button in range(15):
        pad.press(button)
    assert [command.name for command in commands()] == ["CHOOSE", "BACK", "TURN", "NEXT", "UP", "DOWN", "LEFT", "RIGHT"]
    pad.push(0, 0.2, 0.7, 1, 0.5, 1, 0, -1, 0)
    pad.push(2, 1, 0)
    assert commands() == [Command.RIGHT, Command.LEFT]


def test_an_encoder_with_no_mapping_works_by_its_raw_numbers_beside_a_mapped_pad(commands):
    mapped, encoder = plug_in(commands, GAMEPAD), plug_in(commands, UNKNOWN)
    assert [controller.is_controller(index) for index in (0, 1)] == [True, False]
    for button in range(15):
        encoder.press(button)
    encoder.tilt(1)
    assert commands() == [Command.CHOOSE, Command.BACK, Command.TURN, Command.NEXT, Command.UP]
    mapped.push(1, 1)
    encoder.push(1, 1)
    assert commands() == [Command.DOWN, Command.DOWN]


def test_a_pad_works_again_when_plugged_back_in_and_in_a_new_window(commands, window):
    for _ in range(3):
        pad = plug_in(commands, GAMEPAD)
        window._reopen()
        pad.press(0)
        assert commands() == [Command.CHOOSE]
        pad.unplug()


def test_only_a_kiosk_reads_pads_without_the_focus(commands):
    assert not pygame.key.get_focused()
    stop_listening()
    del os.environ[BACKGROUND]
    listen_to_pads()
    plug_in(commands, GAMEPAD).press(0)
    assert commands() == []


@pytest.mark.parametrize("variable", ["SDL_GAMECONTROLLERCONFIG", "SDL_GAMECONTROLLERCONFIG_FILE"])
def test_staff_can_give_their_own_mapping(commands, variable, tmp_path, monkeypatch):
    sdl().SDL_GetPlatform.restype = ctypes.c_char_p
    line = f"{VirtualPad(UNKNOWN).guid},{MAPPING.format(sdl().SDL_GetPlatform().decode())}"
    stop_listening()
    pygame.event.clear()
    (tmp_path / "pads.txt").write_text(f"{line}\n")
    monkeypatch.setenv(variable, str(tmp_path / "pads.txt") if variable.endswith("FILE") else line)
    listen_to_pads()
    pad = plug_in(commands, UNKNOWN)
    for button in (1, 2, 0, 11):
        pad.press(button)
    pad.tilt(2)
    pad.push(0, 1, 0)
    pad.push(3, -1, 0)
    assert commands() == [Command.CHOOSE, Command.BACK, Command.TURN, Command.RIGHT, Command.UP]
