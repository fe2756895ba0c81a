"""Reading a what-if's brief from a file or a preset, and writing a blueprint out."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.story.schema.common import Model
from kinfolk.story.schema.town import Brief, TownRules
from kinfolk.story.schema_errors import explained
from kinfolk.story.source import Source
from kinfolk.story.story_files import StoryFile, bundled_folder

_PRESETS = Path(__file__).parent / "presets"

_TOWN_FILES = ("town.yaml", "change_words.yaml", "citizen_voices.yaml")
Read = TypeVar("Read", bound=Model)


class _TownFile(Model):
    town: TownRules


def presets() -> dict[str, Brief]:
    return {path.stem: _read(Brief, path) for path in sorted(_PRESETS.glob("*.yaml"))}


def load_brief(name: str) -> Brief:
    return _read(Brief, brief_file(name))


def brief_file(name: str) -> Path:
    path, names = Path(name), [path.stem for path in _PRESETS.glob("*.yaml")]
    if path.is_file():
        return path
    if name.lower() in names:
        return _PRESETS / f"{name.lower()}.yaml"
    hint = did_you_mean(name, names) or " --list names the presets."
    raise KinfolkError(f"There is no file or preset called '{name}'.{hint}")


@cache
def stock_town_rules() -> TownRules:
    """Without the rest of the bundled story, which takes longer to load than a what-if to run."""
    files = (bundled_folder() / "mechanics" / name for name in _TOWN_FILES)
    rules = _read(_TownFile, *files).town
    # Second thoughts come when a change goes well, so any cost of theirs would bend the verdict.
    return rules.model_copy(update={"unrest": rules.unrest.model_copy(update={"doubt": 0})})


def _read(kind: type[Read], *paths: Path) -> Read:
    source = Source(paths[0])
    for path in paths:
        source.add(StoryFile(path, ("world",), home=path))
    if not source.unread:
        try:
            found = kind.model_validate(source.data["world"])
        except ValidationError as error:
            problems = explained(kind, source.data["world"], error.errors()[:20])
            source.faults += [
                f"{source.place(('world', *(problem['loc'] or ('target_segments',))))}: {message}"
                for problem, message in problems
            ]
    if source.faults:
        raise KinfolkError("\n".join(source.faults[:20]))
    return found


def checked(kind: type[Read], data: Mapping[str, Any]) -> Read:
    """For what comes from a program, and so has no line to point to."""
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        problems = explained(kind, dict(data), error.errors()[:20])
        faults = (f"{'.'.join(map(str, p['loc'])) or 'The brief'}: {why}" for p, why in problems)
        raise KinfolkError("\n".join(faults)) from error


def as_yaml(blueprint: Brief) -> str:
    data = blueprint.model_dump(mode="json", exclude_defaults=True)
    data["change"] = blueprint.change.model_dump(mode="json") if blueprint.change else {}
    text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None)
    return f"# A blueprint. Edit it, and give it to 'simulate'.\n{text}"
