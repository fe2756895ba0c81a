"""Check, then carry out: the one path that every action takes, the player's or a character's."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kinfolk.actions.reach import name_of
from kinfolk.actions.responses import respond, response_to
from kinfolk.actions.verb import Action, Verb
from kinfolk.state.draft import Draft, told
from kinfolk.state.events import Menu, Told
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER

_REDIRECTS = 4


class Allowed(NamedTuple):
    verb: Verb
    action: Action


def check(view: View, verbs: Mapping[str, Verb], action: Action) -> Allowed | Told | Menu:
    """What is really to be done, once the story and the moment have had their say; or why not."""
    for _ in range(_REDIRECTS):
        if (verb := verbs.get(action.verb)) is None:
            break
        if verb.takes_first and (verdict := _after_taking(view, verbs, action)):
            return verdict
        found = response_to(view, action, after=False)
        if found and (does := found[1].does):
            action = Action(does.verb, person=does.person, thing=does.thing, room=does.room)
        elif found:
            timed = found[1].takes_time and view.state.mode == "day"
            return Allowed(replace(verb, carry_out=partial(respond, *found), timed=timed), action)
        elif verb.instead and (other := verb.instead(view, action)):
            action = other
        else:
            break
    if (verb := verbs.get(action.verb)) is None:
        return told(view, f"not_while_{view.state.mode}")
    return verb.check(view, action) or Allowed(verb, action)


def _after_taking(
    view: View, verbs: Mapping[str, Verb], action: Action
) -> Allowed | Told | Menu | None:
    """The verdict once the thing is in hand, or None if a plain `take` would not put it there."""
    take, holder = Action("take", thing=action.thing), view.state.things.get(action.thing)
    # Whatever someone is holding, the player included, stays with them.
    if action.actor != PLAYER or holder is None or holder in view.state.rooms:
        return None
    stock = verbs.get("take")
    if not stock or stock.own or stock.check(view, take) or response_to(view, take, after=False):
        return None
    trial = Draft(view.story, view.state)
    _pick_up(trial, take)
    if trial.state.things[action.thing] != PLAYER:
        return None
    verdict = check(trial, verbs, action)
    if not isinstance(verdict, Allowed):
        return verdict

    def both(draft: Draft, action: Action) -> Action | None:
        _pick_up(draft, take)
        return verdict.verb.carry_out(draft, action)

    return Allowed(replace(verdict.verb, carry_out=both), verdict.action)


def _pick_up(draft: Draft, take: Action) -> None:
    draft.tell("first_taking", thing=name_of(draft, take.thing))
    draft.state.things[take.thing] = PLAYER
    if found := response_to(draft, take, after=True):
        respond(*found, draft, take)


def carry_out(draft: Draft, verb: Verb, action: Action) -> Action | None:
    """One tick's worth. Returns what is left to do, if anything."""
    remaining = verb.carry_out(draft, action)
    if not remaining and (found := response_to(draft, action, after=True)):
        respond(*found, draft, action)
    return remaining


def attempt(draft: Draft, verbs: Mapping[str, Verb], action: Action) -> None:
    """For a character, who needs no telling when they are refused."""
    if isinstance(allowed := check(draft, verbs, action), Allowed):
        carry_out(draft, *allowed)
