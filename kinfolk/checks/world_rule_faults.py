"""Faults in the rules of a story's world: variables, clothes, synonyms, the clock, departures."""

import re
from collections.abc import Iterator, Sequence

from kinfolk.checks.faults import Fault, keys
from kinfolk.checks.verb_names import unknown_verb
from kinfolk.errors import KinfolkError
from kinfolk.rulebook import every_verb
from kinfolk.state.paths import find_path
from kinfolk.story.pieces import Where
from kinfolk.story.schema.common import Condition, Effects
from kinfolk.story.schema.people import Post
from kinfolk.story.story import NOWHERE, PLAYER, Story
from kinfolk.story.values import is_number
from kinfolk.text.templates import BLANK, listed

_NEEDED_TO_VOTE = "has a seat, and the council cannot sit without them."


def world_rule_faults(story: Story, everything: Sequence[tuple[Where, object]]) -> Iterator[Fault]:
    yield from _synonyms(story)
    if story.chapters and not story.rolls_over:
        at = ("world", "clock", "rolls_over") if story.uses.clock else ("world", "uses", "clock")
        yield Fault(at, "Each chapter is a day, which must end. Remove this, or the chapters.")
    for name, thing in story.things.items():
        if thing.worn and thing.at != PLAYER:
            mend = "Give it 'at: player', or write 'wearable: true' in place of this."
            yield Fault(("world", "things", name, "worn"), f"Only the player wears things. {mend}")
    for where, piece in everything:
        if isinstance(piece, Effects):
            yield from _variables(story, where, piece)
            yield from _departures(story, where, piece)
            yield from keys((*where, "worn"), piece.worn, story.wearables, "wearable thing")
            yield from keys(
                (*where, "catch"), piece.catch, _lies(story) if piece.catch else (), "lie"
            )
        elif isinstance(piece, Post) and piece.room == NOWHERE:
            if voter := next((key for key in where if key in story.seats), ""):
                yield Fault((*where, "room"), f"'{voter}' {_NEEDED_TO_VOTE} Name a room.")
        elif isinstance(piece, Condition) and _settles_darkness(story, where):
            yield from _circular_darkness(where, piece)


def _settles_darkness(story: Story, where: Where) -> bool:
    match where:
        case ("world", "rooms", _, "dark", _) | ("world", "things", _, "light", _):
            return True
        case ("world", "things", str(name), "when", _):
            return bool(story.lamps and (story.things[name].light or story.things[name].holds))
    return False


def _circular_darkness(where: Where, condition: Condition) -> Iterator[Fault]:
    if re.search(r"(?<![\w.])dark\.", condition.text, re.IGNORECASE):
        mend = "Write out the condition that makes the room dark."
        yield Fault(
            where, f"Whether a room is dark depends on this, so it cannot read 'dark'. {mend}"
        )


def _lies(story: Story) -> list[str]:
    return [
        f"{who}.{name}"
        for who in story.speakers
        for name, beat in story.beats(who, 1).items()
        if any(version.lie for version in (beat, *beat.versions))
    ]


def _variables(story: Story, at: Where, effects: Effects) -> Iterator[Fault]:
    declared = story.world.variables
    for name in effects.flags.keys() & declared.keys():
        try:
            find_path(story, f"flag.{name}").settable(effects.flags[name])
        except KinfolkError as error:
            is_a_step = is_number(value := effects.flags[name]) and is_number(declared[name].start)
            mend = f" To change it by that much, write 'add: {{{name}: {value}}}'." * is_a_step
            yield Fault((*at, "flags", name), f"{error}{mend}")
    for name in effects.add.keys() & declared.keys():
        if declared[name].values or not is_number(declared[name].start):
            mend = "Set it with 'flags', or declare it with a 'range'."
            yield Fault((*at, "add", name), f"'{name}' is not a counter. {mend}")


def _departures(story: Story, at: Where, effects: Effects) -> Iterator[Fault]:
    for key, people in (("leave", effects.leave), ("die", effects.die)):
        yield from keys((*at, key), people, story.people, "character")
        for who in filter(story.seats.__contains__, people):
            yield Fault((*at, key), f"'{who}' {_NEEDED_TO_VOTE} Remove this, or the seat.")


def _synonyms(story: Story) -> Iterator[Fault]:
    if not story.world.synonyms:
        return
    verbs = every_verb(story)
    for name, synonyms in story.world.synonyms.items():
        yield from unknown_verb(("world", "synonyms"), name, verbs)
        forms = verbs[name].patterns if name in verbs else ()
        allowed = [sorted(BLANK.findall(form)) for form in forms]
        for synonym in synonyms if forms else ():
            slots = sorted(BLANK.findall(synonym.lower()))
            if "{" in synonym and (not slots or slots not in allowed):
                wanted = listed([f"{{{slot}}}" for slot in allowed[0]]) or "none"
                message = f"'{synonym}' has other slots than '{name}' has. Give it {wanted}."
                yield Fault(("world", "synonyms", name), message)
