"""Showing how long work is going."""

import sys
import time
from collections.abc import Iterable
from typing import Self, TypeVar

T = TypeVar("T")


def with_a_bar(steps: Iterable[T], label: str, total: int) -> Iterable[T]:
    """Only when someone is there to see it."""
    if not (total and sys.stderr.isatty()):
        return steps
    from rich.console import Console
    from rich.progress import track

    return track(steps, label, total, console=Console(stderr=True), transient=True)


class RunningReport:
    """For work of no known length. A terminal gets one live line; a log, one now and then."""

    def __init__(self) -> None:
        self._began = self._shown = time.monotonic()
        self._is_live, self._width = sys.stderr.isatty(), 0

    def __call__(self, news: str) -> None:
        now = time.monotonic()
        if now - self._shown >= (0.25 if self._is_live else 10):
            line, self._shown = f"{now - self._began:.0f} s: {news}", now
            self._width = max(self._width, len(line))
            text = f"\r{line:<{self._width}}" if self._is_live else f"{line}\n"
            print(text, end="", file=sys.stderr, flush=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._is_live:
            print(f"\r{'':<{self._width + 2}}\r", end="", file=sys.stderr, flush=True)
