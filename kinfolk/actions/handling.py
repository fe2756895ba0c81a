"""Looking at things and handling them. Only searching takes time."""

from collections.abc import Callable, Iterator

from kinfolk.actions.verb import Action, Refusal, Verb
from kinfolk.mechanics import effects
from kinfolk.state.events import Looked
from kinfolk.state.stage import Stage, told
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.story.text import listed


def things_in_view(view: View) -> list[str]:
    holders = (PLAYER, view.here, *view.people_in(view.here))
    return [thing for holder in holders for thing in _on_show(view, holder)]


def _on_show(view: View, holder: str) -> list[str]:
    """Of what a character holds, only what the player gave them can be seen."""
    things = view.things_at(holder)
    if holder in view.story.people:
        return [thing for thing in things if f"given.{holder}.{thing}" in view.state.stamps]
    return things


def is_in_view(view: View, action: Action) -> Refusal:
    name = action.thing
    if name == PLAYER or name in view.story.scenery[view.here] or name in things_in_view(view):
        return None
    if name in view.story.people:
        return None if view.state.rooms[name] == view.here else told(view, "not_here", name)
    return told(view, "not_in_view")


def is_carried(view: View, action: Action) -> Refusal:
    return None if view.state.things.get(action.thing) == PLAYER else told(view, "not_carried")


def _look(stage: Stage, action: Action) -> None:
    stage.events.append(Looked(stage.here))


def _examine(stage: Stage, action: Action) -> None:
    story, name = stage.story, action.thing
    if name == PLAYER:
        stage.show(story.world.player.text or stage.clause("yourself"))
    elif name in story.people:
        stage.show(story.people[name].text)
        stage.tell(
            "seems_upset" if stage.is_upset(name) else "seems", name, mood=stage.mood_name(name)
        )
    elif name in story.things:
        thing = story.things[name]
        stage.show(thing.text)
        if not thing.read:
            effects.apply_once(stage, f"studied.{name}", thing.then)
    else:
        stage.show(story.scenery[stage.here][name].text)


def _read(stage: Stage, action: Action) -> None:
    thing = stage.story.things.get(action.thing)
    if thing and thing.read:
        stage.show(thing.read)
        effects.apply_once(stage, f"studied.{action.thing}", thing.then)
    else:
        _examine(stage, action)


def _check_take(view: View, action: Action) -> Refusal:
    if refusal := is_in_view(view, action):
        return refusal
    thing = view.story.things.get(action.thing)
    if thing is None:
        is_person = action.thing in view.state.rooms
        return told(view, "take_person" if is_person else "take_scenery")
    holder = view.state.things[action.thing]
    if holder == PLAYER:
        return told(view, "already_carried", thing=thing.name)
    if holder in view.story.people and action.thing in view.story.people[holder].likes:
        return told(view, "take_gift", holder)
    return told(view, "as_written", text=thing.fixed) if thing.fixed else None


def _take(stage: Stage, action: Action) -> None:
    holder, name = stage.state.things[action.thing], stage.story.things[action.thing].name
    stage.state.things[action.thing] = PLAYER
    if holder in stage.story.people:
        stage.tell("handed_back", holder, thing=name)
    else:
        stage.tell("taken", thing=name)


def _drop(stage: Stage, action: Action) -> None:
    stage.state.things[action.thing] = stage.here
    stage.tell("dropped", thing=stage.story.things[action.thing].name)


def _inventory(stage: Stage, action: Action) -> None:
    names = [stage.story.things[thing].name for thing in stage.things_at(PLAYER)]
    stage.tell("carrying" if names else "empty_handed", things=listed(names))


def _check_search(view: View, action: Action) -> Refusal:
    if action.thing in view.state.rooms:
        return is_in_view(view, action) or told(view, "search_person")
    return is_in_view(view, action) if action.thing else None


def _search(stage: Stage, action: Action) -> None:
    """Searching any part of a room searches all of it, so nobody has to guess the noun."""
    places = stage.state.things
    found = [
        name
        for name in stage.story.things
        if places[name] == stage.here and stage.is_unfound(name) and stage.exists(name)
    ]
    for name in found:
        stage.stamp(f"found.{name}")
        thing = stage.story.things[name]
        stage.show(thing.hidden)
        if thing.then:
            _read(stage, Action("read", thing=name))
    if not found:
        stage.tell("found_nothing", room=stage.story.rooms[stage.here].name)


def _each(verb: str, things: Callable[[View], list[str]]) -> Callable[[View], Iterator[Action]]:
    return lambda view: (Action(verb, thing=thing) for thing in things(view))


def _examinable(view: View) -> list[str]:
    return [*view.people_in(view.here), *things_in_view(view), *view.story.scenery[view.here]]


def _readable(view: View) -> list[str]:
    return [thing for thing in things_in_view(view) if view.story.things[thing].read]


_FAMILY = "Looking and handling"
VERBS = (
    Verb(
        name="look",
        patterns=("look", "l", "look around|about", "look|examine|x [at] room", "exits"),
        help="Describe the room again.",
        family=_FAMILY,
        timed=False,
        carry_out=_look,
    ),
    Verb(
        name="examine",
        patterns=(
            "examine {thing}",
            "x|inspect|study|check {thing}",
            "look|l [at|in|inside|into|through] {thing}",
        ),
        help="Look closely at a thing or a person. x is enough.",
        family=_FAMILY,
        timed=False,
        check=is_in_view,
        carry_out=_examine,
        offers=_each("examine", _examinable),
    ),
    Verb(
        name="read",
        patterns=("read {thing}", "open {thing}"),
        help="Read what is written on something.",
        family=_FAMILY,
        timed=False,
        check=is_in_view,
        carry_out=_read,
        offers=_each("read", _readable),
    ),
    Verb(
        name="take",
        patterns=(
            "take {thing}",
            "get|grab|pick {thing}",
            "pick up {thing}",
            "pick {thing} up",
            "take {thing} back",
        ),
        help="Pick something up.",
        family=_FAMILY,
        timed=False,
        check=_check_take,
        carry_out=_take,
        offers=_each("take", things_in_view),
    ),
    Verb(
        name="drop",
        patterns=("drop {thing}", "put|set down {thing}", "put|set {thing} down"),
        help="Put something down.",
        family=_FAMILY,
        timed=False,
        check=is_carried,
        carry_out=_drop,
        offers=_each("drop", lambda view: view.things_at(PLAYER)),
    ),
    Verb(
        name="inventory",
        patterns=("inventory", "i|inv"),
        help="List what you carry. i is enough.",
        family=_FAMILY,
        timed=False,
        carry_out=_inventory,
    ),
    Verb(
        name="search",
        patterns=("search", "search room|here", "search {thing}", "look under|behind {thing}"),
        help="Go through the room for what a look would miss. Takes a tick.",
        family=_FAMILY,
        check=_check_search,
        carry_out=_search,
    ),
)
