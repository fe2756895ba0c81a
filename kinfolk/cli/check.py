"""The `check` command."""

from pathlib import Path

from kinfolk.checks.doubts import warnings_of
from kinfolk.checks.loader import inspect_story
from kinfolk.text.templates import clean


def check(folder: Path) -> int:
    found = inspect_story(folder)
    warnings = warnings_of(found)
    for line in (*found.faults, *(w.replace(": ", ": warning: ", 1) for w in warnings)):
        print(clean(line))
    counts = ((len(found.faults), "fault"), (len(warnings), "warning"))
    print(", ".join(f"{count or 'no'} {word}{'s' * (count != 1)}" for count, word in counts))
    return 1 if found.faults else 0
