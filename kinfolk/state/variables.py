"""What is declared of each variable. The declarations themselves are the fields of `State`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from kinfolk.state.id_kinds import IdKind
from kinfolk.story.story import Story
from kinfolk.story.values import ANYTHING, Domain


@dataclass(frozen=True, slots=True)
class Variable:
    scope: tuple[IdKind, ...]
    """The ids that make a key, joined by dots. With none, it is one value and no table."""
    start: Any = None
    """What is read where nothing is stored. Or a function of the story and the ids, in which case
    a new game stores what that gives for every key."""
    lasts: Literal["game", "chapter"] = "game"
    path: str | None = None
    """The word that begins its path, if stories can read it. If empty, the key is the path."""
    holds: Domain | IdKind = ANYTHING

    def domain(self, story: Story) -> Domain:
        if isinstance(self.holds, Domain):
            return self.holds
        return Domain(choices=tuple(self.holds.among(story, ""))) if self.holds.among else ANYTHING

    def at_start(self, story: Story) -> Any:
        if not self.scope:
            return self.start(story) if callable(self.start) else self.start
        if not callable(self.start):
            return {}
        return {".".join(ids): self.start(story, *ids) for ids in every_key(story, self.scope)}


def table(*scope: IdKind, **declared: Any) -> Any:
    return field(default_factory=dict, metadata={"variable": Variable(scope, **declared)})


def single(default: object, /, **declared: Any) -> Any:
    declared.setdefault("start", default)
    return field(default=default, metadata={"variable": Variable((), **declared)})


def every_key(
    story: Story, scope: Sequence[IdKind], before: tuple[str, ...] = ()
) -> Iterator[tuple[str, ...]]:
    if not scope:
        yield before
    elif among := scope[0].among:
        for name in among(story, before[-1] if before else ""):
            yield from every_key(story, scope[1:], (*before, name))


def missing(story: Story, scope: Sequence[IdKind], ids: Sequence[str]) -> tuple[IdKind, str] | None:
    """The first id of a key that the story does not have."""
    for kind, before, name in zip(scope, ("", *ids), ids, strict=False):
        if kind.among and name not in kind.among(story, before):
            return kind, name
    return None
