"""Being in a room together: moving, staying put, and what shows on meeting."""

from kinfolk.mechanics.speech import speak
from kinfolk.state.events import Moved
from kinfolk.state.stage import Stage
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER


def move(stage: Stage, who: str, room: str, quietly: bool = False) -> None:
    origin = stage.state.rooms[who]
    if origin == room:
        return
    seen = who != PLAYER and not stage.absorbed and stage.here in (origin, room)
    stage.state.rooms[who] = room
    if who == PLAYER:
        stage.stamp(f"left.{origin}")
    stage.events.append(Moved(who, origin, room, seen and not quietly))


def hold(stage: Stage, who: str, ticks: int = 0) -> None:
    """They stay where they are for this tick and some more, unless they mean to snub someone."""
    if stage.state.bonds[who].held_until < stage.tick + ticks:
        stage.update_bond(who, held_until=stage.tick + ticks)


def is_pinned(view: View, who: str) -> bool:
    return view.state.bonds[who].pinned_until >= view.tick


def attend_to(stage: Stage, who: str) -> None:
    """Every social action ends neglect, and keeps the person there for the next."""
    stage.update_bond(who, last_contact=stage.tick, complained=False)
    hold(stage, who, 1)
    stage.talking = True


def meet(stage: Stage) -> None:
    """Show what has changed in each person present since the player last saw them."""
    if stage.absorbed:
        return
    remarked = False
    for who in stage.people_in(stage.here):
        show_change(stage, who)
        # One complaint a tick: walking in on the whole family should not be a chorus.
        if stage.is_neglected(who) and not stage.state.bonds[who].complained and not remarked:
            stage.update_bond(who, complained=True)
            speak(stage, who, "neglected")
            remarked = True


def show_change(stage: Stage, who: str) -> None:
    person, bond = stage.story.people[who], stage.state.bonds[who]
    mood, guarded = stage.mood_name(who), stage.is_guarded(who)
    if (bond.met, bond.mood_shown, bond.guard_shown) == (True, mood, guarded):
        return
    stage.update_bond(who, met=True, mood_shown=mood, guard_shown=guarded)
    if not bond.met:
        stage.show(person.intro)
    if mood != bond.mood_shown:
        order = list(stage.story.moods(who))
        warmer = bond.mood_shown in order and order.index(bond.mood_shown) < order.index(mood)
        # A mood's first description is for falling into it, and its last for rising to it.
        # It is shown once a day, since trust that hovers at an edge may cross it again and again.
        occasion = f"shifted.{who}.{mood}.{'up' if warmer else 'down'}"
        is_fresh = stage.since(occasion) > stage.tick - stage.dawn()
        stage.stamp(occasion)
        if is_fresh and (shifts := person.shifts.get(mood)):
            stage.show(shifts[-1 if warmer else 0])
        else:
            stage.tell("mood_warmer" if warmer else "mood_cooler", who, mood=mood)
    if guarded and not bond.guard_shown:
        speak(stage, who, "guarded")
    elif bond.guard_shown and not guarded:
        stage.tell("guard_down", who)
