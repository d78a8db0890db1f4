"""For each game named on its input, forks a process that plays it through the scenes until it is killed.

That process prints its id, and then the number of moves made whenever that changes, before the move is saved.
"""

import os
import sys
import time
from pathlib import Path

import game.app.directory  # noqa: F401 (imported once, for every fork)
from game.app.launch import Launch
from game.selftest.hand import AppHand, open_app
from game.storage.folders import Folders
from tests.support.playing import session


def play(name, folders):
    hand = AppHand(open_app(Launch(folders, window=(640, 360), seed=1, workers=False)))
    if f"continue-{name}" in hand.controls:
        hand.tap(f"continue-{name}")
    else:
        hand.tap(name)
        while "add" in hand.controls:
            hand.tap("add")
        hand.tap("play")
    played = session(hand)
    save = played.on_change

    def announce(changed):
        hand.services.saved.files.wait()
        print(len(changed.moves), flush=True)
        save(changed)

    played.on_change = announce
    print(os.getpid(), len(played.moves), sep="\n", flush=True)
    hand.follow_until(lambda: played.over)
    time.sleep(60)


if __name__ == "__main__":
    for line in sys.stdin:
        if not (child := os.fork()):
            play(line.strip(), Folders(Path(sys.argv[1]), Path(sys.argv[2])))
            os._exit(1)
        os.waitpid(child, 0)
        print("killed", flush=True)
