"""Every verb of the daytime."""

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
    visitors,
)
from kinfolk.actions.chores import chore_verbs
from kinfolk.actions.verb import Verb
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
    visitors,
)


@lru_cache(maxsize=8)
def verbs(story: Story) -> dict[str, Verb]:
    stock = [verb for family in _FAMILIES for verb in family.VERBS]
    return {verb.name: verb for verb in (*stock, *chore_verbs(story))}
