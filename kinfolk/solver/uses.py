"""The ways to fill a verb's slots: every noun that a response names, and a few that none does."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Any, get_args

from kinfolk.actions.reach import mentioned, things_in_view
from kinfolk.actions.responses import is_for_the_absent
from kinfolk.actions.verb import Action, Verb
from kinfolk.state.view import View
from kinfolk.story.schema.verbs import Response
from kinfolk.story.schema.world import Direction
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.templates import BLANK


def is_only_words(story: Story, verb: str) -> bool:
    """Whether it does nothing of itself, so that only a response can tell its nouns apart."""
    is_stock = verb in story.rules.verbs and not (verb == "wear" and story.wearables)
    return is_stock or verb in story.world.verbs


def uses(view: View, verb: Verb) -> Iterator[Action]:
    responses = [response for _, response in view.story.responses_to(verb.name)]
    named = dict.fromkeys(noun for r in responses for noun in (*r.noun, *r.second, *r.but))
    for slots in forms(verb.patterns):
        for nouns in product(*(_nouns_for(view, verb, slot, named) for slot in slots)):
            filled: dict[str, Any] = dict(zip(slots, nouns, strict=True))
            yield Action(verb.name, **filled)


def has_the_nouns(view: View, action: Action, response: Response) -> bool:
    scenery = view.story.scenery[view.here]
    called = action.nouns.union(*(scenery[n].ids for n in action.nouns if n in scenery))
    return all(not some or called & {*some} for some in (response.noun, response.second))


@lru_cache(maxsize=512)
def forms(patterns: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    """Each set of slots that the verb can be typed with."""
    found = (tuple(sorted(BLANK.findall(pattern))) for pattern in patterns)
    return tuple(slots for slots in dict.fromkeys(found) if not {"here", "ignored"} & {*slots})


def _nouns_for(view: View, verb: Verb, slot: str, named: dict[str, None]) -> list[str]:
    story = view.story
    if slot in ("thing", "second"):
        return _things_for(view, verb, named)
    # Any other verb refuses "me" for a person, and a response cannot reach it.
    oneself = [PLAYER] if is_for_the_absent(story, verb.name) else []
    domains = {
        "person": (*story.people, *oneself),
        "other": story.people,
        "visitor": story.visitors,
        "room": story.rooms,
        "way": get_args(Direction),
        "topic": (*named, PLAYER),
        "choice": verb.choices,
        "option": view.chapter.options if view.chapter else (),
        "reply": ("yes",),
    }
    return list(domains.get(slot, ()))


def _things_for(view: View, verb: Verb, named: dict[str, None]) -> list[str]:
    def one_unnamed(nouns: list[str]) -> list[str]:
        return [noun for noun in nouns if noun not in named][:1]

    story, in_view = view.story, things_in_view(view)
    scenery = story.scenery[view.here]
    ids = {name: noun for noun, item in scenery.items() for name in item.ids}
    at_hand = {*in_view, *scenery, *ids, *story.people, *mentioned(view)}
    nouns = [noun for noun in named if noun in at_hand and (noun in in_view or noun not in ids)]
    nouns += [ids[noun] for noun in named if noun in ids]
    if is_only_words(story, verb.name):
        nouns += one_unnamed(view.things_at(PLAYER)) + one_unnamed(in_view)
    else:
        nouns += in_view
    return list(dict.fromkeys((*nouns, *one_unnamed(list(scenery)), view.here, PLAYER)))
