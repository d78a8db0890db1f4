"""For grown-ups: renaming, printing and deleting journals."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.art.geometry import Box
from game.art.palette import WHITE
from game.engine.avatars import seat_buttons
from game.engine.canvas import Canvas
from game.engine.controls import BACK, TARGET, Go, opening
from game.engine.progress import draw_progress
from game.engine.scene import Scene
from game.engine.widgets import Button, caption, draw_buttons
from game.engine.worker import Job
from game.language.lines import name_of
from game.language.speech import Prompt, heading
from game.language.translation import N_, _, current_language
from game.play.names import draw_name_field, retyped
from game.play.routes import HOME, Ask
from game.play.services import Services
from game.printing.job import PAPERS
from game.printing.poster import PICTURES, Poster, make_poster
from game.state.session import AVATARS, Seat


class CareScene(Scene):
    typing = True

    def __init__(self, services: Services, avatar: str | None) -> None:
        self._services, self._journals = services, services.journals
        self._from_book = avatar is not None
        self._making: Job[Path] | None = None
        self._choose(avatar or next(iter(self._journals.kept), ""))

    def _choose(self, avatar: str) -> None:
        self._avatar = avatar
        self._name = self._journals.kept[avatar].name if avatar else ""
        self._made: Path | None = None

    @property
    def busy(self) -> bool:
        return self._making is not None

    def prompt(self) -> Prompt:
        return heading(_("Journals"))

    def back(self) -> Go:
        """A child's open book may have gone, or have another name."""
        return HOME if self._from_book else BACK

    def typed(self, text: str) -> None:
        if self._avatar:
            self._name, self._made = retyped(self._name, text), None
            self._journals.change(Seat(self._avatar), name=self._name.strip())
            self._rename_the_last_player(self._name.strip())

    def step(self) -> None:
        if self._making and self._making.done():
            job, self._making = self._making, None
            if reason := self._services.failure(job):
                self._services.preferences.notify(reason)
            else:
                self._made = job.result()

    def draw(self, ui: Canvas) -> None:
        if not self._avatar:
            caption(
                ui,
                _("There are no journals yet. Each animal gets one when it first finishes a game."),
                ui.body.at_most(1300, 300),
                48,
            )
            return
        seats = [Seat(avatar) for avatar in AVATARS if avatar in self._journals.kept]
        faces, room = ui.body.cut_top(2 * TARGET + 20 if ui.tall else TARGET + 20, 24)
        choose = partial(seat_buttons, seats, seats.index(Seat(self._avatar)))
        draw_buttons(
            ui, faces.grid(len(seats), widest=140), choose(lambda number: partial(self._choose, seats[number].avatar))
        )
        left, sheet = room.cut_top(560, 24) if ui.tall else room.cut_left(760, 36)
        field, papers, last, delete = left.cut_top(560)[0].rows(4, 24)
        draw_name_field(ui, field, self._name)
        self._draw_printing(ui, papers, last)
        draw_buttons(ui, [delete], [Button("delete", "trash", self._ask_to_delete, _("Delete this journal"))])
        page = sheet.fit(PAPERS["letter"][0] / PAPERS["letter"][1])
        ui.fill(page, WHITE)
        ui.picture(replace(self._poster("letter"), name=""), page)  # or each letter typed would draw it all again

    def _draw_printing(self, ui: Canvas, papers: Box, last: Box) -> None:
        buttons = [
            Button(paper, "print", None if self._making else partial(self._print, paper), label)
            for paper, label in (("letter", _("Poster: Letter")), ("a4", _("Poster: A4")))
        ]
        draw_buttons(ui, papers.columns(2, 20), buttons)
        if self._making:
            draw_progress(ui, last, _("Making the poster…"), self._making)
        elif made := self._made:
            buttons = [
                Button("open", "page", partial(self._services.reveal, made), _("Open"), primary=True),
                Button("folder", "folder", partial(self._services.reveal, made.parent), _("Open folder")),
            ]
            draw_buttons(ui, last.columns(2, 20), buttons)

    def _poster(self, paper: str) -> Poster:
        journal = self._journals.kept[self._avatar]
        name, cones = name_of(Seat(self._avatar, journal.name)), sum(journal.cones.values())
        pictures = (*[journal.scene][: bool(journal.scene.pieces)], *reversed(journal.pictures))
        return Poster(self._avatar, name, journal.stickers, cones, pictures[:PICTURES], paper, current_language())

    def _print(self, paper: str) -> None:
        self._making = self._services.long_jobs.submit(
            make_poster, self._poster(paper), self._services.folders, reports=True
        )

    def _ask_to_delete(self) -> Go:
        name = name_of(Seat(self._avatar, self._name.strip()))
        question = N_("Delete {name}'s journal for good, with its stickers, cones and pictures?")
        return opening(Ask(lambda: heading(_(question).format(name=name)), "trash", self._delete, N_("Keep it")))

    def _delete(self) -> Go:
        self._journals.delete(self._avatar)
        self._rename_the_last_player("")
        self._choose(next(iter(self._journals.kept), ""))
        return BACK

    def _rename_the_last_player(self, name: str) -> None:
        """Or set-up would bring the old name back."""
        seats = self._services.last_players()
        own = [seat for seat in seats if seat.avatar == self._avatar and self._journals.keeps(seat)]
        self._services.keep_players(tuple(replace(seat, name=name) if seat in own else seat for seat in seats))
