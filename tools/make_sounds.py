"""Synthesise the sound effects and the sounds of the places.

Run ``python -m tools.make_sounds [FOLDER]``. The tunes share the key of C major, so
effects that overlap still agree. The same library versions always write the same bytes.
"""

import argparse
from pathlib import Path

from tools.sounds.animals import animals
from tools.sounds.effects import count, effects, movements
from tools.sounds.files import effect_file, loop_file
from tools.sounds.places import places

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"


def main() -> None:
    """Write every sound."""
    parser = argparse.ArgumentParser(description="Synthesise the sound effects and the sounds of the places.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER, help="where to write (default: assets/sounds)")
    folder: Path = parser.parse_args().folder
    (folder / "places").mkdir(parents=True, exist_ok=True)
    for name, wave in effects().items():
        (folder / f"{name}.ogg").write_bytes(effect_file(name, wave))
    for name, (wave, decibels) in (movements() | count() | animals()).items():
        (folder / f"{name}.ogg").write_bytes(effect_file(name, wave, decibels))
    for name, wave in places().items():
        (folder / "places" / f"{name}.wav").write_bytes(loop_file(wave))


if __name__ == "__main__":
    main()
