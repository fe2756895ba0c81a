"""Talking to an outsider: a thing with something to say, who keeps no trust and has no schedule."""

from collections.abc import Iterator
from dataclasses import replace

from kinfolk.actions.handling import is_in_view, things_in_view
from kinfolk.actions.moving import check_room, go_to
from kinfolk.actions.verb import Action, Refusal, Verb
from kinfolk.mechanics import effects
from kinfolk.state.stage import Stage, told
from kinfolk.state.view import View


def _check(view: View, action: Action) -> Refusal:
    thing = view.story.things.get(action.thing)
    return is_in_view(view, action) or (None if thing and thing.talk else told(view, "cannot_talk"))


def _talk(stage: Stage, action: Action) -> None:
    """The first exchange that fits and has not been had."""
    thing = stage.story.things[action.thing]
    stage.talking = True
    for index, exchange in enumerate(thing.talk):
        key = f"exchange.{action.thing}.{index}"
        if key not in stage.state.stamps and stage.holds(exchange.when):
            stage.stamp(key)
            stage.show(exchange.text)
            effects.apply(stage, exchange.then)
            return
    stage.tell("nothing_more", thing=thing.name)


def _check_seek(view: View, action: Action) -> Refusal:
    thing, room = view.story.things.get(action.thing), view.state.things.get(action.thing)
    if not (thing and thing.talk and room in view.story.rooms and view.exists(action.thing)):
        return told(view, "cannot_find")
    return check_room(view, Action("go to", room=room or ""))


def _seek(stage: Stage, action: Action) -> Action | None:
    room = stage.state.things[action.thing]
    return go_to(stage, replace(action, room=room)) if room in stage.story.rooms else None


def _offers(view: View) -> Iterator[Action]:
    return (Action("address", thing=thing) for thing in things_in_view(view))


VERBS = (
    Verb(
        name="address",
        patterns=(
            "talk to {thing}",
            "talk|speak|chat [to|with] {thing}",
            "greet|confront|help|question {thing}",
            "ask {thing} about {ignored}",
        ),
        help="Have a word with a visitor.",
        family="",
        check=_check,
        carry_out=_talk,
        offers=_offers,
    ),
    Verb(
        name="seek",
        patterns=("find {thing}", "go to {thing}"),
        help="Walk to wherever a visitor is.",
        family="",
        walking=True,
        check=_check_seek,
        carry_out=_seek,
        offers=lambda view: (
            Action("seek", thing=name) for name, t in view.story.things.items() if t.talk
        ),
    ),
)
