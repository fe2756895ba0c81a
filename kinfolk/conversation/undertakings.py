"""What people have agreed to do for the player, and their doing it."""

from kinfolk.actions.attempts import attempt
from kinfolk.actions.catalogue import verbs
from kinfolk.actions.movement import is_in_the_way
from kinfolk.actions.verb import Action
from kinfolk.mechanics import secrets
from kinfolk.mechanics.encounters import deal
from kinfolk.mechanics.fact_phrases import recount
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.lines import answer
from kinfolk.mechanics.memory import recall
from kinfolk.mechanics.presence import look_around, move
from kinfolk.mechanics.thread import engage
from kinfolk.mechanics.witnesses import pass_on
from kinfolk.state.draft import Draft
from kinfolk.state.records import Undertaking
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import listed


def somewhere_quiet(view: View, who: str) -> str:
    """Here, if they are alone. Or else an empty room next door: a haunt, or the quietest."""
    if view.people_in(view.here) == [who]:
        return view.here
    ways = set(view.ways_out(view.here, who))
    shared = (room for room in view.ways_out(view.here) if room in ways)
    empty = [room for room in shared if not (view.people_in(room) or is_in_the_way(view, room))]
    haunts = {post.room for post in view.story.people[who].schedule}
    return min(
        empty, key=lambda room: (room not in haunts, len(view.story.exits[room])), default=""
    )


def owes_apology(view: View, who: str, other: str) -> bool:
    hurt = view.story.starting_trust(other, who) - view.trust(other, who)
    is_sore = hurt + view.feeling("resentment", other, who) >= view.rules.conversation.quarrel_from
    return (
        is_sore and view.since(view.state.apologies.get(f"{who}.{other}")) > view.tick - view.dawn()
    )


def _undertake(draft: Draft, who: str, undertaking: Undertaking) -> None:
    """Any quarrel that they are in is broken off."""
    draft.state.undertakings[who] = undertaking
    met = draft.state.encounters.get(draft.here)
    if met and who in (met.first, met.second):
        del draft.state.encounters[draft.here]


def _until(draft: Draft, patience: int = 1) -> int:
    return draft.tick + patience * draft.rules.conversation.obliges_for


def step_aside(draft: Draft, action: Action) -> None:
    who, room = action.person, somewhere_quiet(draft, action.person) or draft.here
    _undertake(draft, who, Undertaking("wait", _until(draft), room))
    draft.state.privacy[room] = _until(draft)
    if room == draft.here:
        draft.tell("alone_already", who)
        return
    draft.tell("step_aside", who, room=draft.story.rooms[room].name)
    move(draft, who, room, quietly=True)
    move(draft, PLAYER, room)
    look_around(draft)
    engage(draft, who)


def leave(draft: Draft, action: Action) -> None:
    who = action.person
    toward = draft.route(who, draft.post(who).room)
    room = toward[0] if toward else draft.ways_out(draft.here, who)[0]
    _undertake(draft, who, Undertaking("wait", draft.tick, room))
    draft.state.privacy[draft.here] = _until(draft)
    move(draft, who, room)


def follow(draft: Draft, action: Action) -> None:
    _undertake(draft, action.person, Undertaking("follow", _until(draft)))
    draft.tell("will_follow", action.person, due=draft.time(_until(draft)))


def wait(draft: Draft, action: Action) -> None:
    who, room = action.person, action.room or draft.here
    until = _until(draft) + len(draft.route(who, room) or ())
    _undertake(draft, who, Undertaking("wait", until, room))
    draft.tell("will_wait", who, room=draft.story.rooms[room].name, due=draft.time(until))


def go_and_apologise(draft: Draft, action: Action) -> None:
    _undertake(draft, action.person, Undertaking("apologise", _until(draft, 2), other=action.other))
    if not draft.is_present(action.other):
        draft.tell("off_to_apologise", action.person, other=draft.story.name(action.other))


