"""Quests on the shared screens."""

from game.art.covers import Cover
from game.art.geometry import Box
from game.art.palette import BARK
from game.art.picture import Drawing
from game.art.puppets import SECONDS
from game.art.sticker import Sticker
from game.engine.canvas import Canvas
from game.engine.scene import Scene
from game.engine.wildlife import pose_at
from game.games.cascadia.art.panorama import draw_token
from game.games.cascadia.box import SPECIES
from game.games.cascadia.scenes.screens import LandScreens
from game.games.cascadia.state.pieces import ANIMALS
from game.games.quests.scenes.table import PANORAMA, QuestScene
from game.games.quests.scenes.tour import tour, trail_tour
from game.games.quests.state.view import QuestView
from game.games.quests.words.lines import EVERY_ANIMAL, QuestLine, reason
from game.language.speech import Prompt
from game.state.bots import Advice

_CHEER_EVERY = 2.0  # seconds


class QuestScreens(LandScreens[QuestView]):
    counter = Drawing("icons/paw", BARK)
    one_side = True
    tour = staticmethod(tour)
    trail_tour = staticmethod(trail_tour)

    def table(self) -> Scene:
        return QuestScene(self.services, self.session)

    def panorama(self, seat: int) -> str:
        return PANORAMA

    def total(self, seat: int) -> int:
        view = self.session.view
        return sum(min(view.earned[kind], count) for kind, count in view.goal.items())

    def draw_winnings(self, ui: Canvas, room: Box, seat: int) -> None:
        """Those who were found cheer, and the others are still only shadows."""
        view = self.session.view
        ui.picture(Cover(f"panoramas/{PANORAMA}"), room)
        row = room.part(0.02, 0.3, 0.96, 0.6)
        for number, (kind, box) in enumerate(zip(view.goal, row.grid(len(view.goal), gap=0, widest=300), strict=True)):
            if not view.earned[kind]:
                shadow = Sticker(SPECIES[kind], met=False) if kind in ANIMALS else Drawing(f"tokens/{kind}")
                ui.picture(shadow, box.scaled(0.75), opacity=1 if kind in ANIMALS else 0.3)
                continue
            seconds = (ui.time + 0.3 * number) % _CHEER_EVERY
            cheering = kind in ANIMALS and ui.life and seconds < SECONDS["cheer"]
            draw_token(ui, kind, box.scaled(1.1), pose_at(ui, kind, "cheer", seconds) if cheering else None)

    def reason(self, view: QuestView, advice: Advice) -> Prompt:
        return reason(advice)

    def praise(self) -> Prompt:
        view = self.session.view
        if view.winners:
            return QuestLine.FOUND_ALL() if view.goal == EVERY_ANIMAL else QuestLine.SOLVED()
        return QuestLine.FOUND_SOME() if self.total(0) else QuestLine.FOUND_NONE()
