"""Faults that the schema cannot see: names that lead nowhere, and bad conditions."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping

from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.story.conditions import Condition
from kinfolk.story.paths import check_condition
from kinfolk.story.schema.chapters import Chapter, Option, Scene
from kinfolk.story.schema.common import Effects, Model
from kinfolk.story.schema.people import ANY_MOOD, Amends, Need, Person, Post
from kinfolk.story.schema.world import World
from kinfolk.story.story import NOWHERE, PLAYER, Story
from kinfolk.story.yaml_reader import Where

Fault = tuple[Where, str]


def find_faults(story: Story, stock: Mapping[str, Collection[str]]) -> Iterator[Fault]:
    """`stock` has the keys of the default tables in mechanics/, to which a story cannot add."""
    yield from _clashes(story)
    yield from _world(story)
    yield from _council(story)
    for number, chapter in story.world.chapters.items():
        yield from _chapter(story, ("world", "chapters", number), chapter)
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
    for name, subject in world.subjects.items():
        for side, speakers in subject.sides.items():
            where = ("world", "subjects", name, "sides", side)
            yield from _keys(where, speakers, people, "character")


def _person(story: Story, who: str, person: Person) -> Iterator[Fault]:
    things, world = story.things, story.world
    others = [other for other in story.people if other != who]
    at: Where = ("npcs", who)
    yield from _keys((*at, "trusts"), person.trusts, others, "other character")
    yield from _keys((*at, "grudges"), person.grudges, others, "other character")
    yield from _keys((*at, "likes"), person.likes, things, "thing")
    yield from _keys((*at, "dislikes"), person.dislikes, things, "thing")
    yield from _keys((*at, "topics"), person.topics, _topics(story), "topic")
    if person.seat:
        yield from _keys((*at, "seat", "values"), person.seat.values, world.values, "value")
    yield from _keys((*at, "shifts"), person.shifts, story.moods(who), "mood")
    yield from _keys((*at, "lines"), person.lines, story.rules.acts, "kind of line")
    for act, pools in person.lines.items():
        yield from _keys((*at, "lines", act), pools, [*story.moods(who), ANY_MOOD], "mood")


def _topics(story: Story) -> set[str]:
    return {*story.world.topics, *story.world.subjects, *story.things, *story.rooms, *story.people}


def _council(story: Story) -> Iterator[Fault]:
    world = story.world
    for name, ending in world.endings.items():
        where: Where = ("world", "endings", name, "epilogues")
        yield from _keys(where, ending.epilogues, story.people, "character")
    if not world.chapters:
        return
    where = ("world", "chapters")
    yield from _optional(("world", "council_room"), world.council_room, story.rooms, "room")
    if sorted(world.chapters) != list(range(1, len(world.chapters) + 1)):
        yield where, "Chapters must be numbered 1, 2, 3 and so on, with no gaps."
    if not story.seats:
        yield where, "Chapters end in a council, so somebody in npcs/ needs a 'seat'."
    if all(ending.when for ending in world.endings.values()):
        yield where, "The story needs one ending with no 'when', for when no other fits."
    parts: list[World | Chapter] = [world, *story.chapters]
    ids = {
        "question": [q.id for chapter in story.chapters for q in chapter.questions],
        "fact": [name for part in parts for name in part.facts],
        "scene": [name for part in parts for name in part.scenes],
    }
    for who, person in story.people.items():
        errands = [name for chapter in story.chapters for name in chapter.errands.get(who, {})]
        ids[f"need of {who}"] = [*person.needs, *errands]
    for number, chapter in world.chapters.items():
        ids[f"option in chapter {number}"] = [n for q in chapter.questions for n in q.options]
    for kind, names in ids.items():
        for name, uses in Counter(names).items():
            if uses > 1:
                yield where, f"More than one {kind} has the id '{name}'."


def _chapter(story: Story, at: Where, chapter: Chapter) -> Iterator[Fault]:
    yield from _optional((*at, "hardest"), chapter.hardest, story.seats, "voter")
    yield from _keys((*at, "rooms"), chapter.rooms, story.rooms, "room")
    for key in ("remarks", "schedules", "errands", "answers"):
        yield from _keys((*at, key), getattr(chapter, key), story.people, "character")
    for who, answers in chapter.answers.items():
        yield from _keys((*at, "answers", who), answers, _topics(story), "topic")
    for index, lead in enumerate(chapter.leads):
        yield from _optional((*at, "leads", index), lead.option, chapter.options, "option")


def _option(story: Story, at: Where, option: Option) -> Iterator[Fault]:
    values, behaviours = story.world.values, story.rules.standing.behaviours
    for key in ("stance", "pro", "con"):
        yield from _keys((*at, key), getattr(option, key), story.seats, "voter")
    for index, sway in enumerate(option.sways):
        yield from _keys((*at, "sways", index, "by"), sway.by, story.seats, "voter")
    yield from _keys((*at, "serves"), option.serves, values, "value")
    yield from _keys((*at, "facts"), option.facts, story.facts, "fact")
    yield from _keys((*at, "facts"), option.facts.values(), values, "value")
    yield from _optional((*at, "manner"), option.manner, behaviours, "behaviour")


def _effects(story: Story, at: Where, effects: Effects) -> Iterator[Fault]:
    trusting = {*story.people, *(".".join(pair) for pair in story.pairs)}
    yield from _keys((*at, "place"), effects.place, story.things, "thing")
    yield from _keys((*at, "timers"), effects.timers, story.world.timers, "timer")
    yield from _keys((*at, "trust"), effects.trust, trusting, "character or pair")
    yield from _keys((*at, "learn"), effects.learn, story.facts, "fact")
    yield from _keys((*at, "money"), effects.money, story.seats, "voter")
    yield from _keys((*at, "reputation"), effects.reputation, story.seats, "voter")
    for thing, holder in effects.place.items():
        yield from _one((*at, "place", thing), holder, _holders(story), "room or person")


def _nested(story: Story, value: object, where: Where) -> Iterator[Fault]:
    """The pieces that may stand in several places, wherever they do."""
    if isinstance(value, Condition):
        try:
            check_condition(story, value)
        except KinfolkError as error:
            yield where, str(error)
    elif isinstance(value, Effects):
        yield from _effects(story, where, value)
    elif isinstance(value, Model | dict | tuple):
        if isinstance(value, Option):
            yield from _option(story, where, value)
        if isinstance(value, Post | Amends | Need | Scene):
            yield from _optional((*where, "room"), value.room, story.rooms, "room")
        if isinstance(value, Need):
            yield from _optional((*where, "bring"), value.bring, story.things, "thing")
            yield from _keys((*where, "irks"), value.irks, story.people, "character")
        if isinstance(value, Scene):
            yield from _keys((*where, "upsets"), value.upsets, story.people, "character")
        inner = vars(value) if isinstance(value, Model) else value
        for key, item in inner.items() if isinstance(inner, dict) else enumerate(inner):
            if item and not isinstance(item, str):
                yield from _nested(story, item, (*where, key))
