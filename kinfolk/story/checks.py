"""Faults that the schema cannot see: names that lead nowhere, and bad conditions."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.story.conditions import Condition
from kinfolk.story.paths import check_condition
from kinfolk.story.schema.common import Effects, Model
from kinfolk.story.schema.people import ANY_MOOD, Person
from kinfolk.story.story import NOWHERE, PLAYER, Story
from kinfolk.story.yaml_reader import Where

Fault = tuple[Where, str]


def find_faults(story: Story, stock: Mapping[str, Collection[str]]) -> Iterator[Fault]:
    """`stock` has the keys of the default tables in mechanics/, to which a story cannot add."""
    yield from _clashes(story)
    yield from _world(story)
    yield from _nested(story, story.world, ("world",))
    for who, person in story.people.items():
        yield from _person(story, who, person)
        yield from _nested(story, person, ("npcs", who))
    for table, keys in stock.items():
        yield from _keys(("mechanics", table), getattr(story.rules, table), keys, "entry")
    for kind, deed in story.rules.deeds.items():
        beliefs = [key[7:] for key in story.rules.phrases if key.startswith("belief_")]
        yield from _optional(("mechanics", "deeds", kind, "belief"), deed.belief, beliefs, "belief")


def _one(where: Where, name: str, known: Collection[str], kind: str) -> Iterator[Fault]:
    if name not in known:
        yield where, f"There is no {kind} '{name}'.{did_you_mean(name, known)}"


def _optional(where: Where, name: str, known: Collection[str], kind: str) -> Iterator[Fault]:
    if name:
        yield from _one(where, name, known, kind)


def _keys(where: Where, names: Iterable[str], known: Collection[str], kind: str) -> Iterator[Fault]:
    for name in names:
        yield from _one((*where, name), name, known, kind)


def _holders(story: Story) -> set[str]:
    return {*story.rooms, *story.people, PLAYER, NOWHERE}


def _clashes(story: Story) -> Iterator[Fault]:
    taken = dict.fromkeys((PLAYER, NOWHERE, "me"), "the engine")
    groups: list[tuple[Where, Iterable[str], str]] = [
        (("world", "rooms"), story.rooms, "a room"),
        (("npcs",), story.people, "a character"),
        (("world", "things"), story.things, "a thing"),
    ]
    for where, ids, kind in groups:
        for name in ids:
            if name in taken:
                yield (*where, name), f"The id '{name}' is already used by {taken[name]}."
            taken[name] = kind
    for room, scenery in story.scenery.items():
        for name in scenery:
            if name in story.things or name in story.people:
                where = ("world", "rooms", room, "scenery")
                yield where, f"'{name}' is the id of {taken[name]}. Put another name first."


def _world(story: Story) -> Iterator[Fault]:
    world, rooms, people = story.world, story.rooms, story.people
    yield from _one(("world", "start"), world.start, rooms, "room")
    for name, room in rooms.items():
        for way, beyond in room.exits.items():
            yield from _one(("world", "rooms", name, "exits", way), beyond, rooms, "room")
    holders = _holders(story)
    for name, thing in story.things.items():
        yield from _one(("world", "things", name, "at"), thing.at, holders, "room or person")
    for name, chore in world.chores.items():
        where: Where = ("world", "chores", name)
        yield from _one((*where, "room"), chore.room, rooms, "room")
        yield from _keys((*where, "pleases"), chore.pleases, people, "character")
        elsewhere = [room for room in chore.elsewhere if room != "any"]
        yield from _keys((*where, "elsewhere"), elsewhere, rooms, "room")
    for name, scene in world.scenes.items():
        yield from _optional(("world", "scenes", name, "room"), scene.room, rooms, "room")
        yield from _keys(("world", "scenes", name, "upsets"), scene.upsets, people, "character")
    for name, subject in world.subjects.items():
        for side, speakers in subject.sides.items():
            where = ("world", "subjects", name, "sides", side)
            yield from _keys(where, speakers, people, "character")


def _person(story: Story, who: str, person: Person) -> Iterator[Fault]:
    rooms, things, world = story.rooms, story.things, story.world
    others = [other for other in story.people if other != who]
    at: Where = ("npcs", who)
    yield from _keys((*at, "trusts"), person.trusts, others, "other character")
    yield from _keys((*at, "grudges"), person.grudges, others, "other character")
    yield from _keys((*at, "likes"), person.likes, things, "thing")
    yield from _keys((*at, "dislikes"), person.dislikes, things, "thing")
    topics = {*world.topics, *world.subjects, *things, *rooms, *story.people}
    yield from _keys((*at, "topics"), person.topics, topics, "topic")
    yield from _keys((*at, "shifts"), person.shifts, story.moods(who), "mood")
    yield from _keys((*at, "lines"), person.lines, story.rules.acts, "kind of line")
    for act, pools in person.lines.items():
        yield from _keys((*at, "lines", act), pools, [*story.moods(who), ANY_MOOD], "mood")
    for index, post in enumerate(person.schedule):
        yield from _one((*at, "schedule", index, "room"), post.room, rooms, "room")
    for index, amends in enumerate(person.amends):
        yield from _one((*at, "amends", index, "room"), amends.room, rooms, "room")
    for name, need in person.needs.items():
        yield from _optional((*at, "needs", name, "room"), need.room, rooms, "room")
        yield from _optional((*at, "needs", name, "bring"), need.bring, things, "thing")
        yield from _keys((*at, "needs", name, "irks"), need.irks, others, "other character")


def _nested(story: Story, value: object, where: Where) -> Iterator[Fault]:
    """Conditions and effects, wherever they stand."""
    if isinstance(value, Condition):
        try:
            check_condition(story, value)
        except KinfolkError as error:
            yield where, str(error)
    elif isinstance(value, Effects):
        yield from _keys((*where, "place"), value.place, story.things, "thing")
        yield from _keys((*where, "timers"), value.timers, story.world.timers, "timer")
        yield from _keys((*where, "trust"), value.trust, story.people, "character")
        for thing, holder in value.place.items():
            yield from _one((*where, "place", thing), holder, _holders(story), "room or person")
    elif isinstance(value, Model | dict | tuple):
        inner = vars(value) if isinstance(value, Model) else value
        for key, item in inner.items() if isinstance(inner, dict) else enumerate(inner):
            if item and not isinstance(item, str):
                yield from _nested(story, item, (*where, key))
