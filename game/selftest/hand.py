"""A hand on the whole program."""

from game.app.assemble import App, assemble
from game.app.games import settings_file
from game.app.launch import Launch, open_window
from game.engine.hand import Hand
from game.scenes.lock import LockScene


def open_app(launch: Launch) -> App:
    file = settings_file(launch.folders)
    stored = file.load()
    return assemble(launch, file, stored, open_window(launch, stored))


class AppHand(Hand):
    def __init__(self, app: App) -> None:
        super().__init__(app.stage, self._wait_for_slow_work)
        self.services = app.services

    def unlock(self, *names: str) -> None:
        """Taps these controls, which lead to the lock, and then opens it."""
        self.tap(*names)
        lock = self.stage.scene
        assert isinstance(lock, LockScene)
        self.tap(*(f"key-{digit}" for digit in lock.code))

    def _wait_for_slow_work(self) -> None:
        self.services.worker.finish()
        self.services.long_jobs.finish()
        self.services.preferences.wait()
        self.services.saved.files.wait()
        self.services.journals.files.wait()
