"""Animals on stumps, which rise together ring by ring until the answer is plain."""

from collections.abc import Iterator
from math import pi, sin
from typing import Literal, NamedTuple

from game.art.geometry import Box, between
from game.art.palette import GO, INK, WHITE
from game.art.picture import Drawing
from game.engine.canvas import Canvas
from game.engine.sparkles import draw_burst, draw_glow
from game.engine.stumps import draw_number, draw_stump
from game.engine.timeline import bounce, ease, span
from game.games.redwood.grove.cast import Cast
from game.games.redwood.grove.layout import RINGS, GroveLayout
from game.games.redwood.grove.pieces import NUMBER, draw_figure, draw_tag
from game.language.translation import _

_RING_SECONDS, _LAST_RING_SECONDS = 0.13, 0.3
_FIGURE_WIDTH = 230


class Entrant(NamedTuple):
    seat: int
    card: str
    value: int


class Contest(NamedTuple):
    category: int
    entrants: tuple[Entrant, ...]
    best: tuple[int, ...]  # seats


class Act(NamedTuple):
    kind: Literal["wait", "rise", "stand", "sink"]
    ring: int = 0  # that is rising


def heights(cast: Cast, contest: Contest) -> dict[int, float]:
    """By seat."""
    cards = {entrant.seat: cast.cards[entrant.card] for entrant in contest.entrants}
    own = {seat: card.height(contest.category) for seat, card in cards.items()}
    return spread(own) if any(card.figures for card in cards.values()) else own


def spread(ranks: dict[int, float]) -> dict[int, float]:
    """Ranks that are close are set a ring apart, so that the higher stump is plainly higher."""
    levels, shown, floor = sorted(set(ranks.values())), {}, 0.0
    for above, level in zip(reversed(range(len(levels))), levels, strict=True):
        floor = shown[level] = min(max(round(level), floor + 1), RINGS - above)
    return {key: shown[level] for key, level in ranks.items()}


def rising(cast: Cast, contest: Contest) -> Iterator[tuple[Act, float]]:
    """Each ring, with its seconds. The last is slow, for suspense."""
    top = round(max(heights(cast, contest).values(), default=0))
    return ((Act("rise", ring), _LAST_RING_SECONDS if ring == top else _RING_SECONDS) for ring in range(1, top + 1))


def draw_contest(ui: Canvas, layout: GroveLayout, cast: Cast, contest: Contest, act: Act, t: float) -> None:
    """`t` is how far the act has gone."""
    decided = act.kind == "stand"
    now = {seat: _height(rings, act, t) for seat, rings in heights(cast, contest).items()}
    tied = contest.best if decided and contest.best[1:] else ()
    tops = [layout.stump(seat).top(now[seat]) for seat in tied if not layout.across]
    if tops:
        ui.fill(Box.around(between(tops[0], tops[-1]), abs(tops[-1][0] - tops[0][0]), 14).moved(0, 12), GO, 7)
    for entrant in contest.entrants:
        with layout.facing(ui, entrant.seat):
            _draw_entrant(ui, layout, cast, contest, entrant, now[entrant.seat], act, t)
    if tied:
        sign = Box.around((tie_line(layout, contest), tops[0][1] + 12 if tops else layout.arena.centre[1]), 76)
        ui.panel(sign, GO, 38)
        ui.icon("equals", sign.scaled(0.62), INK)


def tie_line(layout: GroveLayout, contest: Contest) -> float:
    """Beside the leftmost of those who tied."""
    return min(layout.seen(seat, layout.lanes[seat]).right for seat in contest.best)


def _draw_entrant(
    ui: Canvas, layout: GroveLayout, cast: Cast, contest: Contest, entrant: Entrant, rings: float, act: Act, t: float
) -> None:
    seat, card, decided = entrant.seat, cast.cards[entrant.card], act.kind == "stand"
    stump, perch, won = layout.stump(seat), layout.perch(seat, rings), decided and seat in contest.best
    if won:
        draw_glow(ui, perch.scaled(1.5, 1.7))
    draw_stump(ui, stump, rings, gold=won)
    hop = 0.16 * perch.h * abs(sin(2 * pi * span(t, 0, 0.6))) if won else 0
    gone = span(t, 0.3, 0.8) if act.kind == "sink" else 0
    if decided and card.framing.cut_out and card.credit:
        middle = perch.centre[0], max(perch.y - hop - 32, layout.arena.y + 10)
        tag = Box.around(middle, min(layout.lanes[seat].w - 12, 300), 50)
        draw_tag(ui, tag, _("By {artist}").format(artist=card.credit))
    draw_figure(ui, cast.figure(entrant.card), perch.moved(0, -hop), opacity=1 - gone)
    if won:
        crown = Box.around(stump.top(rings), 0.56 * stump.width).moved(0, 0.26 * stump.width if rings > 1 else 0)
        ui.picture(Drawing("props/crown"), crown)
        draw_burst(ui, perch.centre, perch.w * 0.9, span(t, 0, 0.7))
    if card.figures:
        if decided:
            figure = card.shown(contest.category)
            width = min(NUMBER + _FIGURE_WIDTH, layout.lanes[seat].w - 8) if figure[2:] else NUMBER
            draw_number(ui, Box.around((stump.x, layout.foot + 0.3 * NUMBER), width, NUMBER), figure, gold=won)
    elif act.kind in ("rise", "stand"):
        reached = entrant.value if decided or act.ring > entrant.value else act.ring
        _draw_plaque(ui, layout, seat, reached, cast.real_figure(entrant.card, contest.category), act, won)


def _height(rings: float, act: Act, t: float) -> float:
    match act.kind:
        case "rise":
            return rings if act.ring > rings else act.ring - 1 + (bounce(t) if act.ring == rings else t)
        case "sink":
            return rings * (1 - ease(span(t, 0, 0.7)))
    return rings if act.kind == "stand" else 0


def _draw_plaque(ui: Canvas, layout: GroveLayout, seat: int, number: int, figure: str, act: Act, won: bool) -> None:
    """The real figure waits for the end, since it would give the answer away."""
    stump = layout.stump(seat)
    shown = figure if act.kind == "stand" else ""
    width = min(NUMBER + _FIGURE_WIDTH, layout.lanes[seat].w - 8) if shown else NUMBER
    plaque = Box.around((stump.x, stump.foot + 0.3 * NUMBER), width, NUMBER)
    disc, rest = plaque.cut_left(NUMBER)
    if shown:
        ui.panel(plaque.inset(4, 7), WHITE, NUMBER / 2 - 7)
        ui.text(shown, rest.inset(6, 8).moved(-6, 0), 36)
    draw_number(ui, disc, str(number), gold=won)
