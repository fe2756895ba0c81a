"""Kinfolk: an engine for text adventures about people."""

from kinfolk.errors import KinfolkError

# Importing `typing` for this would leave some milliseconds in which Ctrl-C gives a traceback.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from kinfolk.llm.cancel_token import CancelToken
    from kinfolk.narration.passage import Passage
    from kinfolk.play.game import Game
    from kinfolk.play.turn import Choice, Turn
    from kinfolk.simulate.what_if import WhatIf
    from kinfolk.state.events import Change

__all__ = ["CancelToken", "Change", "Choice", "Game", "KinfolkError", "Passage", "Turn", "WhatIf"]


def __getattr__(name: str) -> object:
    """The engine is imported on first use, so that the pytest plugin and `--help` go without."""
    if name not in __all__:
        raise AttributeError(f"module 'kinfolk' has no attribute '{name}'")
    if name == "WhatIf":
        from kinfolk.simulate.what_if import WhatIf

        return WhatIf
    from kinfolk.llm.cancel_token import CancelToken
    from kinfolk.narration.passage import Passage
    from kinfolk.play.game import Game
    from kinfolk.play.turn import Choice, Turn
    from kinfolk.state.events import Change

    public = (CancelToken, Change, Choice, Game, Passage, Turn)
    return next(kind for kind in public if kind.__name__ == name)
