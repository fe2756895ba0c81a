"""A screen with no colour and no redrawing: for pipes, screen readers and dumb terminals."""

import shutil
import sys
import textwrap
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain

from kinfolk.narration.passage import MARK, Passage
from kinfolk.play.turn import PartialLine, Progress
from kinfolk.terminal.screen import Screen
from kinfolk.text.templates import one_line

WIDEST = 88
"""Columns. Longer lines are hard to read, however wide the window."""
_NOTICEABLE = 1.0


def wrap(passage: Passage, width: int) -> str:
    """Rows of a list hang under their own start."""
    lines = []
    for line in (passage.plain + MARK * (passage.by == "model")).split("\n"):
        hang = " " * (len(line) - len(line.lstrip()) + 2) if passage.kind == "list" else ""
        lines += textwrap.wrap(
            line, max(width, 20), subsequent_indent=hang, break_on_hyphens=False
        ) or [""]
    return "\n".join(lines)


class PlainScreen(Screen):
    def show(self, passage: Passage) -> None:
        """Piped output is not wrapped, so that a program can search it."""
        if not passage.text:
            return
        width = min(shutil.get_terminal_size().columns - 1, WIDEST)
        print(
            wrap(passage, width) if sys.stdout.isatty() else passage.plain, end="\n\n", flush=True
        )

    def stream(self, first: PartialLine, later: Iterable[PartialLine]) -> None:
        with self.waiting(f"{first.label.partition(',')[0]} is about to speak"):
            list(later)

    def progress(self, first: Progress, later: Iterable[Progress]) -> None:
        """A line for each tenth, since nothing may be redrawn."""
        shown, label = -1, one_line(first.label)
        for step in chain([first], later):
            if (tenths := 10 * step.done // step.total) > shown:
                shown = tenths
                print(f"{label}: {tenths * 10}% of {step.total / 1e9:.1f} GB", flush=True)

    @contextmanager
    def waiting(self, cue: str) -> Iterator[None]:
        """Only a wait that a person would notice gets a cue."""
        timer = threading.Timer(_NOTICEABLE, self.show, [Passage("note", f"[{cue}.]")])
        if sys.stdin and sys.stdin.isatty():
            timer.start()
        try:
            yield
        finally:
            timer.cancel()

    def echo(self, line: str) -> None:
        print(f"> {one_line(line)}", end="\n\n")
