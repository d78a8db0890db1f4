"""The guided games: real records, dealt so that each turn shows one rule."""

import json
from dataclasses import replace
from typing import Any

from game.assets import ASSETS
from game.play.game import Game
from game.state.session import AVATARS, Seat, Session


def lesson(game: Game, player: Seat) -> Session[Any]:
    record = json.loads((ASSETS / "lessons" / f"{game.name}.json").read_bytes())
    friend = Seat(next(other for other in reversed(AVATARS) if other != player.avatar), level="easy")
    return Session(
        game.rules(),
        record | {"moves": []},
        (replace(player, level=None, guest=player.guest or bool(player.level)), friend)[: record["players"]],
        script=record["moves"],
    )
