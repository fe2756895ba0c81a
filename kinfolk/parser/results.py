"""What a command can come to."""

from dataclasses import dataclass

from kinfolk.actions.verb import Action

Typed = tuple[tuple[str, str], ...]
"""Each noun that is out of sight, with the words that the player used for it."""


@dataclass(frozen=True, slots=True)
class Reading:
    actions: tuple[Action, ...]
    """More than one when the command names several things."""
    weak: bool = False
    """It fits, but names something unknown or out of sight, so a better reading is looked for."""
    assumed: bool = False
    """The only person present was taken to be the one meant."""
    guessed: bool = False
    shown: bool = False
    """Whether the player is told how it was read."""
    confirmed: bool = False
    typed: Typed = ()


@dataclass(frozen=True, slots=True)
class Clarification:
    """An action that lacks something, or has a slot that several things could fill."""

    action: Action
    slots: tuple[str, ...]
    """Those still to be filled. The question is about the first."""
    candidates: tuple[str, ...] = ()
    guessed: bool = False
    typed: Typed = ()
    several: tuple[tuple[str, str], ...] = ()
    """A slot and a noun for each action to come, when the command names several."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Why a command was not understood. Of several, the one with the best rank is shown."""

    message: str
    word: str = ""
    """The word that was the trouble, which `oops` replaces."""
    verb: str = ""
    """What they seem to have been trying to do."""
    rank: int = 0
    is_final: bool = False
    """The command was clear, and there is no point in guessing at another."""


Result = Reading | Clarification | Puzzle
