"""What the app knows of this game."""

from typing import TYPE_CHECKING, Any

from game.games.redwood.words.lines import DuelLine
from game.games.redwood.words.rulebook import RULEBOOK
from game.language.translation import N_
from game.play.game import SHORT_GAME, Dealer, Game, Option
from game.play.lengths import SHORT
from game.state.bots import Bots
from game.state.contract import Rules

if TYPE_CHECKING:
    from game.play.screens import Screens
    from game.printing.job import Kit


def _rules() -> Rules:
    from game.games.redwood.state.record import RULES

    return RULES


def _dealer() -> Dealer:
    from game.games.redwood.dealing import deal, options_of
    from game.games.redwood.simulation import simulate

    return Dealer(deal, options_of, simulate)


def _bots() -> Bots:
    from game.games.redwood.bots.advice import BOTS

    return BOTS


def _screens() -> "type[Screens[Any]]":
    from game.games.redwood.scenes.screens import RedwoodScreens

    return RedwoodScreens


def _kit() -> "Kit":
    from game.games.redwood.kit import KIT

    return KIT


GAME = Game(
    name="redwood",
    rulebook=RULEBOOK,
    players=range(2, 5),
    options=(
        SHORT_GAME,
        Option(
            "specials",
            "shield",
            N_("Rescue cards"),
            DuelLine.WITH_RESCUE,
            DuelLine.NO_RESCUE,
            usual=True,
            suits=lambda deck: any(card.endangered for card in deck.cards),
        ),
        Option("release", "leaf", N_("Set them free"), DuelLine.WITH_RELEASE, DuelLine.NO_RELEASE, goes_with=SHORT),
        Option("advanced", "stack", N_("Winnings pile"), DuelLine.WITH_WINNINGS, DuelLine.NO_WINNINGS),
        Option("free_choice", "choice", N_("Pick any number"), DuelLine.WITH_CHOICE, DuelLine.NO_CHOICE),
    ),
    takes_deck=True,
    lines=DuelLine,
    lesson={0: DuelLine.LESSON_TALLEST, 1: DuelLine.LESSON_TAKE_TURNS, 2: DuelLine.LESSON_MOST},
    aim=DuelLine.LESSON_TALLEST,
    rules=_rules,
    dealer=_dealer,
    bots=_bots,
    screens=_screens,
    kit=_kit,
)
