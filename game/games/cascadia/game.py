"""What the app knows of this game."""

from typing import TYPE_CHECKING, Any

from game.games.cascadia.words.lines import LandLine
from game.games.cascadia.words.rulebook import RULEBOOK
from game.language.translation import N_
from game.play.game import SHORT_GAME, Dealer, Game, Option
from game.state.bots import Bots
from game.state.contract import Rules

if TYPE_CHECKING:
    from game.play.screens import Screens
    from game.printing.job import Kit


def _rules() -> Rules:
    from game.games.cascadia.state.record import RULES

    return RULES


def _dealer() -> Dealer:
    from game.games.cascadia.dealing import deal, options_of

    return Dealer(deal, options_of)


def _bots() -> Bots:
    from game.games.cascadia.bots.advice import BOTS

    return BOTS


def _screens() -> "type[Screens[Any]]":
    from game.games.cascadia.scenes.screens import CascadiaScreens

    return CascadiaScreens


def _kit() -> "Kit":
    from game.games.cascadia.kit.pieces import KIT

    return KIT


GAME = Game(
    name="cascadia",
    rulebook=RULEBOOK,
    players=range(1, 5),
    options=(SHORT_GAME, Option("side_b", "shapes", N_("Animal shapes"), LandLine.WITH_SHAPES, LandLine.NO_SHAPES)),
    lines=LandLine,
    lesson={0: LandLine.LESSON_GROW, 1: LandLine.LESSON_THREE, 3: LandLine.LESSON_HABITAT},
    aim=LandLine.SIDE_A,
    rules=_rules,
    dealer=_dealer,
    bots=_bots,
    screens=_screens,
    kit=_kit,
)
