"""The real kiosk and its loop, with what its window knows written to a file: `python -m ... FOLDER CACHE`."""

import json
import sys
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tests.support.real_window import Screen, eventually


@dataclass
class WatchedKiosk:
    screen: Screen
    folder: Path

    @property
    def state(self):
        with suppress(FileNotFoundError):
            return json.loads((self.folder / "state").read_text())
        return {}

    @property
    def log(self):
        return (self.folder / "conifer-table.log").read_text()

    def reaches(self, **wanted):
        eventually(lambda: wanted.items() <= self.state.items(), wanted)

    def choose_screen(self, number):
        (self.folder / "screen").write_text(str(number))

    @property
    def window(self):
        return self.screen.xdotool("search", "--onlyvisible", "--class", "conifer-table")

    def fills(self, x, y, w, h):
        """By the X server's account, and with a picture that reaches the far corner."""

        def done():
            if not (window := self.window) or self.screen.xdotool("getwindowfocus") != window:
                return False
            place = f"X={x}\nY={y}\nWIDTH={w}\nHEIGHT={h}\n" in self.screen.xdotool(
                "getwindowgeometry", "--shell", window
            )
            return place and self.screen.photograph().getpixel((x + w - 2, y + h - 2)) not in ((0, 0, 0), (255, 0, 255))

        eventually(done, f"the kiosk at {x},{y} and {w}x{h}")
        self.reaches(pixels=[w, h], hidden=False)


@contextmanager
def watched_kiosk(screen, folder, cache, *, painter="surfaces", on_screen=1, kiosk=True):
    (folder / "settings.toml").write_text(f'painter = "{painter}"\nreduced_motion = true\n[kiosk]\nenabled = {kiosk}')
    watched = WatchedKiosk(screen, folder)
    watched.choose_screen(on_screen)
    with screen.running(folder, cache, command=[sys.executable, "-m", __name__]) as process:
        try:
            watched.reaches(renderer=painter == "renderer")
            yield watched
            assert process.poll() is None and "Traceback" not in watched.log
        finally:
            process.kill()  # a kiosk ignores anything gentler


def main(folder, cache):
    from game.app.launch import Launch
    from game.app.loop import Loop
    from game.selftest.hand import open_app
    from game.storage.folders import Folders
    from game.storage.log import start_log

    class Watching(Loop):
        def wait(self):
            with suppress(ValueError):  # half written
                if (chosen := int((folder / "screen").read_text())) != stage.preferences.stored.kiosk.screen:
                    stage.preferences.store_kiosk(screen=chosen)
            state = {name: getattr(window, name) for name in ("hidden", "restorations", "screens", "screen_missing")}
            state |= {"pixels": window.pixels, "renderer": window.uses_renderer, "last_press": stage.last_press}
            (folder / "next-state").write_text(json.dumps(state))
            (folder / "next-state").replace(folder / "state")
            super().wait()

    folders = Folders(folder, cache)
    start_log(folders.log)
    stage = open_app(Launch(folders, fullscreen=True)).stage
    window = stage.window
    Watching(stage).run()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
