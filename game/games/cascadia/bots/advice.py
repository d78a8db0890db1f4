"""The expert's move with a reason that a child can check on the table."""

from collections.abc import Iterator

from game.games.cascadia.bots.judge import TOKEN
from game.games.cascadia.bots.levels import Turn, move_at
from game.games.cascadia.state.grid import Cell, Spot, connected_threes, neighbours, shape_of
from game.games.cascadia.state.land import Land, Shapes, habitat_tokens
from game.games.cascadia.state.view import CascadiaView
from game.state.bots import Advice, Bots

Found = tuple[str, tuple[Cell, ...]]  # a kind, and its hexagons


def explain(view: CascadiaView, move: str) -> Advice:
    """The strongest reason that is true of a legal move."""
    assert view.to_move is not None
    before = view.lands[view.to_move]
    if three := view.covers.get(move):
        return Advice(move, "cover", before.hexagons[three[0]].animal, three)
    slot, spot = view.placements[move]
    tile = view.market[slot]
    assert tile is not None
    after = before.placing(spot, tile)
    reasons: tuple[tuple[str, Iterator[Found]], ...] = (
        ("three", ((after.hexagons[three[0]].animal, three) for three in after.best_cover(view.shapes))),
        ("habitat", _earning(before, after, spot)),
        ("pair", _pairs(after, spot, view.shapes)),
        ("grow", _growing(after, spot)),
    )
    for reason, found in reasons:
        for kind, cells in found:
            if kind in view.sought:
                return Advice(move, reason, kind, cells)
    return Advice(move, "room", cells=spot)


def _earning(before: Land, after: Land, spot: Spot) -> Iterator[Found]:
    for habitat, group in after.habitat_groups():
        if not set(spot).isdisjoint(group):
            earned = sum(habitat_tokens(len(part)) for _, part in before.habitat_groups() if part[0] in group)
            if habitat_tokens(len(group)) > earned:
                yield habitat, group


def _pairs(land: Land, spot: Spot, shapes: Shapes) -> Iterator[Found]:
    """A new animal beside an old one, with room for the third."""
    for cell in spot:
        animal = land.hexagons[cell].animal
        for near in neighbours(cell):
            if (
                near in spot
                or near in land.covered
                or near not in land.hexagons
                or land.hexagons[near].animal != animal
            ):
                continue
            free = {first for first, _ in land.spots}.intersection(neighbours(cell) + neighbours(near))
            threes = (three for third in free for three in connected_threes({cell, near, third}))
            if any(not shapes or shape_of(three) == shapes[animal] for three in threes):
                yield animal, tuple(sorted((cell, near)))


def _growing(land: Land, spot: Spot) -> Iterator[Found]:
    """Groups that the tile adds to, unless they can earn no more."""
    for habitat, group in land.habitat_groups():
        if 0 < len(set(spot).intersection(group)) < len(group) < 6:
            yield habitat, group


def instead(view: CascadiaView, played: str) -> tuple[str, float]:
    """The gain is in tokens."""
    turn = Turn(view)
    move = turn.best()
    return move, (turn.value(move) - turn.value(played)) / TOKEN


BOTS = Bots(move_at, explain, instead)
