"""The actions that are worth trying at a point in a game."""

from collections.abc import Container, Iterator
from functools import lru_cache
from typing import Literal

from kinfolk import engine
from kinfolk.actions.reach import things_in_view
from kinfolk.actions.verb import Action, Verb
from kinfolk.mechanics.effects import ready_scenes
from kinfolk.solver.burdens import likely_burdens, possible_burdens
from kinfolk.solver.social_moves import social_moves
from kinfolk.solver.uses import forms, has_the_nouns, is_only_words, uses
from kinfolk.state.view import View
from kinfolk.story.schema.verbs import Response
from kinfolk.story.story import Story

Breadth = Literal["promising", "sufficient", "all"]
"""In a story with no people, the second can reach every ending, and the last every state."""

_WORLDLY = (
    "go", "wait", "search", "take", "open", "close", "lock", "unlock", "wear", "take off",
    "address",
)  # fmt: skip
_LONG_WALKS = ("go to", "seek")
_PARTING = ("drop", "put in", "put on")
_LOOKING = ("look", "examine", "read", "inventory")


def moves(view: View, breadth: Breadth) -> list[Action]:
    verbs = engine.verbs(view.story, view.state.mode)
    found = [*(_by_day(view, breadth) if view.state.mode == "day" else _in_a_pause(view))]
    found += _studies(view)
    for verb in _distinct_verbs(view.story, view.state.mode):
        found += _for_responses(view, verb)
    if breadth != "promising":
        found += _roundabout(view, breadth)
    return [action for action in dict.fromkeys(found) if action.verb in verbs]


def _in_a_pause(view: View) -> Iterator[Action]:
    verbs = engine.verbs(view.story, view.state.mode)
    return engine.sensible_actions(view, [verb for verb in verbs if verb not in _LOOKING])


def _studies(view: View) -> Iterator[Action]:
    for name in things_in_view(view):
        if view.story.things[name].then and name not in view.state.studied:
            yield from (Action(verb, thing=name) for verb in ("read", "examine"))


def _by_day(view: View, breadth: Breadth) -> Iterator[Action]:
    story, verbs = view.story, engine.verbs(view.story)
    chores = [name for name, verb in verbs.items() if verb.own and name not in story.world.verbs]
    yield from engine.sensible_actions(view, [*_WORLDLY, *chores])
    holders = (name for name in things_in_view(view) if story.things[name].holds)
    yield from (Action("search", thing=name) for name in holders)
    burdens = _burdens(story, breadth)
    yield from (a for a in engine.sensible_actions(view, _PARTING) if a.thing in burdens)
    yield from social_moves(view)


def _burdens(story: Story, breadth: Breadth) -> Container[str]:
    if breadth == "all":
        return story.things
    return likely_burdens(story) if breadth == "promising" else possible_burdens(story)


@lru_cache(maxsize=16)
def _distinct_verbs(story: Story, mode: str) -> list[Verb]:
    """One stands for all the verbs of mere words that no response tells apart."""
    spared = {name for response in story.world.responses for name in response.but}
    found: dict[object, Verb] = {}
    for name, verb in engine.verbs(story, mode).items():
        responses = tuple(id(response) for _, response in story.responses_to(name))
        is_plain = is_only_words(story, name) and not (verb.own or verb.instead or name in spared)
        found.setdefault((responses, forms(verb.patterns), verb.timed) if is_plain else name, verb)
    return list(found.values())


def _for_responses(view: View, verb: Verb) -> Iterator[Action]:
    live = [
        response
        for key, response in view.story.responses_to(verb.name)
        if response.then or response.does or response.takes_time or response.once
        if not (response.once and key in view.state.responses) and _may_fit(view, verb, response)
    ]
    for action in uses(view, verb) if live else ():
        if any(has_the_nouns(view, action, response) for response in live):
            yield action


def _may_fit(view: View, verb: Verb, response: Response) -> bool:
    """Some are judged only once the verb, or the taking that it begins with, has been done."""
    if response.after or verb.parts_with or verb.name in ("show", "wear"):
        return True
    return (not response.room or view.here in response.room) and view.holds(response.when)


def _roundabout(view: View, breadth: Breadth) -> Iterator[Action]:
    """Other ways to the same end, which may slip past a response, a scene or an ending."""
    story = view.story
    # An ending that holds from the start comes on the first command.
    yield Action("look")
    if view.state.mode != "day":
        return
    yield from engine.sensible_actions(view, _LONG_WALKS)
    # This takes it as well, with no moment between at which an ending could come.
    yield from (Action("wear", thing=t) for t in things_in_view(view) if t in story.wearables)
    # A scene that is due plays as soon as anything at all is changed.
    is_a_scene_due = bool(ready_scenes(view, stir=False))
    burdens = _burdens(story, breadth)
    for verb in _distinct_verbs(story, "day"):
        if is_a_scene_due:
            yield from uses(view, verb)
        elif _may_be_a_way_round(story, verb):
            yield from (a for a in uses(view, verb) if not verb.parts_with or a.thing in burdens)


def _may_be_a_way_round(story: Story, verb: Verb) -> bool:
    if story.responses_to("wait") and verb.timed is not False:
        return True
    if verb.name in _PARTING:
        return any(map(story.responses_to, _PARTING))
    has_loopholes = any(r.but or r.after for _, r in story.responses_to(verb.name))
    return has_loopholes and not is_only_words(story, verb.name)
