"""The `check` command."""

from pathlib import Path

from kinfolk.checks.loader import inspect_story
from kinfolk.checks.scenery import unexaminable
from kinfolk.text.templates import clean


def check(folder: Path) -> int:
    found = inspect_story(folder)
    warnings = list(found.source.warnings)
    if found.story and not found.source.unread:
        warnings += [
            f"{found.source.place(w.where)}: {w.message}" for w in unexaminable(found.story)
        ]
    for line in (*found.faults, *(w.replace(": ", ": warning: ", 1) for w in warnings)):
        print(clean(line))
    counts = ((len(found.faults), "fault"), (len(warnings), "warning"))
    print(", ".join(f"{count or 'no'} {word}{'s' * (count != 1)}" for count, word in counts))
    return 1 if found.faults else 0
