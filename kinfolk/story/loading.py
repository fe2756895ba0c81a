"""From a story's folder to a checked Story."""

from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from kinfolk.errors import KinfolkError
from kinfolk.story.checks import find_faults
from kinfolk.story.schema.common import Id
from kinfolk.story.schema.people import Person
from kinfolk.story.schema.rules import Rules
from kinfolk.story.schema.world import World
from kinfolk.story.story import Story
from kinfolk.story.unfolding import unfold
from kinfolk.story.wording import explain
from kinfolk.story.yaml_reader import Where, read_yaml

_FAULTS_SHOWN = 20


class _Content(BaseModel):
    world: World
    npcs: dict[Id, Person]
    mechanics: Rules


def bundled_folder() -> Path:
    """An installed package carries the story inside it; a checkout has it beside the package."""
    package = Path(__file__).resolve().parent.parent
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


@cache
def bundled_story() -> Story:
    return load_story(bundled_folder())


def load_story(folder: Path) -> Story:
    if not _yaml_files(folder / "world"):
        raise KinfolkError(f"{folder} is not a story: it has no YAML files in a 'world' folder.")
    source = _Source(folder)
    for path in _yaml_files(folder / "world"):
        source.add(path, ("world",))
    for path in _yaml_files(folder / "npcs"):
        who = Path(path.relative_to(folder / "npcs").parts[0]).stem
        source.add(path, ("npcs", who.lower()))
    for path in _yaml_files(bundled_folder() / "mechanics"):
        source.add(path, ("mechanics",))
    stock = source.data["mechanics"]
    known = {table: set(stock[table]) for table in ("earning", "deeds", "acts", "phrases")}
    if folder.resolve() != bundled_folder():
        for path in _yaml_files(folder / "mechanics"):
            source.add(path, ("mechanics",), override=True)
    source.stop_on_faults()

    try:
        content = _Content.model_validate(source.data)
    except ValidationError as error:
        for problem in error.errors():
            source.fault(problem["loc"], explain(problem))
        source.stop_on_faults()
        raise
    story = Story(content.world, content.npcs, content.mechanics)
    for where, message in find_faults(story, known):
        source.fault(where, message)
    source.stop_on_faults()
    return unfold(story)


def _yaml_files(folder: Path) -> list[Path]:
    """In an order that is the same on every system, since content keeps the order it is read in."""
    found = (
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith(".")
    )
    return sorted(found, key=lambda path: path.as_posix().lower())


class _Source:
    """The files of a story merged into one mapping, remembering where each key was written."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.data: dict[str, Any] = {"world": {}, "npcs": {}, "mechanics": {}}
        self.places: dict[Where, tuple[Path, int]] = {}
        self.faults: list[str] = []

    def add(self, path: Path, under: tuple[str, ...], override: bool = False) -> None:
        try:
            document = read_yaml(path)
        except KinfolkError as error:
            self.faults.append(str(error))
            return
        target = self.data
        for key in under:
            target = target.setdefault(key, {})

        def merge(old: dict[str, Any], new: dict[str, Any], where: Where) -> dict[str, Any]:
            merged = dict(old)
            for key, value in new.items():
                here = (*where, key)
                if isinstance(value, dict) and isinstance(old.get(key), dict):
                    value = merge(old[key], value, here)
                elif key in old and not override:
                    line, first = document.lines.get(here, 1), self.place((*under, *here))
                    self.faults.append(f"{path}:{line}: '{key}' is already given at {first}.")
                merged[key] = value
            return merged

        target.update(merge(target, document.data, ()))
        self.places.setdefault(under, (path, 1))
        for where, line in document.lines.items():
            if where:
                self.places[(*under, *where)] = (path, line)

    def place(self, where: Where) -> str:
        if where[:2] == ("world", "chapters") and len(where) > 2:
            where = (*where[:2], str(where[2]), *where[3:])
        while where and where not in self.places:
            where = where[:-1]
        path, line = self.places.get(where, (self.folder, 1))
        return f"{path}:{line}"

    def fault(self, where: Where, message: str) -> None:
        self.faults.append(f"{self.place(where)}: {message}")

    def stop_on_faults(self) -> None:
        faults = list(dict.fromkeys(self.faults))
        if len(faults) > _FAULTS_SHOWN:
            faults[_FAULTS_SHOWN:] = [f"There are {len(faults) - _FAULTS_SHOWN} more faults."]
        if faults:
            raise KinfolkError("\n".join(faults))
