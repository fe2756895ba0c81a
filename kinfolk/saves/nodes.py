"""A turn of the tree, whole and at a glance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from kinfolk.state.events import Event
from kinfolk.state.records import Clock
from kinfolk.state.state import State
from kinfolk.story.labels import Label
from kinfolk.story.story import PLAYER


def _now() -> str:
    return datetime.now(UTC).isoformat(" ", "seconds")[:19]


@dataclass(eq=False, slots=True)
class Node:
    state: State
    action: str = ""
    text: str = ""
    events: Sequence[Event] = ()
    parent: "Node | int | None" = None
    """The turn before: in memory, or as its row in the file."""
    row: int | None = None
    played: str = field(default_factory=_now)
    """In UTC."""
    glossary: Mapping[Label, str] | None = None
    """The story's, when the turn was saved. None if that was the story as it is now."""


Ref = Node | int
"""A turn that is only in memory, or the row of one that is in the file."""


def ref(node: Ref) -> Ref:
    return node.row or node if isinstance(node, Node) else node


@dataclass(frozen=True, slots=True)
class Glance:
    """Enough of a turn to list it by."""

    turn: Ref
    parent: Ref | None
    action: str
    played: str
    clock: Clock
    room: str


def glance(node: Node) -> Glance:
    parent = None if node.parent is None else ref(node.parent)
    clock, room = node.state.clock, node.state.rooms[PLAYER]
    return Glance(ref(node), parent, node.action, node.played, clock, room)


@dataclass(frozen=True, slots=True)
class Mark:
    """A name for a turn. A branch's name moves on with play, and a bookmark's stays."""

    name: str
    turn: Ref
    moves: bool = False
