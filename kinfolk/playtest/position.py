"""A point in a game from which commands can be tried, without disturbing it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from kinfolk.play.game import Game
from kinfolk.play.session import Session
from kinfolk.saves.timeline import Timeline
from kinfolk.state.view import View
from kinfolk.story.story import Story
from kinfolk.story.values import Value


@dataclass(frozen=True)
class Position:
    session: Session
    commands: tuple[str, ...] = ()
    """What was typed to get here."""

    @classmethod
    def opening(cls, story: Story, seed: int) -> Self:
        session = Session(story, Timeline())
        session.begin(seed)
        return cls(session)

    @property
    def view(self) -> View:
        return self.session.view

    def get(self, path: str) -> Value:
        return Game(self.session).get(path)

    def decision(self, question: str) -> Value:
        return self.get(f"decision.{question}")

    def after(self, command: str) -> "Position":
        """This very position, if the command is refused or changes nothing."""
        fork = self._fork()
        fork.do(command)
        changed = fork.view.state is not self.view.state
        return Position(fork, (*self.commands, command)) if changed else self

    def supposing(self, values: Mapping[str, Value]) -> "Position":
        """For asking what if. No commands lead there, so it is never part of a plan."""
        fork = self._fork()
        for path, value in values.items():
            fork.stage(path, value)
        return Position(fork)

    def _fork(self) -> Session:
        return Session(self.session.story, self.session.timeline.fork())
