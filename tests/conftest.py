import os

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pytest

from game.app.games import GAMES
from game.app.launch import Launch
from game.language.speech import Narrator
from game.language.translation import set_language
from game.selftest.hand import AppHand, open_app
from game.storage.folders import Folders
from tests.support import real_window
from tests.support.pebbles import PEBBLES

KNOWS_THE_GAMES = 'learned = ["cascadia", "champions", "redwood", "side-b", "tie", "shelter", "aside", "rescue"]\n'


@pytest.fixture(scope="session")
def cache(tmp_path_factory):
    """One picture cache for every test, since drawing is most of their time."""
    base = tmp_path_factory.getbasetemp()
    return (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"


@pytest.fixture
def start(tmp_path, cache):
    """Opens the app with no screen, and gives a hand on it. A second call starts it again on the same files."""
    apps = []

    def start(settings=None, *, new=False, window=(640, 360), seed=1, workers=False, data=None, **launch):
        while apps:
            apps.pop().close()
        data = data or tmp_path / "data"
        if settings is not None or not (new or data.exists()):
            data.mkdir(parents=True, exist_ok=True)
            (data / "settings.toml").write_text(KNOWS_THE_GAMES * (not new) + (settings or ""), encoding="utf-8")
        apps.append(open_app(Launch(Folders(data, cache), window=window, seed=seed, workers=workers, **launch)))
        return AppHand(apps[0])

    yield start
    for app in apps:
        app.close()
    set_language("en")


@pytest.fixture
def screen():
    if missing := real_window.missing_programs():
        (pytest.fail if os.environ.get("CONIFER_TABLE_NEED_XVFB") else pytest.skip)(f"needs {missing}")
    with real_window.virtual_screen() as screen:
        yield screen


@pytest.fixture
def with_pebbles():
    """One more line in the list of games."""
    GAMES.append(PEBBLES)
    yield
    GAMES.remove(PEBBLES)


@pytest.fixture
def one_wording(monkeypatch):
    """For comparing pictures: a line that comes up again is otherwise worded anew."""
    monkeypatch.setattr(Narrator, "worded", lambda _narrator, prompt: prompt)
