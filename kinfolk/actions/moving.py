"""Getting about, and letting time pass."""

import zlib
from collections.abc import Iterator
from dataclasses import replace

from kinfolk.actions.verb import Action, Refusal, Verb
from kinfolk.mechanics.presence import hold, move
from kinfolk.state.events import Looked
from kinfolk.state.stage import Stage, told
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.story.text import listed


def _check_way(view: View, action: Action) -> Refusal:
    exits = view.story.rooms[view.here].exits
    if action.way in exits:
        return None
    return told(view, "no_exit", way=action.way, ways=listed(list(exits), "or") or "nowhere")


def _go(stage: Stage, action: Action) -> None:
    exits = stage.story.rooms[stage.here].exits
    _walk(stage, next(room for way, room in exits.items() if way == action.way))


def check_room(view: View, action: Action) -> Refusal:
    route = view.story.route(view.here, action.room)
    if route:
        return None
    name = view.story.rooms[action.room].name
    return told(view, "no_way" if route is None else "already_there", room=name)


def go_to(stage: Stage, action: Action) -> Action | None:
    """Characters walk by this verb too, one room each time they choose it."""
    route = stage.story.route(stage.state.rooms[action.actor], action.room)
    if not route:
        return None
    if action.actor != PLAYER:
        move(stage, action.actor, route[0])
    elif len(route) == 1:
        _walk(stage, route[0])
    else:
        if not action.spent:
            through = [stage.story.rooms[room].name for room in route[:-1]]
            stage.tell("by_way_of", rooms=listed(through))
        stage.absorbed = True
        move(stage, PLAYER, route[0])
        return action
    return None


def _walk(stage: Stage, room: str) -> None:
    move(stage, PLAYER, room)
    stage.arrived = True
    # A room that has not changed since the player last came into it today is not described again.
    looks = zlib.crc32(stage.description(room).encode())
    stage.events.append(Looked(room, brief=stage.state.today.get(f"seen.{room}") == looks))
    stage.state.today[f"seen.{room}"] = looks
    for who in stage.people_in(room):
        hold(stage, who)


def _check_find(view: View, action: Action) -> Refusal:
    if action.person == PLAYER:
        return told(view, "not_yourself")
    if view.state.rooms[action.person] == view.here:
        return told(view, "already_with", action.person)
    return check_room(view, replace(action, room=view.state.rooms[action.person]))


def _find(stage: Stage, action: Action) -> Action | None:
    """They stay put while the player walks over, so there is never a chase."""
    hold(stage, action.person)
    return go_to(stage, replace(action, room=stage.state.rooms[action.person]))


def _wait(stage: Stage, action: Action) -> None:
    stage.tell("wait")


def _ways(view: View) -> Iterator[Action]:
    return (Action("go", way=way) for way in view.story.rooms[view.here].exits)


VERBS = (
    Verb(
        name="go",
        patterns=("go {way}", "{way}", "walk|head|run|climb|move [to] {way}"),
        help="Take an exit. n, se, u and so on are enough.",
        family="Getting about",
        check=_check_way,
        carry_out=_go,
        offers=_ways,
    ),
    Verb(
        name="go to",
        patterns=(
            "go to {room}",
            "go|walk|head|run|return|climb [over|back|up|down|out] [to|into|in] {room}",
            "enter|visit|find {room}",
            "{room}",
        ),
        help="Walk to any room, at a tick for each room on the way.",
        family="Getting about",
        check=check_room,
        carry_out=go_to,
        walking=True,
        offers=lambda view: (Action("go to", room=room) for room in view.story.rooms),
    ),
    Verb(
        name="find",
        patterns=(
            "find {person}",
            "go|walk [over] to {person}",
            "go [and] see|find {person}",
            "look|search for {person}",
            "visit|follow|seek {person}",
        ),
        help="Walk to wherever someone is.",
        family="Getting about",
        guessable=False,
        check=_check_find,
        carry_out=_find,
        walking=True,
        offers=lambda view: (Action("find", person=who) for who in view.story.people),
    ),
    Verb(
        name="wait",
        patterns=("wait", "z", "listen|eavesdrop|pass", "keep|stay quiet|silent", "say nothing"),
        help="Let a tick pass, or go on listening.",
        family="Getting about",
        carry_out=_wait,
    ),
)
