"""What a host lets the lines typed into a session reach: which files, and which models."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from kinfolk.errors import KinfolkError
from kinfolk.story.story_files import StoryFolder, bundled_folder


def is_within(path: Path, folder: Path) -> bool:
    """Whether a path, with its `..` and its links followed, stays in a folder that is resolved."""
    try:
        # The spelling is judged first, since on Windows resolving a share's name connects to it.
        return all(
            Path(f(path)).is_relative_to(folder) for f in (os.path.abspath, os.path.realpath)
        )
    except (OSError, ValueError):
        return False


class FileAccess:
    """Grants no file at all. Each method takes a name as it was typed, and may refuse it."""

    def to_write(self, name: str) -> Path:
        raise KinfolkError("Files cannot be read or written in this game.")

    def to_read(self, name: str) -> Path:
        return self.to_write(name)

    def shown(self, path: Path) -> str:
        """What to call, in a message, a path that was granted."""
        return str(path)


class AnyFile(FileAccess):
    """For someone at their own machine."""

    def to_write(self, name: str) -> Path:
        return Path(os.path.expanduser(name))  # noqa: PTH111


class ScratchFiles(FileAccess):
    """For a script: it writes in `scratch`, and reads from there or from anywhere in `home`."""

    def __init__(self, scratch: Path, home: Path, beside: Path) -> None:
        self._scratch, self._home, self._beside = (
            scratch.resolve(),
            home.resolve(),
            beside.resolve(),
        )

    def to_write(self, name: str) -> Path:
        path = self._scratch / name
        if name.startswith("~") or not is_within(path, self._scratch):
            raise KinfolkError(
                f"{name} is outside this script's scratch folder, the only place where it may "
                "write. Give a plain file name."
            )
        return path

    def to_read(self, name: str) -> Path:
        places = (
            (self._scratch / name, self._scratch),
            (self._beside / name, self._home),
            (Path.cwd() / name, self._home),
        )
        allowed = [path for path, folder in places if is_within(path, folder)]
        if found := next(filter(os.path.isfile, allowed), None):
            return found
        raise KinfolkError(
            f"There is no file {name} in this script's scratch folder or in {self._home}, and it "
            "may read nothing outside them."
        )

    def shown(self, path: Path) -> str:
        return str(path.relative_to(self._scratch) if self._scratch in path.parents else path)


@dataclass(frozen=True, slots=True)
class Grants:
    """By default, nothing."""

    files: FileAccess = field(default_factory=FileAccess)
    models: tuple[str, ...] | Literal["installed"] | None = ()
    """Those that `voice` may switch to. With None, it may fetch others as well."""
    story: StoryFolder | None = None
    """Where `reload` reads the story from."""


NOTHING = Grants()


def everything(story: Path | None) -> Grants:
    """For someone at their own machine, playing the story in this folder or the bundled one."""
    return Grants(AnyFile(), None, StoryFolder.as_it_is(story or bundled_folder()))
