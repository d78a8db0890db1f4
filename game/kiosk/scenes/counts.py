"""For staff: how much the kiosk is played."""

from collections import Counter
from datetime import timedelta
from functools import partial
from pathlib import Path

from game.engine.canvas import Canvas
from game.engine.chart import draw_chart
from game.engine.controls import TARGET
from game.engine.widgets import button
from game.kiosk.drives import drive_name, writable_drives
from game.kiosk.scenes.staff_page import StaffPage
from game.kiosk.usage import Day, Usage
from game.kiosk.visit import KioskServices
from game.language.speech import Prompt, heading
from game.language.translation import _
from game.play.services import Services
from game.play.trail import PUZZLES

DAYS_SHOWN = 31
_MOST_DRIVES = 3


class CountsScene(StaffPage):
    def __init__(self, services: Services) -> None:
        self._preferences = services.preferences
        self._titles = {name: game.title for name, game in services.games.items()} | {PUZZLES: _("Puzzles")}
        self._usage = services.usage if isinstance(services, KioskServices) else Usage(services.folders.data)
        self._drives = services.long_jobs.submit(writable_drives)
        counted, today = {day.date: day for day in self._usage.days()}, self._usage.today().date
        dates = [today - timedelta(back) for back in reversed(range(DAYS_SHOWN))]
        self._days = [counted.get(date, Day(date)) for date in dates]

    @property
    def busy(self) -> bool:
        return not self._drives.done()

    def prompt(self) -> Prompt:
        return heading(_("Counts"))

    def draw(self, ui: Canvas) -> None:
        foot, chart = ui.body.cut_bottom(340 if ui.tall else 190, 24)
        columns = [(str(day.date.day), day.started, min(day.finished, day.started)) for day in self._days]
        export, totals = foot.cut_right(340, 24)
        if drives := [] if self.busy or self._drives.exception() else self._drives.result()[:_MOST_DRIVES]:
            row, chart = chart.cut_bottom(TARGET, 16)
            for number, (drive, box) in enumerate(zip(drives, row.columns(len(drives), 16), strict=True)):
                label = _("Save as CSV on {drive}").format(drive=drive_name(drive))
                button(ui, f"drive-{number}", box, "export", partial(self._export, drive), label)
        draw_chart(
            ui, chart, _("Games started each day. The dark part was finished."), columns[-14:] if ui.tall else columns
        )
        ui.panel(totals)
        ui.text(self._totals(), totals.inset(26, 10), 36, align="left", bold=False)
        button(ui, "export", export, "export", self._export, _("Save as CSV"), primary=True)

    def _totals(self) -> str:
        days, finished = self._days, sum(day.finished for day in self._days)
        games = sum((Counter(day.games) for day in days), Counter[str]())
        languages = sum((Counter(day.languages) for day in days), Counter[str]())
        summary = _("Last {days} days: {started} started, {finished} finished, {minutes} min a game.").format(
            days=DAYS_SHOWN,
            started=games.total(),
            finished=finished,
            minutes=f"{sum(day.seconds for day in days) / 60 / max(finished, 1):.1f}",
        )
        shares = _("By game: {games}. By language: {languages}.").format(
            games=", ".join(f"{self._titles.get(game, game)} {count}" for game, count in games.items()),
            languages=", ".join(f"{code.upper()} {count}" for code, count in languages.items()),
        )
        return f"{summary} {shares}" if games else summary

    def _export(self, drive: Path | None = None) -> None:
        try:
            self._preferences.notify(_("Saved as {file}").format(file=self._usage.export_csv(drive)))
        except OSError:
            self._preferences.notify(_("The file could not be saved: the disk is full or locked."))
