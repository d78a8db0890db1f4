"""A small file from which a monitor can tell how the kiosk is doing."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime
from pathlib import Path

from game import __version__
from game.kiosk.faults import Fault
from game.kiosk.heartbeat import restarts
from game.kiosk.usage import Usage
from game.storage import files

STATUS = "status.json"


def write_status(
    data_folder: Path, *, screen: str = "", usage: Usage | None = None, problems: Iterable[Fault] = ()
) -> bool:
    """False if the disk has no room for a new file. If it refuses all writing, the file goes stale."""
    today = usage.today() if usage else None
    status = {
        "format": 1,
        "version": __version__,
        "updated": datetime.now().astimezone().isoformat(timespec="seconds"),
        "pid": os.getpid(),
        "restarts": restarts(),
        "screen": screen,
        "today": today and {"started": today.started, "finished": today.finished, "seconds": today.seconds},
        "problems": [asdict(problem) for problem in problems],
    }
    path, data = data_folder / STATUS, json.dumps(status, indent=2).encode()
    try:
        files.write(path, data, sync=False)
    except OSError:
        with suppress(OSError), path.open("r+b") as old:  # a full disk still has the room that the old file takes
            old.write(data)
            old.truncate()
        return False
    return True
