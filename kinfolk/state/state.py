"""The state of a game: a clock and a set of flat sections whose values never change in place."""

from dataclasses import dataclass, field, fields

from kinfolk.state.records import (
    Bond,
    Clock,
    Decision,
    Encounter,
    Entry,
    Mind,
    Promise,
    Resident,
    Sitting,
    Standing,
)
from kinfolk.story.conditions import Value


@dataclass(slots=True)
class State:
    """Keys with several parts are joined by dots. A pair is "who.toward"."""

    clock: Clock
    rooms: dict[str, str] = field(default_factory=dict)
    """Each person's room, the player's too."""
    things: dict[str, str] = field(default_factory=dict)
    """Each thing's room, holder or container."""
    lids: dict[str, str] = field(default_factory=dict)
    """Whether each door and container is open, closed or locked."""
    flags: dict[str, Value] = field(default_factory=dict)
    timers: dict[str, int] = field(default_factory=dict)
    trust: dict[str, float] = field(default_factory=dict)
    """By pair."""
    feelings: dict[str, float] = field(default_factory=dict)
    """By "feeling.who.toward"; absent when zero."""
    causes: dict[str, float] = field(default_factory=dict)
    """The total change of trust in the player, by "who.cause.detail"."""
    swings: dict[str, tuple[tuple[int, float], ...]] = field(default_factory=dict)
    """Each pair's recent changes, as tick and amount."""
    guarded: dict[str, int] = field(default_factory=dict)
    """The last tick of each pair's guard."""
    wear: dict[str, float] = field(default_factory=dict)
    """How often an act has been used lately, by "who.toward.act"."""
    bonds: dict[str, Bond] = field(default_factory=dict)
    promises: dict[str, Promise] = field(default_factory=dict)
    minds: dict[str, Mind] = field(default_factory=dict)
    decisions: dict[str, Decision] = field(default_factory=dict)
    encounters: dict[str, Encounter] = field(default_factory=dict)
    """By room."""
    stamps: dict[str, int] = field(default_factory=dict)
    """The tick at which something last happened."""
    counts: dict[str, int] = field(default_factory=dict)
    """How many times something has happened."""
    said: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """Checksums of each person's latest lines, oldest first."""
    resources: dict[str, float] = field(default_factory=dict)
    """The "fund", and each voter's by "resource.who"."""
    sways: dict[str, float] = field(default_factory=dict)
    """What has been done this chapter to move a vote, by "who.option.how.detail"."""
    pledges: dict[str, str] = field(default_factory=dict)
    """The option that each voter has pledged to, this chapter."""
    today: dict[str, int] = field(default_factory=dict)
    """Counts that start again with each chapter."""
    council: dict[str, Sitting] = field(default_factory=dict)
    """The "sitting", while there is one."""
    chronicle: dict[str, Entry] = field(default_factory=dict)
    """By question."""
    standing: dict[str, Standing] = field(default_factory=dict)
    town: dict[str, float] = field(default_factory=dict)
    """The town's metrics, once it has lived through something."""
    residents: dict[str, Resident] = field(default_factory=dict)
    town_talk: dict[str, str] = field(default_factory=dict)
    """What the paper and the visitors have to say this chapter."""

    def draft(self) -> "State":
        """A copy that may be changed. Values are immutable, so a shallow one is enough."""
        return State(self.clock, **{name: getattr(self, name).copy() for name in _TABLES})

    def settled(self, earlier: "State") -> "State":
        """Share with the earlier state each section that is unchanged, or all of it."""
        changed = self.clock != earlier.clock
        for name in _TABLES:
            if getattr(self, name) == getattr(earlier, name):
                setattr(self, name, getattr(earlier, name))
            else:
                changed = True
        return self if changed else earlier


SECTIONS = tuple(section.name for section in fields(State))
_TABLES = SECTIONS[1:]
