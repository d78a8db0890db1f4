"""What the app knows of this game."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

from game.games.quests.words.lines import QuestLine
from game.games.quests.words.rulebook import PUZZLE_RULES, RULEBOOK
from game.language.translation import N_
from game.play.game import Dealer, Game, Option
from game.play.trail import Trail
from game.state.bots import Bots
from game.state.contract import Rules
from game.state.puzzle import Puzzle
from game.state.session import Seat

if TYPE_CHECKING:
    from game.engine.scene import Scene
    from game.play.screens import Screens
    from game.play.services import Services
    from game.printing.job import Kit


def _rules() -> Rules:
    from game.games.quests.state.record import RULES

    return RULES


def _dealer() -> Dealer:
    from game.games.quests.dealing import deal, options_of

    return Dealer(deal, options_of)


def _bots() -> Bots:
    from game.games.quests.bots.advice import BOTS

    return BOTS


def _screens() -> "type[Screens[Any]]":
    from game.games.quests.scenes.screens import QuestScreens

    return QuestScreens


def _kit() -> "Kit":
    from game.games.quests.kit import KIT

    return KIT


def _puzzles() -> Sequence[Puzzle]:
    from game.games.quests.puzzles.course import trail

    return trail()


def _of_day(day: date) -> Puzzle:
    from game.games.quests.puzzles.day import puzzle_of

    return puzzle_of(day)


def _map(services: "Services", seat: Seat) -> "Scene":
    from game.games.quests.scenes.trail.scene import TrailScene

    return TrailScene(services, seat)


def _walk(services: "Services", seat: Seat) -> "Scene":
    from game.games.quests.scenes.walk import WalkScene

    return WalkScene(services, seat)


GAME = Game(
    name="quest",
    rulebook=RULEBOOK,
    players=range(1, 5),
    options=(
        Option("stroll", "stroll", N_("Stroll\n16 turns"), QuestLine.STROLL, usual=True),
        Option("hike", "hike", N_("Hike\n12 turns"), QuestLine.HIKE),
        Option("climb", "climb", N_("Climb\n10 turns"), QuestLine.CLIMB),
    ),
    lines=QuestLine,
    rules=_rules,
    dealer=_dealer,
    bots=_bots,
    screens=_screens,
    kit=_kit,
    trail=Trail(PUZZLE_RULES.title, PUZZLE_RULES.cover, _puzzles, _of_day, _map, _walk),
)
