"""The leader's card, and the stump that it grows for each category."""

from collections.abc import Collection

from game.art.geometry import Box
from game.art.palette import GO, PAPER
from game.engine.canvas import Canvas
from game.engine.sparkles import draw_glow
from game.engine.stumps import Stump, draw_medal, draw_number, draw_stump
from game.engine.timeline import bounce, ease, span
from game.games.redwood.grove.cast import Cast
from game.games.redwood.grove.contest import spread
from game.games.redwood.grove.layout import GroveLayout
from game.games.redwood.scenes.table.heaps import draw_turning, seat_parts
from game.games.redwood.state.view import RedwoodView

_UNKNOWN_RINGS = 4  # with no animal to go by, the stumps are level


def draw_leading(ui: Canvas, layout: GroveLayout, cast: Cast, view: RedwoodView, out: float, turned: float) -> None:
    """The card, so far `out` from its seat."""
    if view.leader_card and view.to_move is not None:
        box = seat_parts(layout, view.to_move).slot.towards(layout.card, ease(out))
        draw_turning(ui, layout, cast, view.leader_card, box, turned, layout.card)


def draw_calls(
    ui: Canvas,
    layout: GroveLayout,
    cast: Cast,
    view: RedwoodView,
    grown: float,
    *,
    lit: Collection[int] = (),
    called: int | None = None,
) -> None:
    """The medal of a category that is `called` leaves for the spotlight as the stumps go down."""
    animal = cast.cards.get(view.leader_card or "")
    heights = {each: animal.height(each) if animal else _UNKNOWN_RINGS for each in range(len(view.categories))}
    heights = spread(heights) if animal and animal.figures else heights
    for category, (column, stump) in enumerate(layout.call_stumps(len(view.categories))):
        barred = category == view.barred
        rings = 0 if barred else heights[category]
        medal = _medal_box(layout, stump, rings * grown).moved(0, 8 if f"call-{category}" in ui.pressed else 0)
        if category in lit:
            draw_glow(ui, medal.scaled(2.2))
        if grown > 0:
            draw_stump(ui, stump, rings * grown, gold=category in lit)
        if category == called:
            draw_medal(
                ui,
                layout.spotlight.towards(_medal_box(layout, stump, rings), grown),
                cast.look(category),
                like=layout.spotlight,
            )
        elif (size := bounce(span(grown, 0, 0.5))) > 0.05:
            draw_medal(
                ui,
                medal.scaled(size),
                (cast.look(category)[0], "#a9aea0") if barred else cast.look(category),
                like=medal,
            )
        if grown >= 1:
            if not barred:
                shown = animal.shown(category) if animal else "?"
                draw_number(ui, Box.around((stump.x, stump.foot - 2), column.w - 8 if shown[2:] else 62, 62), shown)
            label = column.cut_bottom(54)[0].inset(2, 0)
            ui.fill(label, GO if category in lit else PAPER, 27)
            ui.text(cast.deck.categories[category], label.inset(6, 0), 30)


def _medal_box(layout: GroveLayout, stump: Stump, rings: float) -> Box:
    size = min(0.8 * stump.width, 0.24 * layout.calls.h)
    return Box.around(stump.top(rings), size).moved(0, -0.42 * size)
