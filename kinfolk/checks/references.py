"""Faults that the schema cannot see: names that lead nowhere, and bad conditions."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, get_args

from kinfolk.checks.conversation_faults import conversation_faults
from kinfolk.checks.council_faults import council_faults
from kinfolk.checks.drama_faults import drama_faults
from kinfolk.checks.faults import Fault, keys, one, optional
from kinfolk.checks.verb_names import unknown_verb, verb_for
from kinfolk.checks.world_rule_faults import world_rule_faults
from kinfolk.errors import KinfolkError
from kinfolk.rulebook import every_verb
from kinfolk.state.paths import expression
from kinfolk.story.inferred_defaults import scoring_words
from kinfolk.story.pieces import Where
from kinfolk.story.schema.beats import ANY_MOOD
from kinfolk.story.schema.chapters import Chapter, Option, Outcome, Scene
from kinfolk.story.schema.common import Condition, Effects
from kinfolk.story.schema.people import Amends, Need, Person, Post
from kinfolk.story.schema.verbs import ANY_VERB
from kinfolk.story.schema.world import Direction, Thing, World
from kinfolk.story.story import NOWHERE, PLAYER, Story
from kinfolk.text.templates import BLANK


def find_faults(
    story: Story, everything: Sequence[tuple[Where, object]], stock: Mapping[str, Any]
) -> Iterator[Fault]:
    """`stock` is the default mechanics/, to most of whose tables a story cannot add."""
    yield from _clashes(story)
    yield from _world(story)
    yield from _council(story)
    yield from council_faults(story)
    yield from conversation_faults(story)
    yield from drama_faults(story, everything)
    for number, chapter in story.world.chapters.items():
        yield from _chapter(story, ("world", "chapters", number), chapter)
    yield from _responses(story)
    yield from world_rule_faults(story, everything)
    for where, piece in everything:
        if not isinstance(piece, str):
            yield from _piece(story, where, piece)
    for who, person in story.people.items():
        yield from _person(story, who, person)
    for table in ("earning", "deeds", "acts", "phrases"):
        yield from keys(("mechanics", table), getattr(story.rules, table), stock[table], "entry")
    for name, act in story.rules.acts.items():
        stances = story.rules.voice.stances
        yield from optional(("mechanics", "acts", name, "stance"), act.stance, stances, "stance")
    for kind, deed in story.rules.deeds.items():
        beliefs = [key[7:] for key in story.rules.phrases if key.startswith("belief_")]
        yield from optional(("mechanics", "deeds", kind, "belief"), deed.belief, beliefs, "belief")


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
                yield Fault(
                    (*where, name), f"The id '{name}' is already used by {taken[name]}. Rename one."
                )
            taken[name] = kind
    for room, scenery in story.scenery.items():
        for name in scenery:
            if name in story.things or name in story.people:
                where = ("world", "rooms", room, "scenery")
                yield Fault(where, f"'{name}' is the id of {taken[name]}. Put another name first.")


def _world(story: Story) -> Iterator[Fault]:
    world, rooms, people = story.world, story.rooms, story.people
    yield from one(("world", "start"), world.start, rooms, "room")
    for name in rooms:
        for way, beyond in story.exits[name].items():
            yield from one(("world", "rooms", name, "exits", way), beyond, rooms, "room")
    for name, thing in story.things.items():
        yield from _thing(story, name, thing)
    for name, chore in world.chores.items():
        where: Where = ("world", "chores", name)
        yield from one((*where, "room"), chore.room, rooms, "room")
        yield from keys((*where, "pleases"), chore.pleases, people, "character")
        elsewhere = [room for room in chore.elsewhere if room != "any"]
        yield from keys((*where, "elsewhere"), elsewhere, rooms, "room")
    for name, subject in world.subjects.items():
        for side, speakers in subject.sides.items():
            where = ("world", "subjects", name, "sides", side)
            yield from keys(where, speakers, people, "character")


def _person(story: Story, who: str, person: Person) -> Iterator[Fault]:
    things, world = story.things, story.world
    others = [other for other in story.people if other != who]
    at: Where = ("npcs", who)
    yield from keys((*at, "trusts"), person.trusts, others, "other character")
    yield from keys((*at, "grudges"), person.grudges, others, "other character")
    yield from keys((*at, "likes"), person.likes, things, "thing")
    yield from keys((*at, "dislikes"), person.dislikes, things, "thing")
    yield from keys((*at, "topics"), person.topics, _topics(story), "topic")
    if person.seat:
        yield from keys((*at, "seat", "values"), person.seat.values, world.values, "value")
        yield from keys((*at, "seat", "answers"), person.seat.answers, world.values, "value")
    yield from keys((*at, "shifts"), person.shifts, story.moods(who), "mood")
    yield from keys(
        (*at, "lines"),
        person.lines,
        story.rules.acts,
        "kind of line (see acts.yaml and council_phrases.yaml) called",
    )
    yield from keys((*at, "openings"), person.openings, story.rules.voice.stances, "stance")
    for key, table in (("lines", person.lines), ("openings", person.openings)):
        for name, pools in table.items():
            yield from keys((*at, key, name), pools, [*story.moods(who), ANY_MOOD], "mood")
    for stance, pools in person.openings.items():
        if any(BLANK.findall(line) != ["topic"] for lines in pools.values() for line in lines):
            yield Fault(
                (*at, "openings", stance), "An opening needs one {topic}, and no other blank."
            )


@lru_cache(maxsize=1)
def _topics(story: Story) -> set[str]:
    return {*story.world.topics, *story.world.subjects, *story.things, *story.rooms, *story.people}


def _council(story: Story) -> Iterator[Fault]:
    world = story.world
    for name, ending in world.endings.items():
        where: Where = ("world", "endings", name, "epilogues")
        yield from keys(where, ending.epilogues, story.people, "character")
    if world.town:
        yield from optional(
            ("world", "town", "forecaster"), world.town.forecaster, story.people, "character"
        )
        yield from keys(
            ("world", "town", "talk"), world.town.talk, story.rules.town.drivers, "driver"
        )
        if not world.chapters:
            yield Fault(("world", "town"), "A town runs between chapters. Add some, or remove it.")
    if not world.chapters:
        return
    where = ("world", "chapters")
    yield from optional(("world", "council_room"), world.council_room, story.rooms, "room")
    if sorted(world.chapters) != list(range(1, len(world.chapters) + 1)):
        yield Fault(where, "Chapters must be numbered 1, 2, 3 and so on, with no gaps.")
    if not story.seats:
        yield Fault(where, "Chapters end in a council, so somebody in npcs/ needs a 'seat'.")
    if all(ending.when for ending in world.endings.values()):
        yield Fault(where, "The story needs one ending with no 'when', for when no other fits.")
    parts: list[World | Chapter] = [world, *story.chapters]
    ids = {
        "question": [q.id for chapter in story.chapters for q in chapter.questions],
        "fact": [name for part in parts for name in part.facts],
        "scene": [name for part in parts for name in (*part.scenes, *part.set_pieces)],
        "term": [name for question in story.questions.values() for name in question.terms],
    }
    for who, person in story.people.items():
        errands = [name for chapter in story.chapters for name in chapter.errands.get(who, {})]
        owed = [name for name, term in story.terms.items() if term.owed and term.to == who]
        ids[f"need of {who}"] = [*person.needs, *errands, *owed]
    for number, chapter in world.chapters.items():
        ids[f"option in chapter {number}"] = [n for q in chapter.questions for n in q.options]
    for kind, names in ids.items():
        for name, uses in Counter(names).items():
            if uses > 1:
                yield Fault(where, f"More than one {kind} has the id '{name}'. Rename one.")


def _chapter(story: Story, at: Where, chapter: Chapter) -> Iterator[Fault]:
    yield from keys((*at, "hardest"), chapter.hardest, story.seats, "voter")
    yield from keys((*at, "rooms"), chapter.rooms, story.rooms, "room")
    for key in ("remarks", "schedules", "errands", "answers"):
        yield from keys((*at, key), getattr(chapter, key), story.people, "character")
    for who, answers in chapter.answers.items():
        yield from keys((*at, "answers", who), answers, _topics(story), "topic")
    for index, lead in enumerate(chapter.leads):
        yield from optional((*at, "leads", index), lead.option, chapter.options, "option")


def _option(story: Story, at: Where, option: Option) -> Iterator[Fault]:
    values, behaviours = story.world.values, story.rules.standing.behaviours
    for key in ("stance", "pro", "con"):
        yield from keys((*at, key), getattr(option, key), story.seats, "voter")
    for index, sway in enumerate(option.sways):
        yield from keys((*at, "sways", index, "by"), sway.by, story.seats, "voter")
    yield from keys((*at, "whose"), option.whose, story.seats, "voter")
    yield from keys((*at, "serves"), option.serves, values, "value")
    yield from keys((*at, "facts"), option.facts, story.facts, "fact")
    yield from keys((*at, "facts"), option.facts.values(), values, "value")
    yield from optional((*at, "manner"), option.manner, behaviours, "behaviour")


def _effects(story: Story, at: Where, effects: Effects) -> Iterator[Fault]:
    trusting = {*story.people, *(".".join(pair) for pair in story.pairs)}
    for key, other, ids in (("place", "move", story.everyone), ("move", "place", story.things)):
        for name in filter(ids.__contains__, getattr(effects, key)):
            yield Fault((*at, key), f"'{key}' is not for '{name}'. Write '{other}'.")
    placed = {thing: to for thing, to in effects.place.items() if thing not in story.everyone}
    moved = {who: room for who, room in effects.move.items() if who not in story.things}
    yield from keys((*at, "place"), placed, story.things, "thing")
    yield from keys((*at, "timers"), effects.timers, story.world.timers, "timer")
    yield from keys((*at, "trust"), effects.trust, trusting, "character or pair")
    yield from keys((*at, "learn"), effects.learn, story.facts, "fact")
    yield from keys(
        (*at, "resources"), effects.resources, story.rules.council.resources, "resource"
    )
    for resource, who, _ in effects.gains():
        under = ("resources", resource) if resource in effects.resources else (resource,)
        yield from one((*at, *under, who), who, story.seats, "voter")
    for thing, holder in placed.items():
        yield from one((*at, "place", thing), holder, story.holders, "room, person or container")
    yield from keys((*at, "move"), moved, {PLAYER, *story.people}, "character")
    for who, room in moved.items():
        if room == NOWHERE and who != PLAYER:
            yield Fault((*at, "move"), f"Nobody can be moved to nowhere. Write 'leave: {who}'.")
        else:
            yield from one((*at, "move", room), room, story.rooms, "room")
    yield from optional((*at, "end"), effects.end, story.world.endings, "ending")
    if effects.state:
        lidded = {name for name, thing in story.things.items() if thing.state}
        yield from keys((*at, "state"), effects.state, lidded, "thing with a 'state' called")


def _piece(story: Story, where: Where, value: object) -> Iterator[Fault]:
    """The pieces that may stand in several places, wherever they do."""
    if isinstance(value, Condition):
        try:
            expression(story, value.text)
        except KinfolkError as error:
            yield Fault(where, str(error), *re.findall(r"(?:\.|cannot be ')(\w+)'", str(error))[:1])
    elif isinstance(value, Effects):
        yield from _effects(story, where, value)
    elif isinstance(value, Outcome):
        known = {*map(str.lower, scoring_words(story.rules.standing)), *story.seats}
        words = map(str.lower, value.outcome or ())
        yield from keys((*where, "outcome"), words, known, "scoring word or voter")
        if isinstance(value, Option):
            yield from _option(story, where, value)
    elif isinstance(value, Post | Amends | Need | Scene):
        check = one if isinstance(value, Post | Amends) else optional
        places = (
            (*story.rooms, NOWHERE)
            if value.room == NOWHERE and isinstance(value, Post)
            else story.rooms
        )
        yield from check((*where, "room"), value.room, places, "room")
        if isinstance(value, Need):
            yield from optional((*where, "bring"), value.bring, story.things, "thing")
            yield from keys((*where, "irks"), value.irks, story.people, "character")
        if isinstance(value, Scene):
            yield from keys((*where, "upsets"), value.upsets, story.people, "character")


def _thing(story: Story, name: str, thing: Thing) -> Iterator[Fault]:
    at: Where = ("world", "things", name)
    if thing.at in story.things and thing.at not in story.holders:
        yield Fault((*at, "at"), f"'{thing.at}' holds nothing. Give it 'holds: in' or 'holds: on'.")
    else:
        yield from one((*at, "at"), thing.at, story.holders, "room, person or container")
    if thing.key not in ("", *story.things):
        loose = [n for n, t in story.things.items() if not (t.fixed or t.between or n == name)]
        yield from one((*at, "key"), thing.key, [n for n in loose if "key" in n] or loose, "thing")
    if (thing.key or thing.between) and not thing.state:
        yield Fault(at, f"'{name}' needs a 'state': open, closed or locked.")
    yield from keys((*at, "between"), thing.between or (), story.rooms, "room")
    rooms = [story.exits[room] for room in thing.between or () if room in story.rooms]
    if len(rooms) == 2 and not any({*r.values()} & {*(thing.between or ())} for r in rooms):
        yield Fault(
            (*at, "between"), "No exit joins these rooms. Add one for the door to stand in."
        )


def _responses(story: Story) -> Iterator[Fault]:
    world = story.world
    if not world.responses:
        return
    verbs = every_verb(story)
    nouns = {*_topics(story), PLAYER, *get_args(Direction)}
    nouns.update(*(item.ids for items in story.scenery.values() for item in items.values()))
    nouns.update(*(chapter.options for chapter in story.chapters))
    nouns.update(*(chore.choices for chore in world.chores.values()))
    for index, response in enumerate(world.responses):
        at: Where = ("world", "responses", index)
        for verb in response.verb:
            yield from unknown_verb((*at, "verb"), verb, verbs) if verb != ANY_VERB else ()
        for name in (name for name in response.but if name not in nouns):
            if verb_for(name, verbs):
                yield from unknown_verb((*at, "except"), name, verbs)
            else:
                yield from keys((*at, "except"), [name], {*verbs, *nouns}, "verb or noun")
        yield from keys((*at, "noun"), (*response.noun, *response.second), nouns, "noun")
        yield from keys((*at, "room"), response.room, story.rooms, "room")
        if does := response.does:
            yield from one((*at, "does"), does.verb, verbs, "verb")
            yield from optional((*at, "does"), does.person, story.people, "character")
            yield from optional((*at, "does"), does.thing, nouns, "thing")
            yield from optional((*at, "does"), does.room, story.rooms, "room")
            wanted = verbs[does.verb].needed_slot if does.verb in verbs else ""
            if wanted and not getattr(does, wanted, ""):
                mend = f"Add a '{wanted}'." if hasattr(does, wanted) else "Use 'text' and 'then'."
                yield Fault((*at, "does"), f"'{does.verb}' cannot be done just so. {mend}")
