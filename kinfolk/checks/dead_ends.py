"""What a story has and no player could come to: rooms, things, facts, endings, flags and moods."""

import re
from collections.abc import Iterator, Sequence

from kinfolk.checks.faults import Fault
from kinfolk.errors import KinfolkError, nearest
from kinfolk.state.paths import expression
from kinfolk.story.expressions import Expression
from kinfolk.story.pieces import Where
from kinfolk.story.schema.beats import ANY_MOOD
from kinfolk.story.schema.chapters import Fact
from kinfolk.story.schema.common import Condition, Effects
from kinfolk.story.story import NOWHERE, PLAYER, Story, routes_from
from kinfolk.story.values import written
from kinfolk.text.templates import BLANK, listed

_FEW = 8


def dead_ends(
    story: Story, everything: Sequence[tuple[Where, object]], unread: set[str], gaps: set[Where]
) -> Iterator[Fault]:
    """Whatever is named in an `unread` part, or has a gap in it, gets the benefit of the doubt."""
    effects = [piece for _, piece in everything if isinstance(piece, Effects)]
    doubtful = unread | {name for name in story.things if ("world", "things", name) in gaps}
    yield from _rooms(story, effects, doubtful)
    yield from _things(story, effects, doubtful)
    lost_its_chapters = not story.chapters and "motion" in unread
    if ("world", "endings") not in gaps and not lost_its_chapters:
        yield from _endings(story, effects, unread)
    yield from (fault for fault in _moods(story) if fault.where[:2] not in gaps)
    learned = unread | {fact for effect in effects for fact in effect.learn}
    flags = flags_given(story, everything)
    read = {at: _flags_in(story, c) for at, c in everything if isinstance(c, Condition)}
    idle = set(flags).difference(*read.values())
    for where, piece in everything:
        if isinstance(piece, Condition):
            for flag in sorted(read[where] - flags.keys() - unread):
                yield _never_set(story, where, flag, flags, idle)
        elif isinstance(piece, Fact) and where[-1] not in learned:
            mend = f"Add 'then: {{learn: {where[-1]}}}' to whatever reveals it."
            yield Fault(where, f"Nothing teaches the player the fact '{where[-1]}'. {mend}")


def flags_given(story: Story, everything: Sequence[tuple[Where, object]]) -> dict[str, Where]:
    """Where each is first set, or else declared."""
    found: dict[str, Where] = {}
    for where, piece in everything:
        for key in ("flags", "add") if isinstance(piece, Effects) else ():
            for flag in getattr(piece, key):
                found.setdefault(flag, (*where, key, flag))
    return found | {f: ("world", "variables", f) for f in story.world.variables if f not in found}


def _bound(story: Story, condition: Condition) -> Expression | None:
    """None for a faulty one, which is reported elsewhere."""
    try:
        return expression(story, condition.text)
    except KinfolkError:
        return None


def _flags_in(story: Story, condition: Condition) -> set[str]:
    paths = found.paths if (found := _bound(story, condition)) else ()
    return {path.ids[0] for path in paths if path.text.startswith("flag.")}


def unset_in_prose(story: Story, everything: Sequence[tuple[Where, object]]) -> Iterator[Fault]:
    """Warnings of `{flag.NAME}` where nothing sets the flag."""
    flags = flags_given(story, everything)
    for where, piece in everything:
        for blank in BLANK.findall(piece.lower()) if isinstance(piece, str) else ():
            head, _, flag = blank.partition(".")
            if head == "flag" and flag not in flags:
                yield _never_set(story, where, flag, flags, set())


def _never_set(
    story: Story, where: Where, flag: str, flags: dict[str, Where], idle: set[str]
) -> Fault:
    """`idle` are set and never read, so one of those is likely to be this by another name."""
    paths = {name: f"has.{name}" for name in story.things} | {"score": "score"}
    paths |= {name: f"knows.{name}" for name in story.facts}
    fault, words = f"The flag '{flag}' is read here, but nothing sets it.", {*flag.split("_")}
    if flag in paths:
        return Fault(where, f"{fault} Did you mean '{paths[flag]}', with no 'flag.'?")
    akin = (f for f in flags if words <= {*f.split("_")} or words >= {*f.split("_")})
    if meant := nearest(flag, flags) or nearest(flag, akin, 0) or nearest(flag, idle, 0):
        mend = f"Did you mean '{meant}'? That is at {{other}}. If they are one, spell both alike."
        return Fault(where, f"{fault} {mend}", other=flags[meant])
    others = f" Or use {listed(sorted(flags), 'or')}." * (0 < len(flags) <= _FEW)
    mend = f"Add 'then: {{flags: {{{flag}: true}}}}' to whatever brings it about."
    return Fault(where, f"{fault} {mend}{others}")


