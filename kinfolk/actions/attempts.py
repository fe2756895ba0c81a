"""Check, then carry out: the one path that every action takes, the player's or a character's."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kinfolk.actions import clothing
from kinfolk.actions.reach import name_of
from kinfolk.actions.responses import follow_up, respond, response_in_place_of
from kinfolk.actions.verb import Action, Verb
from kinfolk.state.draft import Draft, told
from kinfolk.state.events import Menu, Told
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER

_REDIRECTS = 6


class Allowed(NamedTuple):
    verb: Verb
    action: Action


Verdict = Allowed | Told | Menu


def check(view: View, verbs: Mapping[str, Verb], action: Action) -> Verdict:
    """What is really to be done, once the story and the moment have had their say; or why not."""
    outcome: Verdict | Action = action
    for _ in range(_REDIRECTS):
        if isinstance(outcome, Action):
            outcome = _judged(view, verbs, outcome)
    if not isinstance(outcome, Action):
        return outcome
    return _as_it_stands(view, verbs, outcome)


def redirections(view: View, verbs: Mapping[str, Verb], action: Action) -> list[Action]:
    """The action, and each that it comes to in turn."""
    tried = [action]
    while len(tried) <= _REDIRECTS and isinstance(
        onward := _judged(view, verbs, tried[-1]), Action
    ):
        tried.append(onward)
    return tried


def _judged(view: View, verbs: Mapping[str, Verb], action: Action) -> Verdict | Action:
    if (verb := verbs.get(action.verb)) is None:
        return _as_it_stands(view, verbs, action)
    if action.actor == PLAYER and (verdict := _after_a_first_step(view, verbs, verb, action)):
        return verdict
    found = response_in_place_of(view, verb, action)
    if found and (does := found[1].does):
        return Action(does.verb, person=does.person, thing=does.thing, room=does.room)
    if found:
        timed = found[1].takes_time and view.state.mode == "day"
        taken_over = replace(verb, carry_out=partial(respond, *found), timed=timed, done=False)
        return Allowed(taken_over, action)
    return (verb.instead and verb.instead(view, action)) or _as_it_stands(view, verbs, action)


def _as_it_stands(view: View, verbs: Mapping[str, Verb], action: Action) -> Verdict:
    if (verb := verbs.get(action.verb)) is None:
        return told(view, f"not_while_{view.state.mode}")
    return verb.check(view, action) or Allowed(verb, action)


def _after_a_first_step(
    view: View, verbs: Mapping[str, Verb], verb: Verb, action: Action
) -> Verdict | None:
    """The verdict once the thing has been picked up or taken off, if the verb calls for that."""
    if action.thing not in view.story.things:
        return None
    if verb.parts_with and view.is_worn(action.thing):
        return _after_undressing(view, verbs, verb, action)
    take, stock = Action("take", thing=action.thing), verbs.get("take")
    # Whatever someone is holding, the player included, stays with them.
    if not verb.takes_first(view, action) or view.state.things[action.thing] in view.state.rooms:
        return None
    if not stock or stock.own or stock.check(view, take) or response_in_place_of(view, stock, take):
        return None
    return _having(partial(_pick_up, take), view, verbs, action)


def _after_undressing(
    view: View, verbs: Mapping[str, Verb], verb: Verb, action: Action
) -> Verdict | None:
    """If the thing would still be on, trying to take it off is all that happens."""
    take_off = Action("take off", thing=action.thing)
    # A story may turn taking it off into dropping it, which must not ask for that again.
    directly = {name: replace(v, parts_with=False) for name, v in verbs.items() if v.parts_with}
    first = check(view, {**verbs, **directly}, take_off)
    if not isinstance(first, Allowed) or first.verb.name in directly:
        return first

    def undress(draft: Draft) -> bool:
        if first.verb is clothing.TAKE_OFF and first.action == take_off:
            draft.tell("first_taking_off", thing=name_of(draft, action.thing))
            draft.state.worn[action.thing] = False
            follow_up(draft, take_off)
        else:
            carry_out(draft, *first)
        return not draft.is_worn(action.thing)

    if not undress(Draft(view.story, view.state)):
        return first
    if response_in_place_of(view, verb, action) or (verb.instead and verb.instead(view, action)):
        return None
    return _having(undress, view, verbs, action)


def _having(
    first: Callable[[Draft], bool], view: View, verbs: Mapping[str, Verb], action: Action
) -> Verdict | None:
    """`first` returns False if the story has undone it."""
    trial = Draft(view.story, view.state)
    if not first(trial):
        return None
    verdict = check(trial, verbs, action)
    if not isinstance(verdict, Allowed):
        return verdict

    def both(draft: Draft, action: Action) -> Action | None:
        first(draft)
        return verdict.verb.carry_out(draft, action)

    return Allowed(replace(verdict.verb, carry_out=both), verdict.action)


def _pick_up(take: Action, draft: Draft) -> bool:
    draft.tell("first_taking", thing=name_of(draft, take.thing))
    draft.state.things[take.thing] = PLAYER
    follow_up(draft, take)
    return draft.state.things[take.thing] == PLAYER


def carry_out(draft: Draft, verb: Verb, action: Action) -> Action | None:
    """One tick's worth. Returns what is left to do, if anything."""
    remaining = verb.carry_out(draft, action)
    if verb.done and not (remaining or draft.stopped):
        follow_up(draft, action)
    return remaining


def attempt(draft: Draft, verbs: Mapping[str, Verb], action: Action) -> None:
    """For a character, who needs no telling when they are refused."""
    if isinstance(allowed := check(draft, verbs, action), Allowed):
        carry_out(draft, *allowed)
