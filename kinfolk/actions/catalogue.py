"""Every verb of the daytime."""

from functools import lru_cache

from kinfolk.actions import (
    apologies,
    clothing,
    confrontation,
    containers,
    courtesies,
    favours,
    gossip,
    mediation,
    movement,
    things,
    visitors,
)
from kinfolk.actions.chores import chore_verbs
from kinfolk.actions.responses import plain_verbs
from kinfolk.actions.verb import Verb
from kinfolk.story.story import Story

_FAMILIES = (
    movement,
    things,
    containers,
    favours,
    courtesies,
    gossip,
    confrontation,
    apologies,
    mediation,
    visitors,
)


@lru_cache(maxsize=8)
def verbs(story: Story) -> dict[str, Verb]:
    families = (clothing, *_FAMILIES) if story.wearables else _FAMILIES
    stock = [verb for family in families for verb in family.VERBS]
    plain = list(plain_verbs(story))
    own = [verb for verb in plain if verb.name in story.world.verbs]
    found: dict[str, Verb] = {}
    for verb in (*own, *chore_verbs(story), *stock, *plain):
        found.setdefault(verb.name, verb)
    return found
