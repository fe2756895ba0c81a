"""Reading a *.play file into steps."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.play.grants import is_within
from kinfolk.playtest.patterns import check_pattern
from kinfolk.story.story_files import is_a_story
from kinfolk.story.text_files import read_text
from kinfolk.text.templates import clean

Kind = Literal["seed", "set", "command", "gibberish", "has", "lacks", "matches", "holds"]

_MAX_STEPS = 100_000
_MAX_INCLUDES = 1000
_MARKS: dict[str, Kind] = {
    ">!": "gibberish",
    ">": "command",
    "?": "holds",
    "!": "lacks",
    "\\": "has",
}


@dataclass(frozen=True, slots=True)
class Line:
    kind: Kind
    text: str
    place: str


def find_scripts(paths: Sequence[Path]) -> list[Path]:
    found = []
    for path in paths:
        if not path.exists():
            raise KinfolkError(f"There is no file or folder {path}.")
        scripts = sorted(path.rglob("*.[pP][lL][aA][yY]")) if path.is_dir() else [path]
        if not scripts:
            raise KinfolkError(f"There are no *.play scripts in {path}.")
        found += scripts
    return found


def story_around(script: Path) -> Path | None:
    """The nearest story whose folder holds the script. A link belongs where it lies."""
    spelled = Path(os.path.abspath(script))  # noqa: PTH100
    real = spelled.parent.resolve() / spelled.name
    found = next(filter(is_a_story, (*spelled.parents, *real.parents)), None)
    return found and found.resolve()


def home_of(script: Path) -> Path:
    """The folder that a script may read in: its story's, or else its own."""
    return story_around(script) or script.parent.resolve()


def read_script(path: Path) -> list[Line]:
    steps: list[Line] = []
    home = home_of(path)
    if not is_within(path.parent.resolve() / path.name, home):
        raise KinfolkError(f"{path}: is a link to a file outside {home}. Copy the script in.")
    for step in _read(path, home, (), []):
        steps.append(step)
        if len(steps) > _MAX_STEPS:
            raise KinfolkError(f"{path}: longer than the limit of {_MAX_STEPS:,} lines.")
    if all(step.kind in ("seed", "set") for step in steps):
        raise KinfolkError(f"{path}: has no commands or checks in it.")
    return steps


def _read(
    path: Path, home: Path, including: tuple[Path, ...], included: list[Path]
) -> Iterator[Line]:
    lines = [line.strip() for line in clean(read_text(path)).split("\n")]
    walkthrough = not any(line.startswith(">") for line in lines)
    for number, line in enumerate(lines, 1):
        place = f"{path}:{number}"
        if not line or line.startswith("#"):
            continue
        if not line.startswith("@"):
            yield _step(line, place, walkthrough)
            continue
        word, _, rest = " ".join(line[1:].split()).partition(" ")
        match word.lower():
            case "seed" if re.fullmatch(r"-?\d{1,30}", rest):
                yield Line("seed", rest, place)
            case "set" if " " in rest:
                yield Line("set", rest, place)
            case "include" if rest:
                other, chain = path.parent / rest, (*including, path.resolve())
                included.append(other)
                if not is_within(path.parent.resolve() / rest, home):
                    raise KinfolkError(
                        f"{place}: {rest} is outside {home}, and cannot be included."
                    )
                if not os.path.isfile(other):  # noqa: PTH113
                    raise KinfolkError(f"{place}: there is no file {other} to include.")
                if other.resolve() in chain:
                    raise KinfolkError(f"{place}: {rest} ends up including itself.")
                if len(included) > _MAX_INCLUDES or len(chain) > 50:
                    raise KinfolkError(f"{place}: too many files are included.")
                yield from _read(other, home, chain, included)
            case _:
                hint = did_you_mean(word, {"seed", "set", "include"} - {word})
                raise KinfolkError(
                    f"{place}: expected @seed NUMBER, @set PATH VALUE or @include FILE.{hint}"
                )


def _step(line: str, place: str, walkthrough: bool) -> Line:
    if walkthrough and not line.startswith("?"):
        return Line("command", line, place)
    for mark, kind in _MARKS.items():
        if line.startswith(mark):
            text = line.removeprefix(mark).strip()
            if not text and kind != "gibberish":
                raise KinfolkError(f"{place}: nothing follows the '{mark}'.")
            return Line(kind, text, place)
    if len(line) > 2 and line[0] == line[-1] == "/":
        try:
            check_pattern(line[1:-1])
        except KinfolkError as error:
            raise KinfolkError(f"{place}: {error}") from error
        return Line("matches", line[1:-1], place)
    return Line("has", line, place)
