"""What one typed line came to."""

from dataclasses import dataclass

from kinfolk.state.events import Change


@dataclass(frozen=True, slots=True)
class Turn:
    understood: bool
    """False for gibberish; True for an action, even a refused one."""
    action: str | None
    """The canonical command, or those of a chain joined by ". "."""
    text: str
    """What the player reads, as plain text."""
    changes: tuple[Change, ...] = ()
    """Every change of trust in the turn, whether the player saw it or not."""
