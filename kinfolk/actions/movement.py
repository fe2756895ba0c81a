"""Getting about, and letting time pass."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from kinfolk.actions.containers import open_up, sticking
from kinfolk.actions.responses import Keyed, respond, response_in_place_of, response_to
from kinfolk.actions.verb import Action, Refusal, Verb, absent
from kinfolk.mechanics.presence import hold, move
from kinfolk.state.draft import Draft, already, told
from kinfolk.state.events import Looked, Menu, Told
from kinfolk.state.view import View
from kinfolk.story.schema.world import Exit
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import capital, listed

_DARK = "dark"


def _check_way(view: View, action: Action) -> Refusal:
    for way, exit_ in view.story.rooms[view.here].exits.items():
        if way == action.way:
            return _shut(view, exit_) if not view.is_open(exit_) else _locked(view, (exit_.to,))
    ways = listed(list(view.story.exits[view.here]), "or") or view.clause("nowhere")
    return told(view, "no_exit", way=action.way, ways=ways)


def _shut(view: View, way: Exit) -> Told:
    excuse = view.prose(way.otherwise)
    return told(view, "as_written", text=excuse) if excuse else told(view, "way_shut")


def _locked(view: View, route: Sequence[str]) -> Refusal:
    door = next(filter(None, (view.bars(*step) for step in pairwise((view.here, *route)))), "")
    return told(view, "no_key", thing=view.story.things[door].name) if door else None


def _go(draft: Draft, action: Action) -> None:
    _walk(draft, draft.story.exits[draft.here][action.way])


def _way_to(view: View, goal: str) -> tuple[str, ...]:
    """If no way is open, the player sets out all the same, and meets whatever is in the way."""
    return view.route(PLAYER, goal) or view.story.route(view.here, goal) or ()


def _step_to(view: View, room: str) -> Action:
    """Into a room next door, by an open way if there is one."""
    ways = [(way, e) for way, e in view.story.rooms[view.here].exits.items() if e.to == room]
    return Action("go", way=max(ways, key=lambda way: view.is_open(way[1]))[0])


def is_in_the_way(view: View, room: str) -> bool:
    """Whether the player would be stopped from going next door, by the exit or by a response."""
    step = _step_to(view, room)
    return bool(_check_way(view, step) or _response_to_step(view, step) or _at_the_door(view, step))


def _at_the_door(view: View, step: Action) -> Action | None:
    if _check_way(view, step):
        return None
    room = view.story.exits[view.here][step.way]
    return sticking(view, view.story.doors.get((view.here, room), ""))


def _response_to_step(view: View, step: Action) -> Keyed | None:
    """One that only sends the player on a walk by this very exit does not stand in the way."""
    found = response_in_place_of(view, _GO, step)
    if found and (does := found[1].does) and does.verb == "go to":
        is_onward = _way_to(view, does.room)[:1] == (view.story.exits[view.here][step.way],)
        return None if is_onward else found
    return found


def first_step(view: View, goal: str) -> Action | None:
    """What a walk comes to, if it would get no further than the door."""
    route = _way_to(view, goal)
    return _step_to(view, route[0]) if route and is_in_the_way(view, route[0]) else None


def check_room(view: View, action: Action) -> Refusal:
    route, name = view.route(action.actor, action.room), view.story.rooms[action.room].name
    if route:
        return None
    if route is not None:
        return already(view, "already_there", room=name)
    if action.actor != PLAYER or not (hoped := _way_to(view, action.room)):
        return told(view, "no_way", room=name)
    steps = takewhile(lambda step: view.is_let_by(*step), pairwise((view.here, *hoped)))
    return _locked(view, [room for _, room in steps])


def go_to(draft: Draft, action: Action) -> Action | None:
    """Characters walk by this verb too, one room each time they choose it."""
    if action.actor != PLAYER:
        for room in (draft.route(action.actor, action.room) or ())[:1]:
            move(draft, action.actor, room)
        return None
    if not (route := _way_to(draft, action.room)):
        return None
    if not is_in_the_way(draft, route[0]):
        if len(route) == 1:
            _walk(draft, route[0])
            return None
        if not action.spent and draft.route(PLAYER, action.room):
            draft.tell("by_way_of", rooms=listed([draft.story.rooms[r].name for r in route[:-1]]))
        draft.absorbed = True
        _open_the_way(draft, route[0])
        move(draft, PLAYER, route[0])
        if not first_step(draft, action.room):
            return action
    _stop_short(draft, _step_to(draft, _way_to(draft, action.room)[0]))
    return None


def _stop_short(draft: Draft, step: Action) -> None:
    draft.absorbed, draft.stopped = False, True
    _arrive(draft)
    if (found := _response_to_step(draft, step)) and not found[1].does:
        respond(*found, draft, step)
    elif (tug := _at_the_door(draft, step)) and (found := response_to(draft, tug, after=False)):
        respond(*found, draft, tug)
    else:
        draft.events.append(_check_way(draft, step) or told(draft, "no_further"))


def _open_the_way(draft: Draft, room: str) -> None:
    door = draft.story.doors.get((draft.here, room), "")
    if draft.is_shut(door):
        open_up(draft, door)


def _way_back(view: View, action: Action) -> Action | None:
    """To the room that the player was last in, or else out by the only way."""
    others = [room for room in view.story.rooms if room != view.here]
    left = [room for room in others if room in view.state.left]
    if left:
        return Action("go to", room=max(left, key=view.state.left.__getitem__))
    exits = view.story.exits[view.here]
    return Action("go", way=next(iter(exits))) if len(exits) == 1 else None


def _way_in(view: View, action: Action) -> Action | None:
    """Through the only door, or else by the only way to somewhere new."""
    exits = view.story.exits[view.here]
    doors = [way for way, room in exits.items() if (view.here, room) in view.story.doors]
    ways = doors or [way for way, room in exits.items() if not view.has_visited(room)]
    return Action("go", way=ways[0]) if len(ways) == 1 else None


def _way_out(view: View, action: Action) -> Action | None:
    """By the only way, or else by the only one that is not locked."""
    exits = view.story.exits[view.here]
    ways = [way for way, room in exits.items() if view.can_pass(view.here, room)] or list(exits)
    return Action("go", way=ways[0]) if len({exits[way] for way in ways}) == 1 else None


def _ways_menu(view: View, question: str) -> Menu:
    exits = view.story.exits[view.here].items()
    entries = ((f"go {way}", capital(view.story.rooms[room].name)) for way, room in exits)
    return Menu(view.clause(question), tuple(entries))


def _which_way_out(view: View, action: Action) -> Refusal:
    has_exits = view.story.exits[view.here]
    return _ways_menu(view, "which_way_out") if has_exits else told(view, "no_way_out")


def _walk(draft: Draft, room: str) -> None:
    _open_the_way(draft, room)
    move(draft, PLAYER, room)
    _arrive(draft)


def _arrive(draft: Draft) -> None:
    room, draft.arrived = draft.here, True
    # A room that has not changed since the player last came into it today is not described again.
    looks = _looks(draft)
    draft.events.append(Looked(room, brief=draft.state.seen.get(room) == looks))
    draft.state.seen[room] = looks
    for who in draft.people_in(room):
        hold(draft, who)


def _looks(view: View) -> str:
    return _DARK if view.is_dark(view.here) else view.wording_of(view.room_text(view.here))


def notice_the_light(draft: Draft) -> None:
    if not draft.story.rooms[draft.here].dark:
        return
    was, now = draft.state.seen.get(draft.here), _looks(draft)
    has_changed = was is not None and (was == _DARK) != (now == _DARK)
    if has_changed:
        draft.events.append(Looked(draft.here))
    if has_changed or was is None:
        draft.state.seen[draft.here] = now


def _check_find(view: View, action: Action) -> Refusal:
    if action.person == PLAYER:
        return told(view, "not_yourself")
    if view.is_away(action.person):
        return absent(view, action.person)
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
    return (Action("go", way=way) for way in view.story.exits[view.here])


_GO = Verb(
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
    instead=_at_the_door,
    check=_check_way,
    carry_out=_go,
    offers=_ways,
)
VERBS = (
    _GO,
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
        instead=lambda view, a: first_step(view, a.room) if a.actor == PLAYER else None,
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
        instead=lambda view, action: first_step(view, view.state.rooms[action.person]),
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
