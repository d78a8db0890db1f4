"""What the shared screens ask of a game: its table, and how its results and its moves look."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from game.art.geometry import Box
from game.art.picture import Drawing, Picture
from game.engine.canvas import Canvas
from game.engine.controls import Go
from game.engine.hand import Hand, Tour
from game.engine.scene import Scene
from game.language.lines import Line
from game.language.speech import Prompt
from game.play.services import Services
from game.state.bots import Advice
from game.state.contract import TableView
from game.state.session import Session
from game.storage.journal_values import Arrangement

View = TypeVar("View", bound=TableView)


class Screens(ABC, Generic[View]):
    """For one session."""

    counter: Picture = Drawing("props/cone")  # what a seat's total counts
    counter_aspect = 1.0
    one_side = False  # everyone wins or loses as one
    backdrop = Scene.backdrop  # of the results and the review

    def __init__(self, services: Services, session: Session[View]) -> None:
        self.services, self.session = services, session

    @abstractmethod
    def table(self) -> Scene:
        """Where it is played. It leads to `Results` once the game is over."""

    @abstractmethod
    def total(self, seat: int) -> int:
        """Of a game that is over."""

    @abstractmethod
    def draw_winnings(self, ui: Canvas, room: Box, seat: int) -> None:
        """What makes up that total, or what the player made."""

    @abstractmethod
    def draw_glimpse(self, ui: Canvas, room: Box) -> None:
        """An unfinished game, small, so that a child can tell it from another."""

    @abstractmethod
    def draw_move(self, ui: Canvas, room: Box, index: int, instead: Advice | None) -> None:
        """A past move, or the expert's in its place."""

    @abstractmethod
    def reason(self, view: View, advice: Advice) -> Prompt: ...

    def keepsake(self, seat: int) -> Go | None:
        """Where a seat's winnings can be looked at and kept, if they can."""
        return None

    def picture(self, seat: int) -> Arrangement | None:
        """What a seat made, for their journal."""
        return None

    def animals_met(self, seat: int) -> Sequence[str]:
        """By their ids in the field guide. A new sticker is one of these, if it can be."""
        return list(self.session.about("cards") or ())

    def praise(self) -> Prompt:
        """For players who had nobody to beat."""
        return Line.WELL_PLAYED()

    @staticmethod
    def tour(hand: Hand) -> Tour:
        """For the self-test: from set-up to the results, by way of every screen of the game's own."""
        hand.tap("play")
        hand.settle()
        yield f"table-{hand.scene.lower()}"
        hand.follow_to("Results")

    @staticmethod
    def trail_tour(hand: Hand) -> Tour:
        """Likewise from its trail's map, if it has one."""
        yield from ()


def screens_of(services: Services, session: Session[Any]) -> Screens[Any]:
    return services.game_of(session).screens()(services, session)
