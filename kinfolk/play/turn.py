"""What one typed line came to, and the updates on the way there. All of it is plain data."""

from dataclasses import dataclass

from kinfolk.narration.passage import Passage
from kinfolk.state.events import Change


@dataclass(frozen=True, slots=True)
class Choice:
    """Something that the player might type next."""

    label: str
    line: str


@dataclass(frozen=True, slots=True)
class Turn:
    understood: bool
    """False for gibberish; True for an action, even a refused one, or an answer to a question."""
    action: str | None
    """The canonical command, or those of a chain joined by ". "."""
    text: str
    """What the player reads, as plain text."""
    changes: tuple[Change, ...] = ()
    """Every change of trust in the turn, whether the player saw it or not."""
    passages: tuple[Passage, ...] = ()
    """The text, piece by piece."""
    choices: tuple[Choice, ...] = ()
    quit: bool = False
    """Whether the player asked to leave."""


@dataclass(frozen=True, slots=True)
class PartialLine:
    """As much of a model's line as has come: at first nothing, and then a sentence more each time.

    The passage with the same id replaces it.
    """

    id: int
    speaker: str
    label: str
    text: str = ""


@dataclass(frozen=True, slots=True)
class Waiting:
    """What is being waited for, until the next update."""

    cue: str


@dataclass(frozen=True, slots=True)
class Progress:
    """Of a download, in bytes."""

    label: str
    done: int
    total: int


Update = Passage | PartialLine | Waiting | Progress | Turn
