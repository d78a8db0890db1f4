"""What a key or a pad can ask for."""

from enum import Enum


class Command(Enum):
    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, -1)
    DOWN = (0, 1)
    NEXT = "next"
    PREVIOUS = "previous"
    CHOOSE = "choose"
    BACK = "back"
    TURN = "turn"
    FULLSCREEN = "fullscreen"
