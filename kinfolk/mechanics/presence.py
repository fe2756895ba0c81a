"""Being in a room together: moving, staying put, and what shows on meeting."""

from kinfolk.mechanics.lines import speak
from kinfolk.mechanics.thread import engage
from kinfolk.state.draft import Draft
from kinfolk.state.events import Looked, Moved
from kinfolk.state.records import Sighting
from kinfolk.state.view import View
from kinfolk.story.story import NOWHERE, PLAYER

_SETTLES_IN = 3


def move(draft: Draft, who: str, room: str, quietly: bool = False) -> None:
    origin = draft.state.rooms[who]
    if origin == room or who in draft.state.fates:
        return
    seen = who != PLAYER and not draft.absorbed and draft.here in (origin, room)
    if who != PLAYER and origin != NOWHERE:
        _part_company(draft, who, origin, room)
    draft.state.rooms[who] = room
    if who == PLAYER:
        draft.state.left[origin] = draft.tick
    draft.events.append(Moved(who, origin, room, seen and not quietly))
    for follower in draft.story.followers if who == PLAYER else ():
        if draft.state.rooms[follower] == origin and draft.is_following(follower):
            move(draft, follower, room, quietly=True)


def _part_company(draft: Draft, who: str, origin: str, room: str) -> None:
    for other in draft.people_in(origin):
        if other != who:
            draft.state.sightings[f"{other}.{who}"] = Sighting(room, draft.tick, leaving=True)
            draft.state.sightings[f"{who}.{other}"] = Sighting(origin, draft.tick)


def hold(draft: Draft, who: str, ticks: int = 0) -> None:
    """They stay where they are for this tick and some more, unless they mean to snub someone."""
    if draft.state.bonds[who].held_until < draft.tick + ticks:
        draft.update_bond(who, held_until=draft.tick + ticks)


def is_pinned(view: View, who: str) -> bool:
    """Whether their own urges may take them nowhere."""
    return view.state.bonds[who].pinned_until >= view.tick or view.is_following(who)


def attend_to(draft: Draft, who: str) -> None:
    """Every social action ends neglect, and keeps the person there for the next."""
    draft.update_bond(who, last_contact=draft.tick, complained=False)
    hold(draft, who, 1)
    engage(draft, who)
    draft.talking = True


def look_around(draft: Draft) -> None:
    draft.events.append(Looked(draft.here))
    meet(draft)


def meet(draft: Draft) -> None:
    """Show what has changed in each person present since the player last saw them."""
    if draft.absorbed:
        return
    remarked = False
    for who in draft.people_in(draft.here):
        show_change(draft, who)
        # One complaint a tick: walking in on the whole family should not be a chorus.
        if draft.is_neglected(who) and not draft.state.bonds[who].complained and not remarked:
            draft.update_bond(who, complained=True)
            speak(draft, who, "neglected")
            remarked = True


def _settled_mood(view: View, who: str) -> str:
    """A thaw is not shown if the next few ticks would take it back."""
    mood, shown = view.mood_name(who), view.state.bonds[who].mood_shown
    if mood == shown or not view.story.uses.decay:
        return mood
    trust = view.trust(who)
    soon = view.story.mood_at(who, trust - _SETTLES_IN * view.rules.bands.band(trust).decay)
    return shown if soon == shown else mood


def show_change(draft: Draft, who: str) -> None:
    person, bond = draft.story.people[who], draft.state.bonds[who]
    mood, guarded = _settled_mood(draft, who), draft.is_guarded(who)
    if (bond.met, bond.mood_shown, bond.guard_shown) == (True, mood, guarded):
        return
    draft.update_bond(who, met=True, mood_shown=mood, guard_shown=guarded)
    if not bond.met:
        draft.show(person.intro)
    if mood != bond.mood_shown and draft.story.uses.trust:
        order = list(draft.story.moods(who))
        warmer = bond.mood_shown in order and order.index(bond.mood_shown) < order.index(mood)
        # A mood's first description is for falling into it, and its last for rising to it.
        # It is shown once a day, since trust that hovers at an edge may cross it again and again.
        occasion = f"{who}.{mood}.{'up' if warmer else 'down'}"
        is_fresh = draft.since(draft.state.mood_shifts.get(occasion)) > draft.tick - draft.dawn()
        draft.state.mood_shifts[occasion] = draft.tick
        if is_fresh and (shifts := person.shifts.get(mood)):
            draft.show(shifts[-1 if warmer else 0])
        elif bond.met:
            draft.tell("mood_warmer" if warmer else "mood_cooler", who, mood=mood)
    if guarded and not bond.guard_shown:
        speak(draft, who, "guarded")
    elif bond.guard_shown and not guarded:
        draft.tell("guard_down", who)
