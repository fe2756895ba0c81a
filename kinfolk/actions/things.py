"""Looking at things and handling them. Only searching takes time."""

from collections.abc import Callable, Container, Iterator

from kinfolk.actions.containers import open_up, show_contents, sticking
from kinfolk.actions.reach import (
    contents,
    has_light,
    is_carried,
    is_in_view,
    is_real,
    things_in_view,
)
from kinfolk.actions.responses import response_to
from kinfolk.actions.verb import Action, Refusal, Verb
from kinfolk.mechanics import effects
from kinfolk.state.draft import Draft, already, told
from kinfolk.state.events import Looked
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import listed


def _look(draft: Draft, action: Action) -> None:
    draft.events.append(Looked(draft.here))


def _examine(draft: Draft, action: Action) -> None:
    story, name = draft.story, action.thing
    if name == PLAYER:
        draft.show(story.world.player.text or draft.rules.wordings("yourself")[0])
    elif name in story.people:
        draft.show(story.people[name].text)
        if story.uses.trust:
            phrase = "seems_upset" if draft.is_upset(name) else "seems"
            draft.tell(phrase, name, mood=draft.mood_name(name))
    elif name == draft.here:
        _look(draft, action)
    elif is_real(draft, name):
        thing = story.things[name]
        draft.show(thing.text)
        if name in draft.state.lids:
            draft.tell("lid_is", state=draft.state.lids[name])
        show_contents(draft, name)
        if not thing.read:
            effects.apply_once(draft, draft.state.studied, name, thing.then)
    elif (scenery := story.scenery[draft.here].get(name)) and scenery.text:
        draft.show(scenery.text)
    else:
        draft.tell("nothing_special")


def _read(draft: Draft, action: Action) -> None:
    thing = draft.story.things.get(action.thing)
    if thing and thing.read and is_real(draft, action.thing):
        draft.show(thing.read)
        effects.apply_once(draft, draft.state.studied, action.thing, thing.then)
    else:
        _examine(draft, action)


def _check_take(view: View, action: Action) -> Refusal:
    if refusal := is_in_view(view, action):
        return refusal
    thing = view.story.things.get(action.thing)
    if thing is None or not is_real(view, action.thing):
        is_person = action.thing in view.state.rooms
        return told(view, "take_person" if is_person else "take_scenery")
    holder = view.state.things[action.thing]
    if holder == PLAYER:
        return already(view, "already_carried", thing=thing.name)
    if holder in view.story.people and action.thing in view.story.people[holder].likes:
        return told(view, "take_gift", holder)
    if thing.between and not thing.fixed:
        return told(view, "take_scenery")
    return told(view, "as_written", text=view.prose(thing.fixed)) if thing.fixed else None


def _take(draft: Draft, action: Action) -> None:
    holder, name = draft.state.things[action.thing], draft.story.things[action.thing].name
    draft.state.things[action.thing] = PLAYER
    if holder in draft.story.people:
        draft.tell("handed_back", holder, thing=name)
    else:
        draft.tell("taken", thing=name)


def _drop(draft: Draft, action: Action) -> None:
    draft.state.things[action.thing] = draft.here
    draft.tell("dropped", thing=draft.story.things[action.thing].name)


def _inventory(draft: Draft, action: Action) -> None:
    def name(thing: str) -> str:
        plain = draft.story.things[thing].name
        return draft.clause("being_worn", thing=plain) if draft.is_worn(thing) else plain

    names = list(map(name, draft.things_at(PLAYER)))
    draft.tell("carrying" if names else "empty_handed", things=listed(names))
    for thing in draft.things_at(PLAYER):
        if contents(draft, thing):
            show_contents(draft, thing)


def _check_search(view: View, action: Action) -> Refusal:
    if action.thing in view.state.rooms:
        return is_in_view(view, action) or told(view, "search_person")
    return has_light(view, action)


