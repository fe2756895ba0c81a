"""What a session needs from whoever is showing it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from kinfolk.narration.passage import Passage


class Screen:
    """Shows nothing. A terminal overrides these methods."""

    def show(self, passage: Passage) -> None:
        """A passage with no text is a line that nobody found words for, and is passed over."""

    def stream(self, passage: Passage, sentences: Iterable[str]) -> None:
        """Show a speech whose sentences are still arriving. All of them must be consumed."""
        for _ in sentences:
            pass

    def progress(self, label: str, steps: Iterable[tuple[int, int]]) -> None:
        """Show a download, from its bytes done and its total. All of the steps must be consumed."""
        for _ in steps:
            pass

    @contextmanager
    def waiting(self, cue: str) -> Iterator[None]:
        """Show that something is going on, for as long as it does."""
        yield
