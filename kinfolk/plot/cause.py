"""A cause: one way in which something can come about, with what it takes."""

from collections.abc import Callable
from dataclasses import dataclass

from kinfolk.plot.formulas import ALWAYS, Formula
from kinfolk.state.state import State
from kinfolk.story.pieces import Where
from kinfolk.story.values import Value

Sets = tuple[tuple[str, Value], ...]
"""Each a path and a value."""


@dataclass(frozen=True, eq=False, slots=True)
class Cause:
    label: str
    """For a writer, as in "asking Ann about the mill"."""
    where: Where
    needs: Formula
    """It cannot happen without this. That may not be all that it takes."""
    sets: Sets = ()
    adds: tuple[tuple[str, float], ...] = ()
    helped_by: Formula = ALWAYS
    """What makes it likelier, though it might happen otherwise."""
    is_spent: Callable[[State], bool] | None = None
    """For one that happens only once, whether it has."""
    verb: str = ""
    """For one that is the engine's and not the story's: `go`, `open`, `take` and so on."""
    barred: str = ""
    """Why it can never happen, whatever holds, if that is so."""
