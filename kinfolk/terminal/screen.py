"""Showing a turn's updates as they come, and turning Ctrl-C into a cancel."""

import signal
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, closing
from itertools import chain, groupby
from typing import TYPE_CHECKING, Any

from kinfolk.llm.cancel_token import CancelToken
from kinfolk.narration.passage import Passage
from kinfolk.play.turn import PartialLine, Progress, Turn, Update, Waiting

if TYPE_CHECKING:
    from kinfolk.play.session import Session


class Screen(ABC):
    @abstractmethod
    def show(self, passage: Passage) -> None: ...

    @abstractmethod
    def stream(self, first: PartialLine, later: Iterable[PartialLine]) -> None:
        """Show a line growing, and leave nothing behind, since its passage follows."""

    @abstractmethod
    def progress(self, first: Progress, later: Iterable[Progress]) -> None: ...

    @abstractmethod
    def waiting(self, cue: str) -> AbstractContextManager[object]: ...

    def play(self, session: "Session", line: str) -> Turn:
        """Ctrl-C stops the wait for a model, and cannot break into the rules or a save."""
        token = CancelToken()
        usual = signal.signal(signal.SIGINT, lambda *_: token.cancel())
        try:
            with closing(session.stream(line, token)) as updates:
                return self.follow(updates)
        finally:
            signal.signal(signal.SIGINT, usual)

    def follow(self, updates: Iterator[Update]) -> Turn:
        """Each run of like updates stays on show until the update after it has come."""
        for _, run in groupby(updates, _run_of):
            first = next(run)
            if isinstance(first, Turn):
                return first
            self._show_run(first, run)  # noqa: B031
        raise AssertionError("a session ends every stream with its Turn")

    def _show_run(self, first: Update, later: Iterator[Any]) -> None:
        match first:
            case PartialLine():
                self.stream(first, later)
            case Progress():
                self.progress(first, later)
            case Waiting(cue):
                with self.waiting(cue):
                    list(later)
            case Passage():
                for passage in chain([first], later):
                    self.show(passage)


def _run_of(update: Update) -> object:
    """Two lines may follow each other with no passage between, if the first came to nothing."""
    if isinstance(update, PartialLine):
        return update.id
    return update if isinstance(update, Waiting) else type(update)
