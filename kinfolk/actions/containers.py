"""Containers, doors and locks. None of it takes time, and an obvious step is taken unasked."""

from collections.abc import Callable, Iterator

from kinfolk.actions.reach import contents, is_carried, is_in_view, is_real, name_of, things_in_view
from kinfolk.actions.responses import Keyed, respond, response_in_place_of, response_to
from kinfolk.actions.verb import Action, Refusal, Verb
from kinfolk.state.draft import Draft, already, told
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import listed


def _state(view: View, noun: str) -> str:
    return view.state.lids.get(noun, "") if is_real(view, noun) else ""


def _has_key(view: View, action: Action) -> Refusal:
    thing, name = view.story.things[action.thing], name_of(view, action.thing)
    if action.second and action.second != thing.key:
        return told(view, "wrong_key", key=name_of(view, action.second), thing=name)
    if view.state.things.get(thing.key) == PLAYER:
        return None
    return told(view, "no_key", thing=name)


def _check(wanted: str) -> Callable[[View, Action], Refusal]:
    def check(view: View, action: Action) -> Refusal:
        if refusal := is_in_view(view, action):
            return refusal
        now, name = _state(view, action.thing), name_of(view, action.thing)
        if not now:
            return told(view, "no_lock" if "lock" in wanted else "no_lid", thing=name)
        if "lock" in wanted and now != "locked" and not view.story.things[action.thing].key:
            return told(view, "no_lock", thing=name)
        is_so = {"closed": now != "open", "unlocked": now != "locked"}.get(wanted, now == wanted)
        if is_so:
            return already(view, "already_so", thing=name, state=wanted)
        return _has_key(view, action) if "locked" in (now, wanted) else None

    return check


def _unlock(draft: Draft, action: Action) -> None:
    draft.state.lids[action.thing] = "closed"
    key = name_of(draft, draft.story.things[action.thing].key)
    draft.tell("unlocked", thing=name_of(draft, action.thing), key=key)


def _lock(draft: Draft, action: Action) -> None:
    draft.state.lids[action.thing] = "locked"
    draft.tell("locked", thing=name_of(draft, action.thing))


def _open(draft: Draft, action: Action) -> None:
    if draft.state.lids[action.thing] == "locked":
        _unasked(draft, _UNLOCK, action.thing)
    draft.state.lids[action.thing] = "open"
    draft.tell("opened", thing=name_of(draft, action.thing))
    show_contents(draft, action.thing)


def open_up(draft: Draft, thing: str) -> None:
    """On the way to doing something else."""
    _unasked(draft, _OPEN, thing)


def _unasked(draft: Draft, verb: Verb, thing: str) -> None:
    step = Action(verb.name, thing=thing)
    verb.carry_out(draft, step)
    if found := _written_for(step, response_to(draft, step, after=True)):
        respond(*found, draft, step)


def _written_for(step: Action, found: Keyed | None) -> Keyed | None:
    """A response to any verb has had its say on what was typed, and `does` is only a wording."""
    is_for_it = found and (found[1].noun or step.verb in found[1].verb) and not found[1].does
    return found if is_for_it else None


def _taken_over(view: View, verb: Verb, thing: str) -> Action | None:
    step = Action(verb.name, thing=thing)
    if verb.check(view, step):
        return None
    return step if _written_for(step, response_in_place_of(view, verb, step)) else None


def sticking(view: View, thing: str) -> Action | None:
    """The step towards opening it that a response takes over. That is all that then happens."""
    if not view.is_shut(thing):
        return None
    return _taken_over(view, _UNLOCK, thing) or _taken_over(view, _OPEN, thing)


def show_contents(draft: Draft, name: str) -> None:
    thing = draft.story.things[name]
    if inside := [name_of(draft, item) for item in contents(draft, name)]:
        draft.tell("contents", where=thing.holds, thing=thing.name, things=listed(inside))
    elif thing.holds == "in" and not draft.is_shut(name):
        draft.tell("empty", thing=thing.name)


def _close(draft: Draft, action: Action) -> None:
    draft.state.lids[action.thing] = "closed"
    draft.tell("closed", thing=name_of(draft, action.thing))


def _read_instead(view: View, action: Action) -> Action | None:
    readable = is_real(view, action.thing) and view.story.things[action.thing].read
    if readable and not _state(view, action.thing):
        return Action("read", thing=action.thing)
    return None


def _open_instead(view: View, action: Action) -> Action | None:
    return _read_instead(view, action) or _taken_over(view, _UNLOCK, action.thing)


def _check_put(where: str) -> Callable[[View, Action], Refusal]:
    def check(view: View, action: Action) -> Refusal:
        if refusal := is_carried(view, action) or is_in_view(view, action):
            return refusal
        target, words = action.second, {"thing": name_of(view, action.second), "where": where}
        holder = target
        while holder in view.story.things and holder != action.thing:
            holder = view.state.things[holder]
        if holder == action.thing or target in view.state.rooms:
            return told(view, "no_place", **words)
        if is_real(view, target) and view.story.things[target].holds:
            locked = _state(view, target) == "locked"
            return _has_key(view, Action("open", thing=target)) if locked else None
        # Anything that stays in the room will do to put things down on.
        portable = is_real(view, target) and not view.story.things[target].fixed
        return told(view, "no_place", **words) if where == "in" or portable else None

    return check


