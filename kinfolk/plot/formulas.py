"""Conditions as trees of "all of" and "any of", whose tests can be tried on supposed values."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from kinfolk.errors import KinfolkError
from kinfolk.state.paths import expression, find_path, path_called
from kinfolk.story.expression_syntax import COMPARISONS, Term, parse
from kinfolk.story.expressions import Expression, bind
from kinfolk.story.schema.common import Condition
from kinfolk.story.story import Story
from kinfolk.story.values import Path, Value, is_number, parse_value


@dataclass(frozen=True, slots=True)
class Test:
    """An expression with no `and`, `or` or `not` at its top, and whether it is to hold."""

    text: str
    wanted: bool = True

    def __str__(self) -> str:
        return self.text if self.wanted else f"not {self.text}"


@dataclass(frozen=True, slots=True)
class InReach:
    """The player can lay hands on a thing. What that takes depends on where it has got to."""

    thing: str


@dataclass(frozen=True, slots=True)
class AllOf:
    parts: tuple["Formula", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    parts: tuple["Formula", ...]


Formula = Test | InReach | AllOf | AnyOf
ALWAYS = AllOf(())


def all_of(*parts: Formula) -> Formula:
    flat = [p for part in parts for p in (part.parts if isinstance(part, AllOf) else (part,))]
    return flat[0] if len(flat) == 1 else AllOf(tuple(dict.fromkeys(flat)))


def any_of(*parts: Formula) -> Formula:
    if ALWAYS in parts:
        return ALWAYS
    parts = tuple(part for part in parts if part != AnyOf(()))
    return parts[0] if len(parts) == 1 else AnyOf(tuple(dict.fromkeys(parts)))


def formula(story: Story, when: Iterable[Condition], wanted: bool = True) -> Formula:
    """For the conditions to hold, or for one of them to fail."""
    parts = (_of_text(story, condition.text, wanted) for condition in when)
    return all_of(*parts) if wanted else any_of(*parts)


@lru_cache(maxsize=1 << 14)
def _of_text(story: Story, text: str, wanted: bool) -> Formula:
    return Test(text, wanted) if expression(story, text).words else _of_term(parse(text), wanted)


def _of_term(term: Term, wanted: bool) -> Formula:
    if term.kind == "brackets" or term.operator == "not":
        return _of_term(term.operands[0], wanted != (term.operator == "not"))
    if term.operator in ("and", "or"):
        join = all_of if (term.operator == "and") == wanted else any_of
        return join(*(_of_term(side, wanted) for side in term.operands))
    if isinstance(constant := parse_value(term.text), bool):
        return ALWAYS if constant == wanted else any_of()
    return Test(term.text, wanted)


def leaves(tree: Formula) -> Iterator[Test | InReach]:
    if isinstance(tree, AllOf | AnyOf):
        for part in tree.parts:
            yield from leaves(part)
    else:
        yield tree


def tests_in(tree: Formula) -> Iterator[Test]:
    return (leaf for leaf in leaves(tree) if isinstance(leaf, Test))


@dataclass(frozen=True, slots=True)
class Trial:
    """A test, made ready to be tried on values that no game holds."""

    bound: Expression
    paths: tuple[str, ...]
    threshold: float | None
    """The number that it compares its one path with, if it does no more than that."""

    def holds(self, values: Mapping[str, Value]) -> bool:
        return bool(self.bound.read(values))


class _Supposed:
    def __init__(self, story: Story) -> None:
        self.story = story

    def find(self, word: str) -> Path | None:
        path = path_called(self.story, word)
        return path and replace(path, read=lambda values: values[path.text])

    def unknown(self, word: str) -> KinfolkError:
        return KinfolkError(f"There is no path '{word}'.")


@lru_cache(maxsize=1 << 14)
def trial_of(story: Story, text: str) -> Trial:
    bound = bind(text, _Supposed(story))
    paths = tuple(path.text for path in bound.paths)
    is_plain = len(paths) == 1 and not bound.words
    return Trial(bound, paths, _threshold(parse(text)) if is_plain else None)


def _threshold(term: Term) -> float | None:
    if term.kind == "word":
        return 0
    sides = [parse_value(side.text) for side in term.operands]
    is_plain = all(
        s.kind == "word" or is_number(v) for s, v in zip(term.operands, sides, strict=True)
    )
    numbers = [side for side in sides if isinstance(side, int | float)]
    return numbers[0] if term.operator in COMPARISONS and is_plain and numbers else None


def values_that_pass(story: Story, test: Test) -> list[Value]:
    """For a test of one path that has only so many values."""
    trial = trial_of(story, test.text)
    (path,) = trial.paths
    choices = find_path(story, path).domain.choices or ()
    return [value for value in choices if trial.holds({path: value}) == test.wanted]
