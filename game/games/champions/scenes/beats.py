"""A turn of Champions, as it is seen to happen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from game.engine.timeline import Beat
from game.games.champions.state.moves import Compared, Picked
from game.games.champions.state.view import ChampionsView
from game.games.champions.words.lines import ChampionLine, asking
from game.games.redwood.grove.cast import Cast
from game.games.redwood.grove.contest import Act, Contest, Entrant, rising
from game.games.redwood.words.lines import DuelLine
from game.language.lines import Line, words
from game.language.speech import Prompt
from game.language.translation import _
from game.state.contract import Event
from game.state.session import Seat

_MUCH_BIGGER = 3  # in the deck's scores for size


class PickMoment(NamedTuple):
    kind: Literal["table", "ask", "deal", "hand", "hop", "contest", "cone"]
    view: ChampionsView
    card: str = ""  # that is being picked
    contest: Contest | None = None
    act: Act = Act("wait")


def question_of(cast: Cast, view: ChampionsView) -> Prompt:
    assert view.question
    return asking(cast.category(view.question.category), least=view.question.least, built_in=cast.deck.built_in)


def contest_of(compared: Compared) -> Contest:
    return Contest(compared.question.category, tuple(Entrant(*answer) for answer in compared.answers), compared.best)


def with_pick(view: ChampionsView, picked: Picked) -> ChampionsView:
    """Before the hands are refilled."""
    hands = tuple(tuple(card for card in hand if card != picked.card) for hand in view.hands)
    return replace(view, hands=hands, picks={**view.picks, picked.seat: picked.card})


def is_surprising(cast: Cast, compared: Compared) -> bool:
    """A child expects the bigger animal to have more of everything."""
    categories = cast.english_categories
    if not cast.deck.built_in or compared.best[1:] or "Size" not in categories:
        return False
    sizes = {seat: cast.cards[card].values[categories.index("Size")] for seat, card, _number in compared.answers}
    winner = sizes[compared.best[0]]
    return (winner - min(sizes.values()) if compared.question.least else max(sizes.values()) - winner) >= _MUCH_BIGGER


def pick_beats(
    cast: Cast, seats: Sequence[Seat], before: ChampionsView, events: Sequence[Event], *, with_fact: bool
) -> Iterator[Beat[PickMoment]]:
    picked = events[0]
    assert isinstance(picked, Picked)
    player = seats[picked.seat]
    said = Line.THINKING(player) if player.level else Prompt((), player.avatar)
    if player.level:
        yield Beat(PickMoment("hand", before), 0.7, "", said)
        yield Beat(PickMoment("hand", before, picked.card), 0.7, "lift", said, listens=True)
    yield Beat(PickMoment("hop", before, picked.card), 0.7, "bound", said)
    if isinstance(compared := events[-1], Compared):
        yield from _comparing(cast, seats, with_pick(before, picked), compared, with_fact)


def _comparing(
    cast: Cast, seats: Sequence[Seat], view: ChampionsView, compared: Compared, with_fact: bool
) -> Iterator[Beat[PickMoment]]:
    contest, question = contest_of(compared), question_of(cast, view)
    moment, card = PickMoment("contest", view, contest=contest), view.picks[compared.best[0]]
    yield Beat(moment, 0.8, "", question, listens=True)
    for act, seconds in rising(cast, contest):
        yield Beat(moment._replace(act=act), 1.4 * seconds, "", question, count=act.ring)
    if compared.best[1:]:
        said = DuelLine.TIE() + ChampionLine.CONE_EACH()
    else:
        said = cast.answer(card) + ChampionLine.WINS_CONE(seats[compared.best[0]])
    standing = moment._replace(act=Act("stand"))
    yield Beat(standing, 1.5, "win", said, landmark=True)
    yield Beat(standing._replace(kind="cone"), 1.0, "cone", said, listens=True)
    view = replace(
        view, cones=tuple(cones + 1 if seat in compared.best else cones for seat, cones in enumerate(view.cones))
    )
    if with_fact and (entry := cast.entry(card)):
        said = words(_(entry.facts[0]))
        yield Beat(standing._replace(view=view), 4.0, "", said, listens=True)
    yield Beat(moment._replace(view=view, act=Act("sink")), 0.6, "slide", said)
