"""What a session needs from whoever is showing it."""

from collections.abc import Iterable

from kinfolk.narration.passage import Passage


class Screen:
    """Shows nothing. A terminal overrides both methods."""

    def show(self, passage: Passage) -> None:
        pass

    def stream(self, passage: Passage, sentences: Iterable[str]) -> None:
        """Show a speech whose sentences are still arriving. All of them must be consumed."""
        for _ in sentences:
            pass
