"""How a deck plays: the length of its games, its ties, its strong and weak cards, and what to do about them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from game.decks.cards import Deck
from game.decks.problems import first_few
from game.language.translation import _, ngettext

SECONDS_PER_FLIP = 10  # a guess at children's pace, used only to put minutes beside flips
MAX_FLIPS = 1000  # a simulated game stops here
_BINS = 10
_SHORT, _LONG = 15, 200  # flips in a usual game
_MANY_TIES, _HOGGED = 0.25, 0.6
_WEAK, _STRONG = 0.1, 0.9
_FEWEST_SHOWINGS = 10  # below this, "never" and "always" are luck


@dataclass
class Tally:
    """Many games with one deck, counted."""

    lengths: list[int] = field(default_factory=list)  # in flips
    unfinished: int = 0
    ties: int = 0
    shown: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    lost: Counter[str] = field(default_factory=Counter)
    called: Counter[int] = field(default_factory=Counter)  # by category, outside tiebreaks


Simulate = Callable[[Deck, int], Tally]  # from a seed


@dataclass(frozen=True)
class Bin:
    """How many games took from `low` to `high` flips, both included."""

    low: int
    high: int
    games: int


@dataclass(frozen=True)
class CardRate:
    id: str
    name: str
    shown: int
    won: int

    @property
    def rate(self) -> float:
        return self.won / self.shown if self.shown else 0.0


@dataclass(frozen=True)
class Balance:
    games: int
    unfinished: int  # stopped at MAX_FLIPS, and counted as that long
    median: int  # flips
    longest: int
    bins: tuple[Bin, ...]  # of equal width, except that the last runs on to the longest game
    tie_rate: float  # of flips
    cards: tuple[CardRate, ...]  # in the deck's order
    never_win: tuple[str, ...]  # names
    always_win: tuple[str, ...]  # in every flip that is not a tie
    call_rates: tuple[float, ...]  # for each category, its share of the calls outside tiebreaks
    advice: tuple[str, ...] = ()

    def advice_for(self, card_id: str) -> str:
        """In the current language; empty if it needs none."""
        cards = tuple(card for card in self.cards if card.id == card_id)
        names = {card.name for card in cards}
        never, always = (tuple(names.intersection(each)) for each in (self.never_win, self.always_win))
        return next(_on_cards(replace(self, cards=cards, never_win=never, always_win=always)), "")

    @property
    def minutes(self) -> int:
        return max(round(self.median * SECONDS_PER_FLIP / 60), 1)

    @property
    def summary(self) -> tuple[str, str]:
        """Length and ties as sentences, in the current language."""
        length = ngettext(
            "A two-player game usually takes {flips} flips, or about {minutes} minute.",
            "A two-player game usually takes {flips} flips, or about {minutes} minutes.",
            self.minutes,
        )
        ties = _("{percent}% of flips are ties.").format(percent=round(100 * self.tie_rate))
        return length.format(flips=self.median, minutes=self.minutes), ties


def balance(deck: Deck, simulate: Simulate, seed: int = 0) -> Balance:
    """The same deck always gets the same report. The advice is in the current language."""
    tally = simulate(deck, seed)
    lengths = sorted(tally.lengths)
    cards = tuple(CardRate(card.id, card.name, tally.shown[card.id], tally.won[card.id]) for card in deck.cards)
    seen = [card for card in cards if card.shown >= _FEWEST_SHOWINGS]
    report = Balance(
        games=len(lengths),
        unfinished=tally.unfinished,
        median=lengths[len(lengths) // 2],
        longest=lengths[-1],
        bins=_bins(lengths),
        tie_rate=tally.ties / sum(lengths),
        cards=cards,
        never_win=tuple(card.name for card in seen if not card.won),
        always_win=tuple(card.name for card in seen if card.won and not tally.lost[card.id]),
        call_rates=_call_rates(tally, len(deck.categories)),
    )
    advice = (*_on_games(report), *_on_cards(report), *_on_categories(report, deck))
    return replace(report, advice=advice or (_("This deck is well balanced. Nothing needs changing."),))


def _call_rates(tally: Tally, categories: int) -> tuple[float, ...]:
    return tuple(tally.called[category] / tally.called.total() for category in range(categories))


def _bins(lengths: list[int]) -> tuple[Bin, ...]:
    # Sized to most of the games, so that one marathon does not squeeze the rest into a single bar.
    usual = lengths[len(lengths) * 95 // 100]
    width = next(width for width in (1, 2, 5, 10, 20, 25, 50, MAX_FLIPS // _BINS) if width * _BINS >= usual)
    games = Counter(min((length - 1) // width, _BINS - 1) for length in lengths)
    bins = [Bin(index * width + 1, (index + 1) * width, games[index]) for index in range(max(games) + 1)]
    return (*bins[:-1], replace(bins[-1], high=max(bins[-1].high, lengths[-1])))


def _on_games(report: Balance) -> Iterator[str]:
    if report.unfinished * 10 >= report.games:
        message = _("{percent}% of games were still going after {flips} flips. Use fewer animals, or play short games.")
        yield message.format(percent=round(100 * report.unfinished / report.games), flips=MAX_FLIPS)
    elif report.median > _LONG:
        yield _("Games are long. Use fewer animals, or play short games.")
    elif report.median < _SHORT:
        yield _("Games are over quickly. Add more animals to make them last.")
    if report.tie_rate > _MANY_TIES:
        yield _("Ties are common. Use more different numbers within each category.")


def _on_cards(report: Balance) -> Iterator[str]:
    if names := report.never_win:
        yield ngettext(
            "{names} never wins. Give it a high number in one category.",
            "These cards never win: {names}. Give each a high number in one category.",
            len(names),
        ).format(names=_few(names))
    if names := report.always_win:
        yield ngettext(
            "{names} never loses. Give it a low number in a category that is often called.",
            "These cards never lose: {names}. Give each a low number in a category that is often called.",
            len(names),
        ).format(names=_few(names))
    seen = [card for card in report.cards if card.shown >= _FEWEST_SHOWINGS]
    if weak := [card.name for card in seen if 0 < card.rate < _WEAK]:
        yield ngettext(
            "{names} hardly ever wins. Raise its best number.",
            "These cards hardly ever win: {names}. Raise the best number on each.",
            len(weak),
        ).format(names=_few(weak))
    if strong := [card.name for card in seen if card.rate > _STRONG and card.name not in report.always_win]:
        yield ngettext(
            "{names} nearly always wins. Lower one of its numbers.",
            "These cards nearly always win: {names}. Lower one number on each.",
            len(strong),
        ).format(names=_few(strong))


def _on_categories(report: Balance, deck: Deck) -> Iterator[str]:
    for category, rate in zip(deck.categories, report.call_rates, strict=True):
        if not rate:
            message = _("{category} is called only after a tie. Make it the highest number on some cards.")
            yield message.format(category=category)
        elif rate > _HOGGED and len(deck.categories) > 2:
            message = _("{category} is called in {percent}% of turns. Lower it on some cards.")
            yield message.format(category=category, percent=round(100 * rate))


def _few(names: Sequence[str]) -> str:
    return first_few(names, 6)
