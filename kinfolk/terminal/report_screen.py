"""Showing a command's report, in colour if the output is a terminal."""

import os
import sys
from collections.abc import Iterable

from kinfolk.narration.passage import Passage
from kinfolk.terminal.plain_screen import PlainScreen


def show_report(report: Iterable[Passage]) -> None:
    if sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from kinfolk.terminal.colour_screen import ColourScreen

        show = ColourScreen().show
    else:
        show = PlainScreen().show
    for passage in report:
        show(passage)
