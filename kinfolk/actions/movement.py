"""Getting about, and letting time pass."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from kinfolk.actions.containers import open_up
from kinfolk.actions.verb import Action, Refusal, Verb
from kinfolk.mechanics.presence import hold, move
from kinfolk.state.draft import Draft, already, told
from kinfolk.state.events import Looked, Menu
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import capital, listed


def _check_way(view: View, action: Action) -> Refusal:
    exits = view.story.rooms[view.here].exits
    for way, room in exits.items():
        if way == action.way:
            return _barred(view, action.actor, (room,))
    return told(
        view, "no_exit", way=action.way, ways=listed(list(exits), "or") or view.clause("nowhere")
    )


def _barred(view: View, who: str, route: Sequence[str]) -> Refusal:
    steps = pairwise((view.state.rooms[who], *route))
    door = next(filter(None, (view.bars(*step, who) for step in steps)), "")
    return told(view, "no_key", thing=view.story.things[door].name) if door else None


def _go(draft: Draft, action: Action) -> None:
    exits = draft.story.rooms[draft.here].exits
    _walk(draft, next(room for way, room in exits.items() if way == action.way))


def check_room(view: View, action: Action) -> Refusal:
    who = action.actor
    route = view.route(who, action.room)
    if route:
        return None
    if refusal := _barred(view, who, view.story.route(view.state.rooms[who], action.room) or ()):
        return refusal
    name = view.story.rooms[action.room].name
    if route is None:
        return told(view, "no_way", room=name)
    return already(view, "already_there", room=name)


def go_to(draft: Draft, action: Action) -> Action | None:
    """Characters walk by this verb too, one room each time they choose it."""
    route = draft.route(action.actor, action.room)
    if not route:
        return None
    if action.actor != PLAYER:
        move(draft, action.actor, route[0])
    elif len(route) == 1:
        _walk(draft, route[0])
    else:
        if not action.spent:
            through = [draft.story.rooms[room].name for room in route[:-1]]
            draft.tell("by_way_of", rooms=listed(through))
        draft.absorbed = True
        _open_the_way(draft, route[0])
        move(draft, PLAYER, route[0])
        return action
    return None


def _open_the_way(draft: Draft, room: str) -> None:
    door = draft.story.doors.get((draft.here, room), "")
    if draft.is_shut(door):
        open_up(draft, Action("open", thing=door))


def _way_back(view: View, action: Action) -> Action | None:
    """To the room that the player was last in, or else out by the only way."""
    others = [room for room in view.story.rooms if room != view.here]
    left = [room for room in others if room in view.state.left]
    if left:
        return Action("go to", room=max(left, key=view.state.left.__getitem__))
    exits = view.story.rooms[view.here].exits
    return Action("go", way=next(iter(exits))) if len(exits) == 1 else None


def _way_in(view: View, action: Action) -> Action | None:
    """Through the only door, or else by the only way to somewhere new."""
    exits = view.story.rooms[view.here].exits
    doors = [way for way, room in exits.items() if (view.here, room) in view.story.doors]
    ways = doors or [way for way, room in exits.items() if not view.has_visited(room)]
    return Action("go", way=ways[0]) if len(ways) == 1 else None


def _way_out(view: View, action: Action) -> Action | None:
    """By the only way, or else by the only one that is not locked."""
    exits = view.story.rooms[view.here].exits
    ways = [way for way, room in exits.items() if not view.bars(view.here, room)] or list(exits)
    return Action("go", way=ways[0]) if len({exits[way] for way in ways}) == 1 else None


def _ways_menu(view: View, question: str) -> Menu:
    exits = view.story.rooms[view.here].exits.items()
    entries = ((f"go {way}", capital(view.story.rooms[room].name)) for way, room in exits)
    return Menu(view.clause(question), tuple(entries))


def _which_way_out(view: View, action: Action) -> Refusal:
    has_exits = view.story.rooms[view.here].exits
    return _ways_menu(view, "which_way_out") if has_exits else told(view, "no_way_out")


def _walk(draft: Draft, room: str) -> None:
    _open_the_way(draft, room)
    move(draft, PLAYER, room)
    draft.arrived = True
    # A room that has not changed since the player last came into it today is not described again.
    looks = draft.wording_of(draft.room_text(room))
    draft.events.append(Looked(room, brief=draft.state.seen.get(room) == looks))
    draft.state.seen[room] = looks
    for who in draft.people_in(room):
        hold(draft, who)


def _check_find(view: View, action: Action) -> Refusal:
    if action.person == PLAYER:
        return told(view, "not_yourself")
    if view.state.rooms[action.person] == view.here:
        return already(view, "already_with", action.person)
    return check_room(view, replace(action, room=view.state.rooms[action.person]))


def _find(draft: Draft, action: Action) -> Action | None:
    """They stay put while the player walks over, so there is never a chase."""
    hold(draft, action.person)
    return go_to(draft, replace(action, room=draft.state.rooms[action.person]))


def _wait(draft: Draft, action: Action) -> None:
    draft.tell_as("filler", "wait")


def _ways(view: View) -> Iterator[Action]:
    return (Action("go", way=way) for way in view.story.rooms[view.here].exits)


VERBS = (
    Verb(
        name="go",
        patterns=(
            "go {way}",
            "{way}",
            "walk|head|run|climb|move [to] {way}",
            "go|walk|head|run|climb|move|travel|step|proceed|continue|leave|exit [back]"
            " [to|toward|towards] {way}",
            "take|use {way} exit|door|way",
            "take|use|climb stairs|steps {way}",
        ),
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
            "go|walk|head|run|return|climb|move|travel|get|wander|hurry|step|pop|come|stroll|nip|"
            "leave [on] [over|back|up|down|out|across|off|through]"
            " [to|into|in|inside|toward|towards|for] {room}",
            "take|bring me [back] to {room}",
            "make way to {room}",
            "goto|explore {room}",
            "check out {room}",
            "go [and] see {room}",
            "where [is] {room}",
        ),
        help="Walk to any room, at a tick for each room on the way.",
        family="Getting about",
        check=check_room,
        carry_out=go_to,
        walking=True,
        offers=lambda view: (Action("go to", room=room) for room in view.story.rooms),
    ),
    Verb(
        name="go back",
        patterns=(
            "go back",
            "go|walk|head|turn|get|step back|out|outside|away",
            "back|return|leave|out",
            "leave|exit {here}",
            "go|get|walk out of {here}",
            "retrace steps",
            "go|head|walk|get|return [back] [to] where i was|came [from|before]",
            "go|head|walk|return [back] [to] previous|last room|place",
            "go|head|walk back way i came",
        ),
        help="Return to the room that you were last in.",
        family="Getting about",
        instead=_way_back,
        check=lambda view, _: told(view, "no_way_back"),
        carry_out=_wait,
    ),
    Verb(
        name="go in",
        patterns=(
            "go in",
            "go|walk|head|get in|inside|through",
            "step inside|through",
            "in|inside",
        ),
        help="Go through the door.",
        family="Getting about",
        instead=_way_in,
        check=lambda view, _: _ways_menu(view, "in_where"),
        carry_out=_wait,
    ),
    Verb(
        name="exit",
        patterns=("exit",),
        help="Leave the room, if there is only one way. 'quit' leaves the game.",
        family="Getting about",
        instead=_way_out,
        check=_which_way_out,
        carry_out=_wait,
    ),
    Verb(
        name="find",
        patterns=(
            "find {person}",
            "go|walk [over] to {person}",
            "go [and] see|find {person}",
            "look|search for {person}",
            "visit|follow|seek {person}",
            "go|walk|head|run|get|move [over|up|back] to {person}",
            "go [and] look for {person}",
            "locate|approach|meet|see {person}",
            "track down {person}",
            "where|wheres [is] {person}",
            "where did {person} go",
            "where has {person} gone",
            "where can|do i find {person}",
            "take me to {person}",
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
        patterns=(
            "wait",
            "z",
            "pass",
            "keep|stay quiet|silent",
            "say nothing",
            "wait while|here|around|moment|bit|minute|little",
            "do nothing",
            "pass|kill time",
            "stay [here|put]",
            "hang|stick around|on",
            "let time pass",
        ),
        help="Let a tick pass, or go on listening.",
        family="Getting about",
        carry_out=_wait,
    ),
)
