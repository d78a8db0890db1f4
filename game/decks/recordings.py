"""Which card, words and language each of a deck's recordings is for, by its name and its folder."""

import re
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.decks.cards import MAIN, Card, Wording
from game.decks.problems import Problem, brief
from game.decks.sheet_reading import SheetReading
from game.decks.sheets.cells import text
from game.decks.sheets.columns import FACT, NAME, RECORDED_AS
from game.decks.sheets.language_names import lacking, language_named, plain_words, split_language
from game.decks.sheets.translated import WORDED, headings_known
from game.decks.sound_files import SoundFile
from game.language.translation import _, languages


class Known(NamedTuple):
    """A name that a card's recordings may go by."""

    card: str
    language: str
    name: str
    earlier: bool = False  # from its Recorded as cell


class Slot(NamedTuple):
    card: str
    role: str  # NAME or FACT
    language: str


def add_recordings(table: SheetReading, files: Sequence[SoundFile]) -> None:
    """A file that cannot be used is left out, with a warning that names it."""
    if files:
        matching = _Matching(table, files)
        table.cards = tuple(map(matching.recorded, table.cards))
        table.recordings, table.recorded_as = matching.files(), matching.recorded_as()
        table.warnings += matching.warnings


def copy_recordings(files: Sequence[SoundFile], folder: Path) -> None:
    """To the same places in another deck's folder."""
    for file in files:
        (folder / file.within).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file.path, folder / file.within)


class _Matching:
    def __init__(self, table: SheetReading, files: Sequence[SoundFile]) -> None:
        self._table, self.warnings = table, list[Problem]()
        wordings = (each for card in table.cards for each in card.wordings)
        self._translated = {
            (role, each.language)
            for each in wordings
            for role, words in ((NAME, each.name), (FACT, each.fact))
            if words
        }
        self._known: dict[str, list[Known]] = {}
        for known in self._names():
            self._known.setdefault(_key(known.name), []).append(known)
        self._used: dict[Slot, tuple[SoundFile, Known]] = {}
        matches = [(file, *match) for file in files if (match := self._match(file))]
        # A file under the card's present name replaces one under its earlier name.
        for file, slot, known in sorted(matches, key=lambda match: match[2].earlier):
            if (first := self._used.setdefault(slot, (file, known))[0]) != file:
                message = _("{file} is used for the same words, so this recording is left out.")
                self._warn(file, message.format(file=brief(first.path.name)))

    def files(self) -> tuple[SoundFile, ...]:
        return tuple(file for file, _known in self._used.values())

    def recorded_as(self) -> dict[str, str]:
        names: dict[str, set[str]] = {}
        for _file, known in self._used.values():
            tag = "" if known.language == MAIN else f"{known.language}: "
            names.setdefault(known.card, set()).add(tag + text(re.sub("[/:]", " ", known.name)))
        return {card: " / ".join(sorted(written)) for card, written in names.items()}

    def _names(self) -> Iterator[Known]:
        """Earlier names come first, so that two cards can swap names and keep their own recordings."""
        for card in self._table.cards:
            block, row = self._table.rows[card.id]
            cell = self._table.cell(row, block.roles[RECORDED_AS]) if RECORDED_AS in block.roles else ""
            for written in text(cell).split("/"):
                tag, _colon, name = written.rpartition(":")
                language = language_named(tag)
                yield Known(card.id, language or MAIN, text(name if language else written), earlier=True)
        yield from (Known(card.id, MAIN, card.name) for card in self._table.cards)
        for card in self._table.cards:
            yield from (Known(card.id, each.language, each.name) for each in card.wordings)

    def _match(self, file: SoundFile) -> tuple[Slot, Known] | None:
        role, language, folders = NAME, "", []
        for folder in file.within.parts[1:-1]:
            if about := _about(folder):
                role, language = about[0] or role, about[1] or language
            else:
                folders.append(folder)
        found = self._by_name(file.path.stem)
        language = (found and found[2]) or language
        if fault := file.fault:
            self._warn(file, fault)
        elif language not in ("", *languages()) or (folders and not language):
            self._warn(file, lacking(language or brief(folders[0])))
        elif not found:
            self._warn(file, _('This recording matches no card. Name it after its animal, as in "Heron fact.mp3".'))
        else:
            return Slot(found[0].card, found[1] or role, language or found[0].language), found[0]
        return None

    def _by_name(self, stem: str) -> tuple[Known, str, str] | None:
        """The longest name that it starts with, and any role and language after that."""
        words = plain_words(stem).split()
        for end in range(len(words), 0, -1):
            if (alike := self._known.get("".join(words[:end]))) and (about := _about(" ".join(words[end:]))):
                # Accents count only where they tell two cards apart.
                typed = text(stem).casefold()
                return next((each for each in alike if typed.startswith(each.name.casefold())), alike[0]), *about
        return None

    def _warn(self, file: SoundFile, message: str) -> None:
        name = "/".join(map(brief, file.within.parts))
        self.warnings.append(Problem(f"{name}: {message}", files=(name,)))

    def recorded(self, card: Card) -> Card:
        wordings = {each.language: each for each in card.wordings}
        for language in languages():
            name, fact = (self._recording(card, role, language) for role in WORDED)
            if name or fact:
                wordings.setdefault(MAIN, Wording(MAIN, card.name, card.fact))
                wordings[language] = card.wording(language)._replace(name_recording=name, fact_recording=fact)
        return replace(card, wordings=tuple(wordings.values()))

    def _recording(self, card: Card, role: str, language: str) -> Path | None:
        """One that gives no language is of the main words, so it serves each language in which no card has others."""
        translated = (role, language) in self._translated
        slots = (Slot(card.id, role, each) for each in (language, *(() if translated else (MAIN,))))
        return next((self._used[slot][0].path for slot in slots if slot in self._used), None)


def _key(name: str) -> str:
    return plain_words(name).replace(" ", "")


def _about(words: str) -> tuple[str, str] | None:
    """The role and the language that these words give, either of which may be empty; None if they say anything else."""
    rest, language = split_language(words)
    role = headings_known().get(rest, ("", ""))[0]
    return (role, language) if role or not rest else None
