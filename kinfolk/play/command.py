"""What a command about the game is. None takes a tick."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

from kinfolk.actions.verb import Action, Syntax
from kinfolk.narration.passage import Passage
from kinfolk.play.table import Table


@dataclass(frozen=True, kw_only=True)
class Command(Syntax):
    run: Callable[[Table, Action], list[Passage]]
    family: str = "About the game"


def from_module(module: str, name: str) -> Callable[[Table, Action], list[Passage]]:
    """A command whose module is imported when it is first typed, to keep it out of the launch."""
    return lambda table, action: getattr(import_module(f"kinfolk.play.{module}"), name)(
        table, action
    )
