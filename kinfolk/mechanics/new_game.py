"""The state that a story starts in, and fitting a saved state to a story that has changed."""

from collections.abc import Iterable
from dataclasses import replace

from kinfolk.mechanics.crisis import check_crisis
from kinfolk.mechanics.trust import starting_trust
from kinfolk.state.draft import Draft
from kinfolk.state.records import Bond, Clock, Memory, Mind
from kinfolk.state.state import State
from kinfolk.story.story import PLAYER, RESOURCES, Story


def starting_state(story: Story, seed: int) -> State:
    people = story.people
    draft = Draft(
        story,
        State(
            Clock(seed),
            rooms={PLAYER: story.world.start} | {w: p.schedule[0].room for w, p in people.items()},
            things={name: thing.at for name, thing in story.things.items()},
            lids={name: thing.state for name, thing in story.things.items() if thing.state},
            timers={name: timer.starts for name, timer in story.world.timers.items()},
            trust={".".join(pair): starting_trust(story, *pair) for pair in story.pairs},
            bonds=dict.fromkeys(people, Bond()),
            minds=dict.fromkeys((PLAYER, *people), Mind()),
            resources={"fund": story.world.fund}
            | {
                f"{name}.{who}": getattr(seat.starts, name)
                for who, seat in story.seats.items()
                for name in RESOURCES
            },
            stamps={"stirred": 0, "approached": 0},
        ),
    )
    for who in people:
        draft.update_bond(who, mood_shown=draft.mood_name(who))
    check_crisis(draft)
    return draft.state


def fit_to_story(story: Story, saved: State) -> tuple[State, list[str]]:
    """New content gets its starting state. What has gone is dropped, and its ids returned."""
    fresh = starting_state(story, saved.clock.seed)
    draft = Draft(story, saved)
    state = draft.state
    holders = set(story.holders)
    used = [*saved.rooms, *saved.rooms.values(), *saved.things.values()]
    gone = [
        name for name in dict.fromkeys(used) if name not in holders and name not in saved.things
    ]
    gone += [thing for thing in saved.things if thing not in story.things]

    def remain(names: Iterable[str]) -> bool:
        return all(not name or name in fresh.rooms for name in names)

    def memories(old: tuple[Memory, ...]) -> tuple[Memory, ...]:
        return tuple(
            memory
            for memory in old
            if memory.deed.kind in story.rules.deeds
            and remain((memory.deed.actor, memory.deed.target, memory.source))
        )

    for section in ("rooms", "things", "lids", "timers", "trust", "bonds", "minds", "resources"):
        old, new = getattr(saved, section), getattr(fresh, section)
        setattr(state, section, {key: old.get(key, start) for key, start in new.items()})
    for section, places in (("rooms", story.rooms), ("things", holders)):
        for key, place in getattr(state, section).items():
            if place not in places:
                carried_by_the_departed = section == "things" and place in saved.rooms
                start = draft.here if carried_by_the_departed else getattr(fresh, section)[key]
                getattr(state, section)[key] = start
    for who, mind in state.minds.items():
        beliefs = tuple(
            belief
            for belief in mind.beliefs
            if remain([belief.about]) and f"belief_{belief.kind}" in story.rules.phrases
        )
        state.minds[who] = Mind(memories(mind.core), memories(mind.working), beliefs)
    state.feelings = {k: v for k, v in state.feelings.items() if remain(k.split(".")[1:])}
    for section in (
        "causes",
        "swings",
        "guarded",
        "wear",
        "decisions",
        "said",
        "sways",
        "pledges",
        "standing",
    ):
        kept = {k: v for k, v in getattr(state, section).items() if remain(k.split(".")[:1])}
        setattr(state, section, kept)
    state.promises = {
        key: promise
        for key, promise in state.promises.items()
        if promise.to in story.people and promise.need in ("", *story.people[promise.to].needs)
    }
    top_grade = len(story.rules.relationships.grades) - 1
    state.encounters = {
        room: replace(met, grade=min(met.grade, top_grade))
        for room, met in state.encounters.items()
        if room in story.rooms
        and remain((met.first, met.second))
        and met.subject in ("", *story.world.subjects)
        and (not met.grievance or memories((met.grievance,)))
    }
    _fit_the_council(draft)
    check_crisis(draft)
    return state.settled(saved), gone


def _fit_the_council(draft: Draft) -> None:
    """A sitting that the story no longer has the makings of is abandoned, to be held again."""
    story, state, clock = draft.story, draft.state, draft.state.clock
    number = max(1, min(clock.chapter, len(story.chapters)))
    state.clock = replace(clock, chapter=number, dawns=clock.dawns[:number])
    chapter, sitting = draft.chapter, state.council.get("sitting")
    options = chapter.options if chapter else {}
    state.pledges = {
        who: o for who, o in state.pledges.items() if o in options and who in story.seats
    }
    sound = chapter is not None and (
        sitting is None
        or (
            sitting.question < len(chapter.questions)
            and sitting.tabled in chapter.questions[sitting.question].options
            and all(
                m.who in (PLAYER, *story.seats) and m.option in ("", *options)
                for m in sitting.minutes
            )
        )
    )
    if not sound and clock.phase != "ended":
        state.council = {}
        state.clock = replace(state.clock, phase="day")
