"""The whole self-test."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.app.launch import Launch
from game.art.picture import ART, Drawing
from game.assets import ASSETS
from game.engine.hand import Tour
from game.errors import PlainError
from game.language.translation import in_language, languages
from game.selftest.hand import AppHand, open_app
from game.selftest.tour import DESKTOP_TOURS, SEED
from game.selftest.visits import KIOSK_TOURS, VISITOR_TOURS
from game.storage.folders import Folders
from game.storage.settings_repair import FILE_NAME

WINDOW = (1280, 720)
_WIDE, _TALL = (1920, 1080), (1080, 1920)


def self_test(language: str, screenshots: Path | None) -> Iterator[str]:
    """Yields a line for each part that has passed. It works in a folder of its own, so no user's file is touched."""
    if screenshots:
        screenshots.mkdir(parents=True, exist_ok=True)
    yield _load_assets()
    with TemporaryDirectory(prefix="conifer-table-", ignore_cleanup_errors=True) as folder:
        for kiosk, tours in ((False, DESKTOP_TOURS), (True, KIOSK_TOURS)):
            folders = Folders(Path(folder, "kiosk" if kiosk else "desktop"), Path(folder, "cache"))
            with in_language(language):
                yield from _visit(Launch(folders, kiosk, False, WINDOW, language, SEED), tours, screenshots)
    yield "The self-test passed."


def layout_test(layout: str, language: str, screenshots: Path | None) -> Iterator[str]:
    """Every visitor's screen, at a museum screen's size. Portrait is the standard layout on an upright one."""
    if screenshots:
        screenshots.mkdir(parents=True, exist_ok=True)
    window, setting = (_TALL, "standard") if layout == "portrait" else (_WIDE, layout)
    with TemporaryDirectory(prefix="conifer-table-", ignore_cleanup_errors=True) as folder, in_language(language):
        Path(folder, FILE_NAME).write_text(f'[kiosk]\nlayout = "{setting}"', encoding="utf-8")
        yield from _visit(
            Launch(Folders.find(Path(folder)), True, False, window, language, SEED), VISITOR_TOURS, screenshots
        )
    yield "The self-test passed."


def _load_assets() -> str:
    drawings, sounds = sorted(ART.rglob("*.svg")), sorted([*ASSETS.rglob("*.ogg"), *ASSETS.rglob("*.wav")])
    if not drawings or not sounds:
        raise PlainError(f"The pictures or sounds are missing from {ASSETS}.")
    pygame.mixer.init()
    for path in (*drawings, *sounds):
        try:
            if path.suffix != ".svg":
                pygame.Sound(path)
            else:
                Drawing(path.relative_to(ART).with_suffix("").as_posix()).draw(16, 16)
        except (OSError, ValueError, pygame.error) as error:
            raise PlainError(f"{path} cannot be loaded: {error}") from None
    return f"Loaded {len(drawings)} drawings and {len(sounds)} sounds. Languages: {', '.join(languages())}."


def _visit(launch: Launch, tours: Iterable[Callable[[AppHand], Tour]], screenshots: Path | None) -> Iterator[str]:
    app = open_app(launch)
    try:
        hand = AppHand(app)
        for tour in tours:
            seen = 0
            for name in tour(hand):
                window, seen = hand.look(), seen + 1
                if hand.stage.sprites.failed:
                    raise PlainError(f"A picture on the {name} screen could not be drawn.")
                if screenshots:
                    pygame.image.save(window, screenshots / f"{name}.png")
            yield f"{tour.__name__}: {seen} screens."
    finally:
        app.close()
