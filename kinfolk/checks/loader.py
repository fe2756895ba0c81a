"""From a story's folder to a checked Story."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from kinfolk.checks.dead_ends import dead_ends, taken_as_words, unset_in_prose
from kinfolk.checks.placeholders import bad_blanks
from kinfolk.checks.references import find_faults
from kinfolk.errors import KinfolkError
from kinfolk.story.chapter_content import unfold
from kinfolk.story.inferred_defaults import fill_in
from kinfolk.story.pieces import Where, pieces
from kinfolk.story.schema.common import Id, Model
from kinfolk.story.schema.people import Person
from kinfolk.story.schema.rules import Rules
from kinfolk.story.schema.world import World
from kinfolk.story.schema_errors import explained
from kinfolk.story.source import Source
from kinfolk.story.story import Story
from kinfolk.story.story_files import bundled_folder, is_a_story, story_files

_FAULTS_SHOWN = 20
_MENDING_ROUNDS = 8


class _Content(Model):
    world: World
    npcs: dict[Id, Person]
    mechanics: Rules


@dataclass(frozen=True, slots=True)
class Inspection:
    """Each fault and warning is a file and line, what is wrong, and how to mend it."""

    story: Story | None
    faults: list[str]
    source: Source


@cache
def bundled_story() -> Story:
    return load_story(bundled_folder())


def load_story(folder: Path, overrides: Path | None = None) -> Story:
    found = inspect_story(folder, overrides)
    if found.faults or found.story is None:
        more = len(found.faults) - _FAULTS_SHOWN
        rest = [f"There are {more} more faults, which 'kinfolk check' lists."] * (more > 0)
        raise KinfolkError("\n".join(found.faults[:_FAULTS_SHOWN] + rest))
    return unfold(fill_in(found.story))


def inspect_story(folder: Path, overrides: Path | None = None) -> Inspection:
    """Every fault at once: what is unsound is set aside, so that the rest can still be checked."""
    if not is_a_story(folder):
        raise KinfolkError(f"{folder} is not a story: it has no YAML files in a 'world' folder.")
    source = Source(folder)
    for file in story_files(folder, overrides):
        source.add(file)
    content, story, stock = _validate(source), None, source.stock
    if content and not source.is_blind:
        story = Story(content.world, content.npcs, content.mechanics)
        everything = [*pieces(story.world, ("world",)), *pieces(story.people, ("npcs",))]
        if source.data["mechanics"] != stock:
            everything += pieces(story.rules, ("mechanics",))
        faults = [*find_faults(story, everything, stock), *bad_blanks(story, everything, stock)]
        faults += dead_ends(story, everything, source.unread, source.gaps)
        source.faults += [f.located(source) for f in faults if f.missing not in source.unread]
        doubts = (*taken_as_words(story, everything), *unset_in_prose(story, everything))
        source.warnings += [doubt.located(source) for doubt in doubts]
    return Inspection(story, list(dict.fromkeys(source.faults)), source)


def _validate(source: Source) -> _Content | None:
    data, is_whole = source.data, not source.unread
    for attempt in range(_MENDING_ROUNDS):
        try:
            return _Content.model_validate(data)
        except ValidationError as error:
            problems = error.errors()
        if not attempt:
            # A list whose only item is faulty is not too short as well.
            above = {problem["loc"][:n] for problem in problems for n in range(len(problem["loc"]))}
            source.faults += [
                f"{source.place(problem['loc'])}: {message}"
                for problem, message in explained(_Content, data, problems)
                if not (problem["type"] == "too_short" and problem["loc"] in above)
                if is_whole
                or problem["type"] != "missing"
                or not (source.is_blind or problem["loc"][-1] in source.unread)
            ]
        # The last go first, so that taking an item from a list does not move those still to go.
        for problem in reversed(problems[:1000]):
            where = problem["loc"][:-1] if problem["type"] == "missing" else problem["loc"]
            data = _without(data, where, source)
    return None


def _without(data: Any, where: Where, source: Source, above: Where = ()) -> Any:
    """A copy that lacks the deepest part of `where` that is really in the data."""

    def has(inner: Any, key: str | int) -> bool:
        if isinstance(inner, list):
            return isinstance(key, int) and key < len(inner)
        return isinstance(inner, dict) and key in inner

    while where and not has(data, where[0]) and isinstance(where[0], int):
        where = where[1:]
    if not where or not has(data, where[0]):
        return data
    copy, inner = data.copy(), data[where[0]]
    if (trimmed := _without(inner, where[1:], source, (*above, where[0]))) is not inner:
        copy[where[0]] = trimmed
    else:
        source.set_aside((where[0], copy.pop(where[0])), (*above, where[0]))
    return copy
