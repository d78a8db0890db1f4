"""The one place that opens a deck's sound files, to see whether they can be played."""

import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.decks.sheets.cells import folded
from game.language.translation import _

MAX_SOUND_MB, MAX_SECONDS = 10, 30
_FOLDERS = ("recordings", "recording", "grabaciones", "audio", "audios")
_CLUTTER = ("thumbs.db", "desktop.ini")
# What pygame's mixer plays under each ending, as libsndfile names it. The mixer goes by the ending alone.
_WAV_CODINGS = ("PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT", "ULAW", "ALAW")
_KINDS = {
    ".mp3": [("MP3", "MPEG_LAYER_III")],
    ".wav": [(kind, coding) for kind in ("WAV", "WAVEX") for coding in _WAV_CODINGS],
    ".ogg": [("OGG", "VORBIS")],
    ".opus": [("OGG", "OPUS")],
    ".flac": [("FLAC", "PCM_16"), ("FLAC", "PCM_24")],
}
SOUND_SUFFIXES = tuple(_KINDS)
_SHORTEST = 0.1  # seconds


class SoundFile(NamedTuple):
    path: Path
    within: Path  # from the deck's folder
    fault: str  # why it cannot be played, if it cannot


def sound_files(home: Path) -> list[SoundFile]:
    return [SoundFile(path, path.relative_to(home), _fault(path, home)) for path in sound_paths(home)]


def sound_paths(home: Path) -> list[Path]:
    """All that is in a deck's recordings folder, and in the folders there."""
    found: list[Path] = []
    with suppress(OSError):
        for top in (path for path in home.iterdir() if folded(path.name) in _FOLDERS):
            for folder, inner, names in os.walk(top):
                inner[:] = (name for name in inner if not name.startswith("."))
                found += (Path(folder, name) for name in names if name[0] != "." and name.lower() not in _CLUTTER)
    return sorted(found)


def _fault(path: Path, home: Path) -> str:
    if path.suffix.lower() not in _KINDS:
        return _("The game cannot play this kind of file. Save it as .mp3, .wav or .ogg.")
    seconds = 0.0
    with suppress(OSError):
        status = path.stat()
        if not path.resolve().is_relative_to(home.resolve()):
            return _("This is a link. Put the recording itself in the deck's folder.")
        if status.st_size > MAX_SOUND_MB * 2**20:
            return _("This recording is larger than {limit} MB. Save a smaller copy.").format(limit=MAX_SOUND_MB)
        seconds = _seconds(path, status.st_size, status.st_mtime_ns) if path.is_file() else 0
    if round(seconds) > MAX_SECONDS:
        return _("This recording is longer than {limit} seconds. Shorten it.").format(limit=MAX_SECONDS)
    if seconds < _SHORTEST:
        return _("This recording is damaged, or is not what its ending says. Save it again as .mp3, .wav or .ogg.")
    return ""


@lru_cache(maxsize=2000)
def _seconds(path: Path, _size: int, _changed: int) -> float:
    """0 if it cannot be played. Only a moment of it is decoded, so that a game does not wait for its deal."""
    import soundfile

    with suppress(soundfile.SoundFileError), path.open("rb") as stream, soundfile.SoundFile(stream) as sound:
        sound.seek(sound.frames * 3 // 4)  # a file that was cut off has a sound header
        if (sound.format, sound.subtype) in _KINDS[path.suffix.lower()] and len(sound.read(1)):
            return float(sound.frames / sound.samplerate)
    return 0
