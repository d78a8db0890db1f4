"""What the app knows of this game."""

from typing import TYPE_CHECKING, Any

from game.games.champions.words.lines import ChampionLine
from game.games.champions.words.rulebook import RULEBOOK
from game.play.game import Dealer, Game
from game.state.bots import Bots
from game.state.contract import Rules

if TYPE_CHECKING:
    from game.play.screens import Screens
    from game.printing.job import Kit


def _rules() -> Rules:
    from game.games.champions.state.record import RULES

    return RULES


def _dealer() -> Dealer:
    from game.games.champions.dealing import deal, options_of

    return Dealer(deal, options_of)


def _bots() -> Bots:
    from game.games.champions.bots import BOTS

    return BOTS


def _screens() -> "type[Screens[Any]]":
    from game.games.champions.scenes.screens import ChampionsScreens

    return ChampionsScreens


def _kit() -> "Kit":
    from game.games.champions.kit import KIT

    return KIT


GAME = Game(
    name="champions",
    rulebook=RULEBOOK,
    players=range(2, 5),
    options=(),
    takes_deck=True,
    borrows_cards=True,
    lines=ChampionLine,
    lesson={0: ChampionLine.LESSON_ANSWER, 3: ChampionLine.LESSON_NEW, 4: ChampionLine.LESSON_LEAST},
    aim=ChampionLine.LESSON_ANSWER,
    rules=_rules,
    dealer=_dealer,
    bots=_bots,
    screens=_screens,
    kit=_kit,
)
