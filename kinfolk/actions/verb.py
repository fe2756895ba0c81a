"""What a verb is, and what an action is."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

from kinfolk.state.draft import Draft, told
from kinfolk.state.events import Menu, Told
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import BLANK


@dataclass(frozen=True, slots=True)
class OwnWords:
    """What the player really said, when an action was read from that. It changes no outcome."""

    to: str
    text: str
    taken_as: str
    """The act, as the player is told of it. If empty, the answer will make it plain."""
    behaviours: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Action:
    """A verb, and an id for each of its slots."""

    verb: str
    person: str = ""
    other: str = ""
    thing: str = ""
    second: str = ""
    """The thing that the first is put in, or opened with."""
    visitor: str = ""
    room: str = ""
    way: str = ""
    topic: str = ""
    choice: str = ""
    option: str = ""
    value: str = ""
    fact: str = ""
    term: str = ""
    beat: str = ""
    rival: str = ""
    """A second beat, which might as well have been meant."""
    reply: str = ""
    word: str = ""
    """One of the game's own verbs, to be explained."""
    text: str = ""
    said: OwnWords | None = None
    actor: str = PLAYER
    spent: int = 0
    """Ticks already spent on an action that takes several."""

    @property
    def nouns(self) -> set[str]:
        people, things = (self.person, self.other, self.visitor), (self.thing, self.second)
        return {*people, *things, self.room, self.way, self.topic, self.choice, self.option} - {""}


Refusal = Told | Menu | None
"""Why not; or else the choices, when the command needs one; or nothing, if it may go ahead."""


def _never_refused(view: View, action: Action) -> Refusal:
    return None


@dataclass(frozen=True, kw_only=True)
class Syntax:
    """How a command is typed.

    In a pattern, `a|b` is either word, `[a]` is optional, and `{slot}` is a field of Action.
    `{here}` is the room that the player is in, and `{ignored}` is any words. The first
    pattern with a given set of slots is the canonical way to write that command.
    """

    name: str
    patterns: tuple[str, ...]
    help: str
    family: str
    choices: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The ids that fill {choice}, with their names."""
    guessable: bool = True
    """Whether the only person present may be assumed when none is named."""
    costly: Callable[[View], bool] | bool = False
    """Whether the player must confirm it, when it is only a guess at what they meant."""
    all_of: Literal["", "loose", "carried", "seen", "worn", "unworn"] = ""
    """What "all" means for its thing. If nothing, it takes one thing at a time."""
    own: bool = False
    """Whether the story wrote it, in which case it wins any words that it shares."""
    stands_for: tuple[str, str] | None = None
    """The verb that its words mean if it would go ahead, and the one that they mean if not."""

    @property
    def needed_slot(self) -> str:
        """The noun that it ends with, unless it can be typed with none."""
        slots = [
            [slot for slot in BLANK.findall(pattern) if slot not in ("here", "ignored")]
            for pattern in self.patterns
        ]
        return slots[0][-1] if all(slots) else ""


@dataclass(frozen=True, kw_only=True)
class Verb(Syntax):
    carry_out: Callable[[Draft, Action], Action | None]
    """Does one tick's worth, and returns what is left to do, if anything."""
    check: Callable[[View, Action], Refusal] = _never_refused
    instead: Callable[[View, Action], Action | None] | None = None
    """Another action that this one comes to, as things stand."""
    offers: Callable[[View], Iterable[Action]] | None = None
    """The uses worth suggesting, before they are checked. By default, the bare verb."""
    timed: Callable[[View, Action], bool] | bool = True
    """Whether it takes a tick."""
    takes_first: Callable[[View, Action], bool] = lambda view, action: False
    """Whether its thing is picked up first, if it is there for the taking."""
    parts_with: bool = False
    """Whether its thing leaves the player, and so must first be taken off."""
    done: bool = True
    """False if a response has taken its place, so that none follows it."""
    walking: bool = False
    """A walk is cut short when the council opens. Any other long job is finished first."""


def is_here(view: View, action: Action) -> Refusal:
    """The check that most social verbs need and no more."""
    if action.person == action.actor:
        return told(view, "not_yourself")
    if view.state.rooms[action.person] != view.state.rooms[action.actor]:
        return absent(view, action.person)
    return None


def absent(view: View, who: str) -> Told:
    phrase = f"is_{view.state.fates.get(who, 'away')}" if view.is_away(who) else "not_here"
    return told(view, phrase, who)


def can_be_fetched(view: View, who: str) -> Refusal:
    """The check for a verb that brings someone from another room."""
    if view.can_be_fetched(who):
        return None
    return absent(view, who) if view.is_away(who) else told(view, "cut_off", who)


def always(view: View, action: Action) -> bool:
    return True


def with_each_person(verb: str) -> Callable[[View], Iterable[Action]]:
    return lambda view: (Action(verb, person=who) for who in view.people_in(view.here))
