"""The goal, on a card that fills in as it is met."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.art.geometry import Box
from game.art.palette import GO_PALE, LEAF, SAND, WHITE
from game.engine.canvas import Canvas
from game.games.quests.art.goal import Wanted, goal_pictures, progress
from game.games.quests.state.view import QuestView
from game.play.cones import draw_cones

_MARGIN, _CONES, _WIDEST = 12, 76, 330


class GoalCard(NamedTuple):
    card: Box
    cells: tuple[tuple[Wanted, Box], ...]
    cones: Box | None

    def cell_for(self, view: QuestView, kind: str) -> Box | None:
        """Where the next token of this kind goes, if one is wanted."""
        cells = [cell for picture, cell in self.cells if picture.kind == kind]
        return cells[min(view.earned[kind], len(cells) - 1)] if view.earned[kind] < view.goal.get(kind, 0) else None


def goal_card(room: Box, view: QuestView, *, cones: bool) -> GoalCard:
    """Cut to fit, at the top of the room."""
    pictures = goal_pictures(view)
    inside = room.inset(_MARGIN).cut_bottom(_CONES * cones)[1]
    cells = inside.grid(len(pictures), min(picture.aspect for picture in pictures), 6, widest=_WIDEST)
    cells = [cell.moved(0, inside.y - cells[0].y) for cell in cells]
    right = max(cell.right for cell in cells)
    card = Box(cells[0].x, inside.y, right - cells[0].x, cells[-1].bottom - inside.y + _CONES * cones)
    foot = card.cut_bottom(_CONES - 8)[0].at_most(220, _CONES) if cones else None
    return GoalCard(card.inset(-_MARGIN), tuple(zip(pictures, cells, strict=True)), foot)


def draw_goal(ui: Canvas, card: GoalCard, view: QuestView, cones: int, coming: Box | None = None) -> None:
    """`coming` is the cell that an animal is on its way to."""
    ui.remembered((card, view.land, view.sightings, cones, coming), partial(_draw_goal, ui, card, view, cones, coming))


def _draw_goal(ui: Canvas, card: GoalCard, view: QuestView, cones: int, coming: Box | None) -> None:
    ui.panel(card.card)
    kinds = [picture.kind for picture, _cell in card.cells]
    for (picture, cell), found in zip(card.cells, progress(view), strict=True):
        ui.fill(cell, GO_PALE if found == 3 else WHITE, 22)
        box = cell.inset(4).fit(picture.aspect)
        ui.prefetch((replace(picture, found=each), box) for each in range(4))
        ui.picture(replace(picture, found=max(found, 2) if cell == coming else found), box)
        badge = Box.around(cell.at(0.95, 0.16), min(48, cell.h * 0.5))
        if found == 3:
            ui.fill(badge, LEAF, badge.w / 2)
            ui.icon("check", badge.scaled(0.62), WHITE)
        elif kinds.count(picture.kind) < view.goal[picture.kind]:
            ui.fill(badge := badge.inset(-10, 0), SAND, badge.h / 2)
            ui.text(f"×{min(view.goal[picture.kind] - view.earned[picture.kind], 99)}", badge, 26)
    if card.cones:
        draw_cones(ui, card.cones, cones)
