"""A bar for long work, shown only when someone is there to see it."""

import sys
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def with_a_bar(steps: Iterable[T], label: str, total: int) -> Iterable[T]:
    if not (total and sys.stderr.isatty()):
        return steps
    from rich.console import Console
    from rich.progress import track

    return track(steps, label, total, console=Console(stderr=True), transient=True)
