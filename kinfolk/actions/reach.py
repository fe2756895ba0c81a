"""What the player can see and lay hands on."""

import re
from functools import lru_cache

from kinfolk.actions.verb import Action, Refusal
from kinfolk.state.draft import told
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER


def things_in_view(view: View) -> list[str]:
    things = [*view.things_at(PLAYER), *view.things_at(view.here), *view.doors_of(view.here)]
    # Of what a character holds, only what the player gave them can be seen.
    for who in view.people_in(view.here):
        things += [t for t in view.things_at(who) if f"{who}.{t}" in view.state.gifts]
    for thing in things:
        things.extend(contents(view, thing))
    return things


def contents(view: View, thing: str) -> list[str]:
    """What shows in or on a thing."""
    holds = view.story.things[thing].holds and not view.is_shut(thing)
    return view.things_at(thing) if holds else []


def mentioned(view: View) -> frozenset[str]:
    """The words of the room's description, any of which the player may take for a thing."""
    return _words_of(view.description(view.here))


@lru_cache(maxsize=32)
def _words_of(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W\d_]{3,}", text.casefold()))


def name_of(view: View, noun: str) -> str:
    story = view.story
    if noun in story.things:
        return story.things[noun].name
    if noun in story.rooms:
        return story.rooms[noun].name
    if noun in story.people:
        return story.name(noun)
    return view.clause("oneself") if noun == PLAYER else f"the {noun.replace('_', ' ')}"


def can_see(view: View, noun: str) -> Refusal:
    story = view.story
    if noun in (PLAYER, view.here) or noun in story.scenery[view.here]:
        return None
    if noun in story.people:
        return None if view.state.rooms[noun] == view.here else told(view, "not_here", noun)
    if noun in story.rooms:
        return told(view, "room_elsewhere", room=story.rooms[noun].name)
    if noun in story.things and noun in things_in_view(view):
        return None
    return None if noun in mentioned(view) else told(view, "not_in_view")


def is_real(view: View, noun: str) -> bool:
    """Whether it is one of the story's things, and not just a word in the description."""
    return noun in view.story.things and noun in things_in_view(view)


def is_in_view(view: View, action: Action) -> Refusal:
    nouns = filter(None, (action.thing, action.second))
    return next(filter(None, (can_see(view, noun) for noun in nouns)), None)


def is_carried(view: View, action: Action) -> Refusal:
    return None if view.state.things.get(action.thing) == PLAYER else told(view, "not_carried")