def _search(draft: Draft, action: Action) -> None:
    """Searching any part of a room searches all of it, so nobody has to guess the noun."""
    container = is_real(draft, action.thing) and draft.story.things[action.thing].holds
    if container and draft.state.lids.get(action.thing) == "closed":
        open_up(draft, action.thing)
    elif container:
        _examine(draft, action)
    found = _hidden_in(draft, _open_places(draft))
    for name in found:
        draft.state.found[name] = True
        thing = draft.story.things[name]
        draft.show(thing.or_hidden.get(draft.state.things[name], thing.hidden))
        if thing.then:
            _read(draft, Action("read", thing=name))
    if not (found or container):
        draft.tell("found_nothing", room=draft.story.rooms[draft.here].name)


def _open_instead(view: View, action: Action) -> Action | None:
    is_closed = view.state.lids.get(action.thing) == "closed" and not has_light(view, action)
    return sticking(view, action.thing) if is_closed else None


def _open_places(view: View) -> set[str]:
    return {view.here, *(thing for thing in things_in_view(view) if not view.is_shut(thing))}


def _hidden_in(view: View, holders: Container[str]) -> list[str]:
    places = view.state.things
    return [
        name
        for name in view.story.things
        if places[name] in holders and view.is_unfound(name) and view.exists(name)
    ]


