"""Performing a script: narration and speech, a line at a time."""

from kinfolk.mechanics import effects
from kinfolk.mechanics.lines import say_as_written
from kinfolk.state.draft import Draft
from kinfolk.story.schema.set_pieces import Script
from kinfolk.story.story import PLAYER


def perform(draft: Draft, script: Script) -> None:
    for line in script:
        if not draft.holds(line.when):
            continue
        if line.who:
            say_as_written(draft, line.who, "scene", line.text, line.to or PLAYER)
        else:
            draft.show(line.text)
        effects.apply(draft, line.then)