def taken_as_words(story: Story, everything: Sequence[tuple[Where, object]]) -> Iterator[Fault]:
    """Warnings of conditions such as `flag.hat == red or blue`, which compares with three words."""
    for where, piece in everything:
        found = _bound(story, piece) if isinstance(piece, Condition) else None
        if found and re.search(r"\b(and|or)\b", found.words, re.IGNORECASE):
            held = {written(value) for effects in story.effects for value in effects.flags.values()}
            if found.words not in held:
                mend = "Each side of 'and' or 'or' must be a whole condition, with its own path."
                yield Fault(where, f"'{found.words}' is taken as one piece of text. {mend}")


def _rooms(story: Story, effects: list[Effects], doubtful: set[str]) -> Iterator[Fault]:
    world = story.world
    opened = {door for e in effects for door, state in e.state.items() if state != "locked"}
    sent_to = [effect.move[PLAYER] for effect in effects if effect.move.get(PLAYER) in story.rooms]
    opened |= doubtful
    sent_to += doubtful & story.rooms.keys()

    def is_sealed(door: str) -> bool:
        return story.things[door].state == "locked" and not story.things[door].key

    def beyond(room: str) -> list[str]:
        # An exit to a misspelt room is a fault of its own, and is taken to be mended.
        meant = (
            nearest(to, story.rooms) if to not in story.rooms else to
            for to in story.exits[room].values()
        )
        ways = [(to, story.doors.get((room, to))) for to in meant if to]
        walks = [to for to, door in ways if not door or door in opened or not is_sealed(door)]
        return walks + sent_to * (room == world.start)

    reached = routes_from(world.start, beyond) if world.start in story.rooms else story.rooms
    for room in story.rooms:
        if room not in reached and room != world.council_room:
            doors = (d for (near, far), d in story.doors.items() if far == room and near in reached)
            mend = "Give another room an exit to it."
            if door := next(filter(is_sealed, doors), ""):
                mend = f"'{door}' is locked, and names no key. Give it 'key: THING', at {{other}}."
            message = f"No way leads to the room '{room}'. {mend}"
            yield Fault(("world", "rooms", room), message, other=("world", "things", door))


def _things(story: Story, effects: list[Effects], doubtful: set[str]) -> Iterator[Fault]:
    placed = {thing for e in effects for thing, holder in e.place.items() if holder != NOWHERE}
    placed.update(thing for e in effects for thing, is_on in e.worn.items() if is_on)
    for name, thing in story.things.items():
        where: Where = ("world", "things", name)
        if (
            thing.at == NOWHERE
            and not thing.between
            and name not in placed
            and name not in doubtful
        ):
            mend = "Give it an 'at', or 'place' it in some 'then'."
            yield Fault(where, f"Nothing brings the thing '{name}' into the story. {mend}")
        holders = [name]
        while holders[-1] in story.things and holders.count(holders[-1]) == 1:
            holders.append(story.things[holders[-1]].at)
        if holders[-1] == name:
            yield Fault((*where, "at"), f"'{name}' ends up inside itself. Put it in a room.")


def _endings(story: Story, effects: list[Effects], unread: set[str]) -> Iterator[Fault]:
    called, catch_all = unread | {effect.end for effect in effects}, ""
    for name, ending in story.world.endings.items():
        where: Where = ("world", "endings", name)
        if name in called:
            continue
        if catch_all and not ending.early:
            mend = f"Move it above '{catch_all}', which has no 'when' and is always taken first."
            yield Fault(where, f"Nothing leads to the ending '{name}'. {mend}")
        elif not ending.when and story.chapters:
            catch_all = name
        elif not ending.when:
            mend = f"Give it a 'when', or add 'then: {{end: {name}}}' somewhere."
            yield Fault(where, f"Nothing leads to the ending '{name}'. {mend}")


def _moods(story: Story) -> Iterator[Fault]:
    """Someone with the stock moods and no small talk of their own can do with stock lines."""
    for who, person in story.people.items():
        for name, mood in story.moods(who).items():
            act = "talk" if mood.talks else "rebuff"
            pools = person.lines.get(act, {})
            if (pools or person.moods) and name not in pools and ANY_MOOD not in pools:
                where: Where = (
                    ("npcs", who, "lines", act) if pools else ("npcs", who, "moods", name)
                )
                mend = f"Under 'lines' and then '{act}', add '{name}' or 'any'."
                yield Fault(where, f"{person.name} has no lines for the mood '{name}'. {mend}")
