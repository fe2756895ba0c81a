"""Every verb of a story, and which uses of them make sense now."""

from collections.abc import Iterator
from functools import lru_cache

from kinfolk.actions import (
    confronting,
    courtesies,
    favours,
    handling,
    mending,
    moving,
    stepping_in,
    talking,
    telling,
)
from kinfolk.actions.chores import chore_verbs
from kinfolk.actions.verb import Action, Verb
from kinfolk.state.view import View
from kinfolk.story.story import Story

_FAMILIES = (
    moving,
    handling,
    talking,
    favours,
    courtesies,
    telling,
    confronting,
    mending,
    stepping_in,
)


@lru_cache(maxsize=8)
def verbs(story: Story) -> dict[str, Verb]:
    stock = [verb for family in _FAMILIES for verb in family.VERBS]
    return {verb.name: verb for verb in (*stock, *chore_verbs(story))}


def sensible_actions(view: View) -> Iterator[Action]:
    for verb in verbs(view.story).values():
        for action in verb.offers(view) if verb.offers else [Action(verb.name)]:
            if verb.check(view, action) is None:
                yield action
