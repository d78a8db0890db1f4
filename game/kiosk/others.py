"""Whether another kiosk uses the same data folder, where each would overwrite the other's counts."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout


class OtherKiosks:
    """Each kiosk holds the first free one of some numbered locks. The system frees it however the kiosk ends."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "running"
        self._own: BaseFileLock | None = None
        self._inode = 0
        self._closed = False
        self._claim()

    def present(self) -> bool:
        """False where the disk will not say."""
        if self._closed:
            return False
        self._claim()
        own = Path(self._own.lock_file).name if self._own else ""
        with suppress(OSError):
            return any(_held(path) for path in self._folder.glob("kiosk-*.lock") if path.name != own)
        return False

    def close(self) -> None:
        self._closed = True
        self._release()

    def _claim(self) -> None:
        """Again each time, if the disk refused or someone has tidied the file away."""
        with suppress(OSError):
            if self._own and Path(self._own.lock_file).stat().st_ino == self._inode:
                return
        self._release()
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            for number in count(1):
                with suppress(Timeout):
                    path = self._folder / f"kiosk-{number}.lock"
                    self._own = _take(path)
                    self._inode = path.stat().st_ino
                    return

    def _release(self) -> None:
        own, self._own = self._own, None
        if own:
            with suppress(OSError):
                own.release()


def _take(path: Path) -> BaseFileLock:
    lock = FileLock(path, blocking=False, fallback_to_soft=False)  # a soft lock would outlast a power cut
    lock.acquire()
    return lock


def _held(path: Path) -> bool:
    try:
        _take(path).release()
    except OSError as error:
        return isinstance(error, Timeout)
    return False
