"""The coloured screen. Text is only ever given to rich as `Text`, which it does not interpret."""

from collections.abc import Iterable

from rich.console import Console
from rich.live import Live
from rich.text import Text

from kinfolk.narration.passage import Passage
from kinfolk.play.screen import Screen
from kinfolk.story.story import Story
from kinfolk.terminal.plain import WIDEST, wrap

_STYLES = {"title": "bold underline", "heading": "bold", "note": "dim", "alarm": "bold red"}
_SPEAKERS = ("magenta", "blue", "yellow", "cyan", "green", "red")
"""The terminal's own palette, which its theme keeps readable on light and dark alike."""


class ColourScreen(Screen):
    def __init__(self, story: Story) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.colours = {who: _SPEAKERS[i % len(_SPEAKERS)] for i, who in enumerate(story.people)}

    def show(self, passage: Passage) -> None:
        self.console.print(self._styled(passage))
        if passage.kind != "heading":
            self.console.print()

    def stream(self, passage: Passage, sentences: Iterable[str]) -> None:
        """The speaker's name appears at once, and the line grows beside it."""
        heard: list[str] = []

        def so_far(*waiting: str) -> Passage:
            return Passage("speech", " ".join((*heard, *waiting)), passage.label, passage.speech)

        try:
            with Live(
                self._styled(so_far("...")),
                console=self.console,
                auto_refresh=False,
                transient=True,
            ) as live:
                for sentence in sentences:
                    heard.append(sentence)
                    live.update(self._styled(so_far("...")), refresh=True)
        finally:
            if heard:
                self.show(so_far())

    def _styled(self, passage: Passage) -> Text:
        wrapped = wrap(passage, min(self.console.width - 1, WIDEST))
        text = Text(wrapped, _STYLES.get(passage.kind, ""))
        if passage.speech:
            text.stylize(f"bold {self.colours[passage.speech.who]}", 0, len(passage.label) + 1)
        elif passage.kind == "list":
            text.highlight_regex(r"(?m)^\S[^:\n]*:?", "bold")
        return text
