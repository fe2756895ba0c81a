"""What the words in a slot can name."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from kinfolk.actions.verb import Action
from kinfolk.story.story import PLAYER, Story, secret_topic
from kinfolk.text.words import Words, words_in

_WAYS = {
    "north": ("n",),
    "northeast": ("ne",),
    "east": ("e",),
    "southeast": ("se",),
    "south": ("s",),
    "southwest": ("sw",),
    "west": ("w",),
    "northwest": ("nw",),
    "up": ("u", "upstairs"),
    "down": ("d", "downstairs"),
}
WAY_WORDS = frozenset(word for way, short in _WAYS.items() for word in (way, *short))
_ABBREVIATION = re.compile(r"([^\W_]+)\.(?=\s*([^\W_]*))")
_LONGEST_LAST_ABBREVIATION = 4
_HERE = frozenset(("room", "here", "place", "area", "surroundings", "everywhere", "around", "me"))
_POINTING = frozenset(("this", "that", "these", "those", "his", "her", "their", "your", "whole"))
_LINKS = frozenset(("of", "and", "to", "for", "with", "in", "on", "at", "from", "about", "but"))
_PRONOUNS = {
    **dict.fromkeys(("him", "he", "himself", "man", "guy", "fellow", "bloke", "dude"), "he"),
    **dict.fromkeys(("her", "she", "herself", "woman", "lady", "girl"), "she"),
    **dict.fromkeys(("them", "they", "person", "someone", "somebody", "you", "yourself"), ""),
}
_IT = frozenset(("it", "them", "this", "that", "these", "those", "one"))
PRONOUNS = frozenset((*_PRONOUNS, *_IT, *_HERE, *_POINTING))
ALL = frozenset(("all", "everything"))
_NO_NOUNS = _LINKS | PRONOUNS | ALL


class Nouns:
    """Ids by their full names, and by any words taken from those names."""

    def __init__(self, names: Mapping[str, Iterable[str]], partial: bool = True) -> None:
        self.exact: dict[Words, list[str]] = {}
        self.by_word: dict[str, list[str]] = {}
        self.words: dict[str, set[str]] = {}
        self.names = names
        self._partial = partial
        for noun, aliases in names.items():
            spellings = dict.fromkeys(words_in(name) for name in (noun, *aliases))
            for spelling in spellings:
                self.exact.setdefault(spelling, []).append(noun)
            self.words[noun] = {word for spelling in spellings for word in spelling}
            for word in self.words[noun]:
                self.by_word.setdefault(word, []).append(noun)
        self.ids = {words_in(noun): noun for noun in names}

    def named(self, words: Words) -> list[str]:
        """An id names only its own noun, so that a canonical command is never ambiguous."""
        return [self.ids[words]] if words in self.ids else self.exact.get(words, [])

    def described(self, words: Words) -> list[str]:
        if not self._partial or set(words) <= _LINKS:
            return []
        return [noun for noun in self.by_word.get(words[0], ()) if self.words[noun] >= set(words)]

    def find(self, words: Words) -> list[str]:
        return self.named(words) or self.described(words)

    def likeliest(self, words: Words) -> list[str]:
        """The one noun that has most of these words in its names, if any has one that counts."""
        telling = {word for word in words if len(word) > 3} - _LINKS - PRONOUNS
        shared = {noun: len(telling & own) for noun, own in self.words.items()}
        best = [noun for noun, count in shared.items() if 0 < count == max(shared.values())]
        return best * (len(best) == 1)


@dataclass(frozen=True)
class Scope:
    """What is in front of the player."""

    room: str
    people: Sequence[str]
    things: Sequence[str]
    chapter: int = 1
    options: Collection[str] = ()
    """Those that can be argued for now."""
    tabled: str = ""
    facts: Collection[str] = ()
    """Those that the player has learned."""
    listener: str = ""
    """Who hears words that are addressed to nobody."""
    carried: Sequence[str] = ()
    loose: Sequence[str] = ()
    """Things that are there for the taking."""
    mentioned: Collection[str] = ()
    """The words of the room's description."""
    it: Sequence[str] = ()
    """The things last spoken of."""
    named: Sequence[str] = ()
    """The people spoken of, the latest first."""
    favours: Sequence[tuple[str, str]] = ()
    """Those within reach who have asked for a hand, each with the task."""
    allows: Callable[[Action], bool] = lambda action: True
    """Whether an action would go ahead, as things stand."""


