"""Kinfolk: an engine for text adventures about people."""

from importlib import import_module
from typing import TYPE_CHECKING

from kinfolk.errors import KinfolkError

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
