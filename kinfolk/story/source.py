"""The files of a story merged into one mapping, remembering where each key was written."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from kinfolk.errors import KinfolkError, nearest
from kinfolk.story.pieces import Where
from kinfolk.story.schema.world import World
from kinfolk.story.story_files import StoryFile
from kinfolk.story.text_files import read_file
from kinfolk.story.yaml_reader import parse_yaml

_parse_stock = lru_cache(maxsize=64)(parse_yaml)
"""The default rules are most of a small story, and the same for all. Nothing may alter them."""


class Source:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.data: dict[str, Any] = {"world": {}, "npcs": {}, "mechanics": {}}
        self.faults: list[str] = []
        self.warnings: list[str] = []
        self.unread: set[str] = set()
        """The words of what had to be set aside. An id among them is not reported as missing."""
        self.gaps: set[Where] = set()
        """Where those things stood, and every key above them."""
        self.stock: dict[str, Any] = {}
        """The default rules, before the story's own were laid over them."""
        self.is_blind = False
        """Whether a file could not be read at all, so that whatever is missing may be in it."""
        self._files: list[tuple[Path, Where, dict[Where, int]]] = []
        self._places: dict[Where, str] = {}

    def add(self, part: StoryFile) -> None:
        path, under, file = part.path, part.under, None
        is_stock = under == ("mechanics",) and not part.overrides
        try:
            part.check_readable()
            file = read_file(path)
            document = (_parse_stock if is_stock else parse_yaml)(path, file)
        except KinfolkError as error:
            self.faults.append(str(error))
            self.set_aside(under, under)
            self.set_aside(file.text[:200_000] if file else "")
            self.is_blind |= file is None
            return
        self.faults += document.faults
        self.warnings += document.warnings
        target = self.data
        for key in under:
            target = target.setdefault(key, {})
        offsets: dict[Where, int] = {}

        def merge(old: dict[str, Any], new: dict[str, Any], where: Where) -> dict[str, Any]:
            merged, spelled = dict(old), {key.lower(): key for key in old}
            for given, value in new.items():
                key, here = spelled.get(given.lower(), given), (*where, given)
                if not under and key not in old and (meant := _overridden(here, value, old)):
                    line = document.lines.get(here, 1)
                    message = f"The story has no '{key}' to change. Did you mean '{meant}'?"
                    self.faults.append(f"{path}:{line}: {message}")
                    continue
                if isinstance(value, dict) and isinstance(old.get(key), dict):
                    value = merge(old[key], value, here)
                elif under == ("world",) and not where and _are_lists(old.get(key), value):
                    offsets[here], value = len(old[key]), old[key] + value
                elif key in old and not part.overrides:
                    line, first = document.lines.get(here, 1), self.place((*under, *here))
                    self.faults.append(
                        f"{path}:{line}: '{key}' is already given at {first}. Remove or rename one."
                    )
                merged[key] = value
            return merged

        target.update(merge(target, document.data, ()))
        if is_stock:
            self.stock = dict(target)
        lines = document.lines
        if offsets:
            lines = {_shifted(where, offsets): line for where, line in lines.items()}
        self._files.append((path, under, lines))
        self._places = {}

    def set_aside(self, what: object, where: Where = ()) -> None:
        self.gaps.update(_folded(where[:length]) for length in range(1, len(where) + 1))
        self.unread.update(re.findall(r"\w+", str(what).lower()))

    def place(self, where: Where) -> str:
        """The file and line of a key, or of the nearest one above it that was written."""
        if not self._places:
            for path, under, lines in self._files:
                self._places.setdefault(under, f"{path}:1")
                self._places |= {
                    _folded((*under, *key)): f"{path}:{line}" for key, line in lines.items() if key
                }
        where = _folded(where)
        while where and where not in self._places:
            where = where[:-1]
        return self._places.get(where, f"{self.folder}:1")


def _overridden(where: Where, value: object, old: dict[str, Any]) -> str | None:
    """What a condition meant to change, if it has misspelt a character or a key of the world."""
    match where:
        case ("npcs", str(key)) if not (isinstance(value, dict) and "name" in value):
            return nearest(key, old)
        case ("world", str(key)) if key not in World.model_fields:
            return nearest(key, old, 0.7)
    return None


def _are_lists(*values: object) -> bool:
    return all(isinstance(value, list) for value in values)


def _shifted(where: Where, offsets: dict[Where, int]) -> Where:
    if len(where) > 1 and isinstance(where[1], int):
        return (where[0], where[1] + offsets.get(where[:1], 0), *where[2:])
    return where


def _folded(where: Where) -> Where:
    return tuple(str(key).lower() for key in where)
