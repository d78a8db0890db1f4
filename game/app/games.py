"""The one list of games, in the order of the home screen."""

from game.games.cascadia.game import GAME as CASCADIA
from game.games.champions.game import GAME as CHAMPIONS
from game.games.quests.game import GAME as QUEST
from game.games.redwood.game import GAME as REDWOOD
from game.language.translation import languages
from game.play.game import Game
from game.play.trail import PUZZLES
from game.state.contract import Record
from game.state.replay import game_name
from game.storage.folders import Folders
from game.storage.settings import SettingsFile

GAMES = [CASCADIA, QUEST, CHAMPIONS, REDWOOD]


def game_names() -> tuple[str, ...]:
    return tuple(game.name for game in GAMES)


def game_named(name: str) -> Game:
    return GAMES[game_names().index(name)]


def game_of(record: Record) -> Game:
    """Raises a RecordError for a record of a later format or an unknown game."""
    return game_named(game_name(record, game_names()))


def settings_file(folders: Folders) -> SettingsFile:
    return SettingsFile(folders.data, languages(), (*game_names(), PUZZLES))
