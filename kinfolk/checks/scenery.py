"""Things that a room's description speaks of, and that have nothing to say when examined."""

import re
from collections.abc import Iterator

from kinfolk.checks.faults import Fault
from kinfolk.story.story import Story
from kinfolk.text.stems import stem
from kinfolk.text.words import words_in

_NOUN_PHRASE = re.compile(r"(?=\b(?:a|an|the|some|two|three|four|your|his|her|its) ([\w' -]+))")
_ENDS_A_PHRASE = frozenset(
    [
        "a",
        "an",
        "the",
        "of",
        "in",
        "on",
        "at",
        "by",
        "to",
        "for",
        "from",
        "with",
        "into",
        "onto",
        "over",
        "under",
        "and",
        "or",
        "but",
        "that",
        "which",
        "who",
        "is",
        "are",
        "was",
        "were",
        "has",
        "have",
        "had",
        "where",
        "as",
        "you",
        "it",
        "its",
        "than",
        "off",
        "up",
        "down",
    ]
)
_NO_THING = (
    "north south east west back bottom century corner edge far front half height hour left "
    "length lot middle most month "
    "other place public rest shape room side top week whole year"
)
_LONGEST_PHRASE = 3


def unexaminable(story: Story) -> Iterator[Fault]:
    """Nouns are found by the articles before them, so some are missed and a few are no nouns."""

    def stems(*names: str) -> set[str]:
        return {stem(word) for name in names for word in words_in(name)}

    anywhere = stems(story.rules.voice.abstractions, _NO_THING)
    at: dict[str, set[str]] = {room: set() for room in story.rooms}
    anywhere.update(*(stems(room.name, *room.names) for room in story.rooms.values()))
    anywhere.update(*(stems(person.name, *person.names) for person in story.people.values()))
    for name, thing in story.things.items():
        for room in thing.between or (thing.at,):
            at.get(room, anywhere).update(stems(name, thing.name, *thing.names))
    for room, content in story.rooms.items():
        known = at[room] | stems(*content.scenery)
        for index, part in enumerate(content.text):
            text = ". ".join((part.text, *part.one_of, part.otherwise)).lower()
            for phrase in dict.fromkeys(map(_head, _NOUN_PHRASE.findall(text))):
                found = stems(phrase)
                if phrase and not found & known and not found & anywhere:
                    yield Fault(
                        ("world", "rooms", room, "text", index),
                        f"'{phrase}' is described, but cannot be examined. If it is a thing, add "
                        "it to the room's 'scenery'.",
                    )


def _head(words: str) -> str:
    kept = []
    for word in words.split()[:_LONGEST_PHRASE]:
        if word in _ENDS_A_PHRASE:
            break
        kept.append(word)
    return " ".join(kept)
