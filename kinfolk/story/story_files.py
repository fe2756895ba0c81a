"""Which files make up a story, and where in it each one's content goes."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from kinfolk.errors import KinfolkError


@dataclass(frozen=True, slots=True)
class StoryFile:
    path: Path
    under: tuple[str, ...]
    home: Path
    """The folder that it must lie in."""
    overrides: bool = False
    """Whether it may give a key again, as a story's own rules do."""

    def check_readable(self) -> None:
        path = self.path
        if _leads_out(path, self.home):
            raise KinfolkError(
                f"{path}: is a link to outside the story, so is not read. Copy it in."
            )
        # Opening a named pipe would wait for ever.
        if path.exists() and not path.is_file():
            raise KinfolkError(f"{path}: is not an ordinary file. Remove it, or rename it.")


@dataclass(frozen=True, slots=True)
class StoryFolder:
    """A story's folder, with the size and date that each of its files had."""

    path: Path
    stamps: tuple[tuple[Path, int, int], ...]

    @classmethod
    def as_it_is(cls, path: Path) -> Self:
        found = ((file.path, file.path.stat()) for file in story_files(path) if file.path.exists())
        return cls(path, tuple((file, s.st_size, s.st_mtime_ns) for file, s in found))


def bundled_folder() -> Path:
    """An installed package carries the story inside it; a checkout has it beside the package."""
    package = Path(__file__).resolve().parent.parent
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


def is_a_story(folder: Path) -> bool:
    return bool(_yaml_files(_subfolder(folder, "world"), folder))


def story_files(folder: Path, overrides: Path | None = None) -> Iterator[StoryFile]:
    """The world, the people, the default rules, the story's own, and a file to lay over all."""
    npcs, bundled = _subfolder(folder, "npcs"), bundled_folder()
    for path in _yaml_files(_subfolder(folder, "world"), folder):
        yield StoryFile(path, ("world",), folder)
    for path in _yaml_files(npcs, folder):
        who = [Path(part).stem.lower() for part in path.relative_to(npcs).parts[:1]]
        yield StoryFile(path, ("npcs", *who), folder)
    for path in _yaml_files(bundled / "mechanics", bundled):
        yield StoryFile(path, ("mechanics",), bundled)
    if folder.resolve() != bundled:
        for path in _yaml_files(_subfolder(folder, "mechanics"), folder):
            yield StoryFile(path, ("mechanics",), folder, overrides=True)
    if overrides:
        yield StoryFile(overrides, (), overrides.parent, overrides=True)


def _subfolder(folder: Path, name: str) -> Path:
    """In whatever letter case it was made."""
    with suppress(OSError):
        return next((p for p in sorted(folder.iterdir()) if p.name.lower() == name), folder / name)
    return folder / name


def _yaml_files(folder: Path, story: Path) -> list[Path]:
    """In an order that is the same on every system, since content keeps the order it is read in.

    A folder that is a link out of the story is not entered. It is listed itself, to be refused.
    """
    if folder.is_dir() and _leads_out(folder, story):
        return [folder]
    found = (
        path
        for path in folder.rglob("*")
        if not path.name.startswith((".", "~"))
        if path.suffix.lower() in (".yaml", ".yml") or (path.is_dir() and _leads_out(path, story))
    )
    return sorted(found, key=lambda path: path.as_posix().lower())


def _leads_out(path: Path, story: Path) -> bool:
    # Path.resolve would raise for a link that leads to itself.
    return not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(story))
