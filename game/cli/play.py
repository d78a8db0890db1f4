"""`conifer-table` with no command: open the game."""

import argparse
import gc
import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from game.cli.options import add_data_dir, add_language, folders
from game.errors import PlainError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--kiosk", action="store_true", help="run locked, for a museum")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--window", type=_size, metavar="WxH", help="the window's size, such as 1280x720")
    parser.add_argument("--seed", type=int, metavar="N", help="deal the same games every time")
    add_language(parser)
    add_data_dir(parser)
    parser.set_defaults(run=run)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{3,4})\s*[xX×]\s*(\d{3,4})\s*", text)
    if not match or not all(320 <= int(side) <= 8192 for side in match.groups()):
        raise argparse.ArgumentTypeError("give a width and a height from 320 to 8192, such as 1280x720")
    return int(match[1]), int(match[2])


def run(args: argparse.Namespace) -> int:
    gc.disable()  # starting makes many objects and no garbage, and looking for some takes a twentieth of its time
    from game.app.games import settings_file
    from game.kiosk.heartbeat import STAFF_EXIT, supervised
    from game.storage.log import start_log

    places = folders(args)
    start_log(places.log)
    file = settings_file(places)
    stored = file.load()
    kiosk = args.kiosk or stored.kiosk.enabled
    if kiosk and not supervised():
        from game.engine.worker import own_command
        from game.kiosk.supervisor import supervise

        if not stored.kiosk.pin:
            message = f"conifer-table: no staff PIN is set, so nothing on the screen can end the kiosk. See {file.path}"
            print(message, file=sys.stderr)
        start_log(places.log.with_name("supervisor.log"))  # Windows cannot rotate a file that two processes hold
        gc.enable()
        return supervise([*own_command(), *args.given, "--kiosk"])

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with _without("numpy"):  # pygame would import it, slowly, if it is there
        import pygame

    fault = f"Something went wrong. The details are in {places.log}"
    try:
        from game.app.first_picture import FirstPicture  # an antivirus program may have removed a library
        from game.app.launch import Launch, in_the_systems_language, open_window

        launch = Launch(places, kiosk, args.fullscreen, args.window, getattr(args, "language", None), args.seed)
        stored = stored if kiosk or file.path.exists() else in_the_systems_language(stored)
        window = open_window(launch, stored)
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error("no screen was found")
        first = None if kiosk else FirstPicture(places.first_picture, window)
        shown = bool(first and first.show(replace(stored, language=launch.language or stored.language)))

        from game.app.assemble import assemble
        from game.app.loop import Loop

        app = assemble(launch, file, stored, window)
        app.stage.hold_picture = shown
    except pygame.error as error:
        logging.exception("No window")
        raise _failure(f"The window cannot be opened: {error}.", kiosk) from None
    except Exception:
        logging.exception("Could not start")
        raise _failure(fault, kiosk) from None
    try:
        Loop(app.stage, first).run()
    except Exception:
        raise _failure(fault, kiosk) from None
    finally:
        app.close()
    return STAFF_EXIT if supervised() else 0


@contextmanager
def _without(module: str) -> Iterator[None]:
    sys.modules.setdefault(module, None)  # type: ignore[arg-type]
    try:
        yield
    finally:
        if sys.modules[module] is None:
            del sys.modules[module]


def _failure(message: str, kiosk: bool) -> PlainError:
    """A double-clicked app has no terminal to say it in. A kiosk starts again instead of waiting for a click."""
    if getattr(sys, "frozen", False) and not kiosk:
        import pygame

        with suppress(pygame.error):
            pygame.display.message_box("Conifer Table", message, message_type="error")
    return PlainError(message)
