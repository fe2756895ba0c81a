"""Kinfolk: an engine for text adventures about people."""

from importlib import import_module

from kinfolk.errors import KinfolkError

# Importing `typing` for this would leave some milliseconds in which Ctrl-C gives a traceback.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from kinfolk.play.game import Game
    from kinfolk.play.turn import Turn
    from kinfolk.state.events import Change

__all__ = ["Change", "Game", "KinfolkError", "Turn"]

_HOMES = {"Game": "play.game", "Turn": "play.turn", "Change": "state.events"}


def __getattr__(name: str) -> object:
    """The engine is imported on first use, so that the pytest plugin and `--help` go without."""
    if name not in _HOMES:
        raise AttributeError(f"module 'kinfolk' has no attribute '{name}'")
    return getattr(import_module(f"kinfolk.{_HOMES[name]}"), name)
