"""The public face of a game."""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from types import TracebackType
from typing import Self

from kinfolk.checks.loader import bundled_story, load_story
from kinfolk.errors import KinfolkError
from kinfolk.llm.cancel_token import CancelToken
from kinfolk.play.grants import everything
from kinfolk.play.session import Session
from kinfolk.play.turn import Turn
from kinfolk.saves.timeline import Timeline
from kinfolk.story.values import Value


class Game:
    """A story being played. Make one with `Game.new`."""

    def __init__(self, session: Session) -> None:
        self._session = session

    @classmethod
    def new(
        cls,
        seed: int | None = None,
        story: str | PathLike[str] | None = None,
        *,
        saves: str | PathLike[str] | None = None,
        model: str | None = None,
        host: str | None = None,
    ) -> Self:
        """Start the bundled story, or the one in the folder `story`.

        Nothing is written unless `saves` names a folder, and no model speaks unless `model` names
        one. With no seed, one is drawn at random.
        """
        if seed is not None and (not isinstance(seed, int) or isinstance(seed, bool)):
            raise KinfolkError(f"A seed is a whole number, not {seed!r}.")
        content = bundled_story() if story is None else load_story(Path(story))
        timeline = Timeline(None if saves is None else Path(saves), content)
        voice = None
        if model:
            from kinfolk.voice.speaker import Voice

            voice = Voice(model, host)
        session = Session(
            content, timeline, voice, everything(None if story is None else Path(story))
        )
        session.begin(seed)
        return cls(session)

    def do(self, line: str, *, cancel: CancelToken | None = None) -> Turn:
        """Play one typed line. Once `cancel` is cancelled, the rest is played without the model."""
        return self._session.do(line, cancel)

    def get(self, path: str) -> Value:
        """What a path holds, or what an expression such as "trust.ann < 0" comes to."""
        return self._session.view.value(path)

    def set(self, path: str, value: Value) -> None:
        """Stage a value. It takes no tick, and nobody reacts."""
        self._session.stage(path, value)

    def actions(self) -> list[str]:
        """Commands that make sense now, each of which `do` understands."""
        return self._session.actions()

    def fork(self) -> Self:
        """An independent copy, with no save folder and no model."""
        other = Session(
            self._session.story, self._session.timeline.fork(), grants=self._session.grants
        )
        other.dialogue = replace(self._session.dialogue)
        return type(self)(other)

    def close(self) -> None:
        """Let go of the save file and the model. Every turn is already saved."""
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        self.close()