class Lexicon:
    def __init__(self, story: Story) -> None:
        self.story, world = story, story.world
        people = {who: (person.name, *person.names) for who, person in story.people.items()}
        people[PLAYER] = ("me", "myself", "self", "i", world.player.called)
        things = {name: (thing.name, *thing.names) for name, thing in story.things.items()}
        rooms = {name: (room.name, *room.names) for name, room in story.rooms.items()}
        secrets = {
            secret_topic(who): (
                f"{p.name} secret",
                f"{p.name} secrets",
                *(p.secret.every_name if p.secret else ()),
            )
            for who, p in story.people.items()
        }
        subjects = {name: (s.name, *s.names) for name, s in world.subjects.items()}
        self._topics = (people, subjects, world.topics, things, rooms, secrets)
        self.secrets = frozenset(secrets)
        self.labels = {name: aliases[0] for name, aliases in (rooms | people | things).items()}
        self.people = Nouns(people)
        self.things = Nouns(things | people)
        self.visitors = Nouns({name: things[name] for name in story.visitors})
        self.rooms = Nouns(rooms, partial=False)
        self.ways = Nouns(
            {way: (*short, way.replace("th", "th ")) for way, short in _WAYS.items()}, partial=False
        )
        self.values = Nouns({name: (v.name, *v.names) for name, v in world.values.items()})
        self.facts = Nouns({name: (f.name, *f.names) for name, f in story.facts.items()})
        self.options = [
            Nouns({name: (o.name, *o.names) for name, o in chapter.options.items()})
            for chapter in story.chapters
        ]
        self.terms = [
            Nouns({n: (t.name, *t.names) for q in chapter.questions for n, t in q.terms.items()})
            for chapter in story.chapters
        ]
        self.scenery = {
            room: Nouns({name: item.names for name, item in scenery.items()})
            for room, scenery in story.scenery.items()
        }

    @cached_property
    def topics(self) -> Nouns:
        topics: dict[str, tuple[str, ...]] = {}
        for group in self._topics:
            for name, others in group.items():
                topics[name] = (*topics.get(name, ()), *others)
        beats = (beat for who in self.story.speakers for beat in self.story.beats(who, 1).values())
        subjects = {subject: () for beat in beats for subject in beat.about}
        # A secret's name may be a beat's subject too, and is then asked about as that.
        plain = (names for topic, names in topics.items() if topic not in self.secrets)
        aliases = {words_in(name) for names in plain for name in names}
        return Nouns(
            topics | {s: () for s in subjects if s not in topics and words_in(s) not in aliases}
        )

    @cached_property
    def abbreviations(self) -> dict[str, set[str]]:
        """Each word that has a full stop after it in some name, with the words that come next."""
        groups = (self.topics, self.values, self.facts, *self.options, *self.scenery.values())
        names = (name for nouns in groups for aliases in nouns.names.values() for name in aliases)
        found: dict[str, set[str]] = {}
        for word, following in _ABBREVIATION.findall(" | ".join(names).casefold()):
            if following or len(word) <= _LONGEST_LAST_ABBREVIATION:
                found.setdefault(word, set()).update(filter(None, [following]))
        return found

    def namesakes(self, words: Words, scope: Scope) -> list[str]:
        """The things in view that are of this kind: a milk jug is a jug, but a jug lid is not."""
        things = self.things
        return [
            noun
            for noun in things.by_word.get(words[-1], ())
            if noun in scope.things
            and any(words_in(name)[-len(words) :] == words for name in things.names[noun])
        ]

    def label(self, noun: str) -> str:
        return self.labels.get(noun) or f"the {noun.replace('_', ' ')}"

    def words_in_view(self, scope: Scope) -> set[str]:
        """What a typo may be corrected to. Nothing here gives away what is still to be found."""
        world = self.story.world
        groups = [self.people, self.rooms, self.ways, self.values, self.scenery[scope.room]]
        groups += self.options[scope.chapter - 1 : scope.chapter]
        words = {word for nouns in groups for word in nouns.by_word}
        for nouns, among in (
            (self.things, scope.things),
            (self.facts, scope.facts),
            (self.topics, (*world.topics, *world.subjects)),
        ):
            words.update(*(nouns.words[noun] for noun in among))
        return words | PRONOUNS

    def find(self, slot: str, words: Words, scope: Scope) -> list[str]:
        """The ids that the words may mean. More than one means that the player must say which."""
        found = self._find(slot, words, scope)
        if not found and len(words) > 1 and words[0] in _POINTING:
            return self.find(slot, words[1:], scope)
        return found

    def _find(self, slot: str, words: Words, scope: Scope) -> list[str]:
        match slot:
            case "person" | "other":
                return self._someone(words, scope) or self._person(words)
            case "thing" | "second":
                return self._thing(words, scope)
            case "visitor":
                return self.visitor(words, scope) or self.visitors.described(words)[:1]
            case "room":
                return self.rooms.named(words)
            case "here":
                is_here = scope.room in self.rooms.named(words) or set(words) <= _HERE
                return [scope.room] * (is_here and not self.in_view(words, scope))
            case "way":
                return self.ways.named(words)
            case "option":
                options = self.options[scope.chapter - 1]
                return options.named(words) or options.described(words)[:1]
            case "term":
                found = self.terms[scope.chapter - 1].find(words) if scope.tabled else []
                return sorted(found, key=lambda t: not scope.allows(Action("offer", term=t)))[:1]
            case "value" | "fact":
                return (self.values if slot == "value" else self.facts).find(words)[:1]
        return self._topic(words, scope)

    def secret(self, words: Words) -> str:
        """The one with this name, unless that is also the name of anything but a beat's subject."""
        named = self.topics.exact.get(words, ())
        own = [topic for topic in named if self.topics.names[topic]]
        return own[0] if own and own[0] in self.secrets else ""

    def visitor(self, words: Words, scope: Scope) -> list[str]:
        """Of several who share a name, the one who is here, or else one who can be found."""

        def distance(who: str) -> int:
            return 0 if who in scope.things else 2 - scope.allows(Action("seek", visitor=who))

        named = self.visitors.exact.get(words, ())
        return [min(named, key=distance)] if len(named) > 1 else list(named)

    def _person(self, words: Words) -> list[str]:
        """A name may be cut short, as long as it could be only one person's."""
        found = self.people.find(words)
        if not found and len(words) == 1 and len(words[0]) >= 3:
            people = self.story.people
            found = [w for w in people if "".join(words_in(people[w].name)).startswith(words[0])]
            return found * (len(found) == 1 and words[0] not in self.story.vocabulary)
        return found

    def _someone(self, words: Words, scope: Scope) -> list[str]:
        """Whoever was last spoken of, if they fit and are here. Else all who are here and fit."""
        if len(words) != 1 or words[0] not in _PRONOUNS:
            return []
        pronoun, people = _PRONOUNS[words[0]], self.story.people
        named, here = (
            [who for who in group if pronoun in ("", people[who].pronoun)]
            for group in (scope.named, scope.people)
        )
        return [who for who in named if who in here][:1] or here or named[:1]

    def _topic(self, words: Words, scope: Scope) -> list[str]:
        if len(words) == 1 and words[0] in _IT and scope.it:
            words = words_in(scope.it[0])
        found = self._someone(words, scope) or self.topics.named(words)
        # Part of a secret's name is not enough to bring it up.
        found = found or [t for t in self.topics.described(words) if t not in self.secrets]
        return ([topic for topic in found if topic in scope.things] or found)[:1]

    def _thing(self, words: Words, scope: Scope) -> list[str]:
        if len(words) == 1 and words[0] in _IT and scope.it:
            return list(scope.it[:1])
        if in_view := self._someone(words, scope) or self.in_view(words, scope):
            return in_view
        if rooms := self.rooms.named(words):
            return rooms[:1]
        if len(words) == 1 and words[0] in scope.mentioned and words[0] not in _NO_NOUNS:
            return list(words)
        # Something out of sight is understood, so that it can be refused, but is never listed.
        elsewhere = (noun for nouns in self.scenery.values() for noun in nouns.named(words))
        return [*self.things.named(words), *elsewhere, *self.things.described(words)][:1]

    def in_view(self, words: Words, scope: Scope) -> list[str]:
        """An id comes first, then other full names, then a room's for its door, then parts."""
        near, scenery = {*scope.things, *scope.people, PLAYER}, self.scenery[scope.room]
        doors = [self.story.doors.get((scope.room, room), "") for room in self.rooms.named(words)]
        return (
            [noun for noun in self.things.named(words) if noun in near and words in self.things.ids]
            or scenery.named(words)
            or [noun for noun in self.things.exact.get(words, ()) if noun in near]
            or [door for door in doors if door in near]
            or [noun for noun in self.things.described(words) if noun in near]
            or scenery.described(words)
        )


@lru_cache(maxsize=8)
def lexicon(story: Story) -> Lexicon:
    return Lexicon(story)
