"""Talking to an outsider: a thing with something to say, who keeps no trust and has no schedule."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from kinfolk.actions.movement import check_room, go_to
from kinfolk.actions.verb import Action, Refusal, Verb
from kinfolk.mechanics import effects
from kinfolk.mechanics.recollection import worded
from kinfolk.state.draft import Draft, told
from kinfolk.state.events import Shown
from kinfolk.state.view import View


def _check(view: View, action: Action) -> Refusal:
    if action.visitor in view.things_at(view.here):
        return None
    return told(view, "not_here", name=view.story.things[action.visitor].name)


def _talk(draft: Draft, action: Action) -> None:
    """The first exchange that fits and has not been had."""
    thing = draft.story.things[action.visitor]
    draft.talking = True
    for index, exchange in enumerate(thing.talk):
        key = f"{action.visitor}.{index}" + f".{draft.day()}" * bool(exchange.townsfolk)
        if key not in draft.state.exchanges and draft.holds(exchange.when):
            draft.state.exchanges[key] = True
            draft.show(exchange.text)
            if quoted := draft.state.newspaper.get(exchange.townsfolk):
                draft.events.append(Shown(worded(draft, quoted)))
            effects.apply(draft, exchange.then)
            return
    draft.tell("nothing_more", thing=thing.name)


def _check_seek(view: View, action: Action) -> Refusal:
    room = view.state.things[action.visitor]
    if room not in view.story.rooms or not view.exists(action.visitor):
        return told(view, "cannot_find")
    return check_room(view, Action("go to", room=room))


def _seek(draft: Draft, action: Action) -> Action | None:
    room = draft.state.things[action.visitor]
    return go_to(draft, replace(action, room=room)) if room in draft.story.rooms else None


def _each(verb: str) -> Callable[[View], Iterator[Action]]:
    return lambda view: (
        Action(verb, visitor=name) for name, t in view.story.things.items() if t.talk
    )


VERBS = (
    Verb(
        name="address",
        patterns=(
            "talk to {visitor}",
            "talk|speak|chat [to|with] {visitor}",
            "greet|confront|help|question {visitor}",
            "ask|tell|confront {visitor} about|with {ignored}",
            "show|give {ignored} to {visitor}",
            "show|give {visitor} {ignored}",
            "have [quick] word|chat with {visitor}",
            "word with {visitor}",
            "hello|hi|thank|praise|ask {visitor}",
        ),
        help="Have a word with a visitor.",
        family="",
        check=_check,
        carry_out=_talk,
        offers=_each("address"),
    ),
    Verb(
        name="seek",
        patterns=(
            "find {visitor}",
            "go to {visitor}",
            "where|wheres [is] {visitor}",
            "look for {visitor}",
        ),
        help="Walk to wherever a visitor is.",
        family="",
        walking=True,
        check=_check_seek,
        carry_out=_seek,
        offers=_each("seek"),
    ),
)
