"""Where a user's files are."""

from dataclasses import dataclass
from pathlib import Path

import platformdirs

_NAME = "conifer-table"


@dataclass(frozen=True)
class Folders:
    data: Path
    cache: Path

    @classmethod
    def find(cls, data_dir: Path | None = None) -> "Folders":
        """The system's usual places, or everything under one chosen folder."""
        if data_dir:
            return cls(data_dir.absolute(), data_dir.absolute() / "cache")
        return cls(platformdirs.user_data_path(_NAME, False), platformdirs.user_cache_path(_NAME, False))

    @property
    def faces(self) -> Path:
        return self.cache / "faces"

    @property
    def window(self) -> Path:
        return self.cache / "window.json"

    @property
    def first_picture(self) -> Path:
        return self.cache / "first-picture"

    @property
    def decks(self) -> Path:
        return self.data / "decks"

    @property
    def journals(self) -> Path:
        return self.data / "journals"

    @property
    def exports(self) -> Path:
        return self.data / "exports"

    @property
    def prints(self) -> Path:
        return self.data / "prints"

    @property
    def postcards(self) -> Path:
        return self.data / "postcards"

    @property
    def log(self) -> Path:
        return self.data / "conifer-table.log"
