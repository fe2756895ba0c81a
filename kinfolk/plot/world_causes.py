"""What the engine's own verbs can bring about: going, opening and taking."""

from collections.abc import Iterator
from functools import lru_cache

from kinfolk.plot.cause import Cause
from kinfolk.plot.formulas import ALWAYS, Formula, InReach, Test, all_of, any_of, formula
from kinfolk.story.story import NOWHERE, PLAYER, Story


def is_in(room: str) -> Test:
    return Test(f"room.player == {room}")


def world_causes(story: Story) -> Iterator[Cause]:
    for name, room in story.rooms.items():
        for way, beyond in room.exits.items():
            if beyond.to:
                door = story.doors.get((name, beyond.to), "")
                needs = all_of(is_in(name), formula(story, beyond.when), _unlocked(story, door))
                needs = all_of(needs, _unopposed(story, "go", way, name, surely=True))
                sets = [("room.player", beyond.to), *[(f"state.{door}", "open")] * bool(door)]
                where = ("world", "rooms", name, "exits", way)
                yield Cause(
                    f"going {way} from {room.name}",
                    where,
                    needs,
                    tuple(sets),
                    helped_by=_unopposed(story, "go", way, name),
                    verb="go",
                )
    for name, thing in story.things.items():
        at, lid = ("world", "things", name), f"state.{name}"
        if thing.state:
            needs = all_of(InReach(name), _unlocked(story, name))
            yield Cause(
                f"opening {thing.name}",
                at,
                needs,
                ((lid, "open"), (lid, "closed")),
                helped_by=_unopposed(story, "open", name),
                verb="open",
            )
        if thing.key:
            needs = all_of(InReach(name), Test(f"has.{thing.key}"))
            yield Cause(f"locking {thing.name}", at, needs, ((lid, "locked"),), verb="lock")
        if name in story.wearables:
            worn = ((f"worn.{name}", True),)
            yield Cause(f"wearing {thing.name}", at, Test(f"has.{name}"), worn, verb="wear")
        is_handed_over = not story.people.keys().isdisjoint(places_of(story, name))
        if is_handed_over or not (thing.fixed or thing.between):
            allowed = ALWAYS if is_handed_over else _unopposed(story, "take", name, surely=True)
            yield Cause(
                f"taking {thing.name}",
                at,
                all_of(InReach(name), allowed),
                ((f"at.{name}", PLAYER),),
                helped_by=_unopposed(story, "take", name),
                verb="take",
            )
    # A council, and the morning after it, put the player where they will.
    for room_id in (story.world.start, story.world.council_room) if story.chapters else ():
        sets = [("room.player", room_id or story.world.start)]
        yield Cause("the council", ("world", "chapters"), ALWAYS, tuple(sets))


def _unopposed(story: Story, verb: str, noun: str, room: str = "", surely: bool = False) -> Formula:
    """For the responses that may take the verb's place, or that surely would, not to hold."""
    parts = []
    for _, response in story.responses_to(verb):
        if surely and (response.after or response.does):
            break  # It may be used in place of those below it, and the verb's work still be done.
        is_here = room in response.room or not response.room
        is_sure = is_here and not (response.once or response.but or response.second)
        fits = is_sure if surely else bool(response.when) and (is_here or not room)
        if fits and not response.after and noun in (response.noun or [noun]):
            parts.append(formula(story, response.when, wanted=False))
    return all_of(*parts)


def _unlocked(story: Story, name: str) -> Formula:
    if not name:
        return ALWAYS
    key = story.things[name].key
    return any_of(*[Test(f"has.{key}")] * bool(key), Test(f"state.{name} != locked"))


@lru_cache(maxsize=1024)
def places_of(story: Story, name: str) -> tuple[str, ...]:
    """Wherever the story itself may put a thing."""
    thing = story.things[name]
    placed = (effects.place[name] for effects in story.effects if name in effects.place)
    return tuple(dict.fromkeys((thing.at, *thing.or_hidden, *placed)))


def within_reach(
    story: Story, name: str, now: dict[str, str], inside: tuple[str, ...] = ()
) -> Formula:
    """`now` is where everything is. Wherever else it may get to, the player has had it first."""
    thing = story.things[name]
    there = formula(story, thing.when)
    ways = [all_of(is_in(room), there) for room in thing.between or ()]
    for place in dict.fromkeys((now[name], *places_of(story, name))):
        if place not in (NOWHERE, PLAYER, name, *inside):
            exists = there if thing.fixed or thing.belongs_in(place) else ALWAYS
            if (access := _access(story, place, now, (*inside, name))) != any_of():
                ways.append(all_of(Test(f"at.{name} == {place}"), access, exists))
    return any_of(*ways, Test(f"has.{name}"))


def _access(story: Story, place: str, now: dict[str, str], inside: tuple[str, ...]) -> Formula:
    if place in story.rooms:
        return all_of(is_in(place), lit(story, place, now))
    if place in story.people:
        dies = any(place in effects.die for effects in story.effects)
        return ALWAYS if story.uses.requests else any_of(*[Test(f"dead.{place}")] * dies)
    is_open = Test(f"state.{place} == open") if place in story.lidded else ALWAYS
    return all_of(within_reach(story, place, now, inside), is_open)


def lit(story: Story, room: str, now: dict[str, str]) -> Formula:
    dark = story.rooms[room].dark
    if not dark:
        return ALWAYS

    def is_brought(lamp: str) -> Formula:
        places = (now[lamp], *places_of(story, lamp))
        may_be_there = room in places or not set(places) <= {*story.rooms, NOWHERE, PLAYER}
        return ALWAYS if may_be_there else any_of(Test(f"has.{lamp}"), Test(f"at.{lamp} == {room}"))

    lamps = (all_of(formula(story, on), is_brought(lamp)) for lamp, on in story.lamps.items())
    return any_of(*lamps, formula(story, dark, wanted=False))