def _search_instead(view: View, action: Action) -> Action | None:
    """To look in something is to search, whenever a search would turn anything up."""
    name, search = action.thing, Action("search", thing=action.thing)
    if name in view.state.rooms or is_in_view(view, action):
        return None
    if (found := response_to(view, search, after=False)) and found[1].noun:
        return search
    if not is_real(view, name):
        return search if _hidden_in(view, _open_places(view)) else None
    if view.state.lids.get(name) == "locked":
        return None
    # Nobody who looks in a book, or in what they are carrying, means to go through the room.
    is_apart = view.story.things[name].read or view.state.things[name] == PLAYER
    within = {name} if is_apart else {name, *_open_places(view)}
    return search if _hidden_in(view, within) else None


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
        patterns=(
            "look",
            "l",
            "look around|about",
            "look|l|glance|examine|x|describe|inspect|survey|view|see|study"
            " [at|around|round|about|over] {here}",
            "have|take [good|quick|another] look [around|round|about]",
            "have|take [good|quick|another] look at|around|round {here}",
            "look|l round",
            "where am i",
            "what room is this",
            "what room am i in",
            "where are we",
            "what|whats [is] [in] {here}",
            "what can|do i see [here]",
            "what does {here} look like",
        ),
        help="Describe the room again.",
        family=_FAMILY,
        timed=False,
        carry_out=_look,
    ),
    Verb(
        name="look in",
        patterns=(
            "look in {thing}",
            "look|l|peer|peek|glance [up|down] in|inside|into|within [of] {thing}",
            "have|take [closer|close|good|quick|another] look|peek in|inside {thing}",
            "check|feel|reach [up|down] inside|into {thing}",
        ),
        stands_for=("search", "examine"),
        help="Examine something, or search if anything is hidden there.",
        family=_FAMILY,
        instead=_search_instead,
        check=lambda view, action: is_in_view(view, action) or told(view, "nothing_special"),
        carry_out=_search,
        offers=lambda view: (),
    ),
    Verb(
        name="examine",
        patterns=(
            "examine {thing}",
            "x|inspect|study|check {thing}",
            "look|l [at|in|inside|into|through] {thing}",
            "ex|exam|view|see|describe|observe|watch|admire|investigate|scrutinise {thing}",
            "look|l|peer|peek|glance|stare|gaze [closer|close]"
            " [at|in|inside|into|through|over|out|down|up|on] [of|at] {thing}",
            "have|take|get [closer|close|good|quick|better|another] look|peek at|in {thing}",
            "check out|on {thing}",
            "is|are there anything|something [interesting|else] in|on|inside|about {thing}",
            "anything [interesting|else] in|on|inside {thing}",
            "how|hows [is|are] {thing} looking|doing",
            "see what [is] in|on|inside {thing}",
            "tell me about {thing}",
            "who [is] that {thing}",
            "check|look {thing} out|over",
            "what|whats|who|whos [is|are] {thing}",
            "what|whats [is] in|on|inside {thing}",
            "what does|do {thing} look like",
            "how does|do {thing} look",
            "who am {thing}",
            "{thing}",
        ),
        all_of="seen",
        help="Look closely at a thing or a person. x is enough.",
        family=_FAMILY,
        timed=False,
        check=has_light,
        carry_out=_examine,
        offers=_each("examine", _examinable),
    ),
    Verb(
        name="read",
        patterns=(
            "read {thing}",
            "read|flip|leaf|skim|browse|thumb through|over {thing}",
            "reread|peruse|skim|browse {thing}",
            "what does|do {thing} say",
            "see what {thing} says|say",
            "re read {thing}",
            "have|take read of {thing}",
            "what|whats {thing} say|says",
            "what|whats [is] written on|in {thing}",
        ),
        all_of="seen",
        help="Read what is written on something.",
        family=_FAMILY,
        timed=False,
        check=has_light,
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
            "collect|fetch|carry|steal|pocket|snatch|nab|remove|pickup {thing}",
            "take|get|remove|grab {thing} [out] from|off|of {ignored}",
            "take|bring {thing} along|down",
        ),
        all_of="loose",
        help="Pick something up.",
        family=_FAMILY,
        timed=False,
        check=_check_take,
        carry_out=_take,
        offers=_each("take", things_in_view),
    ),
    Verb(
        name="drop",
        patterns=(
            "drop {thing}",
            "put|set down {thing}",
            "put|set {thing} down",
            "leave|discard|ditch {thing} [here|behind]",
            "get rid of {thing}",
            "let go of {thing}",
        ),
        all_of="carried",
        help="Put something down.",
        family=_FAMILY,
        timed=False,
        parts_with=True,
        check=is_carried,
        carry_out=_drop,
        offers=_each("drop", lambda view: view.things_at(PLAYER)),
    ),
    Verb(
        name="inventory",
        patterns=(
            "inventory",
            "i|inv",
            "items|belongings|possessions|bag",
            "check|search|empty|look [in] pocket|pockets",
            "what|whats [is] in pocket|pockets|bag",
            "what|which items|things [do|am] i have|carrying",
            "what do i have with me",
            "check|show|open|see|view|list|take [me]"
            " inventory|inv|items|stuff|belongings|things|bag",
            "what|whats am i carrying|holding",
            "what do|have i have|got [on] [me]",
            "what|whats [is] in inventory",
        ),
        help="List what you carry. i is enough.",
        family=_FAMILY,
        timed=False,
        carry_out=_inventory,
    ),
    Verb(
        name="search",
        patterns=(
            "search",
            "search {thing}",
            "look under|behind {thing}",
            "search|rummage|explore|investigate|snoop|poke|hunt|dig|root|nose"
            " [around|round|about|through|in] {here}",
            "rummage|explore|investigate|snoop",
            "look|search|hunt [around] for clues|evidence|anything|something",
            "search|rummage|rifle|root|sift|hunt|poke [around]"
            " [in|through|inside|under|behind] {thing}",
            "go|dig through {thing}",
            "check|peek|feel under|behind|beneath|underneath {thing}",
            "look|l|peer|glance under|behind|beneath|underneath|below {thing}",
            "have|take [good|quick] look|peek under|behind|beneath|underneath {thing}",
            "what|whats [is] under|behind|beneath|underneath {thing}",
        ),
        help="Go through the room for what a look would miss. Takes a tick.",
        family=_FAMILY,
        instead=_open_instead,
        check=_check_search,
        carry_out=_search,
    ),
)
