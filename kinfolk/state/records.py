"""The small immutable records that the state is made of."""

from dataclasses import dataclass
from typing import Literal

from kinfolk.story.labels import Label


@dataclass(frozen=True, slots=True)
class Clock:
    seed: int
    tick: int = 0
    chapter: int = 1
    crisis: bool = False
    ending: str | None = None
    phase: Literal["day", "council", "adjourned", "ended"] = "day"
    dawns: tuple[int, ...] = (0,)
    """The tick at which each chapter began. A council called early makes a short day."""


@dataclass(frozen=True, slots=True)
class Bond:
    """Where one character stands with the player, beyond trust. Whole numbers are ticks."""

    met: bool = False
    mood_shown: str = ""
    guard_shown: bool = False
    last_contact: int = 0
    complained: bool = False
    hurt: float = 0.0
    hurt_at: int = 0
    apologised: bool = False
    owed_thanks: bool = False
    upset_until: int = -1
    upset_by: str = ""
    held_until: int = -1
    pinned_until: int = -1


@dataclass(frozen=True, slots=True)
class Awaited:
    """A question to the player: a beat's, a request for a favour, or a plea for silence."""

    kind: Literal["beat", "favour", "plea"]
    about: str = ""
    """The beat or the need."""


@dataclass(frozen=True, slots=True)
class Thread:
    partner: str
    tick: int
    """Of the last words between them."""
    beat: str = ""
    """The one that "why?" would follow up."""
    subjects: tuple[str, ...] = ()
    """Who and what has been spoken of, the latest first."""
    awaited: Awaited | None = None
    next: tuple[str, ...] = ()
    """Beats that the last words lead to."""
    offered: tuple[str, ...] = ()
    """Beats that the partner has just offered to tell."""


@dataclass(frozen=True, slots=True)
class Staging:
    """The set piece that is on, and the moment at which it waits for the player."""

    piece: str
    moment: str


@dataclass(frozen=True, slots=True)
class Sighting:
    room: str
    tick: int
    leaving: bool = False
    """They were seen going there, and not left there."""


@dataclass(frozen=True, slots=True)
class Undertaking:
    """What someone has agreed to do, and the tick at which they give it up."""

    kind: Literal["wait", "follow", "apologise", "confess"]
    until: int
    room: str = ""
    other: str = ""


@dataclass(frozen=True, slots=True)
class Promise:
    to: str
    task: Label
    due: int
    kind: Literal["need", "secret", "backing"] = "need"
    need: str = ""
    status: Literal["open", "kept", "broken"] = "open"


@dataclass(frozen=True, slots=True)
class Deed:
    """Something that happened, which can be seen, remembered and passed on."""

    kind: str
    actor: str
    target: str = ""
    about: Label = ""
    tick: int | None = None
    """None for what happened before the story began."""
    irks: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Memory:
    deed: Deed
    learned: int
    source: str = ""
    """Who told them, or empty if they were there."""
    shared: tuple[str, ...] = ()
    """Those whom they know to know it."""
    raised: bool = False


@dataclass(frozen=True, slots=True)
class Belief:
    about: str
    kind: str
    strength: float


@dataclass(frozen=True, slots=True)
class Mind:
    core: tuple[Memory, ...] = ()
    working: tuple[Memory, ...] = ()
    beliefs: tuple[Belief, ...] = ()

    @property
    def memories(self) -> tuple[Memory, ...]:
        return self.core + self.working


@dataclass(frozen=True, slots=True)
class Resident:
    """What lasts of a townsperson from one chapter to the next."""

    leaning: float
    status: Literal["neutral", "adopted", "rejected"]
    mind: Mind


@dataclass(frozen=True, slots=True)
class Clause:
    """A stock phrase that has not been put into words yet, and what is to fill its blanks.

    A number is a sum of money, and several labels are a list.
    """

    phrase: str
    blanks: tuple[tuple[str, Label | float | Deed | tuple[Label, ...]], ...] = ()


@dataclass(frozen=True, slots=True)
class Reason:
    facet: Literal["feel", "want", "fear"]
    clause: Clause
    private: bool = False


@dataclass(frozen=True, slots=True)
class Decision:
    clause: Clause
    reasons: tuple[Reason, ...]
    seen: bool = False
    errand: str = ""
    """The option that they are still on their way to carry out."""


@dataclass(frozen=True, slots=True)
class Encounter:
    """A quarrel or a putting-together of heads that is still going on."""

    kind: Literal["conflict", "alliance"]
    first: str
    second: str
    about: Label
    grade: int
    ends: int
    subject: str = ""
    grievance: Memory | None = None
    overheard: bool = False


CouncilAct = Literal[
    "propose", "back", "object", "bargain", "yield", "accuse",
    "side", "cite", "argue", "call_in", "mediate", "confront", "expose", "offer",
]  # fmt: skip
Sway = Literal[
    "argument", "evidence", "framing", "bargain", "called", "mediation", "shamed", "badgered",
    "terms",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Minute:
    """One act in council: all that the others can know of a speaker's mind."""

    who: str
    act: CouncilAct
    option: str = ""
    target: str = ""


@dataclass(frozen=True, slots=True)
class Sitting:
    question: int = 0
    round: int = 1
    tabled: str = ""
    minutes: tuple[Minute, ...] = ()
    doubted: str = ""
    """A fact of which the player has just been asked how they know it."""
    upsets: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Vote:
    who: str
    yes: bool
    reasons: tuple[tuple[Clause, float], ...]


@dataclass(frozen=True, slots=True)
class Entry:
    """One decision in the chronicle."""

    chapter: int
    """Its place in `State.chapters`, from 1."""
    outcome: str
    """The option that passed, or "deadlock"."""
    motion: Label
    """What was voted on."""
    votes: tuple[Vote, ...]


@dataclass(frozen=True, slots=True)
class Standing:
    scores: tuple[tuple[str, float], ...]
    """By each of the story's measures."""
    behaviours: tuple[str, ...] = ()
    behind: bool = False
