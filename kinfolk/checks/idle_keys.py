"""Warnings of keys that do nothing, or not what they seem to, for want of another."""

import re
from collections.abc import Iterator

from kinfolk.checks.conversation_faults import written_beats
from kinfolk.checks.faults import Fault
from kinfolk.conversation.replies import LATER
from kinfolk.errors import nearest
from kinfolk.plot.contents import contents_of
from kinfolk.plot.world_causes import places_of
from kinfolk.story.pieces import Where, texts
from kinfolk.story.schema.beats import NO, YES, Beat, Reply
from kinfolk.story.schema.common import Effects, Part
from kinfolk.story.schema.variables import Declaration
from kinfolk.story.schema.world import Exit, Room, Thing
from kinfolk.story.story import Story
from kinfolk.text.stems import stem
from kinfolk.text.words import words_in

_PROSE = {"fixed": "why it cannot be taken", "hidden": "what a search finds"}
_AS_ONE = "This is taken as one piece of text. If it is a list, put it in [ ]."


def idle_keys(story: Story) -> Iterator[Fault]:
    for where, piece in contents_of(story).pieces:
        match piece:
            case Exit(to=to, when=(), otherwise=otherwise) if to and otherwise:
                yield Fault(where, "This way is always open, so 'otherwise' is idle. Add a 'when'.")
            case Part(when=(), otherwise=otherwise) if otherwise:
                yield Fault(where, "'otherwise' is never shown here. Add a 'when'.")
            case Room(dark=(), dark_text=text) if text:
                yield Fault((*where, "dark_text"), "This room is never dark. Add 'dark: true'.")
            case Room(dark=(always,)) if always.text.lower() == "true" and not story.lamps:
                mend = "Give a thing 'light: true', or make 'dark' a condition."
                yield Fault((*where, "dark"), f"Nothing ever lights this room. {mend}")
            case Declaration(starts=str(start)) if re.fullmatch(r"\w+(, ?\w+)+", start):
                yield Fault(where, _AS_ONE)
            case Beat(asked=(only,)) if re.search(r"[?.], ", only):
                yield Fault((*where, "asked"), _AS_ONE)
            case Reply(said=()) if where[-1] not in (YES, NO, LATER):
                mend = "Add examples of what a player might type."
                yield Fault(where, f"The reply '{where[-1]}' has no 'said'. {mend}")
            case Effects(flags=flags):
                for flag, value in flags.items():
                    is_a_word = isinstance(value, str) and flag not in story.world.variables
                    if is_a_word and (meant := nearest(str(value), ("true", "false"), 0.75)):
                        message = f"'{value}' is taken as a word. Did you mean '{meant}'?"
                        yield Fault((*where, "flags", flag), message)
            case Thing():
                yield from _thing(story, where, str(where[-1]), piece)
    for where, beat, _ in written_beats(story):
        if not beat.has_words and all(version.lie for version in beat.versions):
            mend = "Give the beat a 'say', with the truth."
            yield Fault(where, f"Once the lie is caught, there is no answer left. {mend}")


def _thing(story: Story, at: Where, name: str, thing: Thing) -> Iterator[Fault]:
    for key, use in _PROSE.items():
        if (text := getattr(thing, key)).lower() in ("true", "false", "yes", "no"):
            mend = f"Say {use}, or remove it."
            yield Fault((*at, key), f"'{key}' is prose, so the player would read '{text}'. {mend}")
    if len(thing.names) == 1 and "," in thing.names[0]:
        yield Fault((*at, "names"), _AS_ONE)
    if thing.light and not any(room.dark for room in story.rooms.values()):
        yield Fault((*at, "light"), "No room is dark. Give one 'dark: true', or remove this.")
    is_locked = thing.state == "locked" or any(e.state.get(name) == "locked" for e in story.effects)
    if thing.key and not is_locked and f"state.{name}" not in contents_of(story).read:
        yield Fault((*at, "state"), f"'{name}' has a key, but opens without. Make it 'locked'.")
    if thing.key and not (thing.between or thing.holds or _is_heeded(story, name)):
        mend = "For a door, give it 'between: [ROOM, ROOM]', and for a box, 'holds: in'."
        yield Fault(at, f"'{name}' has a lock, but shuts nothing in or out. {mend}")
    if thing.fixed and _goes_unmentioned(story, name, thing):
        mend = "A fixed thing is not listed, so mention it in the room's 'text'."
        yield Fault((*at, "fixed"), f"Nothing in '{thing.at}' tells the player of '{name}'. {mend}")
    is_a_key = any(other.key == name for other in story.things.values())
    is_kept = set(places_of(story, name)) <= story.people.keys() and story.uses.requests
    if is_kept and (is_a_key or f"has.{name}" in contents_of(story).decided_by):
        mend = f"If they should hand it over, add 'place: {{{name}: player}}' to that 'then'."
        message = f"The only way to get '{name}' is to ask {thing.at} for it, while trusted."
        yield Fault((*at, "at"), f"{message} {mend}")


def _is_heeded(story: Story, name: str) -> bool:
    is_read = f"state.{name}" in contents_of(story).read
    responses = (*story.responses_to("open"), *story.responses_to("unlock"))
    return is_read or any(name in response.noun for _, response in responses)


def _goes_unmentioned(story: Story, name: str, thing: Thing) -> bool:
    if thing.at not in story.rooms or thing.hidden or thing.when or name in story.visitors:
        return False
    beside = tuple(t.text for n, t in story.things.items() if t.at == thing.at and n != name)
    added = tuple(chapter.rooms.get(thing.at, ()) for chapter in story.chapters)
    described = " ".join(texts((story.rooms[thing.at], beside, added, story.world.opening)))
    names = words_in(" ".join((name, thing.name, *thing.names)))
    return set(map(stem, names)).isdisjoint(map(stem, words_in(described)))