def _drop_instead(view: View, action: Action) -> Action | None:
    """Putting a thing down on the furniture is no way round a rule against dropping it."""
    drop = Action("drop", thing=action.thing)
    is_a_holder = is_real(view, action.second) and view.story.things[action.second].holds
    if is_a_holder or not response_to(view, drop, after=False):
        return None
    return None if _check_put(action.verb.split()[1])(view, action) else drop


def _put_instead(view: View, action: Action) -> Action | None:
    is_ready = not is_carried(view, action) and is_real(view, action.second)
    return (sticking(view, action.second) if is_ready else None) or _drop_instead(view, action)


def _put(draft: Draft, action: Action) -> None:
    target = draft.story.things[action.second] if is_real(draft, action.second) else None
    if target and draft.is_shut(action.second):
        open_up(draft, action.second)
    draft.state.things[action.thing] = action.second if target and target.holds else draft.here
    draft.tell(
        "put",
        thing=name_of(draft, action.thing),
        where=target.holds if target and target.holds else "on",
        place=name_of(draft, action.second),
    )


def _obvious_use(view: View, action: Action) -> Action | None:
    if not is_real(view, action.thing):
        return None
    locks = [t for t in things_in_view(view) if view.story.things[t].key == action.thing]
    if lock := next((t for t in locks if action.second in ("", t)), ""):
        verb = "unlock" if _state(view, lock) == "locked" else "lock"
        return Action(verb, thing=lock, second=action.thing)
    if _state(view, action.thing) and not action.second:
        return Action("open" if view.is_shut(action.thing) else "close", thing=action.thing)
    return None if action.second else _read_instead(view, action)


def _use(draft: Draft, action: Action) -> None:
    carried = draft.state.things.get(action.thing) == PLAYER
    draft.tell("no_use_carried" if carried else "no_use", thing=name_of(draft, action.thing))


def _each_lid(verb: str) -> Callable[[View], Iterator[Action]]:
    return lambda view: (
        Action(verb, thing=t) for t in things_in_view(view) if t in view.state.lids
    )


def _each_place(where: str) -> Callable[[View], Iterator[Action]]:
    return lambda view: (
        Action(f"put {where}", thing=thing, second=place)
        for place in things_in_view(view)
        if view.story.things[place].holds == where
        for thing in view.things_at(PLAYER)
    )


_FAMILY = "Looking and handling"
_OPEN = Verb(
    name="open",
    patterns=(
        "open {thing}",
        "open up {thing}",
        "open {thing} up",
        "open {thing} with {second}",
    ),
    help="Open a door or a container, with the key if you have it.",
    family=_FAMILY,
    timed=False,
    instead=_open_instead,
    check=_check("open"),
    carry_out=_open,
    offers=_each_lid("open"),
)
_UNLOCK = Verb(
    name="unlock",
    patterns=(
        "unlock {thing}",
        "unlock {thing} with {second}",
        "unlock {thing} using {second}",
    ),
    help="Unlock something, if you have its key.",
    family=_FAMILY,
    timed=False,
    check=_check("unlocked"),
    carry_out=_unlock,
    offers=_each_lid("unlock"),
)
VERBS = (
    _OPEN,
    Verb(
        name="close",
        patterns=("close {thing}", "shut|slam {thing}"),
        help="Close a door or a container.",
        family=_FAMILY,
        timed=False,
        check=_check("closed"),
        carry_out=_close,
        offers=_each_lid("close"),
    ),
    Verb(
        name="lock",
        patterns=("lock {thing}", "lock {thing} with {second}", "lock up {thing}"),
        help="Lock something, if you have its key.",
        family=_FAMILY,
        timed=False,
        check=_check("locked"),
        carry_out=_lock,
        offers=_each_lid("lock"),
    ),
    _UNLOCK,
    *(
        Verb(
            name=f"put {where}",
            patterns=(
                f"put {{thing}} {where} {{second}}",
                f"put|place|set|drop|leave|lay|stick|insert|hide|hang {{thing}} [back|down] {words}"
                " {second}",
            ),
            help=f"Put what you carry {where} something.",
            family=_FAMILY,
            timed=False,
            all_of="carried",
            parts_with=True,
            instead=_put_instead,
            check=_check_put(where),
            carry_out=_put,
            offers=_each_place(where),
        )
        for where, words in (("in", "in|into|inside"), ("on", "on|onto|upon"))
    ),
    Verb(
        name="use",
        patterns=(
            "use {thing}",
            "use {thing} on {second}",
            "use|try {thing} on|with|in {second}",
            "operate|work|pump|play|answer|dial {thing}",
        ),
        help="Do the obvious thing with something.",
        family=_FAMILY,
        timed=False,
        instead=_obvious_use,
        check=is_in_view,
        carry_out=_use,
        offers=lambda view: (),
    ),
)
