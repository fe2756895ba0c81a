"""The `check` command."""

from pathlib import Path

from kinfolk.checks.conversation_faults import unreached_beats
from kinfolk.checks.conversation_gaps import conversation_gaps
from kinfolk.checks.loader import inspect_story
from kinfolk.checks.scenery import unexaminable
from kinfolk.text.templates import clean


def check(folder: Path) -> int:
    found = inspect_story(folder)
    warnings = list(found.source.warnings)
    if found.story and not found.source.unread:
        doubts = (unexaminable, unreached_beats, conversation_gaps)
        found_out = (doubt for look_for in doubts for doubt in look_for(found.story))
        warnings += [f"{found.source.place(doubt.where)}: {doubt.message}" for doubt in found_out]
    for line in (*found.faults, *(w.replace(": ", ": warning: ", 1) for w in warnings)):
        print(clean(line))
    counts = ((len(found.faults), "fault"), (len(warnings), "warning"))
    print(", ".join(f"{count or 'no'} {word}{'s' * (count != 1)}" for count, word in counts))
    return 1 if found.faults else 0
