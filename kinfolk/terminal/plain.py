"""A screen with no colour and no redrawing: for pipes, screen readers and dumb terminals."""

import shutil
import sys
import textwrap
from collections.abc import Iterable

from kinfolk.narration.passage import Passage
from kinfolk.play.screen import Screen
from kinfolk.story.text import one_line

WIDEST = 88
"""Columns. Longer lines are hard to read, however wide the window."""


def wrap(passage: Passage, width: int) -> str:
    """Rows of a list hang under their own start."""
    lines = []
    for line in passage.plain.split("\n"):
        hang = " " * (len(line) - len(line.lstrip()) + 2) if passage.kind == "list" else ""
        lines += textwrap.wrap(
            line, max(width, 20), subsequent_indent=hang, break_on_hyphens=False
        ) or [""]
    return "\n".join(lines)


class PlainScreen(Screen):
    def show(self, passage: Passage) -> None:
        """Piped output is not wrapped, so that a program can search it."""
        width = min(shutil.get_terminal_size().columns - 1, WIDEST)
        print(
            wrap(passage, width) if sys.stdout.isatty() else passage.plain, end="\n\n", flush=True
        )

    def stream(self, passage: Passage, sentences: Iterable[str]) -> None:
        heard: list[str] = []
        try:
            for sentence in sentences:
                heard.append(sentence)
        finally:
            if heard:
                self.show(Passage("speech", " ".join(heard), passage.label))

    def echo(self, line: str) -> None:
        print(f"> {one_line(line)}", end="\n\n")
