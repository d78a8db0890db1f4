"""A question, with nothing to read: its category's sign, and the stump that wins it."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from game.art.canvas import Words
from game.art.card_frame import Finish, finished, scene_of, start_card
from game.art.geometry import Box
from game.art.palette import BARK, GO, INK, PAPER, WHITE
from game.art.picture import Drawing
from game.decks.art.categories import category_look
from game.games.champions.state.moves import Question
from game.games.champions.words.lines import asking
from game.language.translation import in_language

WAY_ASPECT = 1.5


def way_of(question: Question) -> Drawing:
    """A short stump and a tall one, with the crown on the one that wins."""
    return Drawing("props/least" if question.least else "props/most")


@dataclass(frozen=True)
class QuestionFace:
    question: Question
    categories: tuple[str, ...]  # as a record names them
    built_in: bool
    language: str
    finish: Finish
    icons: tuple[str, ...] = ()

    def sources(self) -> tuple[Path, ...]:
        icon = Drawing(category_look(self.categories, self.question.category, self.icons)[0])
        return (*icon.sources(), *way_of(self.question).sources(), *Drawing("backdrops/clearing").sources())

    def draw(self, width: int, height: int) -> Image.Image:
        question = self.question
        icon, colour = category_look(self.categories, question.category, self.icons)
        canvas = start_card((width, height), self.finish, scene_of("backdrops/clearing", self.finish), BARK, PAPER, GO)
        medal = Box.around((375, 255), 340)
        canvas.disc(medal, WHITE)
        canvas.disc(medal.inset(14), colour)
        canvas.picture(Drawing(icon, WHITE), medal.scaled(0.58))
        canvas.picture(way_of(question), Box.around((375, 665), 450, 300))
        with in_language(self.language):
            asked = asking(self.categories[question.category], least=question.least, built_in=self.built_in)
        canvas.words(Words(asked.shown, Box(56, 830, 638, 180), 62, 28).balanced(), INK)
        return finished(canvas, self.finish)
