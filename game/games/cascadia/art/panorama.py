"""A player's panorama, and what they have won standing in it."""

from math import dist, pi, sin

from game.art.geometry import Box, Point
from game.art.picture import Drawing
from game.art.puppets import FOOT, SECONDS, Pose
from game.engine.canvas import Canvas
from game.engine.timeline import ease
from game.engine.wildlife import draw_pose, pose_at
from game.games.cascadia.scenery import token_size
from game.games.cascadia.state.pieces import ANIMALS
from game.state.session import Place

PANORAMA_ASPECT = 2.0
_MASTER = Box(0, 0, 330, 330)


def panorama_for(screen: Box, name: str) -> Drawing:
    return Drawing(f"panoramas/{name}{'-tall' if screen.h > screen.w else ''}", fill=True)


def token_box(board: Box, kind: str, place: Place) -> Box:
    return Box.around(board.at(*place), min(board.h, board.w) * token_size(kind))


def foot_of(box: Box) -> Point:
    return box.at(0.5, FOOT)


def draw_token(
    ui: Canvas, kind: str, box: Box, pose: Pose | None = None, *, left: bool = False, like: float = 0
) -> None:
    """An animal is in `pose`, or else standing."""
    if kind in ANIMALS:
        draw_pose(ui, pose or Pose(kind), foot_of(box), box.w, left=left, like=like)
    else:
        ui.picture(Drawing(f"tokens/{kind}"), box, like=Box.around(box.centre, like) if like else None, master=_MASTER)


def draw_bounding(ui: Canvas, kind: str, start: Box, end: Box, t: float) -> None:
    """To a new home: in one leap or glide if it is near, and on legs in several."""
    if t >= 1:
        draw_token(ui, kind, end, left=end.centre[0] > ui.screen.w / 2)
        return
    far, away = ease(t), dist(start.centre, end.centre)
    leaps = 1 + int(away // 400) if kind in ("bear", "elk", "fox") else 1
    box = start.towards(end, far).moved(0, -min(away / 3, 240 / leaps) * abs(sin(pi * leaps * far)))
    pose = pose_at(ui, kind, "move", far * max(leaps, 2) * SECONDS["move"]) if kind in ANIMALS else None
    draw_token(ui, kind, box, pose, left=end.x < start.x, like=end.w)
