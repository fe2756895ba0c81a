"""Kinfolk: an engine for text adventures about people."""

from kinfolk.errors import KinfolkError
from kinfolk.play.game import Game
from kinfolk.play.turn import Turn
from kinfolk.state.events import Change

__all__ = ["Change", "Game", "KinfolkError", "Turn"]