def go_and_confess(draft: Draft, action: Action) -> None:
    secret = draft.hiding(action.person)
    if secret and secret.coming_clean:
        draft.state.cued += (secret.coming_clean,)
    else:
        _undertake(draft, action.person, Undertaking("confess", _until(draft, 4)))


def has_tried_today(view: View, who: str) -> bool:
    secret = view.hiding(who)
    tried = view.state.scenes.get(secret.coming_clean) if secret else None
    return tried is not None and view.day(tried) == view.day()


def keep_undertakings(draft: Draft) -> None:
    """A step of the way each tick. They are pinned, so that their own urges lead nowhere else."""
    if draft.state.privacy:
        privacy = draft.state.privacy.items()
        draft.state.privacy = {r: t for r, t in privacy if t >= draft.tick and r == draft.here}
    for who, undertaking in list(draft.state.undertakings.items()):
        goal = _goal(draft, who, undertaking)
        if (
            goal not in draft.story.rooms
            or undertaking.until < draft.tick
            or not draft.mood(who).talks
        ):
            del draft.state.undertakings[who]
            continue
        if goal != draft.state.rooms[who] and not draft.is_following(who):
            attempt(draft, verbs(draft.story), Action("go to", room=goal, actor=who))
        draft.update_bond(who, pinned_until=draft.tick)
        if goal == draft.state.rooms[who] and undertaking.kind == "apologise":
            _apologise(draft, who, undertaking.other)
        elif goal == draft.state.rooms[who] and undertaking.kind == "confess":
            _confess(draft, who)


def _goal(view: View, who: str, undertaking: Undertaking) -> str:
    rooms = view.state.rooms
    if undertaking.kind != "confess":
        return undertaking.room or rooms.get(undertaking.other or PLAYER, "")
    routes = {rooms[other]: view.route(who, rooms[other]) for other in _yet_to_tell(view, who)}
    reachable = {room: len(route) for room, route in routes.items() if route is not None}
    return min(reachable, key=reachable.__getitem__, default="")


def _yet_to_tell(view: View, who: str) -> list[str]:
    secret = secrets.secret_of(view, who)
    others = (other for other in view.cast() if other != who)
    return [other for other in others if secret and not recall(view, other, secret)]


def _apologise(draft: Draft, who: str, other: str) -> None:
    del draft.state.undertakings[who]
    draft.state.apologies[f"{who}.{other}"] = draft.tick
    if _sincerity(draft, who, other) >= draft.rules.conversation.apology_lands:
        answer(draft, who, "apologises", other)
        answer(draft, other, "takes_apology", who)
        earn(draft, other, who, "urged_apology")
        return
    answer(draft, who, "botches_apology", other)
    answer(draft, other, "spurns_apology", who)
    if not draft.sees(who):
        room = draft.story.rooms[draft.state.rooms[who]].name
        draft.tell("apology_goes_wrong", who, other=draft.story.name(other), room=room)
    deal(draft, "conflict", who, other, 1, label("phrase", "about_an_apology"))


def _sincerity(view: View, who: str, other: str) -> float:
    """How far they mean it. It helps to have the player standing by."""
    rule, traits = view.rules.conversation, view.story.people[who].traits
    nature = (traits.empathy - traits.confrontational) * rule.apology_nature
    return view.regard(who, other) + nature + rule.steadied * view.is_present(who)


def _confess(draft: Draft, who: str) -> None:
    secret, rooms = secrets.secret_of(draft, who), draft.state.rooms
    hearers = [other for other in _yet_to_tell(draft, who) if rooms[other] == rooms[who]]
    assert secret
    answer(draft, who, "comes_clean", hearers[0])
    if draft.sees(who):
        names = listed([draft.story.name(other) for other in hearers])
        draft.tell("owns_up", who, names=names, deed=recount(draft, secret))
    for other in hearers:
        pass_on(draft, who, other, secret)
        earn(draft, other, who, "owned_up")
    secrets.release_from_silence(draft, who)
