"""What happened in a turn. The rules append these; narration, saves and tests read them."""

from dataclasses import dataclass
from typing import Literal

from kinfolk.state.records import Deed
from kinfolk.story.values import Value


@dataclass(frozen=True, slots=True)
class Change:
    """A change in how far `who` trusts `toward`. `delta` is what was really applied."""

    who: str
    toward: str
    delta: float
    cause: str
    detail: str = ""


Role = Literal["", "title", "alarm", "filler", "paraphrase", "moot"]
"""Filler is shown only if nothing else happened, and a paraphrase only if the player used no words
of their own. A moot refusal is no failure, since what was asked for is already so."""


@dataclass(frozen=True, slots=True)
class Told:
    """A stock phrase from mechanics/, and the words for its blanks."""

    phrase: str
    words: dict[str, str]
    role: Role = ""
    turn: int = 0
    """From 1, for a phrase whose wordings are taken in turn."""


@dataclass(frozen=True, slots=True)
class Shown:
    """The story's own prose."""

    text: str


@dataclass(frozen=True, slots=True)
class Looked:
    room: str
    brief: bool = False


@dataclass(frozen=True, slots=True)
class Speech:
    """What the rules decided someone says in the player's hearing, with an authored line for it.

    With no line, nothing is said unless a model says it.
    """

    who: str
    to: str
    act: str
    mood: str
    line: str
    cue: str = ""
    direction: str = ""
    reported: Told | None = None
    """What is told instead, when they have no fresh line."""
    voiced: bool = False
    """Whether any of the line is a model's."""
    written: str = ""
    """If so, the line as the author wrote it."""


@dataclass(frozen=True, slots=True)
class Said:
    """The player's own words, and the act that they were taken as. The rules see only the act."""

    to: str
    words: str
    taken: str


@dataclass(frozen=True, slots=True)
class Chose:
    """A choice that was made for a character from outside the rules, and the reasons given."""

    who: str
    occasion: str
    key: str
    feel: str = ""
    want: str = ""
    fear: str = ""


@dataclass(frozen=True, slots=True)
class Staged:
    """A value that a test or a tool set."""

    path: str
    value: Value


@dataclass(frozen=True, slots=True)
class Moved:
    who: str
    origin: str
    to: str
    announce: bool = False


@dataclass(frozen=True, slots=True)
class Witnessed:
    deed: Deed
    room: str
    by: tuple[str, ...]
    tick: int


@dataclass(frozen=True, slots=True)
class Heard:
    deed: Deed
    teller: str
    hearer: str


@dataclass(frozen=True, slots=True)
class Reacted:
    who: str
    deed: Deed
    how: str


@dataclass(frozen=True, slots=True)
class Dealing:
    """A conflict or an alliance between two characters."""

    kind: str
    who: tuple[str, str]
    why: str
    room: str
    tick: int
    grade: str
    weight: float


@dataclass(frozen=True, slots=True)
class Stirred:
    """Things had been calm too long."""

    how: str


@dataclass(frozen=True, slots=True)
class CrisisChanged:
    raised: bool


@dataclass(frozen=True, slots=True)
class Titled:
    text: str


@dataclass(frozen=True, slots=True)
class Menu:
    """Choices to be numbered, each as a command and a label."""

    title: str
    entries: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Behaviour:
    """A line of the behaviour log."""

    tick: int
    month: int
    who: str
    kind: str
    description: str
    context: str
    outcome: str


@dataclass(frozen=True, slots=True)
class Conversation:
    """A line of the conversation log."""

    tick: int
    month: int
    participants: tuple[str, ...]
    kind: str
    topic: str
    key_points: tuple[str, ...] = ()
    decisions: tuple[str, ...] = ()
    tactics: tuple[str, ...] = ()


Event = (
    Change
    | Told
    | Shown
    | Looked
    | Speech
    | Said
    | Chose
    | Staged
    | Moved
    | Witnessed
    | Heard
    | Reacted
    | Dealing
    | Stirred
    | CrisisChanged
    | Titled
    | Menu
    | Behaviour
    | Conversation
)
