"""What the player can see and lay hands on."""

import re
from functools import lru_cache

from kinfolk.actions.verb import Action, Refusal, absent
from kinfolk.state.draft import told
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER


def things_in_view(view: View) -> list[str]:
    """In the dark, only what is held and the doors can be found."""
    is_lit = not view.is_dark(view.here)
    lying = view.things_at(view.here) if is_lit else ()
    things = [*view.things_at(PLAYER), *lying, *view.doors_of(view.here)]
    # Of what a character holds, only what the player gave them can be seen.
    for who in view.people_in(view.here) if is_lit else ():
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
    if noun in story.things and not _is_a_mere_word(view, noun):
        return story.things[noun].name
    if noun in story.rooms:
        return story.rooms[noun].name
    if noun in story.people:
        return story.name(noun)
    return view.clause("oneself") if noun == PLAYER else f"the {noun.replace('_', ' ')}"


def _is_a_mere_word(view: View, noun: str) -> bool:
    """Scenery, or a word of the description, may also be the id of a thing that is not here."""
    is_here = noun in view.story.scenery[view.here] or noun in mentioned(view)
    return is_here and not is_real(view, noun)


def has_seen(view: View, name: str) -> bool:
    """Whether the player has surely come across a thing. The state keeps no full record."""
    state, thing = view.state, view.story.things[name]
    if name in state.found or name in state.studied or is_real(view, name):
        return True
    if any(key.startswith(f"{name}.") for key in state.exchanges):
        return True
    always_there = not (thing.when or thing.hidden) and state.things[name] == thing.at
    return always_there and thing.at in view.story.rooms and view.has_visited(thing.at)


def discreet(view: View, command: str) -> str:
    """A command from the record, without the id of an unseen thing that it asked about."""
    lead, about, topic = command.rpartition(" about ")
    world = view.story.world
    is_a_thing = topic in view.story.things and topic not in (*world.topics, *world.subjects)
    return (
        f"{lead} about something" if about and is_a_thing and not has_seen(view, topic) else command
    )


def can_see(view: View, noun: str) -> Refusal:
    story = view.story
    is_dark = view.is_dark(view.here)
    if noun in (PLAYER, view.here) or (noun in story.scenery[view.here] and not is_dark):
        return None
    if noun in story.people:
        return None if view.state.rooms[noun] == view.here else absent(view, noun)
    if noun in story.rooms:
        return told(view, "room_elsewhere", room=story.rooms[noun].name)
    if noun in story.things and noun in things_in_view(view):
        return None
    if is_dark:
        return told(view, "too_dark")
    return None if noun in mentioned(view) else told(view, "not_in_view")


def has_light(view: View, action: Action) -> Refusal:
    """The check for a verb that needs the eyes."""
    return told(view, "too_dark") if view.is_dark(view.here) else is_in_view(view, action)


def is_real(view: View, noun: str) -> bool:
    """Whether it is one of the story's things, and not just a word in the description."""
    return noun in view.story.things and noun in things_in_view(view)


def is_in_view(view: View, action: Action) -> Refusal:
    nouns = filter(None, (action.thing, action.second))
    return next(filter(None, (can_see(view, noun) for noun in nouns)), None)


def is_carried(view: View, action: Action) -> Refusal:
    return None if view.state.things.get(action.thing) == PLAYER else told(view, "not_carried")


def is_showable(view: View, action: Action) -> Refusal:
    """A thing must be held. What cannot be picked up, such as scenery, can be pointed at."""
    thing = view.story.things.get(action.thing)
    if thing and is_real(view, action.thing):
        return None if thing.fixed or thing.between else is_carried(view, action)
    is_scenery = action.thing in view.story.scenery[view.here]
    return is_in_view(view, action) if is_scenery else is_carried(view, action)
