"""What a system is: a part of the game that a story may use, with its verbs and its rules."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from kinfolk.actions.verb import Verb
from kinfolk.state.draft import Draft, Rulebook
from kinfolk.story.story import Story
from kinfolk.story.values import Path

Setter = Callable[[Draft, Path, Any], None]


@dataclass(frozen=True, kw_only=True)
class System:
    is_used: Callable[[Story], bool] = lambda story: True
    verbs: Callable[[Story], Mapping[str, Iterable[Verb]]] = lambda story: {}
    """By phase. One takes the place of an earlier system's verb of the same name."""
    rules: Rulebook = field(default_factory=dict)
    setters: Mapping[str, Setter] = field(default_factory=dict)
    """For staging the paths that it has charge of, by their first word."""
